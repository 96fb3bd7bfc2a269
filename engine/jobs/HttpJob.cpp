#include "engine/jobs/HttpJob.h"

#include "engine/jobs/Calling.h"
#include "engine/jobs/HttpRequest.h"
#include "engine/jobs/Transfer.h"
#include "model/base/Text.h"

#include <QDeadlineTimer>
#include <QStringDecoder>

namespace sluice {
namespace {

struct HttpAnswer {
    long status = 0;
    std::string text;
    /// Where it redirects to, if it does.
    std::string location;
};

std::optional<Connection> httpConnection(const Workspace::Member& member, const Value& name)
{
    return name.text().empty() ? std::nullopt : std::optional(Connection::named(member, name.text(), {"http"}));
}

/// As UTF-8, from the character set that the answer names.
std::string decodedBody(const std::string& body, const std::string& contentType)
{
    const QString charset = qs(contentType).toLower().section("charset=", 1).section(u';', 0, 0).remove(u'"');
    QStringDecoder decoder(qUtf8Printable(charset.trimmed()));
    if (!decoder.isValid())
        decoder = QStringDecoder(QStringDecoder::Utf8);
    return QString(decoder(QByteArrayView(body))).toStdString();
}

HttpAnswer exchange(const HttpRequest& request, const std::optional<Connection>& connection,
                    const QDeadlineTimer& deadline, const std::stop_token& stop)
{
    Transfer transfer(request.url.toEncoded().toStdString(), "http,https",
                      std::chrono::milliseconds(deadline.remainingTime()), stop);
    if (connection)
        transfer.trust(*connection);
    if (request.isLocal())
        transfer.set(CURLOPT_PROXY, "");
    if (request.method == "HEAD")
        transfer.set(CURLOPT_NOBODY, 1L);
    else if (request.body || request.method == "POST" || request.method == "PUT" || request.method == "PATCH")
        transfer.upload(request.body ? std::string_view(*request.body) : "");
    transfer.set(CURLOPT_CUSTOMREQUEST, request.method);
    transfer.set(CURLOPT_HTTPHEADER, request.headerLines());
    transfer.set(CURLOPT_ACCEPT_ENCODING, "");
    const std::string body = transfer.perform();
    return {transfer.status(), decodedBody(body, transfer.text(CURLINFO_CONTENT_TYPE)),
            transfer.text(CURLINFO_REDIRECT_URL)};
}

/// Redirects are followed here, since libcurl would take a header such as X-Api-Key along to any host.
HttpAnswer finalAnswer(const Job& job, const std::optional<Connection>& connection)
{
    constexpr int mostRedirects = 10;
    const QDeadlineTimer deadline(timeoutOf(job).value_or(std::chrono::minutes(1)));
    HttpRequest request = HttpRequest::of(job, connection);
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        HttpAnswer answer = exchange(request, connection, deadline, job.stop);
        if (answer.location.empty() || answer.status == 304)
            return answer;
        request.redirect(answer.status, answer.location);
    }
    throw Error(Message::tr("The server redirects more than %1 times.").arg(mostRedirects));
}

/// JSON can spell a secret in ways that only parsing shows.
Value maskedValue(const Value& value, const Connection& connection)
{
    if (value.isText())
        return connection.masked(value.text());
    List items;
    for (const Value& item : value.items())
        items.push_back(maskedValue(item, connection));
    Map members;
    for (const auto& [name, member] : value.members())
        members.append(name, maskedValue(member, connection));
    return value.isList() ? Value(std::move(items)) : value.isMap() ? Value(std::move(members)) : value;
}

} // namespace

JobResult runHttpJob(const Job& job)
{
    try {
        const auto connection = httpConnection(job.member(), job.inputs["connection"]);
        const HttpAnswer answer = finalAnswer(job, connection);
        Value outputs = Map{{"status", answer.status}, {"text", answer.text}, {"json", jsonIn(answer.text)}};
        if (connection)
            outputs = maskedValue(outputs, *connection);
        if (answer.status < 400)
            return {.outputs = outputs.members()};
        const QString excerpt = qs(characters(outputs["text"].text(), 0, 200)).simplified();
        return failedJob(outputs.members(),
                         Message::tr("The server answered with status %1. %2").arg(answer.status, excerpt));
    } catch (const Error& error) {
        return failedJob({{"status", 0}}, error.message());
    }
}

void checkHttpJob(const Workspace::Member& member, const Node& node)
{
    if (const auto connection = httpConnection(member, node["connection"])) {
        connection->secret();
        connection->secret("tokenEnv");
    }
}

} // namespace sluice
