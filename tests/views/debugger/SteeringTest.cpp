#include "tests/support/Workflows.h"
#include "tests/views/debugger/DebugFixture.h"

#include "engine/scenario/Scenario.h"
#include "model/edit/Keys.h"
#include "views/debugger/panels/QueuePanel.h"
#include "views/properties/PropertyPanel.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;
using driving::the;
using driving::type;

/// What a person does to a run.
class SteeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsTheOutsideWorldAndSavesItAsAScenario()
    {
        DebugFixture f("world");
        f.press(Qt::Key_F5);
        QCOMPARE(f.banner(), "Waiting for a timer");
        f.run("Move the clock");
        type(the(f.dialog(), "By"), "soon");
        f.accept("Move");
        QVERIFY(driving::says(f.dialog(), "takes a duration"));
        type(the(f.dialog(), "By"), "PT90M");
        f.accept("Move");
        QVERIFY(driving::all(&f.window(), "Clock 01:30:00").size() == 1);
        f.click("Let 30 min pass");

        f.click("Send “paid”");
        QCOMPARE(the<QLineEdit>(f.dialog(), "Key")->text(), "7");
        type(the(f.dialog(), "Field"), "bank");
        type(the(f.dialog(), "Value"), "North");
        f.accept("Send");
        QCOMPARE(f.banner(), "Waiting for a person");

        QCOMPARE(f.dialog()->windowTitle(), "Sign, for R1");
        type(the(f.dialog(), "amount"), "eight");
        f.accept("Complete");
        QVERIFY(driving::says(f.dialog(), "amount must be a number, not 'eight'."));
        type(the(f.dialog(), "amount"), "8");
        type(the(f.dialog(), "Answered by"), "Ann");
        f.accept("Complete");
        QVERIFY(driving::says(f.dialog(), "'Ann' may not answer this task."));
        type(the(f.dialog(), "Answered by"), "Bo");
        f.accept("Complete");
        f.click("Go to Returned");
        QVERIFY_HAS(f.inspector(), "R1: completed\nEnded at Returned");
        QCOMPARE(f.rows("Record"), QStringList({"amount | 8", "status | 200", "bank | 'North'"}));

        const std::string before = f.text();
        f.click("Save as scenario");
        const Value saved = f.scenario("Outside 2");
        QCOMPARE(saved["steps"].items().size(), 6U);
        QCOMPARE(saved["steps"].items().back()["expect"]["status"], Value("completed"));
        QVERIFY(playScenario(f.debugger().session()->program(), saved).passed());
        f.document().undoStack().undo();
        QCOMPARE(f.text(), before);
    }

    void aManualTaskOpensItsFormByItself()
    {
        DebugFixture f("openAccount", "open-account.sluice");
        const Value scenario = f.scenario("R2 overtakes R1");
        f.debugger().start(scenario.with("steps", List{scenario["steps"].items().front()}));
        f.waitForPause();
        QVERIFY_HAS(f.dialog()->windowTitle(), "Validate address");
        f.accept("Yes");
        f.accept("Complete");
        QVERIFY_HAS(f.dialog()->windowTitle(), "Validate passport");

        // One that was put away stays away, until Continue is pressed again.
        f.accept("Cancel");
        f.run("Move the clock");
        f.accept("Move");
        QVERIFY(f.dialog() == nullptr);
        f.press(Qt::Key_F5);
        QVERIFY_HAS(f.dialog()->windowTitle(), "Validate passport");
    }

    void aFormOffersWhatConditionsTestAndTakesNoBlank()
    {
        DebugFixture f({});
        f.document().reset(
            projectOf({outline("s:start > m:manual{'form': ['decision', 'fraud']} > g:exclusive"
                               " > pay {'when': 'decision == `approve` && !fraud'}; g > e:end {'default': true}")}));
        f.debugger().start(json("{'steps': [{'start': {}}]}"));
        f.waitForPause();
        auto* decision = driving::the<QLineEdit>(f.dialog(), "decision");
        QCOMPARE(decision->placeholderText(), "such as approve");
        f.accept("No");
        f.accept("Complete");
        QVERIFY(driving::says(f.dialog(), "“decision” needs an answer."));
        decision->setText("approve");
        f.accept("Complete");
        QCOMPARE(f.debugger().session()->scenario()["steps"].items().back()["with"],
                 json("{'decision': 'approve', 'fraud': false}"));
    }

    void anIncidentOffersRestartSkipAndCancel()
    {
        DebugFixture f("orders");
        f.debugger().probes().put({.type = Breakpoint::Type::Incident, .isEnabled = false});
        f.debugger().start(f.scenario("Nothing ordered"));
        f.showPage("Queue manager");
        QCOMPARE(f.rows("Queue manager").size(), 3);
        f.clickRow("Queue manager", "R1 | Orders | DivideByZero at 'Price'");
        f.typeInRow("Record", "amount", "4");
        f.click("Restart");
        f.clickRow("Queue manager", "R2");
        f.click("Skip", &f.part<QueuePanel>());
        f.clickRow("Queue manager", "R3");
        f.click("Cancel process");
        QCOMPARE(f.rows("Queue manager"),
                 QStringList({"R1 | Orders | completed", "R2 | Orders | completed", "R3 | Orders | cancelled"}));
        type(the(&f.part<QueuePanel>(), "Search"), "cancel");
        QCOMPARE(f.rows("Queue manager"), QStringList("R3 | Orders | cancelled"));
        type(the(&f.part<QueuePanel>(), "Search"), "2");
        QCOMPARE(f.rows("Queue manager"), QStringList("R2 | Orders | completed"));
    }

    void makesTheNextJobFail()
    {
        DebugFixture f("world");
        f.press(Qt::Key_F10);
        f.select("fetch");
        f.run("Make its next job fail");
        type(the(f.dialog(), "Code"), "Offline");
        f.accept("Make it fail");
        f.press(Qt::Key_F5);
        QCOMPARE(f.rows("Tokens"), QStringList("R1 | Fetch |  | Offline | step 3"));
        f.click("Restart");
        f.press(Qt::Key_F5);
        QCOMPARE(f.dots(), "cool:1");
    }

    void editsMocks()
    {
        DebugFixture f("world");
        f.press(Qt::Key_F5);
        f.run("Edit the mocks");
        f.accept("Add: Mock");
        f.accept("Add: Output");
        type(the<QLineEdit>(f.dialog(), "Output"), "status");
        type(the<QLineEdit>(f.dialog(), "Value"), "[20");
        f.accept("Apply");
        QVERIFY(driving::says(f.dialog(), "column"));
        type(the<QLineEdit>(f.dialog(), "Value"), "204");
        f.accept("Apply");
        QVERIFY_HAS(f.rows("Record").join('\n'), "status | 204");

        f.run("Edit the mocks");
        driving::pick(the<QComboBox>(f.dialog(), "The job"), "Waits for you");
        f.accept("Apply");
        f.press(Qt::Key_F5);
        QCOMPARE(f.banner(), "Waiting for its job");
        f.click("Make it fail");
        f.accept("Make it fail");
        QVERIFY_HAS(f.inspector(), "Failed at Fetch");
    }

    void forcesAGateway()
    {
        DebugFixture f("orders");
        f.press(Qt::Key_F10);
        f.select("route");
        f.run("Force its next visit");
        the<QAbstractButton>(f.dialog(), "To Small")->click();
        f.accept("Force");
        f.press(QKeySequence("F10, F10, F10"));
        QCOMPARE(f.dots(), "toSmall:1");
        QVERIFY_HAS(f.inspector(), "It was forced");
    }

    void addsRecordsToARun()
    {
        DebugFixture f("world");
        f.press(Qt::Key_F5);
        f.run("Add records");
        f.accept("Start 1 record");
        QCOMPARE(f.dots(), "cool:1 cool:2");
    }

    void anEditWhilePausedIsReplayed()
    {
        DebugFixture f("orders");
        const auto edit = [&](const char* flow, const char* condition) {
            f.document().edit("Edit",
                              [&](Project& project) { setFlowKey(project, "orders", flow, "when", condition); });
        };
        f.select("large");
        f.press(Qt::CTRL | Qt::Key_F10);
        f.select("price");
        f.showPage("Properties");
        type(the<QPlainTextEdit>(the(&f.part<PropertyPanel>(), "set")), "amount * 3");
        f.showPage("Inspector");
        QTRY_COMPARE(f.rows("Record").back(), "total | 600");
        QCOMPARE(f.dots(), "toLarge:1");
        QCOMPARE(f.window().notices().textOn("debugger"), "");

        edit("toLarge", "amount >");
        QTRY_VERIFY(f.window().notices().textOn("debugger").startsWith("The run stays as it was"));
        QCOMPARE(f.dots(), "toLarge:1");

        edit("toLarge", "amount > 500");
        QTRY_COMPARE(f.window().notices().textOn("debugger"),
                     "Replayed up to step 4. The run now takes another way from here.");
        QCOMPARE(f.dots(), "toSmall:1");

        // A command does not wait for the typing to end.
        f.press(Qt::Key_F7);
        edit("toHuge", "true");
        f.command("Step forward").trigger();
        QCOMPARE(f.dots(), "toHuge:1");
    }
};

SLUICE_TEST(SteeringTest)
#include "SteeringTest.moc"
