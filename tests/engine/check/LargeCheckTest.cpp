#include "engine/check/Check.h"
#include "tests/support/Workflows.h"

using namespace sluice;

/// Workflows that are very wide, long or deep.
class LargeCheckTest : public QObject {
    Q_OBJECT

    /// The part so many times, with # for its number from 0, and @ for the next.
    static QString numbered(const QString& part, int count, const QString& separator = "; ")
    {
        QStringList parts;
        for (int i = 0; i < count; ++i)
            parts << QString(part).replace(u'#', QString::number(i)).replace(u'@', QString::number(i + 1));
        return parts.join(separator);
    }

    static CheckResult checked(const QString& outline, const CheckOptions& options = {})
    {
        return check(Workspace(testing::projectOf({testing::outline(outline.toStdString())})), options);
    }

    static QString verdictOf(const CheckResult& result)
    {
        QStringList words{result.complete ? "complete" : "cut short"};
        for (const Finding& finding : result.findings)
            words << qs(finding.code);
        words.removeDuplicates();
        words.sort();
        return words.join(", ");
    }

private Q_SLOTS:
    void orderedOutputsWithNoDefaultAreCheckedWhole_data()
    {
        QTest::addColumn<QString>("branch");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("own ends") << "e#:end" << "" << "complete, no-match";
        QTest::newRow("one end") << "e" << "; e:end" << "complete, ends-twice, no-match";
        QTest::newRow("a merge") << "m" << "; m:exclusive > e:end" << "complete, ends-twice, no-match, unsafe";
        QTest::newRow("a join") << "j" << "; j:inclusive > e:end" << "complete, no-match";
    }

    void orderedOutputsWithNoDefaultAreCheckedWhole()
    {
        QFETCH(QString, branch);
        QFETCH(QString, rest);
        QFETCH(QString, verdict);
        const QString outputs = numbered("{'name': 'o#', 'expression': 'n < #'}", 500, ", ");
        QCOMPARE(verdictOf(checked("s:start > g:expression{'outputs': [" + outputs + "]}" + rest + "; " +
                                   numbered("g > t# {'out': 'o#'} > " + branch, 500))),
                 verdict);
    }

    void aRaceIsFoundAmongAnyNumberOfBranches()
    {
        const QString writer = ":task{'set': [{'field': 'x', 'value': '1'}]}";
        const QString apart = "s:start > f:inclusive > j:inclusive {'default': true} > e:end; " +
                              numbered("f > t#" + writer + " {'when': 'n == # && open'} > j", 300);
        QCOMPARE(verdictOf(checked(apart, {.effort = 1000})), "complete");
        const CheckResult result = checked(apart + "; f > a {'when': 'n == 150'} > b > last" + writer + " > j");
        QCOMPARE(verdictOf(result), "complete, race");
        QCOMPARE(std::set(result.findings[0].nodes.begin(), result.findings[0].nodes.end()),
                 (std::set<std::string>{"last", "t150"}));
    }

    void branchesThatAgreeAreNotComparedInPairs()
    {
        const QString agreeing = "s:start > f:split; j:join > e:end; " +
                                 numbered("f > t#:task{'set': [{'field': 'x', 'value': '1'}]} > j", 300);
        QCOMPARE(verdictOf(checked(agreeing, {.effort = 1000})), "complete");
        QCOMPARE(verdictOf(checked(agreeing + "; f > odd:task{'set': [{'field': 'x', 'value': '2'}]} > j")),
                 "complete, merge-conflict");
    }

    void nestingTooDeepToLookThroughSaysSo()
    {
        const QString nested =
            numbered("f#:split{'pair': 'p#'} > t#:task{'set': [{'field': 'x', 'value': '1'}]} > j#:join{'pair': 'p#'}",
                     200) +
            "; s:start > f0; j0 > e:end; " + numbered("f# > f@; j@ > j#", 199);
        QCOMPARE(verdictOf(checked(nested)), "complete");
        QCOMPARE(verdictOf(checked(nested, {.effort = 1000})), "cut short");
    }

    void tooManyLoopsAtInclusiveGatewaysAreRefused()
    {
        const auto loops = [](int count) {
            return numbered("i#:inclusive > x#:exclusive > i# {'when': 'again'}", count) + "; s:start > i0; " +
                   numbered("x# > i@ {'default': true}", count - 1);
        };
        QVERIFY(testing::programOf({testing::outline(loops(200).toStdString())})->units[0].findings.empty());
        const CheckResult result = checked(loops(1800));
        QCOMPARE(verdictOf(result), "bad-value, complete");
        QVERIFY(result.findings[0].message.translated().contains("Too many inclusive gateways"));
    }
};

SLUICE_TEST(LargeCheckTest)
#include "LargeCheckTest.moc"
