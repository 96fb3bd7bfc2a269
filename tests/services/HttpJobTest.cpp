#include "tests/services/Service.h"
#include "tests/support/OneJob.h"

#include "model/base/Files.h"

#include <future>

using namespace sluice;
using namespace sluice::testing;

class HttpJobTest : public QObject {
    Q_OBJECT

    Service m_server{"http"};

    std::string at(const char* server, const std::string& path = {}) const { return m_server[server].text() + path; }
    List requests() const { return m_server.takeLog("requests.jsonl"); }

    static Value call(const std::string& url, const char* more = "{}")
    {
        return json(more).with("kind", "http").with("url", url);
    }
    Value api(const char* server, const char* more = "{}") const
    {
        return json(more).with("name", "api").with("kind", "http").with("url", at(server));
    }

private Q_SLOTS:
    void initTestCase() { qputenv("TEST_SECRET", "sésame-42"); }
    void cleanup() { requests(); }

    void sendsEncodedValuesAndJson()
    {
        OneJob job(call(at("plain", "/orders/{{ id }}?note={{ id }}"),
                        "{'method': 'post', 'body': 'order', 'headers': {'X-Order': 'No. {{ id }}', 'X-Empty': ''}}"));
        const JobResult result = job.perform({{"id", "a/b&c d"}, {"order", json("{'sum': 12.5, 'by': 'Zoë'}")}});
        VERIFY_JOB_DONE(result);
        const Value request = result.outputs["json"];
        QCOMPARE(result.outputs["status"], Value(200));
        QCOMPARE(request["method"], Value("POST"));
        QCOMPARE(request["path"], Value("/orders/a%2Fb%26c%20d?note=a%2Fb%26c%20d"));
        QCOMPARE(request["body"], Value(R"({"sum":12.5,"by":"Zoë"})"));
        QCOMPARE(request["headers"]["content-type"], Value("application/json"));
        QCOMPARE(request["headers"]["x-order"], Value("No. a/b&c d"));
        QCOMPARE(request["headers"]["x-empty"], Value(""));
        QCOMPARE(request["headers"]["idempotency-key"], Value(OneJob::key));
    }

    void knowsTheMethods()
    {
        for (const char* method : {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}) {
            VERIFY_JOB_DONE(OneJob(call(at("plain")).with("method", method)).perform());
            QCOMPARE(requests().at(0)["method"], Value(method));
        }
    }

    void failsOnAnErrorStatusAndKeepsTheAnswer()
    {
        const JobResult result = OneJob(call(at("plain", "/?status=404"))).perform();
        VERIFY_JOB_FAILED(result, "status 404");
        QCOMPARE(result.outputs["json"]["method"], Value("GET"));
    }

    void decodesTheAnswer()
    {
        const JobResult result = OneJob(call(at("plain", "/?latin1"))).perform();
        QCOMPARE(result.outputs["text"], Value("Grüße"));
        QCOMPARE(result.outputs["json"], Value());
    }

    void verifiesCertificates()
    {
        VERIFY_JOB_FAILED(OneJob(call(at("secure"))).perform(), "not trusted");
        const Value trusting = api("secure").with("caFile", m_server["caFile"]);
        const std::string otherName =
            QString::fromStdString(at("secure")).replace("127.0.0.1", "localhost").toStdString();
        VERIFY_JOB_FAILED(OneJob(call(otherName, "{'connection': 'api'}"), {trusting}).perform(), "not trusted");
        QVERIFY(requests().empty());
        VERIFY_JOB_DONE(OneJob(call("/", "{'connection': 'api'}"), {trusting}).perform());
    }

