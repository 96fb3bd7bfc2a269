#include "engine/jobs/NotifyJob.h"

#include "engine/jobs/Calling.h"
#include "engine/jobs/Mail.h"
#include "engine/jobs/Transfer.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <QDir>
#include <QUrl>

namespace sluice {
namespace {

Connection mailConnection(const Workspace::Member& member, const Value& name)
{
    return name.text().empty() ? Connection::firstOfKind(member, "smtp")
                               : Connection::named(member, name.text(), {"smtp"});
}

bool hasMailServer(const Connection& connection)
{
    return !connection["host"].text().empty();
}

std::string senderOf(const Connection& connection)
{
    const std::string& user = connection["user"].text();
    if (!connection["from"].text().empty())
        return connection["from"].text();
    if (user.find('@') != std::string::npos)
        return user;
    if (hasMailServer(connection))
        throw Error(Message::tr("The mail server's connection needs one address as its \"from\"."));
    return "Sluice <sluice@localhost>";
}

/// Empty if there is no login.
std::string mailPassword(const Connection& connection)
{
    std::string password = connection.secret();
    if (password.empty() != connection["user"].text().empty())
        throw Error(Message::tr("The connection '%1' needs both \"user\" and \"passwordEnv\", or neither.")
                        .arg(connection.name()));
    if (!password.empty() && connection["security"] == "none")
        throw Error(
            Message::tr("The connection '%1' has no encryption, so its password is not sent.").arg(connection.name()));
    return password;
}

/// A template that is just one list gives it as JSON.
std::string addressesIn(const Value& input)
{
    const std::string text = toText(input);
    const Value list = text.starts_with('[') ? jsonIn(text) : Value();
    return list.isList() ? sourceOf(list) : text;
}

void sendMail(const ComposedMail& mail, const Connection& server, const std::stop_token& stop)
{
    const std::string& security = server["security"].text();
    QUrl url;
    url.setScheme(security == "tls" ? "smtps" : "smtp");
    url.setHost(qs(server["host"].text()));
    url.setPort(int(server["port"].integer().value_or(security == "tls" ? 465 : security == "none" ? 25 : 587)));
    if (!url.isValid() || url.host().isEmpty())
        throw Error(Message::tr("The connection '%1' has a faulty \"host\" or \"port\".").arg(server.name()));
    Transfer transfer(url.toEncoded().toStdString(), "smtp,smtps", std::chrono::minutes(2), stop);
    transfer.trust(server);
    transfer.set(CURLOPT_PROXY, "");
    transfer.set(CURLOPT_USE_SSL, long(security == "none" ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    if (const std::string password = mailPassword(server); !password.empty()) {
        transfer.set(CURLOPT_USERNAME, server["user"].text());
        transfer.set(CURLOPT_PASSWORD, password);
    }
    transfer.set(CURLOPT_MAIL_FROM, mail.sender);
    transfer.set(CURLOPT_MAIL_RCPT, mail.recipients);
    transfer.upload(mail.bytes);
    try {
        transfer.perform();
    } catch (const Error& error) {
        throw Error(Message::tr("The mail was not sent through %1. %2").arg(url.authority(), error.message()));
    }
}

void putInOutbox(const ComposedMail& mail, const QDir& outbox, const Job& job)
{
    if (!outbox.mkpath("."))
        throw Error(Message::tr("The folder %1 cannot be made.").arg(outbox.absolutePath()));
    writeFile(outbox.filePath(qs(job.key + ".eml")), mail.bytes);
    job.tell(Message::tr("No mail server is set, so mail is not sent. It is written to the outbox %1, as .eml files.")
                 .arg(QDir::toNativeSeparators(outbox.absolutePath())));
}

} // namespace

JobResult runNotifyJob(const Job& job)
{
    const Connection connection = mailConnection(job.member(), job.inputs["connection"]);
    const ComposedMail mail = compose({.from = senderOf(connection),
                                       .to = addressesIn(job.inputs["to"]),
                                       .cc = addressesIn(job.inputs["cc"]),
                                       .subject = toText(job.inputs["subject"]),
                                       .body = toText(job.inputs["body"]),
                                       .id = job.key});
    if (hasMailServer(connection))
        sendMail(mail, connection, job.stop);
    else
        putInOutbox(mail, connection.path("outbox"), job);
    return {};
}

void checkNotifyJob(const Workspace::Member& member, const Node& node)
{
    const Connection connection = mailConnection(member, node["connection"]);
    senderOf(connection);
    if (hasMailServer(connection))
        mailPassword(connection);
}

} // namespace sluice
