#include "engine/check/Check.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using namespace sluice::testing;

class LookupLintTest : public QObject {
    Q_OBJECT

    /// For each line, a gateway with these rows looks up its product, and then a task writes this to a variable.
    static QStringList codesOf(const std::string& gatewayRows, const std::string& taskValue)
    {
        const Value workflow =
            outline("s:start > split:split{'pair': 'p', 'each': {'in': 'lines', 'as': 'line'}}"
                    " > g:expression{'lookups': [{'name': 'product', 'match': [{'column': 'sku', 'value': 'line'}]}],"
                    " 'outputs': [{'name': 'all'}], 'set': [" +
                    gatewayRows +
                    "]}"
                    " > t{'set': [{'variable': 'v', 'value': '" +
                    taskValue +
                    "'}]} {'out': 'all'}"
                    " > join:join{'pair': 'p'} > e:end; products:table{'rows': [{'sku': 1, 'price': 2}]} > g {'in': "
                    "'product'}");
        QStringList codes;
        for (const Finding& finding : check(Workspace(projectOf({workflow}))).findings)
            codes << QString::fromStdString(std::string(finding.code));
        return codes;
    }

private Q_SLOTS:
    void whatIsLookedUpForEachItemNeedsAMergePolicy()
    {
        QCOMPARE(codesOf("{'field': 'price', 'value': 'product.price'}", "1"), QStringList{"merge-conflict"});
        QCOMPARE(codesOf("{'field': 'price', 'value': '2'}", "1"), QStringList());
    }

    void aLookupIsKnownOnlyToItsGateway()
    {
        QCOMPARE(codesOf("", "product.price"), QStringList{"unknown-name"});
        QCOMPARE(codesOf("", "product"), QStringList());
    }
};

SLUICE_TEST(LookupLintTest)
#include "LookupLintTest.moc"
