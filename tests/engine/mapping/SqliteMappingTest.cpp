#include "engine/mapping/TableRows.h"
#include "engine/sql/Sqlite.h"
#include "tests/support/MappingFolder.h"

using namespace sluice;
using namespace sluice::testing;

class SqliteMappingTest : public QObject {
    Q_OBJECT

    static void prepare(const MappingFolder& folder, const std::string& script)
    {
        sqlite::Database(folder.path("db.sqlite"), sqlite::Database::Access::Create).execute(script);
    }

    const Value m_intoTable = json("{'target': {'connection': 'db', 'table': 't'}}");

private Q_SLOTS:
    void valuesComeBackAsTheyWent()
    {
        const MappingFolder folder;
        folder.write("in.jsonl", awkwardRecords);
        const Value table = Map{{"connection", "db"}, {"table", "my \"t\"; --"}};
        VERIFY_JOB_DONE(folder.run(Map{{"source", Map{{"file", "in.jsonl"}}}, {"target", table}}));
        VERIFY_JOB_DONE(folder.run(Map{{"source", table}, {"target", Map{{"file", "out.jsonl"}}}}));
        QCOMPARE(folder.read("out.jsonl"), qs(awkwardRecords));
    }

    void numbersAreNumbersToSql()
    {
        const MappingFolder folder;
        folder.write("in.csv", "n,code\n10.50,007\n9,x\n");
        VERIFY_JOB_DONE(folder.run(m_intoTable));
        QCOMPARE(folder.query("SELECT typeof(n), code FROM t ORDER BY n"), json("[['integer', 'x'], ['real', '007']]"));
    }

    void rowsThatTheTableRefusesFailAlone()
    {
        const MappingFolder folder;
        prepare(folder, "CREATE TABLE t (Amount DECIMAL(10, 2), note DEFAULT 'new', id INTEGER PRIMARY KEY)");
        folder.write("in.csv", "id,amount\n1,5\n1,6\n2,0.3333333333333333333333\n3,7.5\n");
        QCOMPARE(countsOf(folder.run(m_intoTable.with("maxErrors", 1))), json("[4, 0, 2]"));
        QCOMPARE(folder.query("SELECT * FROM t"), json("[]"));
        QCOMPARE(folder.errors().items()[0], Value("3: SQLite says: UNIQUE constraint failed: t.id."));
        QVERIFY(folder.errors().items()[1].text().starts_with("4: Column 'Amount': SQLite would drop digits"));
        QCOMPARE(countsOf(folder.run(m_intoTable.with("maxErrors", 2))), json("[4, 2, 2]"));
        QCOMPARE(folder.query("SELECT * FROM t"), json("[[5, 'new', 1], [7.5, 'new', 3]]"));
    }

    void aQueryTakesValuesAsParameters()
    {
        MappingFolder folder;
        prepare(folder, "CREATE TABLE t (name, n); INSERT INTO t VALUES ('O''Neil', 1), ('O''Neil', 5), ('x', 9)");
        folder.variables = json("{'least': 1}");
        folder.record = Map{{"name", "O'Neil"}, {"attack", "' OR 1=1 --"}};
        QCOMPARE(folder.query("SELECT n FROM t WHERE name = {{ name }} AND n > {{ $least + 1 }};"), json("[[5]]"));
        QCOMPARE(folder.query("SELECT n FROM t WHERE name = '{{ name }}' -- all"), json("[[1], [5]]"));
        QCOMPARE(folder.query("SELECT n FROM t WHERE name = '{{ attack }}'"), json("[]"));
        QVERIFY(
            qs(folder.query("SELECT n FROM t WHERE name LIKE '%{{ name }}%'").text()).contains("outside any quotes"));
        QVERIFY(qs(folder.query("SELECT n FROM t WHERE name = :name").text()).contains("{{ value }}"));
    }

    void aSourceChangesNothing()
    {
        const MappingFolder folder;
        QVERIFY(qs(folder.query("SELECT 1").text()).contains("unable to open"));
        QCOMPARE(folder.files(), QStringList());
        prepare(folder, "CREATE TABLE t (n); INSERT INTO t VALUES (1)");
        const std::string before = readBytes(folder.path("db.sqlite"));
        const std::string other = "'" + folder.path("other.sqlite").toStdString() + "'";
        for (const std::string& sql : {"VACUUM INTO " + other, "ATTACH " + other + " AS o"})
            QVERIFY(folder.query(sql).isText());
        for (const char* sql :
             {"DELETE FROM t RETURNING n", "SELECT 1; DROP TABLE t", "PRAGMA journal_mode = WAL", "-- none"})
            QVERIFY2(folder.query(sql).isText(), sql);
        QVERIFY(readBytes(folder.path("db.sqlite")) == before);
        QCOMPARE(folder.files(), QStringList{"db.sqlite"});
    }

    void severalAddToOneTableWhileTheyReadItsDatabase()
    {
        const MappingFolder folder;
        folder.write("in.csv", countingTo(30'000));
        VERIFY_JOB_DONE(folder.run(m_intoTable));
        for (const JobResult& result : folder.runAtOnce(
                 "{'source': {'connection': 'db', 'table': 't'}, 'target': {'connection': 'db', 'table': 'u'}, "
                 "'filter': 'n % 3 == $writer'}",
                 3))
            QCOMPARE(countsOf(result), json("[30000, 10000, 0]"));
        QCOMPARE(folder.query("SELECT count(DISTINCT n), sum(n) FROM u"), json("[[30000, 450015000]]"));
    }

    void stopsAnEndlessQueryAndAWaitForTheLock()
    {
        const MappingFolder folder;
        folder.write("in.csv", countingTo(3));
        sqlite::Database other(folder.path("db.sqlite"), sqlite::Database::Access::Create);
        const sqlite::Transaction lock(other);
        const Value endless =
            json("{'source': {'connection': 'db', 'query': 'WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL "
                 "SELECT n + 1 FROM c) SELECT count(*) FROM c'}}");
        for (const Value& keys : {endless, m_intoTable}) {
            JobResult result;
            {
                const std::jthread job([&](const std::stop_token& stop) { result = folder.run(keys, stop); });
                QTest::qSleep(100);
            }
            QCOMPARE(result.outcome, JobResult::Outcome::Failed);
        }
        QVERIFY(!folder.files().contains("out.csv"));
    }

    void feedsALookupTable()
    {
        const MappingFolder folder;
        prepare(folder, "CREATE TABLE t (name TEXT, most); INSERT INTO t VALUES ('Sales', 1000.5), ('12', NULL)");
        const Value workflow = outline("s:start > e:end; t:table{'connection': 'db', 'query': 'SELECT * FROM t'}");
        const auto program = compile(
            Workspace(projectOf({workflow}, Map{{"connections", List{folder.connection}}}), folder.path("p.sluice")));
        QCOMPARE(queryRows(*program, program->units.front().findNode("t")),
                 json("[{'name': 'Sales', 'most': 1000.5}, {'name': '12', 'most': null}]"));
    }
};

SLUICE_TEST(SqliteMappingTest)
#include "SqliteMappingTest.moc"
