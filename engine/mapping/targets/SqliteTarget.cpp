#include "engine/mapping/targets/TableTarget.h"

#include "engine/sql/SqliteCells.h"
#include "model/base/Error.h"

#include <QDir>

#include <sqlite3.h>

namespace sluice {
namespace {

class SqliteTarget final : public TableTarget {
public:
    SqliteTarget(const Place& place, const std::vector<std::string>& names, const std::stop_token& stop)
        : TableTarget(place, quotedName(place.table), names, stop)
    {
    }

    std::int64_t insert(const Reject& reject) override
    {
        begin();
        std::string sql = "INSERT INTO " + m_table + " (" + quotedNames(m_names) + ") VALUES (?";
        for (std::size_t i = 1; i < m_names.size(); ++i)
            sql += ", ?";
        sql += ")";
        std::int64_t added = 0;
        m_rows.forEachRow([&](const CellRow& row) {
            throwIfStopped(m_stop);
            if (const Message refusal = insertRow(sql, row); refusal.isEmpty())
                added += sqlite3_changes(m_database->handle());
            else
                reject(row, refusal);
        });
        return added;
    }

    void commit() override { m_transaction->commit(); }

private:
    void begin()
    {
        const QString path = m_place.connection->path("path");
        QDir().mkpath(QFileInfo(path).path());
        sqlite::Database& database = m_database.emplace(path, sqlite::Database::Access::Create);
        sqlite::heed(database, m_stop);
        database.execute("PRAGMA foreign_keys = ON");
        m_transaction.emplace(database);
        // Any declared type would make SQLite turn long numbers into doubles, or all numbers into text.
        database.execute(creation({"", "BOOLEAN", "", "DATE", "DATETIME", "TEXT", "JSON", ""}));
        std::vector<std::string> columns;
        std::vector<sqlite::Column> types;
        for (auto column =
                 database.query("SELECT name, type FROM pragma_table_info(?)", std::string_view(m_place.table));
             column.next();) {
            columns.emplace_back(column.text(0));
            types.push_back(sqlite::columnDeclared(column.text(1)));
        }
        for (const std::size_t position : adopt(columns))
            m_types.push_back(types[position]);
    }

    /// Why the table does not take this row; empty if it does.
    Message insertRow(const std::string& sql, const CellRow& row)
    {
        const sqlite::Query query = m_database->query(sql);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            try {
                sqlite::bindCell(query, int(i + 1), row.cells[i], m_types[i]);
            } catch (const Error& error) {
                return Message::tr("Column '%1': %2").arg(m_names[i], error.cause());
            }
        }
        const int status = sqlite3_step(query.handle());
        // A constraint may be declared to roll the whole transaction back.
        if ((status == SQLITE_CONSTRAINT || status == SQLITE_MISMATCH) && m_database->isInTransaction())
            return Message::tr("SQLite says: %1.").arg(sqlite3_errmsg(m_database->handle()));
        if (status != SQLITE_DONE)
            m_database->check(status);
        return {};
    }

    std::optional<sqlite::Database> m_database;
    std::optional<sqlite::Transaction> m_transaction;
    std::vector<sqlite::Column> m_types;
};

} // namespace

std::unique_ptr<RowTarget> openSqliteTarget(const Place& place, const std::vector<std::string>& names,
                                            const std::stop_token& stop)
{
    return std::make_unique<SqliteTarget>(place, names, stop);
}

} // namespace sluice
