#pragma once

#include "engine/jobs/Connection.h"
#include "engine/sql/Statement.h"
#include "model/base/Error.h"

#include <functional>
#include <stop_token>

struct pg_cancel;
struct pg_conn;
struct pg_result;

// PostgreSQL, with ownership and exceptions. All of it throws an Error that names the connection and the cause.

namespace sluice::postgres {

/// What the values of a column are, as far as it matters to their spelling.
enum class Column { Text, Boolean, Integer, Number, Date, LocalTime, ZonedTime, Json };

/// The server would not take some data, for its type or for a constraint.
class Refusal : public Error {
public:
    using Error::Error;
};

class Result {
public:
    explicit Result(pg_result* result) : m_result(result) {}

    int rows() const;
    std::int64_t changedRows() const;
    std::vector<std::string> names() const;
    Column column(int place) const;
    /// Nothing for null.
    std::optional<std::string_view> text(int row, int place) const;
    pg_result* handle() const { return m_result.get(); }

private:
    struct Clear {
        void operator()(pg_result* result) const;
    };

    std::unique_ptr<pg_result, Clear> m_result;
};

/// A connection inside one transaction, which is rolled back unless "COMMIT" is run. Times are in UTC.
class Session {
public:
    enum class Access { Read, Write };

    /// `stop` cancels whatever the server is doing for it.
    Session(const Connection& connection, Access access, const std::stop_token& stop);

    Result run(const Statement& statement);
    /// Runs a COPY FROM STDIN, and gives the number of rows that it added.
    std::int64_t copy(const std::string& command, std::string_view data);
    bool isOpen() const;

private:
    struct Close {
        void operator()(pg_conn* connection) const;
        void operator()(pg_cancel* cancel) const;
    };

    void connect(const Connection& connection);
    Result checked(pg_result* raw) const;

    std::string m_name;
    std::unique_ptr<pg_conn, Close> m_handle;
    std::unique_ptr<pg_cancel, Close> m_cancel;
    std::optional<std::stop_callback<std::function<void()>>> m_onStop;
};

/// A table's name as SQL spells it. What stands before a dot is its schema.
std::string quotedTable(std::string_view name);

} // namespace sluice::postgres
