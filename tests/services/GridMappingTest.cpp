#include "tests/services/Service.h"
#include "tests/support/OneJob.h"

#include "engine/jobs/Subprocess.h"
#include "engine/sql/Sqlite.h"
#include "model/base/Files.h"
#include "model/base/Text.h"

#include <QDir>
#include <QScopeGuard>

#include <future>

using namespace sluice;
using namespace sluice::testing;

class GridMappingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    Service m_cluster{"slurm"};

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        return qs(runSubprocess({program, arguments}).output).trimmed();
    }

    /// Loads two rows into a database.
    struct Load : OneJob {
        explicit Load(const Value& cluster = Map())
            : OneJob(json("{'kind': 'mapping', 'runOn': 'grid', 'source': {'file': 'in.csv'}, "
                          "'target': {'connection': 'db', 'table': 'sales'}, "
                          "'columns': [{'name': 'total', 'value': 'price * 2'}]}"),
                     {json("{'name': 'db', 'kind': 'sqlite', 'path': 'db.sqlite'}"),
                      cluster.with("name", "cluster").with("kind", "slurm")}),
              database(path("db.sqlite"), sqlite::Database::Access::Create)
        {
            writeFile(path("in.csv"), "price\n3\n4\n");
            database.execute("CREATE TABLE sales (total INTEGER)");
        }

        std::int64_t total() { return database.integer("SELECT sum(total) FROM sales").value_or(0); }

        sqlite::Database database;
    };

    struct Running {
        QString process;
        std::stop_source stop;
    };

    /// The daemon of the node dies, and Slurm gives it up. The cluster can bear that twice.
    void loseNode() const
    {
        const QString node = outputOf("squeue", {"--noheader", "--states=running", "--format=%N"});
        sendSignal("KILL", qs(readFile(m_cluster.path(node + ".pid"))).trimmed());
        outputOf("scontrol", {"update", "NodeName=" + node, "State=DOWN", "Reason=lost"});
    }

    static void sendSignal(const QString& name, const QString& process)
    {
        QVERIFY(runSubprocess({"sh", {"-c", "kill -$0 $1", name, process}}).succeeded());
    }

    /// Has a load wait on its node for the database, and then calls `disturb`.
    static void verifyDisturbedLoad(const char* code, const char* words, const std::function<void(Running&)>& disturb)
    {
        const QTemporaryDir folder;
        const QString program = folder.filePath("sluice");
        writeFile(program,
                  "#!/bin/sh\necho $$ > \"$0.pid\"\nexec '" + programPath("sluice").toStdString() + "' \"$@\"");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        Load load(Map{{"program", program.toStdString()}});
        std::optional<sqlite::Transaction> lock(std::in_place, load.database);
        Running running;
        auto result = std::async(std::launch::async, [&] { return load.perform({}, running.stop.get_token()); });
        const auto neverHang = qScopeGuard([&] { running.stop.request_stop(); });
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(program + ".pid").size() > 0, patience);
        running.process = qs(readFile(program + ".pid")).trimmed();
        const QString process = "/proc/" + running.process;
        const auto hasDatabaseOpen = [&] {
            return std::ranges::any_of(QDir(process + "/fd").entryInfoList(QDir::Files), [](const QFileInfo& file) {
                return file.symLinkTarget().endsWith("db.sqlite");
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasDatabaseOpen(), patience);
        disturb(running);
        const JobResult failed = result.get();
        VERIFY_JOB_FAILED(failed, words);
        QCOMPARE(failed.code, code);
        lock.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(process + "/exe"), patience);
        QCOMPARE(load.total(), 0);
    }

