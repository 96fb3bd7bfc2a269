#pragma once

#include "engine/jobs/Connection.h"
#include "engine/jobs/Job.h"

#include <QUrl>

namespace sluice {

/// What an `http` node sends.
struct HttpRequest {
    struct Header {
        std::string name;
        std::string value;
    };

    std::string method;
    QUrl url;
    std::optional<std::string> body;
    /// Sluice's own, which any host may see.
    std::vector<Header> openHeaders;
    /// The node's and the connection's. Any of them may be a secret.
    std::vector<Header> ownHeaders;

    /// Throws Error if the job's values make no valid request, or one that would expose its credentials.
    static HttpRequest of(const Job& job, const std::optional<Connection>& connection);

    /// Becomes the request that a redirect asks for. Throws Error if that must not be followed.
    void redirect(long status, const std::string& location);
    /// In the form that libcurl takes.
    std::vector<std::string> headerLines() const;
    /// Whether it stays on this machine.
    bool isLocal() const;
};

} // namespace sluice
