#include "views/wizards/ProfileWizard.h"

#include "model/rules/Profiles.h"
#include "tests/views/editors/Driving.h"
#include "views/editors/rules/RulesJson.h"
#include "views/widgets/TextArea.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

namespace {

const std::string statusIds = R"("FieldDescriptorId": "9a15783b-ccc0-4d8f-9574-0870c55f4a73",
                                 "SectionDefinitionId": "5d6c39ed-f616-4ad2-b311-28e39d52505a")";
const std::string urgentIds = R"("FieldDescriptorId": "ff15785b-5550-4d52-5146-045255f54993",
                                 "SectionDefinitionId": "aa6c33dd-f616-4ad2-b311-20e42d5320ff")";

constexpr std::string_view wizardProject = R"(
"sections": [
  {"id": "5d6c39ed-f616-4ad2-b311-28e39d52505a", "name": "Order",
   "fields": [{"id": "9a15783b-ccc0-4d8f-9574-0870c55f4a73", "name": "status", "type": "text"}]},
  {"id": "aa6c33dd-f616-4ad2-b311-20e42d5320ff", "name": "Delivery",
   "fields": [{"id": "ff15785b-5550-4d52-5146-045255f54993", "name": "urgent", "type": "text"}]}],
"workflows": [{"id": "main",
  "nodes": [{"id": "m", "kind": "manual", "name": "Main"}, {"id": "fork", "kind": "generic", "name": "Route"},
    {"id": "a", "kind": "task", "name": "Ship"}, {"id": "b", "kind": "task", "name": "Refund"},
    {"id": "merge", "kind": "generic"}, {"id": "e", "kind": "end", "name": "Done"}],
  "flows": [{"id": "f1", "from": "m", "to": "fork"}, {"id": "f2", "from": "fork", "to": "a"},
    {"id": "f3", "from": "fork", "to": "b", "out": 12}, {"id": "f4", "from": "a", "to": "merge"},
    {"id": "f5", "from": "b", "to": "merge", "in": 2}, {"id": "f6", "from": "merge", "to": "e"}]}])";

std::string anyOn(int input, const std::string& more = {})
{
    return R"({"IncomingGatewayKeyName": "*", "Value": "*", "Operation": "any", "IncomingInterfaceId": )" +
           std::to_string(input) + more + "}";
}

std::string equalOn(int input, const std::string& field, const std::string& value)
{
    return R"({"DomField": {)" + field + R"(}, "IncomingGatewayKeyName": null, "Value": ")" + value +
           R"(", "Operation": "equal", "IncomingInterfaceId": )" + std::to_string(input) + "}";
}

std::string ruleText(int id, const std::string& conditions, const std::string& outputs, bool tags = false)
{
    return R"({"SequenceId": )" + std::to_string(id) + R"(, "Description": "Rule )" + std::to_string(id) +
           R"(", "Conditions": [)" + conditions + R"(], "OutgoingInterfaceIds": [)" + outputs +
           R"(], "DoTagTokens": )" + (tags ? "true}" : "false}");
}

std::string rulesJson(const std::string& evaluation, const std::string& rules)
{
    return R"({"Evaluation": ")" + evaluation + R"( Matching", "Rules": [)" + rules + "]}";
}

} // namespace

class ProfileWizardTest : public QObject {
    Q_OBJECT

    Document m_document;
    QPointer<ProfileWizard> m_wizard;

    void open(const std::string& gateway)
    {
        m_wizard = new ProfileWizard(m_document, "main", gateway, nullptr);
        present(*m_wizard, {1264, 1000});
    }

    /// Leaves the wizard on its rules.
    void begin(const std::string& gateway, const QString& pattern)
    {
        open(gateway);
        click(m_wizard, pattern);
        click(m_wizard, "next");
        click(m_wizard, "next");
    }

    void typeValues(const QStringList& values)
    {
        for (int at = 0; at < values.size(); ++at)
            type(the(m_wizard, "Value", at), values[at]);
    }

    void finish()
    {
        while (m_wizard != nullptr && m_wizard->isVisible() && the(m_wizard, "next")->isEnabled())
            click(m_wizard, "next");
    }

    Value savedProfile(const std::string& gateway) const
    {
        return entryNamed(m_document.project()["profiles"], nodeOf(m_document, gateway)["profile"].text());
    }

