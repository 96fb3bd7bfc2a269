#include "engine/jobs/HttpRequest.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <re2/re2.h>

namespace sluice {
namespace {

bool isHttpToken(const std::string& text)
{
    static const RE2 token("[-!#$%&'*+.^_`|~0-9A-Za-z]+");
    return RE2::FullMatch(text, token);
}

HttpRequest::Header checkedHeader(const std::string& name, std::string_view value)
{
    if (!isHttpToken(name))
        throw Error(Message::tr("%1 cannot be the name of a header.").arg(describeValue(name)));
    if (std::ranges::any_of(value, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7F; }))
        throw Error(Message::tr("The header %1 would hold a line break, or another control character.").arg(name));
    return {name, std::string(trimmed(value))};
}

QUrl checkedUrl(const std::string& text)
{
    const QUrl url(qs(text));
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        throw Error(Message::tr("%1 is not a URL that begins with http:// or https://. Values in {{ }} are encoded, so "
                                "they cannot give that beginning.")
                        .arg(describeValue(url.isValid() ? url.toDisplayString().toStdString() : text)));
    return url;
}

bool isSameServer(const QUrl& a, const QUrl& b)
{
    const auto server = [](const QUrl& url) {
        return std::tuple(url.scheme(), url.host(), url.port(url.scheme() == "https" ? 443 : 80));
    };
    return server(a) == server(b);
}

/// The node's URL, after the base unless it is whole. The queries of both are kept.
QUrl joinedUrl(const std::string& base, const std::string& own)
{
    static const RE2 whole("[A-Za-z][-+.A-Za-z0-9]*://.*");
    static const RE2 dotSegment(R"(^([^?#]*/)?\.\.?([/?#]|$))");
    // Encoding leaves dots as they are, so a value could otherwise climb out of its place.
    if (RE2::PartialMatch(own, dotSegment))
        throw Error(Message::tr("The URL has '.' or '..' as a part of its path."));
    if (base.empty() || RE2::FullMatch(own, whole))
        return checkedUrl(own);
    const QUrl start = checkedUrl(base);
    std::string text = start.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment).toEncoded().toStdString();
    if (!own.empty() && !own.starts_with('?')) {
        text.erase(text.find_last_not_of('/') + 1);
        text += own.starts_with('/') ? "" : "/";
    }
    QUrl url = checkedUrl(text + own);
    if (start.hasQuery())
        url.setQuery(start.query(QUrl::FullyEncoded) + (url.hasQuery() ? "&" + url.query(QUrl::FullyEncoded) : ""));
    return url;
}

std::vector<HttpRequest::Header> credentialsOf(const Connection& connection)
{
    std::vector<HttpRequest::Header> headers;
    const std::string& tokenHeader = connection["tokenHeader"].text();
    const std::string token = connection.secret("tokenEnv");
    const std::string login = connection["user"].text() + ":" + connection.secret();
    if (!token.empty() && !tokenHeader.empty())
        headers.push_back(checkedHeader(tokenHeader, token));
    if (!token.empty() && tokenHeader.empty())
        headers.push_back(checkedHeader("Authorization", "Bearer " + token));
    else if (login != ":")
        headers.push_back({"Authorization", "Basic " + QByteArray::fromStdString(login).toBase64().toStdString()});
    return headers;
}

bool hasHeader(const std::vector<HttpRequest::Header>& headers, std::string_view name)
{
    return std::ranges::any_of(headers, [&](const auto& header) { return equalsIgnoringCase(header.name, name); });
}

void addCredentials(HttpRequest& request, const Connection& connection)
{
    const std::string& base = connection["url"].text();
    for (HttpRequest::Header& header : credentialsOf(connection)) {
        if (base.empty() || !isSameServer(checkedUrl(base), request.url))
            throw Error(Message::tr("The credentials of '%1' go only to the server of its base URL, and not to %2.")
                            .arg(connection.name(), request.url.authority()));
        if (request.url.scheme() == "http" && !request.isLocal() && !connection["plainCredentials"].isTrue())
            throw Error(Message::tr("The credentials of '%1' would cross the network unencrypted. Use https, or set "
                                    "\"plainCredentials\".")
                            .arg(connection.name()));
        if (!hasHeader(request.ownHeaders, header.name))
            request.ownHeaders.push_back(std::move(header));
    }
}

} // namespace

HttpRequest HttpRequest::of(const Job& job, const std::optional<Connection>& connection)
{
    HttpRequest request{.method = qs(trimmed(job.inputs["method"].text())).toUpper().toStdString(),
                        .url = joinedUrl(connection ? (*connection)["url"].text() : "",
                                         std::string(trimmed(toText(job.inputs["url"])))),
                        .openHeaders = {checkedHeader("Idempotency-Key", job.key),
                                        {"User-Agent", "Sluice"},
                                        {"Accept", "application/json, */*;q=0.5"}}};
    if (request.method.empty())
        request.method = "GET";
    if (!isHttpToken(request.method))
        throw Error(Message::tr("%1 is not an HTTP method.").arg(describeValue(request.method)));
    if (const Value* body = job.inputs.members().find("body"))
        request.body = toJson(*body);
    for (const auto& [name, value] : job.inputs["headers"].members())
        request.ownHeaders.push_back(checkedHeader(name, toText(value)));
    if (connection)
        addCredentials(request, *connection);
    return request;
}

void HttpRequest::redirect(long status, const std::string& location)
{
    const QUrl next(qs(location));
    if (next.scheme() != "https" && (next.scheme() != "http" || url.scheme() != "http"))
        throw Error(
            Message::tr("The server redirects from %1 to %2, which is not followed.").arg(url.scheme(), next.scheme()));
    if (!isSameServer(url, next))
        ownHeaders.clear();
    url = next;
    if ((status == 303 && method != "HEAD") || (status < 303 && method == "POST")) {
        method = "GET";
        body.reset();
    }
}

std::vector<std::string> HttpRequest::headerLines() const
{
    std::vector<Header> headers = openHeaders;
    if (body)
        headers.push_back({"Content-Type", "application/json"});
    std::erase_if(headers, [this](const Header& header) { return hasHeader(ownHeaders, header.name); });
    headers.insert(headers.end(), ownHeaders.begin(), ownHeaders.end());
    // "Name:" takes out a header of libcurl's own, and "Name;" sends an empty one.
    std::vector<std::string> lines{"Expect:"};
    for (const auto& [name, value] : headers)
        lines.push_back(value.empty() ? name + ";" : (name + ": ").append(value));
    return lines;
}

bool HttpRequest::isLocal() const
{
    static const RE2 loopback(R"(localhost|127(\.\d+){3}|::1)");
    return RE2::FullMatch(url.host().toStdString(), loopback);
}

} // namespace sluice
