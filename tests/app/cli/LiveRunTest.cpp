#include "tests/support/CommandLine.h"

#include <QElapsedTimer>

#include <random>

using namespace sluice;

class LiveRunTest : public QObject, testing::CommandLine {
    Q_OBJECT

    static std::string numbers(int count)
    {
        std::string text = "n\n";
        for (int n = 1; n <= count; ++n)
            text += std::to_string(n) + '\n';
        return text;
    }

    QStringList linesOf(const QString& name) const { return contentOf(name).split('\n', Qt::SkipEmptyParts); }
    QStringList runOf(const QString& project, int records) const
    {
        return {"run", project, "--input", file("in.csv", numbers(records)), "--output", "out.csv", "--store", "s.db"};
    }
    static QStringList queue(const QStringList& arguments)
    {
        return QStringList{"queue"} + arguments + QStringList{"--store", "s.db"};
    }

    /// Odd rows wait for the message of the next one, and every tenth for a person.
    static std::string talkingRecords(const std::string& first)
    {
        return "s:start > " + first +
               " > g:exclusive > c:catch{'event': 'message', 'ref': 'm', 'correlate': 'n + 1'} {'when': 'n % 2 == 1'} "
               "> e:end;"
               "g > t:throw{'event': 'message', 'ref': 'm', 'correlate': 'n'} {'default': true} > h:exclusive > e "
               "{'default': true};"
               "h > w:manual {'when': 'n % 10 == 0'} > e";
    }

    /// Runs, kills, and resumes, until a whole attempt is left alone. Gives the number of kills.
    int killAgainAndAgain(const QStringList& run, std::mt19937& random, qint64 longestLife) const
    {
        for (int kills = 0;; ++kills) {
            // Before it has made its store, a run has done nothing, and is simply started again.
            const bool resumes = sluice(queue({"list"})).err.contains("was interrupted");
            if (!resumes && files().contains("out.csv"))
                return kills;
            const auto process = start(resumes ? queue({"resume"}) : run);
            if (process->waitForFinished(int(random() % std::uint64_t(longestLife * (1 + kills / 10)))))
                return kills;
            process->kill();
            process->waitForFinished();
        }
    }

    qint64 timeOf(const QStringList& arguments) const
    {
        QElapsedTimer timer;
        timer.start();
        sluice(arguments);
        return timer.elapsed() + 1;
    }

private Q_SLOTS:
    void init() { useNewFolder(); }

    void jobsOfBranchesAndRecordsRunTogetherAndRowsStayInOrder()
    {
        // None can end before all four have begun.
        const std::string job = script("touch at-$1-$2 && until test $(ls at-* | wc -l) = 4 -o ! -e p.sluice; do sleep "
                                       "0.02; done && sleep 0.$((3 - $1))",
                                       {"n", "b"}, "'timeout': 'PT60S', 'each': {'times': 2, 'as': 'b'}");
        QCOMPARE(sluice(runOf(project("s:start > j:" + job + " > e:end"), 2)).status, 0);
        QCOMPARE(contentOf("out.csv"), "n,_process,_status,_end,_error\n1,1,completed,e,\n2,2,completed,e,\n");
        QCOMPARE(sluice(queue({"list", "--all"})).out, "");
    }

    void noMoreRunAtOnceThanAllowed()
    {
        const std::string job = script("mkdir alone && sleep 0.02 && rmdir alone", {}, "'each': {'times': 3}");
        QCOMPARE(sluice(runOf(project("s:start > j:" + job), 3) << "--jobs" << "1").status, 0);
    }

    void aRetryIsWaitedFor()
    {
        const std::string job =
            script("echo try >> log && test $(wc -l < log) = 3", {}, "'retry': {'times': 3, 'after': 'PT0.05S'}");
        QCOMPARE(sluice(runOf(project("s:start > j:" + job), 1)).status, 0);
        QCOMPARE(linesOf("log").size(), 3);
    }

    void aBoundaryTimerEndsTheJobThatItInterrupts()
    {
        const QString path = project("s:start > j:" + script("sleep 300") +
                                     " > e:end; b:boundary{'on': 'j', 'event': 'timer', 'after': 'PT0.2S'} > late:end");
        QCOMPARE(sluice(runOf(path, 1)).status, 0);
        QCOMPARE(linesOf("out.csv").last(), "1,1,completed,late,");
    }

    void restartingANodeWhoseJobSucceededDoesNotRepeatIt()
    {
        const std::string job = script("echo done >> log", {}, "'set': [{'field': 'r', 'value': '1 / (n - 1)'}]");
        QCOMPARE(sluice(runOf(project("s:start > j:" + job), 1)).status, 1);
        QCOMPARE(sluice(queue({"restart", "1", "--set", R"({"n": 2})"})).status, 0);
        QCOMPARE(linesOf("log").size(), 1);
    }

