#include "tests/views/runs/RunFixture.h"

#include "model/base/Files.h"
#include "model/edit/Keys.h"
#include "views/runs/ProjectSettings.h"
#include "views/runs/ResultsPanel.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;
using driving::the;
using driving::type;

/// The Run button, its results, and consent to live jobs.
class RunningTest : public QObject {
    Q_OBJECT

    static QString listed(RunFixture& f)
    {
        f.waitForDialog("Allow live jobs");
        return the<QTextEdit>(f.dialog(), "What would run")->toPlainText();
    }

    static void stopHalfWay(RunFixture& f)
    {
        std::string csv = "seconds\n";
        for (int row = 0; row < 40; ++row)
            csv += "0.5\n";
        f.askToRun(csv, "out.csv");
        f.waitForDialog("Allow live jobs");
        f.accept("Allow");
        QTRY_VERIFY_WITH_TIMEOUT(f.results().contains("Jobs under way"), 60'000);
        f.click("Stop", &f.part<ResultsPanel>());
        f.waitForRun();
        QVERIFY_HAS(f.results(), "Stopped.");
        QVERIFY_HAS(f.results(), "finishes run 1.");
        QVERIFY(!QFile::exists(f.path("out.csv")));
        f.stored();
        QVERIFY(driving::says(&f.window(), "Interrupted runs: 1"));
    }

private Q_SLOTS:
    void runsAFileAndShowsEachResult()
    {
        RunFixture f("orders");
        f.runOn("amount\n50\n0\n200\nmany\n", "out.csv");
        QVERIFY_HAS(f.results(), "Records: 4 (1 completed, 1 waiting, 2 failed).");
        const QStringList rows = f.rows("Results");
        QCOMPARE(rows[0], "1 | completed | Done | 50 | 20");
        QVERIFY_HAS(rows[1], "2 | failed | DivideByZero at 'Price'");
        QCOMPARE(rows[2], "3 | waiting |  | 200 | 5");
        QVERIFY_HAS(rows[3], "4 | failed | BadInput");
        QVERIFY_HAS(QString::fromStdString(readFile(f.path("out.csv"))), "50,,20,1,completed,e,");
        driving::pick(the<QComboBox>(&f.part<ResultsPanel>(), "Show"), "waiting");
        QCOMPARE(f.rows("Results"), QStringList(rows[2]));
        QVERIFY(f.document().undoStack().isClean());
    }

    void runsATypedRecordAndOpensItInTheDebugger()
    {
        RunFixture f("orders");
        f.click("Run");
        f.accept("A typed record");
        type(the(f.dialog(), "amount"), "200");
        f.accept("Run");
        f.waitForRun();
        f.clickRow("Results", "waiting");
        f.click("Debug", &f.part<ResultsPanel>());
        QTRY_VERIFY(f.debugger().isActive());
        f.waitForPause();
        QCOMPARE(f.dots(), "sign:1");
        f.press(Qt::Key_F7);
        QCOMPARE(f.dots(), "large:1");
    }

    void aTypedRecordHasTheFieldsThatAreReadThoughNotDeclared()
    {
        RunFixture f("naps");
        f.click("Run");
        f.accept("A typed record");
        QVERIFY(!driving::all<QLineEdit>(f.dialog(), "seconds").isEmpty());
    }

    void saysWhyItCannotRunAndKeepsWhatWasTyped()
    {
        RunFixture f("orders");
        f.askToRun("amount\n1\n", "in.csv");
        QVERIFY(driving::says(f.dialog(), "The output would replace the input"));
        f.accept("Cancel");
        f.document().edit("Break", [](Project& project) { setFlowKey(project, "orders", "large", "when", "1 >"); });
        f.askToRun("amount\n1\n", "out.csv");
        f.waitForDialog("Run “Orders”");
        QVERIFY(driving::says(f.dialog(), "cannot run"));
        QCOMPARE(the<QLineEdit>(f.dialog(), "Output file")->text(), "out.csv");
    }

    void aProjectWithoutAFileIsSavedFirst()
    {
        RunFixture f("orders");
        f.window().files().showUntitled(f.document().project());
        f.click("Run");
        f.accept("Run");
        f.waitForDialog("Save the project first");
        f.accept("Cancel");
        f.waitForRun();
        QVERIFY(!f.part<ResultsPanel>().isVisible());
    }

    void anExampleRunsOnItsOwnRecords()
    {
        RunFixture f("orders");
        f.window().files().open(":/examples/open-account.sluice");
        f.click("Run");
        f.accept("Run");
        f.waitForRun();
        QVERIFY_HAS(f.rows("Results").value(0), "1 | waiting");
        QVERIFY_HAS(f.stored().value(0), "'Validate address' waits for the team 'Front desk'");
    }

    void aLiveJobNeedsConsentAndAgainWhenItChanges()
    {
        RunFixture f("marks");
        ProjectSettings(f.path("desk.sluice")).setFiresTimers(false);
        const auto csvFor = [&](const char* name) { return "file\n" + f.path(name).toStdString() + "\n"; };
        const std::string before = f.text();
        f.askToRun(csvFor("first"));
        QCOMPARE(listed(f), "Programs\ntouch file\n'Mark' in 'Marks'");
        f.accept("Cancel");
        f.waitForRun();
        QVERIFY(!QFile::exists(f.path("first")));

        f.askToRun(csvFor("first"));
        f.waitForDialog("Allow live jobs");
        f.accept("Allow");
        f.waitForRun();
        QVERIFY(QFile::exists(f.path("first")));
        QCOMPARE(f.text(), before);

        const auto set = [&](const char* key, const Value& value) {
            f.document().edit("Edit", [&](Project& project) { setNodeKey(project, "marks", "mark", key, value); });
        };
        set("name", "Touch");
        f.runOn(csvFor("second"));
        QVERIFY(QFile::exists(f.path("second")));

        set("program", "mkdir");
        f.askToRun(csvFor("third"));
        QCOMPARE(listed(f), "Programs\nmkdir file\n'Touch' in 'Marks'  New or changed");
        f.accept("Cancel");
        f.waitForRun();
        f.document().undoStack().undo();
        f.run("Withdraw consent to live jobs");
        f.askToRun(csvFor("third"));
        QVERIFY_HAS(listed(f), "touch file");
        QVERIFY(!QFile::exists(f.path("third")));
    }

    void consentDoesNotPassToACopyElsewhere()
    {
        RunFixture f("naps");
        f.askToRun("seconds\n0\n");
        f.waitForDialog("Allow live jobs");
        f.accept("Allow");
        f.waitForRun();
        QVERIFY(f.window().files().saveTo(f.path("other.sluice")));
        f.askToRun("seconds\n0\n");
        QVERIFY_HAS(listed(f), "sleep seconds");
    }

    void resumeFinishesARunThatWasStopped()
    {
        RunFixture f("naps");
        stopHalfWay(f);
        f.act("Resume");
        QCOMPARE(QString::fromStdString(readFile(f.path("out.csv"))).count("completed"), 40);
    }

    void closingTheProjectAsksBeforeItStopsARun()
    {
        RunFixture f("naps");
        f.askToRun("seconds\n600\n");
        f.waitForDialog("Allow live jobs");
        f.accept("Allow");
        QTRY_VERIFY_WITH_TIMEOUT(f.command("Stop the run").isEnabled(), 60'000);
        answerWith("Cancel");
        f.window().closeProject();
        QVERIFY(f.command("Stop the run").isEnabled());
        answerWith("Stop and close");
        f.window().closeProject();
        QVERIFY(f.document().path().isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(!f.part<ResultsPanel>().task().isBusy(), 60'000);
    }

    void aRunThatWasStoppedCanBeGivenUp()
    {
        RunFixture f("naps");
        stopHalfWay(f);
        f.chooseMore("Give up run 1");
        f.act("Give up");
        QVERIFY(!driving::says(&f.window(), "Interrupted runs"));
        QCOMPARE(QDir(f.path("")).entryList({"*out*"}, QDir::Files | QDir::Hidden), QStringList());
    }

    void theWarehouseIsLoadedAndItsJobsAreReplayed()
    {
        RunFixture f("orders");
        f.window().files().open(":/examples/warehouse-load.sluice");
        QVERIFY(f.window().files().saveTo(f.path("load.sluice")));
        f.askToRun(readFile(":/examples/warehouse-load.csv"));
        QVERIFY_HAS(listed(f), "Writes to the table sales of " + f.path("warehouse.sqlite"));
        QCOMPARE(the<QTextEdit>(f.dialog())->verticalScrollBar()->value(), 0);
        f.accept("Allow");
        f.waitForRun();
        QVERIFY_HAS(f.results(), "3 completed");
        const QStringList mails = QDir(f.path("outbox")).entryList(QDir::Files);
        f.clickRow("Results", "1 | completed");
        QTest::keyClick(the<QTableView>(&f.window(), "Results"), Qt::Key_Return);
        QTRY_VERIFY(f.debugger().isActive());
        f.waitForPause();
        QVERIFY_HAS(f.inspector(), "R1: completed\nEnded at Loaded");
        QVERIFY(!mails.empty() && QDir(f.path("outbox")).entryList(QDir::Files) == mails);
    }

    void anyRowOfALongRunCanBeShown()
    {
        constexpr int count = 30'000;
        RunFixture f("orders");
        std::string csv = "amount,n\n";
        for (int row = 1; row <= count; ++row)
            csv += "50," + std::to_string(row) + "\n";
        f.runOn(csv);
        const QAbstractItemModel& model = *the<QTableView>(&f.window(), "Results")->model();
        QCOMPARE(model.rowCount(), count);
        for (const int row : {count, 1, 12'345})
            QCOMPARE(model.index(row - 1, 4).data().toInt(), row);
    }
};

SLUICE_TEST(RunningTest)
#include "RunningTest.moc"
