#pragma once

#include <string>
#include <vector>

namespace sluice {

/// A plain-text mail, as people wrote it. The addresses are lists such as "Ann <ann@example.org>, bo@example.org".
struct Mail {
    std::string from;
    std::string to;
    std::string cc;
    std::string subject;
    std::string body;
    /// Becomes the Message-ID, by which a second copy can be told from a new mail.
    std::string id;
};

/// What a mail server is given.
struct ComposedMail {
    std::string sender;
    std::vector<std::string> recipients;
    std::string bytes;
};

/// Throws Error if an address is faulty, or there is no recipient.
ComposedMail compose(const Mail& mail);

} // namespace sluice