private Q_SLOTS:
    void initTestCase() { qputenv("SLURM_CONF", m_cluster["configuration"].text().c_str()); }

    void loadsAndLeavesNothingBehind()
    {
        Load load(json("{'folder': '100%j of $(it)'}"));
        const JobResult result = load.perform();
        VERIFY_JOB_DONE(result);
        QCOMPARE(Value(result.outputs), json("{'sourceRows': 2, 'targetRows': 2, 'errorRows': 0}"));
        QCOMPARE(load.total(), 14);
        QCOMPARE(outputOf("squeue", {"--noheader", "--states=all", "--format=%j %T"}), "sluice COMPLETED");
        QVERIFY(QDir(load.path("100%j of $(it)")).isEmpty());
    }

    void failsAsALocalMappingDoes()
    {
        Load load;
        writeFile(load.path("in.csv"), "price\n3\nmuch\n");
        const JobResult result = load.perform();
        VERIFY_JOB_FAILED(result, "error rows");
        QCOMPARE(result.outputs["errorRows"], Value(1));
        QCOMPARE(load.total(), 0);
    }

    void tellsWhySlurmCouldNotRunIt()
    {
        const JobResult refused = Load(json("{'partition': 'elsewhere'}")).perform();
        VERIFY_JOB_FAILED(refused, "invalid partition");
        QCOMPARE(refused.code, "GridFailed");
        const JobResult broken = Load(json("{'program': '/no/sluice', 'folder': '%j'}")).perform();
        VERIFY_JOB_FAILED(broken, "/no/sluice: not found");
        QCOMPARE(broken.code, "GridFailed");
    }

    void isCancelledInTheQueue()
    {
        Load load(json("{'options': ['--hold']}"));
        auto result = std::async(std::launch::async, [&] { return load.perform(); });
        QTRY_COMPARE_WITH_TIMEOUT(outputOf("squeue", {"--noheader", "--format=%T"}), "PENDING", patience);
        outputOf("scancel", {"--me"});
        QCOMPARE(result.get().code, "GridCancelled");
    }

    void isCancelledWhileItRuns()
    {
        verifyDisturbedLoad("GridCancelled", "was cancelled", [](Running&) { outputOf("scancel", {"--me"}); });
    }

    void stoppingCancelsIt()
    {
        verifyDisturbedLoad("GridCancelled", "was cancelled", [](Running& load) { load.stop.request_stop(); });
    }

    void theWarehouseExampleLoads()
    {
        const QTemporaryDir folder;
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList({"warehouse-*"}))
            writeFile(folder.filePath(file.fileName()),
                      qs(readFile(file.filePath()))
                          .replace(R"("kind": "mapping")", R"("kind": "mapping", "runOn": "grid")")
                          .toStdString());
        const Service mail("smtp");
        const Value server = json("{'name': 'mail', 'kind': 'smtp', 'host': '127.0.0.1', 'from': 'dw@example.org', "
                                  "'passwordEnv': 'TEST_PASSWORD'}")
                                 .with("port", mail["starttls"])
                                 .with("user", mail["user"])
                                 .with("caFile", mail["caFile"]);
        const Value project = parseJson(readFile(folder.filePath("warehouse-load.sluice")));
        writeFile(folder.filePath("warehouse-load.sluice"),
                  toJson(project.with("connections", List{project["connections"].items().front(), server})));
        qputenv("TEST_PASSWORD", mail["password"].text().c_str());
        const auto completedJobs = [] { return outputOf("squeue", {"--states=completed"}).count(u'\n'); };
        const qsizetype before = completedJobs();

        const SubprocessResult run =
            runSubprocess({.program = programPath("sluice"),
                           .arguments = {"run", "warehouse-load.sluice", "--output", "out.jsonl", "--record",
                                         R"({"day": "2027-01-04", "east": true, "west": true, "north": true})"},
                           .folder = folder.path()});
        QVERIFY2(run.succeeded(), run.errors.c_str());
        QCOMPARE(parseJson(readFile(folder.filePath("out.jsonl")))["verified"], Value(true));
        QCOMPARE(completedJobs() - before, 4);
        sqlite::Database warehouse(folder.filePath("warehouse.sqlite"), sqlite::Database::Access::Read);
        QCOMPARE(warehouse.integer("SELECT count(*) FROM sales"), 7);
        const List mails = mail.takeLog("mails.jsonl");
        QCOMPARE(mails.size(), 5);
        QCOMPARE(mails.back()["headers"]["Subject"], Value("Load of 2027-01-04: complete"));
    }

    // These come last, since each costs a node.

    void aLostNodeThatLivesOnAddsNoRows()
    {
        verifyDisturbedLoad("GridNodeLost", "was lost", [this](Running&) { loseNode(); });
    }

    void aDeadNodeLeavesTheOutcomeUnknown()
    {
        verifyDisturbedLoad("OutcomeUnknown", "was lost", [this](Running& load) {
            sendSignal("STOP", load.process);
            loseNode();
            sendSignal("KILL", load.process);
        });
    }
};

SLUICE_TEST(GridMappingTest)
#include "GridMappingTest.moc"
