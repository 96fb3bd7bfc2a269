#include "model/usage/Demands.h"

#include "model/value/Json.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using namespace sluice::testing;

class DemandsTest : public QObject {
    Q_OBJECT

    static Project claims()
    {
        return projectOf(
            {outline("s:start > c:connector{'workflow': 'assess'} > m:manual{'form': ['decision', 'fraud']}"
                     " > g:exclusive > pay{'set': [{'field': 'paid', 'value': 'payout'}]}"
                     " {'when': 'decision == `approve` && !fraud'};"
                     "g > m {'when': '`more` == decision || decision == null'}; g > e:end {'when': 'urgent'}"),
             outline("s:start > t{'set': [{'field': 'amount', 'value': 'amount - 1'},"
                     " {'field': 'payout', 'value': 'if(gold, limit, 0'}]}",
                     "unfinished"),
             outline("s:start > t{'set': [{'field': 'amount', 'value': 'amount - 1'},"
                     " {'field': 'payout', 'value': 'if(member, 5, 0)'}]}",
                     "assess")});
    }

private Q_SLOTS:
    void onlyWhatIsReadBeforeItIsWrittenMustBeGiven()
    {
        const Project project = claims();
        const FieldDemands demands = fieldDemands(project, project.workflows[0]);
        QCOMPARE(demands.given, (std::vector<std::string>{"amount", "member", "urgent"}));
        QCOMPARE(demands.computed, (std::vector<std::string>{"payout", "decision", "fraud", "paid"}));
    }

    void conditionsTellWhichValuesMatter()
    {
        Map tested;
        for (const auto& [field, values] : testedValues(claims()))
            tested.set(field, values);
        QCOMPARE(toJson(tested), toJson(json("{'decision': ['approve', 'more'], 'fraud': [true, false],"
                                             " 'member': [true, false], 'urgent': [true, false]}")));
    }
};

SLUICE_TEST(DemandsTest)
#include "DemandsTest.moc"