    /// Describes each rule, saves, and compares with the JSON as it is written, not as it is read.
    void expect(const std::string& gateway, const std::string& json)
    {
        const QList<QLineEdit*> descriptions = all<QLineEdit>(m_wizard, "Description");
        for (int at = 0; at < descriptions.size(); ++at)
            type(descriptions[at], QString("Rule %1").arg(at + 1));
        QCOMPARE(parseJson(the<TextArea>(m_wizard, "Vendor JSON")->text()), parseJson(json));
        QCOMPARE(m_document.undoStack().count(), 0);
        finish();
        QCOMPARE(savedProfile(gateway)["definition"], Value("PA GW"));
        QCOMPARE(savedProfile(gateway)["parameters"]["PA GW RoutingRules"], parseJson(json));
        m_document.undoStack().undo();
        QCOMPARE(projectText(m_document.project()), projectText(projectOf(wizardProject)));
    }

private Q_SLOTS:
    void init() { m_document.reset(projectOf(wizardProject)); }
    void cleanup() { delete m_wizard; }

    void buildsTheGeneralExample()
    {
        begin("fork", "Parallel split");
        pick(the<QComboBox>(m_wizard, "What to test"), "Order › status");
        pick(the<QComboBox>(m_wizard, "Operation"), "is anything");
        expect("fork", rulesJson("First", ruleText(1, anyOn(-1, R"(, "DomField": {)" + statusIds + "}"), "", true)));
    }

    void buildsTheParallelSplit()
    {
        begin("fork", "Parallel split");
        expect("fork", rulesJson("First", ruleText(1, anyOn(-1), "", true)));
    }

    void buildsTheExclusiveSplitOnTheRecord()
    {
        begin("fork", "Exclusive split");
        typeValues({"OK", "NOK"});
        expect("fork", rulesJson("First", ruleText(1, equalOn(1, statusIds, "OK"), "11") + "," +
                                              ruleText(2, equalOn(1, statusIds, "NOK"), "12")));
    }

    void buildsTheExclusiveSplitOnAForm()
    {
        begin("fork", "Exclusive split");
        typeValues({"OK", "NOK"});
        for (QComboBox* place : all<QComboBox>(m_wizard, "Where to read it"))
            pick(place, "form of Main");
        const std::string inForm = statusIds + R"(, "UserDomInstance": "Main")";
        expect("fork", rulesJson("First", ruleText(1, equalOn(1, inForm, "OK"), "11") + "," +
                                              ruleText(2, equalOn(1, inForm, "NOK"), "12")));
    }

    void buildsTheInclusiveSplit()
    {
        begin("fork", "Inclusive split");
        pick(the<QComboBox>(m_wizard, "What to test", 1), "Delivery › urgent");
        typeValues({"OK", "No"});
        expect("fork", rulesJson("All", ruleText(1, equalOn(1, statusIds, "OK"), "11") + "," +
                                            ruleText(2, equalOn(1, urgentIds, "No"), "12")));
    }

    void buildsTheParallelMerge()
    {
        begin("merge", "Parallel merge");
        expect("merge", rulesJson("All", ruleText(1, anyOn(1) + "," + anyOn(2), "11")));
    }

    void buildsTheMergeOnData()
    {
        begin("merge", "Merge on data");
        pick(the<QComboBox>(m_wizard, "What to test"), "Delivery › urgent");
        typeValues({"OK", "OK"});
        expect("merge",
               rulesJson("All", ruleText(1, equalOn(1, urgentIds, "OK") + "," + equalOn(2, statusIds, "OK"), "11")));
    }

    void buildsARuleFromNothing()
    {
        begin("merge", "Parallel split");
        chooseFromMenu(the<QToolButton>(m_wizard, "Move or delete"), "Delete");
        click(m_wizard, "All matching");
        click(m_wizard, "Add rule");
        pick(the<QComboBox>(m_wizard, "Input"), "input 1 (Ship)");
        click(m_wizard, "Condition");
        click(m_wizard, "Remove 11 Done");
        chooseFromMenu(the<QToolButton>(m_wizard, "Add an output"), "11 Done");
        click(m_wizard, "Tag tokens");
        expect("merge", rulesJson("All", ruleText(1, anyOn(1) + "," + anyOn(2), "11", true)));
    }

    void proposesAPatternFromTheWiring()
    {
        open("merge");
        QVERIFY(the<QRadioButton>(m_wizard, "Parallel merge")->isChecked());
    }

    void untouchedRulesFollowThePorts()
    {
        open("fork");
        click(m_wizard, "next");
        pick(the<QComboBox>(m_wizard, "to Refund"), "15");
        finish();
        QCOMPARE(rulesOfProfile(savedProfile("fork")).rules[1].outputs, std::vector{15});
        QCOMPARE((*m_document.currentWorkflow()->flows.find("f3"))["out"], Value(15));
    }

