#include "tests/views/debugger/DebugFixture.h"

#include "model/base/Files.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/Minimap.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/debugger/dialogs/RecordsDialog.h"
#include "views/debugger/panels/TimelineTrack.h"
#include "views/document/Workers.h"
#include "views/window/Dock.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;
using driving::the;

/// Starting a run, and moving through it.
class SteppingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsFromThePickedScenarioAndPutsTheWindowBack()
    {
        DebugFixture f("orders");
        const QSize canvasBefore = f.canvas().size();
        driving::chooseFromMenu(the<QAbstractButton>(&f.window(), "Scenario"), "Three orders");
        f.click("Debug");
        QCOMPARE(f.banner(), "Finished");
        QCOMPARE(f.debugger().session()->engine().state.processes.size(), 3U);
        QVERIFY(f.window().paletteDock().isHidden());
        f.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(!f.debugger().isActive() && f.window().paletteDock().isVisible());
        QCOMPARE(f.canvas().size(), canvasBefore);
        QVERIFY(f.document().undoStack().isClean());
    }

    void aNarrowWindowHasOneRowOfTabs()
    {
        DebugFixture f("orders");
        for (const int width : {1366, 1600, 1366}) {
            f.window().resize(width, 768);
            f.press(Qt::Key_F5);
            QCOMPARE(driving::all<QTableView>(&f.window()).size(), width < 1500 ? 1 : 2);
            f.showPage("Trace");
            QCOMPARE(f.rows("Trace").size(), 6);
            QCOMPARE(driving::all<QToolButton>(&f.window(), "Save as scenario").size(), 1);
            f.press(Qt::SHIFT | Qt::Key_F5);
            QVERIFY(driving::all<QTableView>(&f.window()).empty());
        }
    }

    void startsFromATypedRecord()
    {
        DebugFixture f("orders");
        f.run("Debug typed records");
        auto* table = the<QTableView>(f.dialog(), "Records");
        new QAbstractItemModelTester(table->model(), table);
        QCOMPARE(table->model()->index(0, 0).data(), "200");
        QTest::keyClick(table, Qt::Key_F2);
        driving::enter(the<QLineEdit>(table), "ten");
        QVERIFY(driving::says(f.dialog(), "amount must be a number, not 'ten'."));
        QTest::keyClick(table, Qt::Key_F2);
        driving::type(the<QLineEdit>(table), "10");
        f.accept("Start 1 record");
        QCOMPARE(f.rows("Record"), QStringList({"amount | 10", "address | {'city': 'Delft'}", "total | 100"}));
    }

    void startsFromChosenRowsOfACsvFile()
    {
        DebugFixture f("orders");
        writeFile(f.path("orders.csv"), "who,amount\nAnn,10\nBo,20\nCy,500\n");
        f.run("Debug typed records");
        auto* dialog = qobject_cast<RecordsDialog*>(f.dialog());
        dialog->load(f.path("missing.csv"));
        QTRY_VERIFY(driving::says(dialog, "missing.csv") && !driving::says(dialog, "Reading"));
        dialog->load(f.path("orders.csv"));
        QTRY_COMPARE(driving::all(dialog, "Start 3 records").size(), 1);
        QHeaderView* numbers = the<QTableView>(dialog, "Records")->verticalHeader();
        QTest::mouseClick(numbers->viewport(), Qt::LeftButton, {}, {5, numbers->sectionViewportPosition(2) + 12});
        f.accept("Start 1 record");
        QCOMPARE(f.rows("Record"), QStringList({"who | 'Cy'", "amount | 500", "total | 2"}));
    }

    void aWorkflowThatCannotRunSaysWhy()
    {
        DebugFixture f("orders");
        f.select("s");
        f.press(Qt::Key_Delete);
        f.press(Qt::Key_F5);
        QVERIFY(!f.debugger().isActive());
        QVERIFY_HAS(f.window().notices().textOn("debugger"), "The workflow cannot run");
    }

    void tokensTravelAndQueueAndAreCountedInACrowd()
    {
        DebugFixture f("openAccount", "open-account.sluice");
        f.debugger().playback().setSpeed(Playback::usualSpeed);
        f.press(QKeySequence("F10, F10"));
        QCOMPARE(f.dots(), "applied:2 f1:1");
        QTRY_COMPARE(f.tokens().movingCount(), 0U);
        f.debugger().step(Debugger::Step::Forward);
        QCOMPARE(f.dots(), "f1:1 f1:2"); // The engine does not wait for the dot.
        QCOMPARE(f.tokens().movingCount(), 1U);

        f.debugger().openAtStep(f.scenario("R2 overtakes R1"), 2);
        f.waitForPause();
        QCOMPARE(f.dots(), "address:2 f6:1 f6:2 f7:1 f7:2 f8:1 passport:1 passport:2");
        QTRY_COMPARE(f.tokens().movingCount(), 0U);
        const QImage picture = f.canvas().grab().toImage();
        for (const TokenLayer::Huddle& huddle : f.tokens().huddles()) {
            const QPoint rim = f.canvas().toWidget().map(huddle.places.front() + QPointF(6, 0)).toPoint();
            QCOMPARE(picture.pixelColor(rim), colours().token(huddle.processes.front()));
        }

        f.debugger().openAtStep(Map{{"steps", List{Map{{"start", List(40, Map{{"loans", 0}, {"repaid", 0}})}}}}}, 1);
        f.waitForPause();
        QCOMPARE(f.dots(), "address:×40 f6:×40 f7:×40 passport:×40");
    }

    void theSpeedSliderPacesContinue()
    {
        DebugFixture f("orders");
        f.press(Qt::Key_F10);
        auto* slider = the<QSlider>(&f.window(), "Speed");
        QTest::keyClick(slider, Qt::Key_Home);
        QVERIFY(driving::says(&f.window(), "0.25×"));
        f.command("Continue").trigger();
        QVERIFY(f.debugger().isRunning());
        QCOMPARE(f.position(), 2U);
        QTest::keyClick(slider, Qt::Key_End);
        f.waitForPause();
        QCOMPARE(f.position(), 6U);
    }

    void runsToANode()
    {
        DebugFixture f("orders");
        f.select("large");
        f.press(Qt::CTRL | Qt::Key_F10);
        QCOMPARE(f.banner(), "Paused at Large\nR1 is next");
        QCOMPARE(f.dots(), "toLarge:1");
    }

    void aNodeIsNotShownUnderTheMinimap()
    {
        DebugFixture f("orders");
        f.press(Qt::Key_F10);
        const QRect minimap = f.canvas().findChild<Minimap*>()->geometry();
        const auto price = [&] { return f.canvas().toWidget().mapRect(f.canvas().scene().bounds("price")); };
        f.canvas().panBy(minimap.center() - price().center());
        f.press(Qt::Key_F10);
        QVERIFY(!price().intersects(minimap) && QRectF(f.canvas().rect()).contains(price()));
    }

    void stepsOverACall()
    {
        DebugFixture f("calls");
        f.press(QKeySequence("F10, F10, F10"));
        QCOMPARE(f.canvas().workflow(), "calls");
        QCOMPARE(f.dots(), "f2:1");
    }

    void stepsIntoTheVersionThatRunsAndOutAgain()
    {
        DebugFixture f("calls");
        f.press(QKeySequence("F11, F11"));
        QVERIFY(!f.command("Step out").isEnabled());
        f.press(QKeySequence("F11, F11"));
        QCOMPARE(f.canvas().workflow(), "card");
        QCOMPARE(f.canvas().version(), 3);
        QCOMPARE(f.dots(), "v1:1");
        QCOMPARE(f.rows("Call stack"), QStringList({"Card · v3 at Emboss", "Calls at Call"}));
        f.press(Qt::SHIFT | Qt::Key_F11);
        QCOMPARE(f.canvas().workflow(), "calls");
        QCOMPARE(f.dots(), "f2:1");
    }

    void followsAnAsyncCalleeWithItsOwnProcessId()
    {
        DebugFixture f("calls");
        f.press(QKeySequence("F10, F10, F10, F11"));
        QCOMPARE(f.canvas().workflow(), "card");
        QVERIFY(!f.canvas().version());
        QVERIFY_HAS(f.inspector(), "Started by R1");
        f.click("Follow: step only this record or call");
        for (const char* dots : {"f1:2", "f2:2"}) {
            f.press(Qt::Key_F10);
            QCOMPARE(f.canvas().workflow(), "card");
            QCOMPARE(f.dots(), dots);
        }
    }

    void stepsIntoALibrarysWorkflow()
    {
        DebugFixture f("calls");
        f.select("borrow");
        f.press(QKeySequence("Ctrl+F10, F11"));
        QCOMPARE(f.canvas().workflow(), "stamp");
        QVERIFY(f.canvas().isReadOnly());
        QCOMPARE(f.dots(), "s:1");
        f.press(Qt::SHIFT | Qt::Key_F11);
        QCOMPARE(f.canvas().workflow(), "calls");
        QCOMPARE(f.dots(), "f5:1");
    }

    void goingBackAndScrubbingShowWhatWasShownThen()
    {
        DebugFixture f("openAccount", "open-account.sluice");
        const auto shown = [&] {
            return f.dots() + f.inspector() + f.rows("Tokens").join('\n') + f.rows("Record").join('\n');
        };
        QStringList seen{""};
        for (f.press(Qt::Key_F10); seen << shown(), f.command("Step forward").isEnabled();)
            f.press(Qt::Key_F8);
        for (std::uint64_t position = f.position() - 1; position > 24; --position) {
            f.click("Step back");
            QCOMPARE(shown(), seen[qsizetype(position)]);
        }
        auto& track = f.part<TimelineTrack>();
        for (const std::uint64_t position : {3, 30, 17, 1, 22}) {
            QTest::mouseClick(&track, Qt::LeftButton, {}, {qRound(track.xOf(position)), 40});
            QCOMPARE(shown(), seen[qsizetype(position)]);
        }
        f.press(Qt::SHIFT | Qt::Key_F7);
        QCOMPARE(f.position(), 0U);
        QCOMPARE(f.inspector(), "No record has come in yet.");
    }

    void theTimelineAndTheTraceShowWhatIsToCome()
    {
        DebugFixture f("orders");
        f.press(Qt::Key_F10);
        auto& track = f.part<TimelineTrack>();
        QCOMPARE(std::pair(track.value(), track.maximum()), std::pair(1, 6));
        QVERIFY_HAS(f.rows("Trace")[4], "5 | R1 | Large");
        f.typeInRow("Record", "amount", "5");
        QVERIFY_HAS(f.rows("Trace")[5], "6 | R1 | Small");
        QTest::mouseClick(&track, Qt::LeftButton, {}, {qRound(track.xOf(5)), 40});
        QCOMPARE(f.dots(), "toSmall:1");
    }

    void opensAScenarioAtAStepOrAMove()
    {
        DebugFixture f("jam");
        f.debugger().probes().put({Breakpoint::Type::Node, "orders", "price"});
        f.debugger().openAtMove(f.scenario("Large order"), 4);
        QCOMPARE(f.canvas().workflow(), "orders");
        QCOMPARE(f.dots(), "toLarge:1");
        f.debugger().openAtStep(f.scenario("Large order"), 1);
        QCOMPARE(f.banner(), "Finished");
    }

    void savingAnEndlessRunCanBeStopped()
    {
        DebugFixture f("loop");
        qDeleteAll(f.window().findChildren<QAbstractItemModelTester*>());
        f.press(Qt::Key_F10);
        f.command("Save as scenario").trigger();
        QCOMPARE(f.banner(), "Playing the run again…");
        f.command("Stop").trigger();
        QTRY_COMPARE_WITH_TIMEOUT(workers()->activeThreadCount(), 0, 60'000);
        driving::settle();
        QVERIFY(f.document().undoStack().isClean());
    }

    void pauseAnswersInAnEndlessLoopAndALongHistoryStaysUsable()
    {
        DebugFixture f("loop");
        qDeleteAll(f.window().findChildren<QAbstractItemModelTester*>());
        f.command("Debug").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(f.position() > 1'000'000, 240'000);
        QTest::keyClick(&f.window(), Qt::Key_F6);
        QVERIFY(!f.debugger().isRunning());
        const std::uint64_t paused = f.position();
        auto* trace = the<QTableView>(&f.window(), "Trace");
        QVERIFY(trace->model()->rowCount() < 5000);
        QCOMPARE(trace->currentIndex().data().toULongLong(), paused);
        const qulonglong first = trace->model()->index(0, 0).data().toULongLong();
        trace->verticalScrollBar()->setValue(0);
        QCOMPARE(trace->indexAt({5, 5}).data().toULongLong(), first);
        QVERIFY(trace->model()->index(0, 0).data().toULongLong() < first);
        auto* wholeRun = the<QScrollBar>(&f.window(), "The whole run");
        QVERIFY(std::uint64_t(wholeRun->maximum()) >= paused);
        wholeRun->setSliderPosition(123'456);
        QCOMPARE(trace->indexAt({5, 5}).data().toInt(), 123'456);
        wholeRun->triggerAction(QScrollBar::SliderSingleStepAdd);
        QCOMPARE(trace->indexAt({5, 5}).data().toInt(), 123'457);
        QCOMPARE(wholeRun->value(), 123'457);
        wholeRun->triggerAction(QScrollBar::SliderToMinimum);
        QCOMPARE(trace->indexAt({5, 5}).data().toInt(), 1);

        f.select("s");
        QVERIFY_HAS(f.inspector(), "R1, step 2");

        // Finding a new breakpoint's hits takes a replay, which another thread does.
        f.debugger().probes().put({Breakpoint::Type::Node, "loop", "again", "turns == 1000"});
        QVERIFY(f.debugger().session() == nullptr);
        QCOMPARE(f.banner(), "Playing the run again…");
        f.waitForPause();
        QCOMPARE(f.position(), paused);
        f.press(Qt::SHIFT | Qt::Key_F7);
        QCOMPARE(f.rows("Record"), QStringList("turns | 999 → 1000 changed"));

        f.debugger().probes().removeBreakpoints();
        f.command("Stop").trigger();
        QTRY_COMPARE_WITH_TIMEOUT(workers()->activeThreadCount(), 0, 60'000);
        driving::settle();
        QVERIFY(!f.debugger().isActive());
    }
};

SLUICE_TEST(SteppingTest)
#include "SteppingTest.moc"
