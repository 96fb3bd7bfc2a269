#pragma once

#include "model/base/Message.h"

#include <exception>

namespace sluice {

/// A place in a text. Lines and columns count from 1, in characters; 0 is unknown.
struct Position {
    std::size_t line = 0;
    std::size_t column = 0;

    bool operator==(const Position&) const = default;
};

/// Input that cannot be read, or output that cannot be written.
class Error : public std::exception {
public:
    explicit Error(Message cause, Position position = {}, QString file = {});

    const Message& cause() const { return m_cause; }
    Position position() const { return m_position; }
    /// The same error, placed in `file` unless it names one already.
    Error inFile(const QString& file) const;
    /// The place and the cause: "a.sluice, line 3, column 7: …".
    Message message() const;
    const char* what() const noexcept override { return m_english.c_str(); }

private:
    Message m_cause;
    Position m_position;
    QString m_file;
    std::string m_english;
};

} // namespace sluice
