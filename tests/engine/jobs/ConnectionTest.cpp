#include "tests/support/OneJob.h"

#include "engine/jobs/Connection.h"
#include "engine/jobs/HttpRequest.h"
#include "model/base/Files.h"
#include "model/base/Text.h"

#include <QDir>

using namespace sluice;
using namespace sluice::testing;

/// What can be told of connections without a server. tests/services has the rest.
class ConnectionTest : public QObject {
    Q_OBJECT

    static Value call() { return json("{'kind': 'http', 'connection': 'api'}"); }

    /// The request is only made up here, and never sent.
    static HttpRequest requestFor(const char* connection, const std::string& url)
    {
        const OneJob project(call(), {json(connection).with("name", "api").with("kind", "http")});
        const Job job{project.program(), 0, Map{{"url", url}}};
        return HttpRequest::of(job, Connection::named(job.member(), "api", {"http"}));
    }

private Q_SLOTS:
    void initTestCase() { qputenv("TEST_SECRET", "s3\"cr/et"); }

    void aSecretInTheFileStopsTheWorkflow_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("connection");
        const QString plain = "{'kind': 'http'}";
        QTest::newRow("key") << plain << "{'kind': 'postgresql', 'password': 'hunter2'}";
        QTest::newRow("token") << plain << "{'kind': 'http', 'Token': 'hunter2'}";
        QTest::newRow("base URL") << plain << "{'kind': 'http', 'url': 'https://ann:hunter2@example.org'}";
        QTest::newRow("libpq") << plain << "{'kind': 'postgresql', 'database': 'dbname=a password=hunter2'}";
        QTest::newRow("no variable") << plain << "{'kind': 'smtp', 'passwordEnv': 'hunter2!'}";
        QTest::newRow("node") << "{'kind': 'http', 'url': 'https://ann:hunter2@example.org/{{ id }}'}" << plain;
    }

    void aSecretInTheFileStopsTheWorkflow()
    {
        QFETCH(QString, node);
        QFETCH(QString, connection);
        const OneJob job(json(node.toStdString()), {json(connection.toStdString()).with("name", "c")});
        const std::vector<Finding> findings = job.program().refusals(0);
        QCOMPARE(findings.size(), 1);
        QVERIFY(findings[0].message.translated().contains("environment"));
        QVERIFY(!findings[0].message.translated().contains("hunter2"));
    }

    void aPortOrAnAddressIsNoPassword()
    {
        const OneJob job(json("{'kind': 'http', 'url': 'https://example.org:8443/to/ann@example.org?at=1:2@3'}"));
        QVERIFY(job.program().refusals(0).empty());
    }

    void aFaultyOneStopsOnlyItsJobs()
    {
        const OneJob job(call(), {json("{'name': 'api', 'kind': 'oracle'}")});
        QVERIFY(job.program().refusals(0).empty());
        QCOMPARE(job.program().sideFindings.size(), 1);
        QVERIFY(job.whyNot().translated().contains("'oracle'"));
    }

    void whatIsMissingIsKnownBeforeARun()
    {
        QVERIFY(OneJob(call()).whyNot().translated().contains("no connection 'api'"));
        const Value api = json("{'name': 'api', 'kind': 'http', 'tokenEnv': 'TEST_UNSET'}");
        QVERIFY(OneJob(call(), {api}).whyNot().translated().contains("TEST_UNSET, which is not set"));
        QVERIFY(OneJob(call(), {api.with("tokenEnv", "TEST_SECRET")}).whyNot().isEmpty());
    }

    void secretsAreMaskedHoweverSpelt()
    {
        const OneJob job(call(), {json("{'name': 'api', 'kind': 'http', 'user': 'a', 'passwordEnv': 'TEST_SECRET'}")});
        QCOMPARE(withoutSecrets(R"(s3"cr/et s3\"cr/et s3%22cr%2Fet YTpzMyJjci9ldA== s3)",
                                job.program().workspace.members().front()),
                 "*** *** *** *** s3");
    }

    void aNodesUrlFollowsTheBase()
    {
        const auto joined = [](const char* base, const char* own) { return requestFor(base, own).url.toEncoded(); };
        QCOMPARE(joined("{'url': 'https://a.test/v1/'}", "/x%2Fy"), "https://a.test/v1/x%2Fy");
        QCOMPARE(joined("{'url': 'https://a.test/v1'}", "x y?q=a%26b"), "https://a.test/v1/x%20y?q=a%26b");
        QCOMPARE(joined("{'url': 'https://a.test/v1?v=2'}", "x?q=1"), "https://a.test/v1/x?v=2&q=1");
        QCOMPARE(joined("{'url': 'https://a.test/v1/'}", ""), "https://a.test/v1/");
        QCOMPARE(joined("{'url': 'https://a.test'}", "@b.test"), "https://a.test/@b.test");
        QCOMPARE(joined("{'url': 'https://a.test'}", "https://b.test/?p=/../"), "https://b.test/?p=/../");
        QVERIFY_THROWS_EXCEPTION(Error, joined("{'url': 'https://a.test/v1'}", "orders/../users"));
    }

    void credentialsGoOnlyWhereTheyAreSafe()
    {
        QCOMPARE(requestFor("{'url': 'https://a.test', 'tokenEnv': 'TEST_SECRET'}", "x").ownHeaders.size(), 1);
        QVERIFY_THROWS_EXCEPTION(Error,
                                 requestFor("{'url': 'https://a.test', 'tokenEnv': 'TEST_SECRET'}", "https://b.test"));
        QVERIFY_THROWS_EXCEPTION(Error, requestFor("{'url': 'http://a.test', 'tokenEnv': 'TEST_SECRET'}", "x"));
        const char* allowed = "{'url': 'http://a.test', 'tokenEnv': 'TEST_SECRET', 'plainCredentials': true}";
        QCOMPARE(requestFor(allowed, "x").ownHeaders.size(), 1);
    }

    void withNoServerMailGoesToTheOutbox()
    {
        OneJob job(json("{'kind': 'notify', 'to': ['ann@example.org', '{{ other }}'], 'subject': 'Hello'}"));
        VERIFY_JOB_DONE(job.perform({{"other", Value()}}));
        VERIFY_JOB_DONE(job.perform({{"other", "bo@example.org"}}));
        const QStringList files = QDir(job.path("outbox")).entryList(QDir::Files);
        QCOMPARE(files, {OneJob::key + QString(".eml")});
        const QString mail = qs(readFile(job.path("outbox/" + files[0])));
        QVERIFY2(mail.contains("\r\nTo: ann@example.org, bo@example.org\r\n"), qPrintable(mail));
        QVERIFY(job.told.value(0).contains(job.path("outbox")));
    }

    void faultyAddressesFailTheMail_data()
    {
        QTest::addColumn<QString>("to");
        for (const char* to :
             {"", "ann", "ann@", "@example.org", "ann@example.org bo@example.org", "ann@example.org; bo@example.org",
              "ann@example.org\r\nBcc: eve@example.org", "ann@example.org, bo", "team: ann@example.org;",
              "<ann@example.org", "ann@example.org> NOTIFY=NEVER"})
            QTest::newRow(QByteArray(to).simplified()) << to;
    }

    void faultyAddressesFailTheMail()
    {
        QFETCH(QString, to);
        OneJob job(json("{'kind': 'notify', 'to': '{{ to }}'}"));
        VERIFY_JOB_FAILED(job.perform({{"to", to.toStdString()}}), to.isEmpty() ? "no recipient" : "mail addresses");
        QVERIFY(!QFile::exists(job.path("outbox")));
    }
};

SLUICE_TEST(ConnectionTest)
#include "ConnectionTest.moc"
