#include "engine/sql/Postgres.h"
#include "tests/services/Service.h"
#include "tests/support/MappingFolder.h"

using namespace sluice;
using namespace sluice::testing;

class PostgresMappingTest : public QObject {
    Q_OBJECT

    void prepare(const std::string& sql) const
    {
        const Mapping mapping = m_folder->mapping({});
        postgres::Session session(Connection::named(mapping.member, "db", {"postgresql"}),
                                  postgres::Session::Access::Write, {});
        session.run({sql});
        session.run({"COMMIT"});
    }

    Service m_server{"postgresql"};
    std::optional<MappingFolder> m_folder;
    const Value m_intoTable = json("{'target': {'connection': 'db', 'table': 't'}}");

private Q_SLOTS:
    void init()
    {
        qputenv("TEST_PASSWORD", m_server["password"].text().c_str());
        Value& connection = m_folder.emplace().connection;
        connection = json("{'name': 'db', 'kind': 'postgresql', 'passwordEnv': 'TEST_PASSWORD'}");
        for (const char* key : {"host", "port", "database", "user", "caFile"})
            connection = connection.with(key, m_server[key]);
        prepare("DROP TABLE IF EXISTS t");
    }

    void valuesComeBackAsTheyWent()
    {
        m_folder->write("in.jsonl", awkwardRecords);
        const Value table = Map{{"connection", "db"}, {"table", "public.My \"t\"; --"}};
        VERIFY_JOB_DONE(m_folder->run(Map{{"source", Map{{"file", "in.jsonl"}}}, {"target", table}}));
        VERIFY_JOB_DONE(m_folder->run(Map{{"source", table}, {"target", Map{{"file", "out.jsonl"}}}}));
        QCOMPARE(m_folder->read("out.jsonl"), qs(awkwardRecords));
    }

    void readsTheServersTypes()
    {
        VERIFY_JOB_DONE(m_folder->run(Map{
            {"target", Map{{"file", "out.jsonl"}}},
            {"source",
             Map{{"connection", "db"},
                 {"query", "SELECT date '2030-01-31' a, timestamptz '2030-01-31 10:00:00.123456+02' b, 1e30::float8 c, "
                           "'NaN'::numeric d, 1.5::numeric(50, 40) e, 0.12345678901234567890123456789012345678 f"}}}}));
        QCOMPARE(parseJson(m_folder->read("out.jsonl").toStdString()),
                 json("{'a': '2030-01-31', 'b': '2030-01-31T08:00:00.123456Z', 'c': 1e30, 'd': 'NaN', 'e': 1.5, "
                      "'f': '0.12345678901234567890123456789012345678'}"));
    }

    void rowsThatTheTableRefusesFailAlone()
    {
        prepare("CREATE TABLE t (at timestamp, note text DEFAULT 'new', id integer PRIMARY KEY)");
        m_folder->write("in.csv", "ID,at\n1.00,2030-01-01T10:00+02:00\n1,\nx,\n2,2030-01-02\n");
        QCOMPARE(countsOf(m_folder->run(m_intoTable.with("maxErrors", 1))), json("[4, 0, 2]"));
        QCOMPARE(m_folder->query("SELECT * FROM t"), json("[]"));
        const List errors = m_folder->errors().items();
        QVERIFY(errors.at(0).text().starts_with("3: ") && qs(errors[0].text()).contains("duplicate key"));
        QVERIFY(errors.at(1).text().starts_with("4: "));
        QCOMPARE(countsOf(m_folder->run(m_intoTable.with("maxErrors", 2))), json("[4, 2, 2]"));
        QCOMPARE(m_folder->query("SELECT at::text, note, id FROM t ORDER BY id"),
                 json("[['2030-01-01 08:00:00', 'new', 1], ['2030-01-02 00:00:00', 'new', 2]]"));
    }

    void severalMakeAndFillOneTable()
    {
        m_folder->write("in.csv", countingTo(2500));
        for (const JobResult& result :
             m_folder->runAtOnce("{'source': {'file': 'in.csv'}, 'target': {'connection': 'db', 'table': 't'}}", 6))
            QCOMPARE(countsOf(result), json("[2500, 2500, 0]"));
        QCOMPARE(countsOf(m_folder->run(m_intoTable.with("source", m_intoTable["target"]).with("filter", "n == 7"))),
                 json("[15000, 6, 0]"));
    }

    void aQueryTakesParametersAndChangesNothing()
    {
        prepare("CREATE TABLE t AS SELECT 'O''Neil' AS name, generate_series(1, 3) AS n");
        prepare("CREATE OR REPLACE FUNCTION wipe() RETURNS int AS 'DELETE FROM t RETURNING 1' LANGUAGE SQL");
        m_folder->record = Map{{"name", "O'Neil"}, {"attack", "' OR 1=1 --"}};
        QCOMPARE(m_folder->query("SELECT n FROM t WHERE name = {{ name }} AND n > {{ 1 + 1 }};"), json("[[3]]"));
        QCOMPARE(m_folder->query("SELECT n FROM t WHERE name = '{{ attack }}'"), json("[]"));
        for (const char* sql : {"DELETE FROM t RETURNING n", "SELECT 1; COMMIT; DROP TABLE t", "SELECT wipe()",
                                "WITH d AS (DELETE FROM t RETURNING n) SELECT * FROM d"})
            QVERIFY2(m_folder->query(sql).isText(), sql);
        QCOMPARE(m_folder->query("SELECT count(*) FROM t"), json("[[3]]"));
    }

    void needsItsPasswordAndATrustedCertificate()
    {
        const Value keys = json("{'source': {'connection': 'db', 'query': 'SELECT 1'}}");
        const Value trusting = std::exchange(m_folder->connection, m_folder->connection.without("caFile"));
        VERIFY_JOB_FAILED(m_folder->run(keys), "certificate");
        m_folder->connection = trusting;
        qputenv("TEST_PASSWORD", "wrong-secret");
        const JobResult result = m_folder->run(keys);
        VERIFY_JOB_FAILED(result, "password authentication failed");
        QVERIFY(!qs(result.message).contains("wrong-secret"));
        qunsetenv("TEST_PASSWORD");
        VERIFY_JOB_FAILED(m_folder->run(keys), "TEST_PASSWORD");
    }

    void aConnectionLostInTheCommitLeavesTheOutcomeUnknown()
    {
        prepare("CREATE TABLE t (n int)");
        prepare("CREATE OR REPLACE FUNCTION leave() RETURNS trigger LANGUAGE plpgsql "
                "AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END'");
        prepare("CREATE CONSTRAINT TRIGGER last AFTER INSERT ON t INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION "
                "leave()");
        m_folder->write("in.csv", countingTo(1));
        QCOMPARE(m_folder->run(m_intoTable).code, JobResult::unknownOutcome);
    }

    void stopsALongQuery()
    {
        JobResult result;
        {
            const std::jthread job([&](const std::stop_token& stop) {
                result = m_folder->run("{'source': {'connection': 'db', 'query': 'SELECT pg_sleep(1000)'}}", stop);
            });
            QTRY_COMPARE_WITH_TIMEOUT(
                m_folder->query("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"), json("[[1]]"),
                60'000);
        }
        VERIFY_JOB_FAILED(result, "cancel");
    }
};

SLUICE_TEST(PostgresMappingTest)
#include "PostgresMappingTest.moc"
