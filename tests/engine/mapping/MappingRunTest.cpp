#include "engine/sql/Sqlite.h"
#include "tests/support/MappingFolder.h"
#include "tests/support/Warehouse.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::testing;

/// Mappings as `sluice run` does them.
class MappingRunTest : public QObject {
    Q_OBJECT

    static constexpr int rowsInLoad = 40'000;

    static void addTargets()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::newRow("file") << QByteArray("{'file': 'out.csv'}");
        QTest::newRow("table") << QByteArray("{'connection': 'db', 'table': 't'}");
    }

    /// Writes a project that adds in.csv to the target, and gives the arguments that run it.
    static QStringList loadInto(const CommandLine& folder, const QByteArray& target)
    {
        folder.file("in.csv", countingTo(rowsInLoad));
        return {"run", folder.project("s:start > m:mapping{'source': {'file': 'in.csv'}, 'target': " +
                                          target.toStdString() + "} > e:end",
                                      "{'connections': [{'name': 'db', 'kind': 'sqlite', 'path': 'db.sqlite'}]}")};
    }

    static Value rowsIn(const CommandLine& folder, const QByteArray& target)
    {
        MappingFolder reader;
        reader.connection = reader.connection.with("path", folder.path("db.sqlite").toStdString());
        const Value source =
            target.contains("file") ? Map{{"file", folder.path("out.csv").toStdString()}} : json(target.toStdString());
        const JobResult result = reader.run(Map{{"source", source}, {"target", {}}});
        return result.message.empty() ? result.outputs["sourceRows"] : Value(result.message);
    }

private Q_SLOTS:
    void theWarehouseLoadsMailsAndVerifiesEachTime()
    {
        const Warehouse folder;
        for (int loads = 1; loads <= 2; ++loads) {
            const auto run = folder.sluice(
                {"run", Warehouse::projectFile, "--input", "warehouse-load.csv", "--output", "out.jsonl"});
            QVERIFY2(run.status == 0, qPrintable(run.err));
            QCOMPARE(folder.contentOf("out.jsonl").count("\"verified\": true"), 3);
            QCOMPARE(folder.mailsWith("Subject:"), 12 * loads);
            QCOMPARE(folder.mailsWith(": complete"), 3 * loads);
            sqlite::Database database(folder.path("warehouse.sqlite"), sqlite::Database::Access::Read);
            QCOMPARE(database.integer("SELECT count(*) FROM sales"), 14 * loads);
            QCOMPARE(database.integer("SELECT round(sum(total) * 100) FROM sales WHERE region = 'east'"),
                     2 * 32'198 * loads);
        }
    }

    void theWarehouseNoticesRowsThatWentMissing()
    {
        const Warehouse folder;
        sqlite::Database(folder.path("warehouse.sqlite"), sqlite::Database::Access::Create)
            .execute("CREATE TABLE sales (load, region, sku, total); CREATE TRIGGER leak AFTER INSERT ON sales "
                     "BEGIN DELETE FROM sales WHERE sku = 'K-412'; END");
        QCOMPARE(folder.sluice({"run", Warehouse::projectFile, "--record", Warehouse::allSources}).status, 0);
        QCOMPARE(folder.mailsWith("rows are missing"), 1);
    }

    void programsShareATarget_data() { addTargets(); }

    void programsShareATarget()
    {
        QFETCH(QByteArray, target);
        const CommandLine folder;
        const QStringList load = loadInto(folder, target);
        std::array<std::unique_ptr<QProcess>, 4> programs;
        for (int i = 0; auto& program : programs)
            program = folder.start(load + QStringList{"--store", QString::number(++i) + ".store"});
        for (const auto& program : programs)
            QCOMPARE(CommandLine::resultOf(*program).status, 0);
        QCOMPARE(rowsIn(folder, target), Value(4 * rowsInLoad));
    }

    void aKilledLoadAddsAllItsRowsOrNone_data() { addTargets(); }

    void aKilledLoadAddsAllItsRowsOrNone()
    {
        QFETCH(QByteArray, target);
        const CommandLine folder;
        const QStringList load = loadInto(folder, target);
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(folder.sluice(load).status, 0);
        const qint64 wholeRun = clock.elapsed();
        QRandomGenerator random(5);
        Value rows = rowsInLoad;
        for (int i = 0; i < 12; ++i) {
            const auto program = folder.start(load + QStringList{"--store", QString::number(i) + ".store"});
            QTest::qSleep(int(random.bounded(wholeRun + 1)));
            program->kill();
            program->waitForFinished();
            const Value before = std::exchange(rows, rowsIn(folder, target));
            QVERIFY2(rows == before || rows == before.number() + rowsInLoad, toJson(rows).c_str());
        }
        QCOMPARE(folder.sluice(load).status, 0);
        QCOMPARE(rowsIn(folder, target), Value(rows.number() + rowsInLoad));
        QCOMPARE(folder.files().filter("out.csv."), QStringList());
    }
};

SLUICE_TEST(MappingRunTest)
#include "MappingRunTest.moc"