    void logsInAndMasksTheEcho_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("sent");
        QTest::addColumn<QByteArray>("shown");
        const auto add = [](const char* keys, const char* header, const char* sent, const char* shown) {
            QTest::newRow(keys) << QByteArray(keys) << QByteArray(header) << QByteArray(sent) << QByteArray(shown);
        };
        add("{'user': 'ann', 'passwordEnv': 'TEST_SECRET'}", "authorization",
            "Basic YW5uOnPDqXNhbWUtNDI=", "Basic ***");
        add("{'tokenEnv': 'TEST_TOKEN'}", "authorization", "Bearer t0ken", "Bearer ***");
        add("{'tokenEnv': 'TEST_TOKEN', 'tokenHeader': 'X-Api-Key'}", "x-api-key", "t0ken", "***");
    }

    void logsInAndMasksTheEcho()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, sent);
        QFETCH(QByteArray, shown);
        qputenv("TEST_TOKEN", "t0ken");
        const JobResult result = OneJob(call("/?status=403", "{'connection': 'api'}"), {api("plain", keys)}).perform();
        QCOMPARE(requests().at(0)["headers"][header.data()], Value(sent.data()));
        QCOMPARE(result.outputs["json"]["headers"][header.data()], Value(shown.data()));
        QVERIFY(!QByteArray::fromStdString(toJson(result.outputs) + result.message).contains(sent));
    }

    void credentialsFollowARedirectOnlyOnTheirServer()
    {
        OneJob job(call("/?status=307&location={{ next }}",
                        "{'connection': 'api', 'method': 'PUT', 'body': '1', 'headers': {'X-Secret': 'mine'}}"),
                   {api("plain", "{'tokenEnv': 'TEST_SECRET', 'tokenHeader': 'X-Api-Key'}")});
        const Value near = job.perform({{"next", "/moved"}}).outputs["json"];
        QCOMPARE(near["path"], Value("/moved"));
        QCOMPARE(near["headers"]["x-api-key"], Value("***"));
        QCOMPARE(near["headers"]["x-secret"], Value("mine"));
        const Value far = job.perform({{"next", at("other", "/away")}}).outputs["json"];
        QCOMPARE(far["path"], Value("/away"));
        QCOMPARE(far["method"], Value("PUT"));
        QCOMPARE(far["body"], Value("1"));
        QCOMPARE(far["headers"]["x-api-key"], Value());
        QCOMPARE(far["headers"]["x-secret"], Value());
    }

    void seeOtherBecomesAGet()
    {
        OneJob job(call(at("plain", "/?status=303&location=/result"), "{'method': 'POST', 'body': '1'}"));
        const Value request = job.perform().outputs["json"];
        QCOMPARE(request["method"], Value("GET"));
        QCOMPARE(request["body"], Value(""));
    }

    void createdIsNoRedirect()
    {
        QCOMPARE(OneJob(call(at("plain", "/?status=201&location=/new"))).perform().outputs["status"], Value(201));
    }

    void followsNoRedirectOutOfTlsOrWithoutEnd()
    {
        OneJob job(call("/?status=302&location={{ next }}", "{'connection': 'api'}"),
                   {api("secure").with("caFile", m_server["caFile"])});
        VERIFY_JOB_FAILED(job.perform({{"next", at("plain")}}), "from https to http");
        QCOMPARE(requests().size(), 1);
        VERIFY_JOB_FAILED(OneJob(call(at("plain", "/?status=302&loop"))).perform(), "more than 10 times");
    }

    void readsNoFile()
    {
        const std::string file = "file://" + m_server["caFile"].text();
        VERIFY_JOB_FAILED(OneJob(call(file)).perform(), "http:// or https://");
        VERIFY_JOB_FAILED(OneJob(call(at("plain", "/?status=302&location=" + file))).perform(), "not followed");
    }

    void noLineBreakReachesAHeader()
    {
        OneJob job(call(at("plain"), "{'headers': {'X-Note': '{{ note }}'}}"));
        VERIFY_JOB_FAILED(job.perform({{"note", "a\r\nX-Admin: yes"}}), "line break");
        VERIFY_JOB_FAILED(job.perform({{"note", "a\nb"}}), "line break");
        VERIFY_JOB_FAILED(OneJob(call(at("plain")).with("headers", Map{{"A\r\nB", "c"}})).perform(),
                          "name of a header");
        VERIFY_JOB_FAILED(OneJob(call(at("plain")).with("method", "GET / HTTP/1.1\r\nA:")).perform(), "method");
        QVERIFY(requests().empty());
    }

    void boundsTheAnswer() { VERIFY_JOB_FAILED(OneJob(call(at("plain", "/?endless"))).perform(), "larger than 16 MB"); }

    void timesOut()
    {
        const JobResult result = OneJob(call(at("plain", "/?delay=600"), "{'timeout': 'PT1S'}")).perform();
        VERIFY_JOB_FAILED(result, "within the timeout");
        QCOMPARE(result.outputs["status"], Value(0));
    }

    void isCancelled()
    {
        OneJob job(call(at("plain", "/?delay=600")));
        std::stop_source stop;
        auto result = std::async(std::launch::async, [&] { return job.perform({}, stop.get_token()); });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_server.path("requests.jsonl")), 60'000);
        stop.request_stop();
        VERIFY_JOB_FAILED(result.get(), "cancelled");
    }
};

SLUICE_TEST(HttpJobTest)
#include "HttpJobTest.moc"
