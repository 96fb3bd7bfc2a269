#include "tests/views/runs/RunFixture.h"

#include "model/base/Account.h"
#include "model/base/Files.h"
#include "model/edit/Keys.h"
#include "views/runs/queue/StoredPanel.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/StatusBar.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;
using driving::the;
using driving::type;

/// The Queue manager, on the processes that runs have left in the store.
class StoredQueueTest : public QObject {
    Q_OBJECT

    static void show(RunFixture& f, const QString& which)
    {
        driving::pick(the<QComboBox>(&f.part<StoredPanel>(), "Show"), which);
    }

    static void search(RunFixture& f, const QString& text) { type(the<QLineEdit>(&f.part<StoredPanel>()), text); }

private Q_SLOTS:
    void seesAProcessThroughAndShowsWhoDidWhat()
    {
        RunFixture f("orders");
        f.runOn("amount\n50\n200\n");
        QCOMPARE(f.stored(), QStringList("1:2 | 200 | waiting | 'Sign' waits for a person"));
        f.pick("1:2");
        f.act("Complete “Sign”");
        QVERIFY(the<QTreeWidget>(f.dialog(), "Stored record")->topLevelItemCount() > 0);
        f.accept("Yes");
        type(the(f.dialog(), "Answered by"), "Ann");
        f.act("Complete");
        f.waitForDialog("Sign, for 1:2");
        QVERIFY(driving::says(f.dialog(), "'Ann' may not answer this task."));
        type(the(f.dialog(), "Answered by"), "Bo");
        f.act("Complete");

        f.act("Send “paid”");
        QCOMPARE(the<QLineEdit>(f.dialog(), "Key")->text(), "200");
        type(the(f.dialog(), "Field"), "bank");
        type(the(f.dialog(), "Value"), "North");
        f.act("Send");
        f.act("Show where it is");
        QCOMPARE(f.document().selection().ids, std::vector<std::string>{"ask"});
        f.act("Go to Kept");
        QVERIFY(driving::says(&f.part<StoredPanel>(), "Ended at “Kept”"));
        QCOMPARE(f.stored(), QStringList());
        const QStringList history = f.rows("History");
        QCOMPARE(history.size(), 4);
        QVERIFY_HAS(history[0], "Ask: A person chose " + accountName());
        QVERIFY_HAS(history[1], "'paid' was sent " + accountName());
        QVERIFY_HAS(history[2], "Sign: Completed Bo (" + accountName() + ")");
        QVERIFY_HAS(f.rows("Stored record").join('\n'), "bank 'North'");
        show(f, "Ended ones too");
        QCOMPARE(f.stored(), QStringList("1:2 | 200 | completed | "));
    }

    void restartsSkipsAndCancelsOneOrAllWithACode()
    {
        RunFixture f("orders");
        f.runOn("amount\n0\n0\n0\n0\n0\n200\n");
        f.pick("1:1");
        f.act("Restart");
        type(the(f.dialog(), "Field"), "amount");
        type(the(f.dialog(), "Value"), "4");
        f.act("Restart");
        QVERIFY_HAS(f.rows("Stored record").join('\n'), "share 250");
        f.pick("1:2");
        f.act("Cancel process");
        f.act("End for good");
        QVERIFY_HAS(f.rows("History").front(), "Process 1:2 was cancelled");
        QCOMPARE(f.stored().size(), 4);
        f.pick("1:4");
        f.act("Skip");
        auto* all = the<QRadioButton>(f.dialog(), "All of this project with the error DivideByZero");
        QTRY_VERIFY(all->text().endsWith("(3)"));
        all->click();
        f.act("Skip");
        show(f, "Ended ones too");
        QCOMPARE(f.stored(), QStringList({"1:1 | 0 | completed | ", "1:2 | 0 | cancelled | ", "1:3 | 0 | completed | ",
                                          "1:4 | 0 | completed | ", "1:5 | 0 | completed | ",
                                          "1:6 | 200 | waiting | 'Sign' waits for a person"}));
    }

