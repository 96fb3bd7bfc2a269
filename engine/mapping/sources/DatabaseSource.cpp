#include "engine/mapping/sources/RowSource.h"

#include "engine/sql/Postgres.h"
#include "engine/sql/SqliteCells.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <sqlite3.h>

namespace sluice {
namespace {

constexpr int rowsAtOnce = 1000;

class SqliteSource : public RowSource {
public:
    // After a crash, only a connection that may write can roll back what was left half done.
    SqliteSource(const Place& place, std::stop_token stop)
        : m_stop(std::move(stop)), m_database(place.connection->path("path"), sqlite::Database::Access::Write)
    {
        sqlite::heed(m_database, m_stop);
        m_database.execute("PRAGMA query_only = ON");
        prepare(place.table.empty() ? place.query : Statement{"SELECT * FROM " + quotedName(place.table)});
        for (int i = 0; i < sqlite3_column_count(m_query->handle()); ++i) {
            columns.emplace_back(sqlite3_column_name(m_query->handle(), i));
            const char* declared = sqlite3_column_decltype(m_query->handle(), i);
            m_types.push_back(sqlite::columnDeclared(declared != nullptr ? declared : ""));
        }
        m_cells.resize(columns.size());
        m_spellings.resize(columns.size());
    }

    bool read(const Take& take) override
    {
        for (int count = 0; count < rowsAtOnce; ++count) {
            if (!m_query->next())
                return false;
            CellRow row{m_cells, ++m_rows};
            for (std::size_t i = 0; i < m_cells.size(); ++i) {
                DataCell& cell = m_cells[i] = sqlite::cellAt(*m_query, int(i), m_types[i], m_spellings[i]);
                if (cell.type == Value::Type::Text && !isUtf8(cell.text)) {
                    row.fault = Message::tr("The column '%1' does not hold UTF-8 text.").arg(columns[i]);
                    cell.text = m_spellings[i] = qs(cell.text).toStdString();
                }
            }
            take(row);
        }
        return true;
    }

private:
    void prepare(const Statement& statement)
    {
        sqlite3_stmt* handle = m_query.emplace(m_database.query(statement.text)).handle();
        const auto standsAlone = [&] {
            const std::string rest = statement.text.substr(std::string_view(sqlite3_sql(handle)).size());
            return m_database.query(rest).handle() == nullptr;
        };
        if (sqlite3_column_count(handle) == 0 || sqlite3_stmt_readonly(handle) == 0 || !standsAlone())
            throw Error(Message::tr("The query must be one statement that gives rows and changes nothing."));
        if (std::ssize(statement.parameters) != sqlite3_bind_parameter_count(handle))
            throw Error(Message::tr("Write each value of the query as {{ value }}, outside any quotes."));
        std::string spelling;
        for (int place = 0; const Value& parameter : statement.parameters)
            sqlite::bindCell(*m_query, ++place, DataCell::of(parameter, spelling), sqlite::Column::Untyped);
    }

    std::stop_token m_stop;
    sqlite::Database m_database;
    std::optional<sqlite::Query> m_query;
    std::vector<sqlite::Column> m_types;
    std::vector<DataCell> m_cells;
    std::vector<std::string> m_spellings;
    std::size_t m_rows = 0;
};

/// Only if no digit is lost; PostgreSQL's numbers may have thousands.
DataCell postgresNumber(std::string_view text, std::string& spelling)
{
    if (plainType(text) == Value::Type::Number)
        return {Value::Type::Number, text};
    const auto number = Decimal::parse(text);
    const std::string_view significant = text.substr(0, text.find_last_not_of("0.") + 1);
    if (number && (text.find('e') != std::string_view::npos || number->toText().starts_with(significant)))
        return DataCell::of(*number, spelling);
    return {Value::Type::Text, text};
}

DataCell postgresTime(std::string_view text, std::string& spelling)
{
    if (datePrefixLength(text) != text.size())
        return {Value::Type::Text, text};
    spelling = text.substr(0, text.find('+'));
    if (const std::size_t gap = spelling.find(' '); gap != std::string::npos)
        spelling.replace(gap, 1, "T") += 'Z';
    return {Value::Type::Date, spelling};
}

DataCell postgresJson(std::string_view text, std::string& spelling)
{
    try {
        const Value value = parseJson(text);
        return {value.type(), spelling = toText(value)};
    } catch (const Error&) {
        return {Value::Type::Text, text};
    }
}

DataCell postgresCell(std::string_view text, postgres::Column column, std::string& spelling)
{
    switch (column) {
    case postgres::Column::Text:
        return {Value::Type::Text, text};
    case postgres::Column::Boolean:
        return {Value::Type::Boolean, text == "t" ? "true" : "false"};
    case postgres::Column::Integer:
    case postgres::Column::Number:
        return postgresNumber(text, spelling);
    case postgres::Column::Json:
        return postgresJson(text, spelling);
    default:
        return postgresTime(text, spelling);
    }
}

/// A cursor takes nothing but a single query, and keeps memory flat.
class PostgresSource : public RowSource {
public:
    PostgresSource(const Place& place, const std::stop_token& stop)
        : m_session(*place.connection, postgres::Session::Access::Read, stop)
    {
        const std::string query =
            place.table.empty() ? place.query.text : "SELECT * FROM " + postgres::quotedTable(place.table);
        m_session.run({"DECLARE source NO SCROLL CURSOR FOR " + query, place.query.parameters});
        columns = m_session.run({"FETCH 0 FROM source"}).names();
    }

    bool read(const Take& take) override
    {
        const postgres::Result result = m_session.run({"FETCH " + std::to_string(rowsAtOnce) + " FROM source"});
        std::vector<DataCell> cells(columns.size());
        std::vector<std::string> spellings(columns.size());
        for (int row = 0; row < result.rows(); ++row) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const auto text = result.text(row, int(i));
                cells[i] = text ? postgresCell(*text, result.column(int(i)), spellings[i]) : DataCell();
            }
            take({cells, ++m_rows});
        }
        return result.rows() == rowsAtOnce;
    }

private:
    postgres::Session m_session;
    std::size_t m_rows = 0;
};

} // namespace

std::unique_ptr<RowSource> openDatabaseSource(const Place& place, const std::stop_token& stop)
{
    if (place.isSqlite())
        return std::make_unique<SqliteSource>(place, stop);
    return std::make_unique<PostgresSource>(place, stop);
}

} // namespace sluice
