#include "engine/sql/Sqlite.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace sluice::sqlite {

void Query::Reset::operator()(sqlite3_stmt* statement) const
{
    sqlite3_reset(statement);
}

void Query::bind(std::nullptr_t)
{
    m_database->check(sqlite3_bind_null(handle(), ++m_bound));
}

void Query::bind(std::int64_t number)
{
    m_database->check(sqlite3_bind_int64(handle(), ++m_bound, number));
}

void Query::bind(std::string_view text)
{
    // A null pointer would be taken for NULL.
    m_database->check(sqlite3_bind_text64(handle(), ++m_bound, text.empty() ? "" : text.data(), text.size(),
                                          SQLITE_TRANSIENT, SQLITE_UTF8)); // NOLINT(performance-no-int-to-ptr)
}

bool Query::next()
{
    const int status = sqlite3_step(handle());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        m_database->check(status);
    return status == SQLITE_ROW;
}

bool Query::isNull(int column) const
{
    return sqlite3_column_type(handle(), column) == SQLITE_NULL;
}

std::int64_t Query::integer(int column) const
{
    return sqlite3_column_int64(handle(), column);
}

std::string_view Query::text(int column) const
{
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle(), column));
    return {bytes, std::size_t(sqlite3_column_bytes(handle(), column))};
}

void Database::Close::operator()(sqlite3* handle) const
{
    sqlite3_close_v2(handle);
}

void Database::Close::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Database::Database(const QString& path, Access access) : m_path(path)
{
    const int flags = access == Access::Read    ? SQLITE_OPEN_READONLY
                      : access == Access::Write ? SQLITE_OPEN_READWRITE
                                                : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* opened = nullptr;
    // An absolute path is never taken for a URI or for ":memory:".
    const int status = sqlite3_open_v2(qUtf8Printable(QFileInfo(path).absoluteFilePath()), &opened,
                                       flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    check(status);
    constexpr int patienceMilliseconds = 10 * 60 * 1000;
    sqlite3_busy_timeout(handle(), patienceMilliseconds);
}

void Database::execute(const std::string& script)
{
    check(sqlite3_exec(handle(), script.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepared(std::string_view sql)
{
    if (const auto found = m_statements.find(sql); found != m_statements.end())
        return found->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(handle(), sql.data(), int(sql.size()), &statement, nullptr));
    m_statements.emplace(sql, statement);
    return statement;
}

std::int64_t Database::changes() const
{
    return sqlite3_changes64(handle());
}

std::int64_t Database::lastRowId() const
{
    return sqlite3_last_insert_rowid(handle());
}

bool Database::isInTransaction() const
{
    return sqlite3_get_autocommit(handle()) == 0;
}

void Database::check(int status) const
{
    if (status != SQLITE_OK)
        throw Fault(Message::tr("SQLite says: %1.").arg(sqlite3_errmsg(handle())), {}, m_path);
}

Transaction::Transaction(Database& database) : m_database(database)
{
    database.run("BEGIN IMMEDIATE");
}

Transaction::~Transaction()
{
    if (m_database.isInTransaction())
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.run("COMMIT");
}

} // namespace sluice::sqlite
