#include "tests/services/Service.h"
#include "tests/support/OneJob.h"

using namespace sluice;
using namespace sluice::testing;

class NotifyJobTest : public QObject {
    Q_OBJECT

    Service m_server{"smtp"};

    Value server(const char* security = "starttls") const
    {
        return json("{'name': 'mail', 'kind': 'smtp', 'host': '127.0.0.1', 'from': 'Büro <office@example.org>', "
                    "'passwordEnv': 'TEST_PASSWORD'}")
            .with("security", security)
            .with("port", m_server[security])
            .with("user", m_server["user"])
            .with("caFile", m_server["caFile"]);
    }

    static JobResult send(const Value& connection, const Map& values = {})
    {
        Map record{{"to", "ann@example.org"}, {"cc", ""}, {"subject", "Hello"}, {"body", "Text"}};
        for (const auto& [name, value] : values)
            record.set(name, value);
        const Value node = json(
            "{'kind': 'notify', 'to': '{{ to }}', 'cc': '{{ cc }}', 'subject': '{{ subject }}', 'body': '{{ body }}'}");
        return OneJob(node, {connection}).perform(record);
    }

    List mails() const { return m_server.takeLog("mails.jsonl"); }
    List logins() const { return m_server.takeLog("logins.jsonl"); }

private Q_SLOTS:
    void init()
    {
        qputenv("TEST_PASSWORD", m_server["password"].text().c_str());
        mails();
        logins();
    }

    void logsInOverTls()
    {
        for (const char* security : {"starttls", "tls"}) {
            VERIFY_JOB_DONE(send(server(security), {{"cc", List{"bo@example.org", "cy@example.org"}}}));
            const Value mail = mails().at(0);
            QCOMPARE(mail["loggedIn"], Value(true));
            QCOMPARE(mail["sender"], Value("office@example.org"));
            QCOMPARE(mail["recipients"], json("['ann@example.org', 'bo@example.org', 'cy@example.org']"));
            QCOMPARE(mail["headers"]["Message-Id"], Value("<" + std::string(OneJob::key) + "@example.org>"));
            QVERIFY(mail["headers"]["Date"].isText());
        }
    }

    void usesARelayWithoutALogin()
    {
        VERIFY_JOB_DONE(send(server("none").without("user").without("passwordEnv")));
        QCOMPARE(mails().size(), 1);
    }

    void neverSendsAPasswordInTheClear()
    {
        VERIFY_JOB_FAILED(send(server("none")), "no encryption");
        VERIFY_JOB_FAILED(send(server("none").without("security")), "STARTTLS");
        VERIFY_JOB_FAILED(send(server().without("caFile")), "not trusted");
        VERIFY_JOB_FAILED(send(server("tls").without("caFile")), "not trusted");
        QVERIFY(logins().empty());
        QVERIFY(mails().empty());
    }

    void aWrongPasswordIsNotRepeated()
    {
        qputenv("TEST_PASSWORD", "hunter2");
        VERIFY_JOB_FAILED(send(server()), "535 *** is wrong");
    }

    void oneRefusedRecipientFailsTheMail()
    {
        VERIFY_JOB_FAILED(send(server(), {{"cc", "nobody@example.org"}}), "550 No such person");
        QVERIFY(mails().empty());
    }

    void keepsEveryText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("non-ASCII") << "Grüße aus 東京 🙂";
        QTest::newRow("an encoded word") << "=?utf-8?q?Paid?= für =?x";
        QTest::newRow("a dot") << ".";
        QTest::newRow("a long word") << QString(3000, u'x');
        QTest::newRow("many words") << QString("déjà vu, ").repeated(200) + "end";
    }

    void keepsEveryText()
    {
        QFETCH(QString, text);
        const std::string body = (text + "\n.\n" + text + "\n").toStdString();
        VERIFY_JOB_DONE(send(server(), {{"subject", text.toStdString()}, {"body", body}}));
        const Value mail = mails().at(0);
        QCOMPARE(mail["headers"]["Subject"], Value(text.toStdString()));
        QCOMPARE(mail["body"], Value(body));
        QCOMPARE(mail["isAscii"], Value(true));
    }

    void encodesNamesAndDomains()
    {
        VERIFY_JOB_DONE(send(server(), {{"to", "\"Müller, Jo\" <jo@bücher.example>"}}));
        const Value mail = mails().at(0);
        QCOMPARE(mail["recipients"], json("['jo@xn--bcher-kva.example']"));
        QCOMPARE(mail["headers"]["To"], Value("\"Müller, Jo\" <jo@xn--bcher-kva.example>"));
        QCOMPARE(mail["headers"]["From"], Value("Büro <office@example.org>"));
    }

    void noTextBecomesAHeader()
    {
        VERIFY_JOB_DONE(send(server(), {{"subject", "Hi\r\nBcc: eve@example.org\r\n\r\nPay"},
                                        {"to", "=?utf-8?q?Ann=0D=0ABcc=3A_eve?= <ann@example.org>"}}));
        const Value mail = mails().at(0);
        QCOMPARE(mail["headers"]["Subject"], Value("Hi Bcc: eve@example.org Pay"));
        QCOMPARE(mail["headers"]["Bcc"], Value());
        QCOMPARE(mail["recipients"], json("['ann@example.org']"));
        QCOMPARE(mail["body"], Value("Text\n"));
    }
};

SLUICE_TEST(NotifyJobTest)
#include "NotifyJobTest.moc"