    void anInputThatBreaksOffIsRefusedBeforeAnyJob()
    {
        const std::string large = toJson(Map{{"text", std::string(100'000, 'x')}}) + ", ";
        const QString input = file("in.json", "[" + large + large + large + "{");
        const QString path = project("s:start > j:" + script("touch ran"));
        QCOMPARE(sluice({"run", path, "--input", input, "--output", "out.csv", "--store", "s.db"}).status, 2);
        QCOMPARE(files(), QStringList({"in.json", "p.sluice"}));
    }

    void aRunningProcessIsCancelledFromAnotherProgram()
    {
        const auto process = start(runOf(project("s:start > j:" + script("touch began && sleep 300")), 1));
        QTRY_VERIFY_WITH_TIMEOUT(files().contains("began"), 60'000);
        QVERIFY(sluice(queue({"resume"})).err.contains("Nothing is interrupted"));
        QCOMPARE(sluice(queue({"cancel", "1", "--by", "ann"})).status, 0);
        QCOMPARE(resultOf(*process).status, 0);
        QCOMPARE(linesOf("out.csv").last(), "1,1,cancelled,,");
        QVERIFY(sluice(queue({"show", "1"})).out.contains("ann ("));
    }

    void aStopLetsJobsEndAndLosesNothing()
    {
        const std::string job =
            script("echo $1 >> log && until test -e go -o ! -e p.sluice; do sleep 0.02; done", {"n"});
        const QStringList run = runOf(project("s:start > j:" + job + " > e:end"), 5) << "--jobs" << "2";
        const auto process = start(run);
        QTRY_COMPARE_WITH_TIMEOUT(linesOf("log").size(), 2, 60'000);
        process->terminate();
        process->setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(process->peek(1000).contains("Stopping"), 60'000);
        file("go", "");
        QCOMPARE(resultOf(*process).status, 130);
        QVERIFY(!files().contains("out.csv"));
        QCOMPARE(sluice(run).status, 0);
        QCOMPARE(linesOf("log").size(), 5);
        QCOMPARE(contentOf("out.csv").count("completed"), 5);
    }

    void aJobInDoubtIsAnIncidentThatNothingCatchesOrRetries()
    {
        const std::string job = script("echo $1 >> log && (test -e killed || (touch killed && kill -9 $PPID))", {"n"},
                                       "'retry': {'times': 2}");
        const QStringList run =
            runOf(project("s:start > j:" + job + " > e:end; b:boundary{'on': 'j', 'event': 'error'} > e"), 2)
            << "--jobs" << "1";
        QCOMPARE(sluice(run).status, -1);

        file("in.csv", numbers(3));
        QVERIFY(sluice(run).err.contains("Run 1 was writing this file"));
        QVERIFY(sluice(queue({"resume"})).err.contains("has changed"));
        QCOMPARE(sluice(queue({"resume", "--accept-changed-input", "--jobs", "1"})).status, 1);
        QVERIFY(linesOf("out.csv")[1].startsWith("1,1,failed,,\"OutcomeUnknown at 'j'"));
        QCOMPARE(linesOf("log"), QStringList({"1", "2", "3"}));
        QCOMPARE(sluice(queue({"skip", "--code", "OutcomeUnknown"})).status, 0);
    }

    void aCommandIsToldWhenSluiceIsKilled()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux tells it.");
#endif
        file("job.sh", "trap 'touch told; exit' TERM; kill -9 $PPID; while test -e p.sluice; do sleep 0.02; done");
        const std::string job = script(". ./job.sh");
        QCOMPARE(sluice(runOf(project("s:start > j:" + job), 1)).status, -1);
        QTRY_VERIFY_WITH_TIMEOUT(files().contains("told"), 60'000);
    }

    /// Such a record is slow to store, so most of what it has done is known only by its jobs' results.
    void aLargeRecordGoesOnFromItsLastJob()
    {
        const std::string job = script("echo $1 >> log && echo $1 && (test $1 != 9 || kill -9 $PPID)", {"i"},
                                       "'set': [{'field': 'sum', 'value': 'sum + out.json'}], "
                                       "'each': {'times': 12, 'as': 'i', 'sequential': true}");
        const std::string ballast = "$b = split(`" + std::string(50'000, 'a') + "`, ``)";
        const QString path = project("s:start > t:task{'set': [{'field': 'sum', 'value': '" + ballast +
                                     "; 0'}]} > j:" + job + " > e:end");
        QCOMPARE(sluice(runOf(path, 1)).status, -1);
        QCOMPARE(sluice(queue({"resume"})).status, 1);
        QCOMPARE(linesOf("log").size(), 9);
        QVERIFY(sluice(queue({"skip", "1"})).out.contains("\"sum\": 69"));
        QCOMPARE(linesOf("log").join(u' '), "1 2 3 4 5 6 7 8 9 10 11 12");
    }

    void anInterruptedRunCanBeGivenUp()
    {
        QCOMPARE(sluice(runOf(project("s:start > j:" + script("kill -9 $PPID")), 1)).status, -1);
        QVERIFY(sluice(queue({"cancel", "--run", "1"})).out.contains("cancelled"));
        QVERIFY(sluice(queue({"resume"})).err.contains("Nothing is interrupted"));
        QCOMPARE(files(), QStringList({"in.csv", "p.sluice", "s.db"}));
    }

    void aGridThatRefusesTheRunLeavesNothingToResume()
    {
        const QString path =
            project("s:start > j:" + script("true"),
                    "{'connections': [{'name': 'c', 'kind': 'slurm', 'options': ['--no-such-option']}]}");
        QCOMPARE(sluice(runOf(path, 2) << "--grid" << "2").status, 2);
        QCOMPARE(sluice(runOf(path, 2)).status, 0);
    }

    void threadsChangeNothing()
    {
        const QString path =
            project(talkingRecords("r:task{'set': [{'field': 'r', 'value': 'uniform(0, 1) / (n % 7)'}]}"));
        std::string input = "n,padding\n";
        for (int n = 1; n <= 600; ++n)
            input += std::to_string(n) + ',' + std::string(1000, 'x') + '\n';
        const auto runOn = [&](const QString& threads) {
            return sluice(
                {"run", path, "--input", file("in.csv", input), "--threads", threads, "--store", threads + ".db"});
        };
        const Result one = runOn("1");
        QCOMPARE(one.out.count('\n'), 601);
        QCOMPARE(runOn("3").out, one.out);
        QCOMPARE(sluice({"queue", "list", "--store", "3.db"}).out, sluice({"queue", "list", "--store", "1.db"}).out);
    }

    void killedAtAnyMomentNoJobIsRepeatedAndNoRecordLostOrDoubled()
    {
        constexpr int records = 40;
        const std::string jobs = "a:" + script("echo $1-$2 >> log", {"n", "i"}, "'each': {'times': 2, 'as': 'i'}") +
                                 " > b:" + script("echo $1-3 >> log", {"n"});
        const int wanted =
            qEnvironmentVariableIsSet("SLUICE_KILLS") ? qEnvironmentVariableIntValue("SLUICE_KILLS") : 20;
        const qint64 whole = timeOf(runOf(project(talkingRecords(jobs)), records));
        const QStringList undisturbed = linesOf("out.csv");
        QCOMPARE(undisturbed.size(), records + 1);
        std::mt19937 random(1);
        for (int kills = 0; kills < wanted;) {
            useNewFolder();
            kills +=
                killAgainAndAgain(runOf(project(talkingRecords(jobs)), records) << "--jobs" << "3", random, whole / 2);
            const QStringList rows = linesOf("out.csv");
            const QStringList log = linesOf("log");
            QCOMPARE(rows.size(), records + 1);
            for (int n = 1; n <= records; ++n) {
                const bool isInDoubt = rows[n].startsWith(QString("%1,%1,failed,,\"OutcomeUnknown").arg(n));
                const bool lacksMessage = n % 2 == 1 && rows[n + 1].contains("OutcomeUnknown");
                if (!isInDoubt)
                    QCOMPARE(rows[n], lacksMessage ? QString("%1,%1,waiting,,").arg(n) : undisturbed[n]);
                for (const int job : {1, 2, 3}) {
                    const auto times = log.count(QString("%1-%2").arg(n).arg(job));
                    QVERIFY2(times == 1 || (times == 0 && isInDoubt), qPrintable(rows[n]));
                }
            }
            const auto stored = sluice(queue({"list", "--json"})).out.count("\"id\"");
            QCOMPARE(stored, records - contentOf("out.csv").count("completed"));
        }
    }

    void soItIsWithoutJobs()
    {
        constexpr int records = 60'000;
        const std::string outline =
            "s:start > g:exclusive > w:manual {'when': 'n % 500 == 0'}; g > e:end {'default': true}";
        const qint64 whole = timeOf(runOf(project(outline), records));
        const QString undisturbed = contentOf("out.csv");
        std::mt19937 random(1);
        for (int kills = 0; kills < 4;) {
            useNewFolder();
            kills += killAgainAndAgain(runOf(project(outline), records), random, whole);
            QVERIFY(contentOf("out.csv") == undisturbed);
            QCOMPARE(sluice(queue({"list", "--json"})).out.count("\"id\""), records / 500);
        }
    }
};

SLUICE_TEST(LiveRunTest)
#include "LiveRunTest.moc"
