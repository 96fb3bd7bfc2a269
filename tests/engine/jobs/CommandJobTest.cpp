#include "tests/support/OneJob.h"

#include "model/base/Files.h"
#include "model/base/Text.h"

#include <future>

using namespace sluice;
using namespace sluice::testing;

class CommandJobTest : public QObject {
    Q_OBJECT

    /// The shell is only the program under test: the script is its argument, from the record.
    static Value shell(const char* more = "{}")
    {
        return json(more).with("kind", "command").with("program", "sh").with("arguments", List{"'-c'", "script"});
    }

    static bool isAlive(const QString& process)
    {
        QFile status("/proc/" + process + "/status");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
    }

    /// A plain child, an orphan, one in a session of its own, and one that ignores SIGTERM.
    static constexpr const char* family = "sleep 300 & echo $! > ids; (sleep 300 & echo $! >> ids); "
                                          "setsid sleep 300 & echo $! >> ids; "
                                          "trap '' TERM; sleep 300 & echo $! $$ >> ids; mv ids family; wait";

    static void verifyFamilyHasEnded(const OneJob& job)
    {
        const QStringList processes = qs(readFile(job.path("family"))).simplified().split(u' ');
        QCOMPARE(processes.size(), 5);
        QTRY_VERIFY(std::ranges::none_of(processes, isAlive));
    }

private Q_SLOTS:
    void getsTheRecordAsJson()
    {
        const Map record{{"name", "Zoë \"Z\""}, {"lines", List{1, 2}}, {"large", std::string(1'000'000, 'x')}};
        const JobResult result = OneJob(json("{'kind': 'command', 'program': 'cat'}")).perform(record);
        VERIFY_JOB_DONE(result);
        QCOMPARE(result.outputs["json"], Value(record));
        QCOMPARE(result.outputs["exitCode"], Value(0));
    }

    void needNotReadItsInput()
    {
        OneJob job(json("{'kind': 'command', 'program': 'true'}"));
        VERIFY_JOB_DONE(job.perform({{"large", std::string(5'000'000, 'x')}}));
    }

    void passesArgumentsAsTheyAre()
    {
        OneJob job(json("{'kind': 'command', 'program': 'printf', 'arguments': ['`[%s]`', 'a', 'b', '1 + 1']}"));
        const JobResult result = job.perform({{"a", "$(touch x); * \"ü\"\n"}, {"b", ""}});
        QCOMPARE(result.outputs["stdout"], Value("[$(touch x); * \"ü\"\n][][2]"));
        QCOMPARE(result.outputs["json"], Value());
        VERIFY_JOB_FAILED(job.perform({{"a", std::string("a\0b", 3)}, {"b", ""}}), "Argument 2 has a NUL");
    }

    void takesNoShellLine()
    {
        const JobResult result = OneJob(json("{'kind': 'command', 'program': 'echo hello'}")).perform();
        VERIFY_JOB_FAILED(result, "'echo hello' was not found");
        QCOMPARE(result.outputs["exitCode"], Value(-1));
    }

    void countsPathsFromTheProject()
    {
        OneJob job(json("{'kind': 'command', 'program': './tool'}"));
        writeFile(job.path("tool"), "#!/bin/sh\ncat note; printf %s \"$SLUICE_JOB_KEY\"");
        writeFile(job.path("note"), "key: ");
        VERIFY_JOB_FAILED(job.perform(), "may not be run");
        QFile::setPermissions(job.path("tool"), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(job.perform().outputs["stdout"], Value(std::string("key: ") + OneJob::key));
    }

    void failsWithItsStatusAndLastWords()
    {
        OneJob job(shell());
        const JobResult result = job.perform({{"script", "echo '{\"left\": 2}'; echo no paper >&2; exit 3"}});
        VERIFY_JOB_FAILED(result, "status 3. no paper");
        QCOMPARE(result.outputs["exitCode"], Value(3));
        QCOMPARE(result.outputs["json"]["left"], Value(2));
        VERIFY_JOB_FAILED(job.perform({{"script", "kill -9 $$"}}), "crashed");
    }

    void mendsOutputThatIsNotText()
    {
        QCOMPARE(OneJob(shell()).perform({{"script", "printf 'a\\377b'"}}).outputs["stdout"], Value("a\uFFFDb"));
    }

    void isEndedIfItPrintsTooMuch()
    {
        VERIFY_JOB_FAILED(OneJob(json("{'kind': 'command', 'program': 'yes'}")).perform(), "more than 16 MB");
    }

    void timesOutWhilePrintingErrors()
    {
        VERIFY_JOB_FAILED(OneJob(shell("{'timeout': 'PT0.2S'}")).perform({{"script", "yes >&2"}}), "timeout of PT0.2S");
    }

    void refusesATimeoutThatIsNone()
    {
        VERIFY_JOB_FAILED(OneJob(shell("{'timeout': '{{ t }}'}")).perform({{"script", "true"}, {"t", 5}}), "not '5'");
    }

    void aTimeoutEndsItsChildren()
    {
        OneJob job(shell("{'timeout': 'PT3S'}"));
        VERIFY_JOB_FAILED(job.perform({{"script", family}}), "timeout");
        verifyFamilyHasEnded(job);
    }

    void cancellingEndsItsChildren()
    {
        OneJob job(shell());
        std::stop_source stop;
        auto result =
            std::async(std::launch::async, [&] { return job.perform({{"script", family}}, stop.get_token()); });
        const bool hasStarted = QTest::qWaitFor([&] { return QFile::exists(job.path("family")); }, 60'000);
        stop.request_stop();
        QVERIFY(hasStarted);
        VERIFY_JOB_FAILED(result.get(), "cancelled");
        verifyFamilyHasEnded(job);
    }

    void doesNotSeeTheSecretsOfConnections()
    {
        qputenv("TEST_PASSWORD", "open sesame");
        OneJob job(shell(), {json("{'name': 'db', 'kind': 'postgresql', 'passwordEnv': 'TEST_PASSWORD'}")});
        QCOMPARE(job.perform({{"script", "echo ${TEST_PASSWORD-unset}"}}).outputs["stdout"], Value("unset\n"));
        VERIFY_JOB_FAILED(job.perform({{"script", "echo not open sesame >&2; false"}}), "not ***");
    }
};

SLUICE_TEST(CommandJobTest)
#include "CommandJobTest.moc"
