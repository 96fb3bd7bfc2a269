#include "tests/views/debugger/DebugFixture.h"

#include "views/canvas/CanvasView.h"
#include "views/debugger/canvas/BreakpointLayer.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/debugger/panels/TokensPanel.h"
#include "views/debugger/panels/TracePanel.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;
using driving::the;

/// Breakpoints, and all that shows a paused run.
class InspectingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void breaksOnANodeAndOnAFlowInBothDirections()
    {
        DebugFixture f("orders");
        f.select("price");
        f.press(Qt::Key_F9);
        f.select("f3");
        f.press(QKeySequence("F9, F5"));
        QCOMPARE(f.banner(), "Paused at Price\nR1 hit a breakpoint");
        QCOMPARE(f.rows("Tokens"), QStringList("R1 | Price |  | On breakpoint | step 2"));
        f.press(Qt::Key_F5);
        QCOMPARE(f.dots(), "f3:1");
        QCOMPARE(f.rows("Breakpoints"), QStringList({"Price 1 hit", "Large → Done 1 hit", "Any incident", "Any drop"}));
        f.press(Qt::SHIFT | Qt::Key_F7);
        QCOMPARE(f.dots(), "f1:1");

        const QRectF mark = BreakpointLayer::markOf(*f.debugger().probes().breakpointOn("orders", "f3"), f.canvas());
        QTest::mouseClick(&f.canvas(), Qt::LeftButton, {}, f.canvas().toWidget().map(mark.center()).toPoint());
        f.press(Qt::Key_F5);
        QCOMPARE(f.banner(), "Finished");
        f.clickRow("Breakpoints", "Price");
        f.press(Qt::Key_Delete);
        QCOMPARE(f.rows("Breakpoints").size(), 3);
        QVERIFY(f.document().undoStack().isClean());
    }

    void breaksOnAConditionFromAHitOn()
    {
        DebugFixture f("orders");
        f.select("route");
        f.press(Qt::SHIFT | Qt::Key_F9);
        driving::type(the(f.dialog(), "Only if"), "amount >");
        f.accept("Set");
        driving::type(the(f.dialog(), "Only if"), "amount > 100");
        driving::type(the(f.dialog(), "From hit"), "2");
        f.accept("Set");
        f.debugger().start(f.scenario("Three orders"));
        QCOMPARE(f.banner(), "Paused at Route\nR3 hit a breakpoint");
        QCOMPARE(f.rows("Breakpoints").front(), "Route From hit 2 amount > 100 2 hits");
    }

    void breaksWhenAFieldChanges()
    {
        DebugFixture f("orders");
        f.run("Break when a value changes");
        driving::type(the(f.dialog(), "Field or $variable"), "total");
        f.accept("Set");
        f.press(Qt::Key_F5);
        QVERIFY_HAS(f.banner(), "total changes");
        QCOMPARE(f.rows("Record").back(), "total | 5 new");
    }

    void breaksOnIncidentsAndDrops()
    {
        DebugFixture f("orders");
        f.debugger().start(f.scenario("Nothing ordered"));
        QCOMPARE(f.banner(), "Paused at Price\nR1 has an incident");
        QVERIFY_HAS(f.inspector(), "Why did this fail?\nDivideByZero\n");
        QCOMPARE(f.rows("Tokens")[1], "R2 | Price |  | Ready | step 3");
        auto* list = the<QTreeWidget>(&f.window(), "Breakpoints");
        list->setCurrentItem(list->topLevelItem(1));
        QTest::keyClick(list, Qt::Key_Space);
        driving::settle();
        f.debugger().start(f.scenario("Sifted out"));
        QVERIFY_HAS(f.banner(), "Paused at Sift");
    }

    void breakpointsAndWatchesOutliveTheWindow()
    {
        DebugFixture f("orders");
        const Breakpoint breakpoint{Breakpoint::Type::Node, "orders", "route", "amount > 1", 3, false};
        f.debugger().probes().put(breakpoint);
        f.debugger().probes().setWatch(0, "amount");
        f.replaceWindow();
        f.window().files().open(f.path("shop.sluice"));
        QVERIFY(f.debugger().probes().breakpoints().front() == breakpoint);
        QCOMPARE(f.debugger().probes().watches(), QStringList("amount"));
    }

    void watchesAndTheConsoleTakeAnyExpression()
    {
        DebugFixture f("orders");
        f.press(QKeySequence("F10, F10"));
        f.typeInRow("Watches", "Add a watch", "toUpper(address.city)");
        f.typeInRow("Watches", "Add a watch", "total * 2");
        QCOMPARE(f.rows("Watches").front(), "toUpper(address.city) 'DELFT'");
        QVERIFY_HAS(f.rows("Watches")[1], "no field 'total'");
        f.press(Qt::Key_F10);
        QCOMPARE(f.rows("Watches")[1], "total * 2 10");

        f.showPage("Console");
        QWidget* console = the<QPlainTextEdit>(&f.window(), "Console");
        driving::enter(console, "$priced = 3; [$priced, amount]");
        driving::enter(console, "1 / 0");
        QCOMPARE(f.rows("Console log")[1], "[3, 200]");
        QVERIFY_HAS(f.rows("Console log")[3], "zero");
        QCOMPARE(f.rows("Variables"), QStringList("$priced | false → true changed"));
        QTest::keyClick(console, Qt::Key_Up);
        QCOMPARE(console->property("plainText"), "1 / 0");
    }

    void watchesAndTheConsoleSeeLookups()
    {
        DebugFixture f("");
        f.document().reset(driving::projectOf(R"("workflows": [{"id": "main", "nodes": [
            {"id": "s", "kind": "start"}, {"id": "e", "kind": "end"},
            {"id": "t", "kind": "table", "rows": [{"id": 1, "limit": 50, "boss": 2}, {"id": 2, "limit": 900}]},
            {"id": "g", "kind": "expression", "outputs": [{"name": "all"}], "lookups": [
                {"name": "client", "match": [{"column": "id", "value": "in.who"}]},
                {"name": "boss", "match": [{"column": "id", "value": "client.boss"}]}]}],
            "flows": [{"from": "s", "to": "g"}, {"from": "g", "to": "e", "out": "all"},
                      {"from": "t", "to": "g", "in": "client"}, {"from": "t", "to": "g", "in": "boss"}]}],
            "scenarios": [{"name": "One", "steps": [{"start": {"who": 1}}]}])"));
        f.debugger().openAtMove(f.scenario("One"), 2);
        f.typeInRow("Watches", "Add a watch", "client.limit");
        QCOMPARE(f.rows("Watches").front(), "client.limit 50");
        f.showPage("Console");
        driving::enter(the<QPlainTextEdit>(&f.window(), "Console"), "boss.limit - client.limit ");
        QCOMPARE(f.rows("Console log")[1], "850");
        f.typeInRow("Record", "who", "2");
        QCOMPARE(f.rows("Watches").front(), "client.limit 900");
    }

    void showsTheDataAndMarksWhatTheLastStepChanged()
    {
        DebugFixture f("orders");
        f.press(QKeySequence("F10, F10, F10"));
        QVERIFY_HAS(f.inspector(), "About to enter Route\nFrom Price");
        QCOMPARE(f.rows("Record"), QStringList({"amount | 200", "address | {'city': 'Delft'}", "total | 5 new"}));
        QCOMPARE(f.rows("Keys and tags"), QStringList("tier 'gold'"));
        QCOMPARE(f.rows("Call stack"), QStringList("Orders at Route"));
        f.press(Qt::Key_F10);
        QCOMPARE(f.rows("Variables"), QStringList("$priced | true"));
    }

    void changingAValueInThePastStartsANewFuture()
    {
        DebugFixture f("orders");
        f.press(QKeySequence("F5, F7, F7, F7"));
        f.typeInRow("Record", "amount", "'many'");
        QVERIFY_HAS(f.window().notices().textOn("debugger"), "amount keeps its value.");
        QCOMPARE(f.debugger().session()->moves().size(), 6U);
        f.typeInRow("Record", "amount", "amount / 4");
        QCOMPARE(f.rows("Record").front(), "amount | 200 → 50 changed");

        auto* record = the<QTreeWidget>(&f.window(), "Record");
        record->expandItem(record->topLevelItem(1));
        record->setCurrentItem(record->topLevelItem(1)->child(0));
        QTest::keyClick(record, Qt::Key_Return);
        driving::enter(the<QLineEdit>(record), "'Gouda'");
        QCOMPARE(record->topLevelItem(1)->child(0)->text(1), "'Gouda'");
        f.press(Qt::Key_F10);
        QCOMPARE(f.dots(), "toSmall:1");
    }

    void saysWhyAtAGateway()
    {
        DebugFixture f("orders");
        f.press(Qt::Key_F5);
        f.select("route");
        QVERIFY_HAS(f.inspector(), "Route: Went to 'Large'");
        QVERIFY_HAS(f.inspector(), "yes\namount > 100\namount is 200");
        QVERIFY_HAS(f.inspector(), "not reached\namount > 900");
        f.click("Go to step 4");
        QCOMPARE(f.dots(), "toLarge:1");
        QVERIFY_HAS(f.inspector(), "amount is 200");
        f.select("small");
        QVERIFY_HAS(f.inspector(), "Nothing has happened at Small yet.");
    }

    void saysWhyAtAJoinAndLightsWhatItAwaits()
    {
        DebugFixture f("openAccount", "open-account.sluice");
        f.debugger().openAtStep(f.scenario("R2 overtakes R1"), 4);
        f.select("join");
        QVERIFY_HAS(f.inspector(), "Parked at Join checks");
        QVERIFY_HAS(f.inspector(), "needs all 4 branches of this record, and has 3.");
        QVERIFY_HAS(f.inspector(), "Check debts arrived at step 14");
        QVERIFY_HAS(f.inspector(), "Validate passport Waiting for Back office\nOpen its form");
        const auto lookOf = [&](const std::string& id) {
            Emphasis emphasis;
            f.tokens().emphasise(id, emphasis);
            return emphasis;
        };
        QCOMPARE(lookOf("passport").stroke, colours().token(0));
        QVERIFY(lookOf("f9").halo.isValid() && !lookOf("f8").halo.isValid());
        QVERIFY(lookOf("f11").stroke.isValid() && !lookOf("f13").stroke.isValid());
    }

    void saysWhichStepWroteAValue()
    {
        DebugFixture f("orders");
        f.press(Qt::Key_F5);
        f.chooseInMenu("Record", "total", "Why?");
        QCOMPARE(f.position(), 3U);
        f.clickRow("Record", "amount");
        f.click("Why?");
        QCOMPARE(f.position(), 1U);
    }

    void announcesAStuckProcessAndGoesToItsCause()
    {
        DebugFixture f("jam");
        f.press(Qt::Key_F5);
        QVERIFY_HAS(f.banner(),
                    "R1 is stuck. 'Gather' waits for 'Insure', but 'Route' sent the token to 'Pack' in step 4.");
        f.click("Go to the cause");
        QCOMPARE(f.dots(), "f3:1");
        QCOMPARE(f.document().selection().ids, std::vector<std::string>{"route"});
        QVERIFY_HAS(f.inspector(), "no\namount > 100\namount is 50");
    }

    void announcesADroppedRecord()
    {
        DebugFixture f("jam");
        f.debugger().start(f.scenario("Sifted out"));
        QVERIFY_HAS(f.banner(), "R1 at Sift. Dropped the record: no output is true.");
        QVERIFY_HAS(f.inspector(), "in.amount > 0\namount is 0");
    }

    void tokensAndTraceAreFilteredAndGoToAMoment()
    {
        DebugFixture f("openAccount", "open-account.sluice");
        f.debugger().openAtStep(f.scenario("R2 overtakes R1"), 1);
        QCOMPARE(f.rows("Tokens").size(), 8);
        f.click("Filter by record and node", &f.part<TokensPanel>());
        driving::type(the<QLineEdit>(&f.part<TokensPanel>()), "r2 passport");
        QCOMPARE(f.rows("Tokens"), QStringList("R2 | Validate passport | 4 of 4 | Waiting for Back office | step 13"));
        f.clickRow("Tokens", "R2");
        QVERIFY_HAS(f.inspector(), "Waiting at Validate passport");
        f.clickRow("Tokens", "R2", 4);
        QCOMPARE(f.position(), 13U);

        f.chooseInMenu("Trace", "Check debts", "Show only Check debts");
        QCOMPARE(f.rows("Trace"), QStringList({"6 | R1 | Check debts | Went to 'Join checks' debts = 0",
                                               "10 | R2 | Check debts | Went to 'Join checks' debts = 0"}));
        f.clickRow("Trace", "R1");
        QCOMPARE(f.position(), 6U);
        driving::type(the<QLineEdit>(&f.part<TracePanel>()), "2");
        QCOMPARE(f.rows("Trace").size(), 15);
    }
};

SLUICE_TEST(InspectingTest)
#include "InspectingTest.moc"
