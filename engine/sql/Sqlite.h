#pragma once

#include "model/base/Error.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// SQLite, with ownership and exceptions. All of it throws an Error that names the file and the cause.

namespace sluice::sqlite {

class Database;

/// The database itself is at fault, and not what was asked of the caller.
class Fault : public Error {
public:
    using Error::Error;
};

/// One run of a prepared statement. It must not outlive its database.
class Query {
public:
    Query(const Database& database, sqlite3_stmt* statement) : m_database(&database), m_statement(statement) {}

    /// Each fills the next parameter.
    void bind(std::nullptr_t);
    void bind(std::int64_t number);
    void bind(std::string_view text);
    template <typename T>
    void bind(const std::optional<T>& value)
    {
        value ? bind(*value) : bind(nullptr);
    }

    /// Moves to the next row; false if there is none.
    bool next();
    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    /// Valid until `next`.
    std::string_view text(int column) const;
    sqlite3_stmt* handle() const { return m_statement.get(); }

private:
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    const Database* m_database;
    std::unique_ptr<sqlite3_stmt, Reset> m_statement;
    int m_bound = 0;
};

/// A connection, for one thread at a time. It waits its turn while another one writes.
class Database {
public:
    enum class Access { Read, Write, Create };

    Database(const QString& path, Access access);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database() = default;

    /// Statements that take no parameters.
    void execute(const std::string& script);

    /// The statement is prepared once, so only one Query of the same text may be alive at a time.
    template <typename... Parameters>
    Query query(std::string_view sql, const Parameters&... parameters)
    {
        Query result(*this, prepared(sql));
        (result.bind(parameters), ...);
        return result;
    }
    /// Gives the number of rows changed.
    template <typename... Parameters>
    std::int64_t run(std::string_view sql, const Parameters&... parameters)
    {
        query(sql, parameters...).next();
        return changes();
    }
    /// The first column of the first row, if there is one and it is not null.
    template <typename... Parameters>
    std::optional<std::int64_t> integer(std::string_view sql, const Parameters&... parameters)
    {
        Query found = query(sql, parameters...);
        return found.next() && !found.isNull(0) ? std::optional(found.integer(0)) : std::nullopt;
    }

    std::int64_t lastRowId() const;
    bool isInTransaction() const;
    const QString& path() const { return m_path; }
    sqlite3* handle() const { return m_handle.get(); }
    /// Throws, unless `status` is SQLITE_OK.
    void check(int status) const;

private:
    struct Close {
        void operator()(sqlite3* handle) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    sqlite3_stmt* prepared(std::string_view sql);
    std::int64_t changes() const;

    QString m_path;
    std::unique_ptr<sqlite3, Close> m_handle;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> m_statements;
};

/// Takes the write lock at once, and rolls back unless it is committed.
class Transaction {
public:
    explicit Transaction(Database& database);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database& m_database;
};

} // namespace sluice::sqlite
