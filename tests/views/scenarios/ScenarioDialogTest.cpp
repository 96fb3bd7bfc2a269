#include "tests/support/Cases.h"
#include "tests/support/Workflows.h"
#include "tests/views/debugger/DebugFixture.h"

#include "model/value/Json.h"
#include "views/scenarios/ScenariosPanel.h"
#include "views/scenarios/editing/ScenarioDialog.h"
#include "views/scenarios/editing/ScenarioForms.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;

class ScenarioDialogTest : public QObject {
    Q_OBJECT

    static void choose(DebugFixture& f, const QString& button, const QString& entry)
    {
        driving::click(f.dialog(), button);
        f.chooseInPopup(entry);
    }

    static void fill(DebugFixture& f, const QString& name, const QString& text)
    {
        driving::type(driving::all<QLineEdit>(f.dialog(), name).back(), text);
    }

    static void edit(DebugFixture& f, const QString& scenario)
    {
        f.run("Run all scenarios");
        QTRY_VERIFY(f.part<ScenariosPanel>().runner().isCurrent());
        f.clickRow("Scenarios", scenario);
        f.click("Edit", &f.part<ScenariosPanel>());
        QTRY_VERIFY(f.dialog() != nullptr);
    }

private Q_SLOTS:
    void writesAScenarioWithoutJson()
    {
        DebugFixture f("world");
        const std::string before = f.text();
        f.run("New scenario");
        QTRY_VERIFY(f.dialog() != nullptr);
        fill(f, "Scenario name", "Outside");
        fill(f, "Value", "12");
        choose(f, "Add: Expectation", "Incidents");
        f.accept("Add: Incident");
        driving::pick(driving::the<QComboBox>(f.dialog(), "Node"), "Fetch");
        fill(f, "Code", "Down");
        QTRY_VERIFY(driving::says(f.dialog(), "“incidents” comes out as []."));

        f.accept("Mocks");
        f.accept("Add: Mock");
        driving::pick(driving::the<QComboBox>(f.dialog(), "The job"), "Fails");
        fill(f, "Code", "Down");
        fill(f, "Times", "1");
        QTRY_VERIFY(driving::says(f.dialog(), "It passes."));

        f.accept("Steps");
        choose(f, "Add a step", "Move the clock");
        fill(f, "By", "PT2H");
        f.accept("Move up");
        f.accept("Move down");
        choose(f, "Add a step", "Cancel a process");
        f.accept("Remove the step");
        QTRY_VERIFY(driving::the(f.dialog(), "Expect what happens")->isEnabled());
        choose(f, "Add a step", "Restart a node");
        QTRY_VERIFY(driving::the(f.dialog(), "Expect what happens")->isEnabled());
        f.accept("Expect what happens");
        f.accept("Save");
        QVERIFY(driving::says(f.dialog(), "Another scenario has this name."));
        fill(f, "Scenario name", "Down once");
        f.accept("Save");
        QCOMPARE(toJson(f.scenario("Down once")), toJson(json(R"({'name': 'Down once', 'workflow': 'world', 'steps': [
            {'start': {'amount': 12}, 'expect': {'incidents': ['fetch:Down']}}, {'advance': 'PT2H'},
            {'restart': 'fetch', 'expect': {'status': 'waiting', 'waiting': ['cool'],
             'record': {'amount': 12, 'status': 200}, 'visits': {'s': 1, 'fetch': 2, 'cool': 1}}}],
            'mocks': {'fetch': {'fail': 'Down', 'times': 1}}})")));
        f.document().undoStack().undo();
        QCOMPARE(f.text(), before);
    }

    void renamesOneAndForcesAnExit()
    {
        DebugFixture f("orders");
        const Value original = f.scenario("Large order");
        edit(f, "Large order");
        fill(f, "Scenario name", "Forced");
        f.accept("Forced exits");
        f.accept("Add: Node");
        f.accept("Add: Visit");
        driving::pick(driving::the<QComboBox>(f.dialog(), "Flow"), "To Small");
        f.accept("Save");
        QCOMPARE(f.document().project()["scenarios"].items().front(),
                 original.with("name", "Forced").with("force", json("{'route': [null, ['toSmall']]}")));
    }

    void showsAndEditsASchedule()
    {
        DebugFixture f("orders");
        const Value original = f.scenario("Large order").with("schedule", json("[['s']]"));
        f.document().edit("Schedule", [&](Project& project) { project.keys.set("scenarios", List{original}); });
        edit(f, "Large order");
        f.accept("Schedule");
        fill(f, "Which in line", "2");
        QTest::keyClick(f.dialog(), Qt::Key_Escape);
        QVERIFY(f.dialog() != nullptr);
        f.accept("Save");
        QCOMPARE(f.scenario("Large order")["schedule"], json("[[{'at': 's', 'nth': 2}]]"));
    }

    void savingWithoutAChangeChangesNothing()
    {
        DebugFixture f("orders");
        const int steps = f.document().undoStack().count();
        edit(f, "Three orders");
        f.accept("Save");
        QVERIFY(f.dialog() == nullptr);
        QCOMPARE(f.document().undoStack().count(), steps);
    }

    void everyKeyOfEveryCaseHasAnEditor_data() { addCaseRows("scenarios"); }

    void everyKeyOfEveryCaseHasAnEditor()
    {
        QFETCH(QString, path);
        const auto program = compile(Workspace(loadProject(path), path));
        const auto check = [](ValueEditor* made, const Value& value) {
            const std::unique_ptr<ValueEditor> editor(made);
            editor->setValue(value);
            for (const auto& [key, member] : value.members())
                QVERIFY2(editor->findChild<ValueEditor*>(QString::fromStdString(key)) != nullptr, key.c_str());
            for (const QComboBox* box : editor->findChildren<QComboBox*>())
                QVERIFY2(!box->currentText().contains("(unknown)"), qPrintable(box->currentText()));
        };
        for (const Value& scenario : program->workspace.project()["scenarios"].items()) {
            const ScenarioForms forms(program, scenario);
            for (const Value& step : scenario["steps"].items()) {
                check(forms.step(ScenarioForms::actionOf(step).key), step.without("expect"));
                check(forms.expectations(), step["expect"]);
            }
        }
    }
};

SLUICE_TEST(ScenarioDialogTest)
#include "ScenarioDialogTest.moc"