    void theResultsFollowTheStoreAndAreExportedAsTheyStand()
    {
        RunFixture f("orders");
        f.runOn("amount\n50\n0\n200\n", "out.csv");
        f.pick("1:2");
        f.act("Restart");
        type(the(f.dialog(), "Field"), "amount");
        type(the(f.dialog(), "Value"), "4");
        f.act("Restart");
        f.showPage("Results");
        QTRY_VERIFY_WITH_TIMEOUT(f.results().contains("Now: 2 completed, 1 waiting."), 30'000);
        QCOMPARE(f.rows("Results").value(1), "2 | completed | Done | 4 | 250");

        f.click("Export…");
        QTRY_VERIFY(f.window().findChild<QFileDialog*>() != nullptr);
        auto* files = f.window().findChild<QFileDialog*>();
        QCOMPARE(files->selectedFiles(), QStringList(f.path("out.csv")));
        files->setOption(QFileDialog::DontConfirmOverwrite);
        static_cast<QDialog*>(files)->accept();
        QTRY_COMPARE_WITH_TIMEOUT(f.window().status().currentMessage(),
                                  "out.csv has the results now: 2 completed, 1 waiting.", 30'000);
        QVERIFY_HAS(QString::fromStdString(readFile(f.path("out.csv"))), "4,,250,2,completed,e,");
    }

    void turnsPagesAndSearches()
    {
        RunFixture f("orders");
        std::string csv = "amount,client\n";
        for (int row = 1; row <= 450; ++row)
            csv += row == 321 ? "0,Zoë\n" : "500,Al\n";
        f.runOn(csv);
        QCOMPARE(f.stored().size(), 200);
        f.act("Next page");
        f.act("Next page");
        QCOMPARE(f.stored().size(), 50);
        QVERIFY(driving::says(&f.part<StoredPanel>(), "401–450 of 450"));
        f.act("Previous page");
        QVERIFY_HAS(f.stored().front(), "1:201 |");
        for (const char* text : {"1:321", "zo", "DivideBy"}) {
            search(f, text);
            QCOMPARE(f.stored().size(), 1);
            QVERIFY_HAS(f.stored().front(), "1:321 | 0 · Zoë | failed");
        }
    }

    void showsWhatAnotherProgramStoresButOnlyOfThisProject()
    {
        RunFixture f("orders");
        QCOMPARE(f.stored(), QStringList());
        QFile::copy(f.path("desk.sluice"), f.path("other.sluice"));
        for (const QString& path : {f.path("other.sluice"), f.path("desk.sluice")})
            runRecords(compile(Workspace(loadProject(path), path)), {.record = Map{{"amount", 200}}}, {});
        QTRY_COMPARE_WITH_TIMEOUT(f.rows("Stored processes"),
                                  QStringList("2:1 | 200 | waiting | 'Sign' waits for a person"), 30'000);
    }

    void movingAStoredProcessNeedsConsentToTheVersionThatItRuns()
    {
        RunFixture f("marks");
        const QString path = f.path("desk.sluice");
        runRecords(compile(Workspace(loadProject(path), path)),
                   {.workflow = "marks", .record = Map{{"file", f.path("folder/mark").toStdString()}}}, {});
        f.document().edit("Edit", [](Project& project) { setNodeKey(project, "marks", "mark", "program", "true"); });
        QDir(f.path("folder")).mkpath(".");
        f.pick("CommandFailed");
        f.chooseMore("Fire timers as they come due");
        f.act("Resume");
        f.waitForDialog("Allow live jobs");
        QVERIFY_HAS(the<QTextEdit>(f.dialog())->toPlainText(), "touch file");
        f.act("Cancel");
        f.act("Restart");
        f.act("Restart");
        f.waitForDialog("Allow live jobs");
        QVERIFY(!QFile::exists(f.path("folder/mark")));
        f.act("Allow");
        QVERIFY(QFile::exists(f.path("folder/mark")));

        QVERIFY_HAS(f.stored().value(0), "'Cool' is due");
        runRecords(compile(Workspace(loadProject(path), path)),
                   {.workflow = "marks", .record = Map{{"file", f.path("second").toStdString()}}}, {});
        QTest::qWait(1100);
        QTRY_VERIFY_WITH_TIMEOUT(driving::says(&f.part<StoredPanel>(), "Timers wait for Resume"), 30'000);
        f.act("Resume this one");
        QCOMPARE(f.stored().size(), 1);
        QVERIFY_HAS(f.stored().front(), "2:1 | ");
        f.act("Resume");
        QCOMPARE(f.stored(), QStringList());
    }

    void timersFireByThemselvesWhileThePanelIsOutOfSight()
    {
        RunFixture f("marks");
        f.askToRun("file\nmark\n");
        f.waitForDialog("Allow live jobs");
        f.accept("Allow");
        QTRY_COMPARE_WITH_TIMEOUT(f.window().status().currentMessage(),
                                  "Timers came due. Of the records that moved: 1 completed.", 60'000);
        QCOMPARE(f.stored(), QStringList());
    }

    void timersWaitForConsentAndLeaveOtherProjectsAlone()
    {
        RunFixture f("marks");
        QFile::copy(f.path("desk.sluice"), f.path("other.sluice"));
        for (const QString& path : {f.path("other.sluice"), f.path("desk.sluice")})
            runRecords(compile(Workspace(loadProject(path), path)),
                       {.workflow = "marks", .record = Map{{"file", "mark"}}}, {});
        QTRY_VERIFY_WITH_TIMEOUT(f.window().notices().textOn("timers").contains("run 2 are due"), 60'000);
        QVERIFY(f.dialog() == nullptr);
        QVERIFY_HAS(f.stored().value(0), "2:1 | mark | waiting");
        QVERIFY(driving::says(&f.part<StoredPanel>(), "Next timer: "));
        f.click("Show the jobs…");
        f.accept("Allow");
        QTRY_COMPARE_WITH_TIMEOUT(f.rows("Stored processes"), QStringList(), 60'000);
        RunStore store({});
        QCOMPARE(countRecords(store, {.project = f.path("other.sluice")}), 1);
    }

    void opensInTheDebuggerOnTheVersionThatItBeganOn()
    {
        RunFixture f("orders");
        f.runOn("amount\n200\n");
        f.pick("1:1");
        f.act("Complete “Sign”");
        f.accept("No");
        f.act("Complete");
        f.act("Debug");
        QTRY_VERIFY(f.debugger().isActive());
        f.waitForPause();
        QCOMPARE(f.dots(), "paid:1");
        QVERIFY_HAS(f.rows("Trace").join('\n'), "ok = false");
        f.showPage("Queue manager");
        QCOMPARE(f.rows("Queue manager"), QStringList("R1 | Orders | waiting"));
        f.click("Stored");
        QCOMPARE(f.rows("Stored processes").size(), 1);
        f.debugger().stop();

        f.document().edit("Edit", [](Project& project) { setFlowKey(project, "orders", "large", "when", "false"); });
        f.pick("1:1");
        f.act("Debug");
        QTRY_COMPARE(WindowFixture::windowsOnShow().size(), 2U);
        std::vector<MainWindow*> windows = WindowFixture::windowsOnShow();
        std::erase(windows, &f.window());
        MainWindow& copy = *windows.front();
        QVERIFY(!f.debugger().isActive() && copy.document().path().isEmpty());
        QVERIFY_HAS(copy.notices().textOn("open"), "a copy of “desk.sluice” as it was when “Process 1:1” began");
        QTRY_VERIFY(!copy.debugger().isRunning());
        QCOMPARE(copy.debugger().session()->engine().nodeOf(copy.debugger().focus().token).source->id, "paid");
    }

    void sendsToWhicheverProcessWaits()
    {
        RunFixture f("orders");
        f.runOn("amount\n200\n300\n");
        for (const char* id : {"1:1", "1:2"}) {
            f.pick(id);
            f.act("Complete “Sign”");
            f.accept("Yes");
            f.act("Complete");
        }
        f.chooseMore("Send a message…");
        type(the(f.dialog(), "Key"), "300");
        f.act("Send");
        QCOMPARE(f.stored(), QStringList({"1:1 | 200 | waiting | 'Paid' waits for the message 'paid' with the key 200",
                                          "1:2 | 300 | waiting | 'Ask' waits for a choice"}));
    }

    void aDamagedStoreIsToldOf()
    {
        RunFixture f("orders");
        QDir(f.path("data/sluice")).mkpath(".");
        writeFile(f.path("data/sluice/runs.sqlite"), std::string(4096, 'x'));
        f.runOn("amount\n200\n");
        QVERIFY_HAS(f.results(), "runs.sqlite");
        QCOMPARE(f.stored(), QStringList());
    }
};

SLUICE_TEST(StoredQueueTest)
#include "StoredQueueTest.moc"
