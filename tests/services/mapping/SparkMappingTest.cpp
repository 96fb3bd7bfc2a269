#include "engine/sql/Sqlite.h"
#include "model/format/ProjectFile.h"
#include "tests/support/MappingFolder.h"
#include "tests/support/Warehouse.h"

#include <QRandomGenerator>

using namespace sluice;
using namespace sluice::testing;

/// Spark takes long to start, so this compares many expressions in one run.
class SparkMappingTest : public QObject {
    Q_OBJECT

    const Value m_cases = parseJson(readFile(sourcePath("tests/services/mapping/spark-cases.json")));
    MappingFolder m_folder;

    /// Each has a random choice for each field.
    std::vector<std::string> records() const
    {
        QRandomGenerator random(3);
        std::vector<std::string> lines;
        for (int id = 1; id <= 600; ++id) {
            Map record{{"id", id}};
            for (const auto& [name, kind] : m_cases["fields"].members()) {
                const List& values = m_cases[kind.text()].items();
                record.set(name, values[random.bounded(int(values.size()))]);
            }
            lines.push_back(toJson(record));
        }
        lines.insert(lines.end(), {"broken", toJson(json("{'id': 602}"))});
        return lines;
    }

    /// The target and the error rows go to files named after the place.
    Mapping mappingOn(const std::string& place) const
    {
        List columns;
        for (const Value& expression : m_cases["expressions"].items())
            columns.emplace_back(Map{{"name", expression}, {"value", expression}});
        return m_folder.mapping(Map{{"source", json("{'file': 'in.jsonl', 'types': {'e': 'date'}}")},
                                    {"target", Map{{"file", place + ".jsonl"}}},
                                    {"filter", m_cases["filter"]},
                                    {"columns", columns},
                                    {"runOn", place},
                                    {"maxErrors", 1000},
                                    {"errorFile", place + ".csv"}});
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_folder.connection = localSpark();
        m_folder.variables = m_cases["variables"].with("day", *Date::parse("2024-02-29"));
        m_folder.write("in.jsonl", joined(records(), "\n"));
    }

    void givesTheSameRowsAsALocalRun()
    {
        MappingOutcome spark;
        try {
            runMapping(mappingOn("local"));
            spark = runMapping(mappingOn("hadoop"));
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        const QStringList expected = m_folder.read("local.jsonl").split('\n', Qt::SkipEmptyParts);
        const QStringList actual = m_folder.read("hadoop.jsonl").split('\n', Qt::SkipEmptyParts);
        QCOMPARE(actual.size(), expected.size());
        const std::vector<std::string> sources = records();
        Map differences;
        for (qsizetype line = 0; line < expected.size(); ++line) {
            const Value ours = parseJson(expected[line].toStdString());
            const Value theirs = parseJson(actual[line].toStdString());
            for (const auto& [name, value] : ours.members()) {
                if (toJson(value) != toJson(theirs[name]))
                    differences.set(name, List{value, theirs[name], parseJson(sources.at(*ours["id"].integer() - 1))});
            }
        }
        QVERIFY2(differences.empty(), toJson(differences).c_str());
        QCOMPARE(m_folder.read("hadoop.csv"), m_folder.read("local.csv"));
        QVERIFY2(spark.targetRows > 400 && spark.errorRows > 0, spark.firstError.english().c_str());
        // The rows would be the same too if Spark had left them all to Sluice.
        QCOMPARE(spark.rowsLeftBySpark, spark.errorRows);
    }

    void theWarehouseExampleLoads()
    {
        const Warehouse folder;
        Project project = loadProject(folder.path(Warehouse::projectFile));
        project.keys.set("connections", List{project["connections"].items().front(), localSpark()});
        Workflow workflow = *project.workflows.find("load");
        for (const char* id : {"east", "west", "north"}) {
            Node node = *workflow.nodes.find(id);
            node.keys.set("runOn", "hadoop");
            node.keys.remove("set");
            workflow.nodes.put(node);
        }
        project.workflows.put(workflow);
        folder.file(Warehouse::projectFile, projectText(project));

        const auto run = folder.start({"run", Warehouse::projectFile, "--record", Warehouse::allSources});
        QVERIFY(run->waitForFinished(280'000));
        QVERIFY2(run->exitCode() == 0, run->readAllStandardError());
        sqlite::Database database(folder.path("warehouse.sqlite"), sqlite::Database::Access::Read);
        QCOMPARE(database.integer("SELECT count(*) FROM sales"), 7);
        QCOMPARE(database.integer("SELECT round(sum(total) * 100) FROM sales"), 126'768);
        QCOMPARE(folder.mailsWith("Subject:"), 5);
    }

    void saysWhySparkFailedAndAddsNothing()
    {
        m_folder.connection = localSpark().with("master", "nowhere");
        const QStringList before = m_folder.files();
        VERIFY_JOB_FAILED(performMapping(mappingOn("hadoop"), {}), "Master must");
        m_folder.connection = localSpark().with("program", "bin/no-spark");
        VERIFY_JOB_FAILED(performMapping(mappingOn("hadoop"), {}), "no-spark was not found");
        QCOMPARE(m_folder.files(), before);
    }
};

SLUICE_TEST(SparkMappingTest)
#include "SparkMappingTest.moc"