    void triesTokensOnTheEngine()
    {
        begin("fork", "Exclusive split");
        typeValues({"OK", "NOK"});
        pick(the<QComboBox>(m_wizard, "Where to read it", 1), "form of Main");
        click(m_wizard, "next");
        type(the(m_wizard, "status"), "late");
        click(m_wizard, "Send into 1 Main");
        QVERIFY(says(m_wizard, "No rule matches"));
        QVERIFY(says(m_wizard, "Rule 1 does not: status is 'late', not 'OK'."));
        type(the(m_wizard, "status in Main"), "NOK");
        click(m_wizard, "Send into 1 Main");
        QVERIFY(says(m_wizard, "It leaves by 12 Refund."));
        QVERIFY(says(m_wizard, "Rule 2 fires: status is 'NOK'."));
    }

    void aMergeWaitsForItsOtherToken()
    {
        begin("merge", "Parallel merge");
        click(m_wizard, "next");
        click(m_wizard, "Send into 2 Refund");
        QVERIFY(says(m_wizard, "input 1 has no token yet"));
        QVERIFY(!says(m_wizard, "It leaves"));
        click(m_wizard, "Send into 1 Ship");
        QVERIFY(says(m_wizard, "It leaves by 11 Done."));
    }

    void malformedTextOpensAtTheFault()
    {
        const std::string text = "{\"Evaluation\": \"First Matching\"\n  \"Rules\": []}";
        RulesImportDialog dialog(text, nullptr);
        present(dialog, {800, 400});
        QCOMPARE(the<TextArea>(&dialog)->textCursor().blockNumber(), 1);
        QVERIFY(says(&dialog, "line 2") || says(&dialog, "Line 2"));
        QVERIFY(!the(&dialog, "Import")->isEnabled());
    }

    void importedGuidsBecomeFields()
    {
        const std::string strange = R"("FieldDescriptorId": "11111111-2222-3333-4444-555555555555",
                                       "SectionDefinitionId": "66666666-2222-3333-4444-555555555555")";
        const std::string json = rulesJson("First", ruleText(7, equalOn(1, strange, "x"), "12"));
        open("fork");
        click(m_wizard, "From pasted JSON");
        auto* dialog = the<RulesImportDialog>(m_wizard);
        the<TextArea>(dialog)->insertPlainText(QString::fromStdString(json));
        click(dialog, "Import");
        click(m_wizard, "Turn them into fields");
        chooseFromMenu(the<QToolButton>(m_wizard, "Export"), "Copy as the one-line");
        QVERIFY(!QApplication::clipboard()->text().contains('\n'));
        QCOMPARE(parseJson(QApplication::clipboard()->text().toStdString()), parseJson(json));
        finish();
        QVERIFY(unknownFields(m_document.project(), rulesOfProfile(savedProfile("fork"))).empty());
    }

    void aSharedProfileIsOfferedAsACopy()
    {
        begin("fork", "Parallel split");
        finish();
        open("merge");
        click(m_wizard, "From an existing profile");
        m_wizard->goTo(4);
        type(the(m_wizard, "Profile name"), "Route");
        QVERIFY(says(m_wizard, "main › Route"));
        click(m_wizard, "Save as a copy");
        finish();
        QCOMPARE(savedProfile("merge"), savedProfile("fork").with("name", "Route 2"));
    }

    void cancellingLeavesNothing()
    {
        begin("fork", "Exclusive split");
        typeValues({"OK", "NOK"});
        QTest::keyClick(m_wizard, Qt::Key_Escape);
        QVERIFY(m_wizard->isVisible() && says(m_wizard, "There are changes."));
        click(m_wizard, "Cancel");
        QCOMPARE(m_document.undoStack().count(), 0);
    }

    void showsGapsAndShadowedRulesAtOnce()
    {
        begin("fork", "Exclusive split");
        typeValues({"OK", "OK"});
        QVERIFY(says(m_wizard, "is never taken"));
        type(the(m_wizard, "Value", 1), "NOK");
        QVERIFY(!says(m_wizard, "is never taken"));
        QVERIFY(!says(m_wizard, "Every token has a way out"));
        click(m_wizard, "Add rule");
        QVERIFY(says(m_wizard, "Every token has a way out"));
    }
};

SLUICE_TEST(ProfileWizardTest)
#include "ProfileWizardTest.moc"
