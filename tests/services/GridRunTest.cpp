#include "tests/services/Service.h"
#include "tests/support/CommandLine.h"

using namespace sluice;

class GridRunTest : public QObject, testing::CommandLine {
    Q_OBJECT

    static constexpr int patience = 120'000;

    testing::Service m_cluster{"slurm"};

    QStringList linesOf(const QString& name) const { return contentOf(name).split('\n', Qt::SkipEmptyParts); }
    Result queue(const QStringList& arguments) const
    {
        return sluice(QStringList{"queue"} + arguments + QStringList{"--store", "s.db"});
    }

    /// Six records in two parts, one job at a time. The job of record 5 notes where it runs, and waits for the file
    /// "go".
    std::unique_ptr<QProcess> startAndHoldUp() const
    {
        const std::string job =
            script("echo $1 >> log && test $1 != 5 || (echo $SLURM_JOB_ID $SLURMD_NODENAME > held && "
                   "until test -e go -o ! -e p.sluice; do sleep 0.05; done)",
                   {"n"}, "'timeout': 'PT100S'");
        auto process = start({"run", project("s:start > j:" + job + " > e:end"), "--input",
                              file("in.csv", "n\n1\n2\n3\n4\n5\n6\n"), "--output", "out.csv", "--store", "s.db",
                              "--grid", "2", "--jobs", "1"});
        if (!QTest::qWaitFor([this] { return contentOf("held").endsWith('\n') && linesOf("log").size() == 5; },
                             patience))
            process->kill();
        return process;
    }

    void verifyEachJobRanOnce() const
    {
        QStringList log = linesOf("log");
        log.sort();
        QCOMPARE(log.join(' '), "1 2 3 4 5 6");
    }

    void verifyIncidents(QProcess& run, const QString& code)
    {
        const Result result = resultOf(run);
        QVERIFY2(result.status == 1, qPrintable(result.err));
        const QStringList rows = linesOf("out.csv");
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows[4], "4,4,completed,e,");
        QVERIFY2(rows[5].contains("OutcomeUnknown at 'j'") && rows[6].contains(code + " at 's'"),
                 qPrintable(rows.join('\n')));
        file("go", "");
        QCOMPARE(queue({"skip", "5"}).status, 0);
        QCOMPARE(queue({"restart", "--code", code}).status, 0);
        verifyEachJobRanOnce();
    }

private Q_SLOTS:
    void initTestCase() { qputenv("SLURM_CONF", m_cluster["configuration"].text().c_str()); }
    void init() { useNewFolder(); }

    void theOutputAndTheQueueAreAsOnOneMachine()
    {
        const QString path =
            project("s:start > r:task{'set': [{'field': 'r', 'value': 'uniform(0, 1) / (n % 7)'}]} > g:exclusive >"
                    "c:catch{'event': 'message', 'ref': 'm', 'correlate': '101 - n'} {'when': 'n <= 50'} > e:end;"
                    "g > t:throw{'event': 'message', 'ref': 'm', 'correlate': 'n'} {'default': true} > e");
        std::string input = "n\n";
        for (int n = 1; n <= 100; ++n)
            input += std::to_string(n) + '\n';
        file("in.csv", input);
        const Result local =
            sluice({"run", path, "--input", "in.csv", "--output", "local.json", "--store", "local.db"});
        const Result grid =
            sluice({"run", path, "--input", "in.csv", "--output", "grid.json", "--store", "s.db", "--grid", "3"});
        QVERIFY2(grid.status == local.status, qPrintable(grid.err));
        QCOMPARE(contentOf("grid.json"), contentOf("local.json"));
        QCOMPARE(queue({"list"}).out, sluice({"queue", "list", "--store", "local.db"}).out);
        QCOMPARE(files().join(' '), ".sluice-grid grid.json in.csv local.db local.json p.sluice s.db");
        QVERIFY(QDir(this->path(".sluice-grid")).isEmpty());
    }

    void aKilledRunFindsItsJobsAgain()
    {
        const auto run = startAndHoldUp();
        run->kill();
        run->waitForFinished();
        file("go", "");
        QCOMPARE(queue({"resume"}).status, 0);
        QCOMPARE(contentOf("out.csv").count("completed"), 6);
        verifyEachJobRanOnce();
    }

    void aCancelledJobLeavesIncidents()
    {
        const auto run = startAndHoldUp();
        QProcess::execute("scancel", {contentOf("held").section(' ', 0, 0)});
        verifyIncidents(*run, "GridCancelled");
    }

    void soDoesALostNode()
    {
        const auto run = startAndHoldUp();
        // The first part may be on the same node.
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(files().filter(".partial").value(0, "none")).contains("3,3,"), patience);
        QProcess::execute("scontrol", {"update", "NodeName=" + contentOf("held").section(' ', 1).trimmed(),
                                       "State=DOWN", "Reason=test"});
        verifyIncidents(*run, "GridNodeLost");
    }
};

SLUICE_TEST(GridRunTest)
#include "GridRunTest.moc"
