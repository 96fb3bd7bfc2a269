#include "engine/mapping/targets/TableTarget.h"

#include "engine/data/Failure.h"
#include "engine/run/World.h"
#include "engine/sql/Postgres.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

void appendEscapedForCopy(std::string& out, std::string_view text)
{
    constexpr std::string_view special = "\\\t\n\r";
    constexpr std::string_view letters = "\\tnr";
    for (std::size_t at = 0; (at = text.find_first_of(special)) != std::string_view::npos; text.remove_prefix(at + 1))
        out.append(text.substr(0, at)).append(1, '\\').append(1, letters[special.find(text[at])]);
    out += text;
}

void appendForCopy(std::string& out, const DataCell& cell, postgres::Column column)
{
    using Type = Value::Type;
    const bool isText = cell.type == Type::Text || cell.type == Type::Date;
    if (cell.type == Type::Null) {
        out += "\\N";
    } else if (const auto whole = column == postgres::Column::Integer ? cell.value().integer() : std::nullopt) {
        out += std::to_string(*whole);
    } else if (auto date = column == postgres::Column::LocalTime ? Date::parse(cell.text) : std::nullopt;
               date && date->offsetSeconds != 0) {
        // Such a column would drop the offset, and so shift the moment.
        out += Date{date->sinceEpoch}.toText();
    } else if (column == postgres::Column::Json && isText && !cell.text.starts_with('{') &&
               !cell.text.starts_with('[')) {
        appendEscapedForCopy(out, toJson(cell.text));
    } else {
        appendEscapedForCopy(out, cell.text);
    }
}

class PostgresTarget final : public TableTarget {
public:
    PostgresTarget(const Place& place, const std::vector<std::string>& names, const std::stop_token& stop)
        : TableTarget(place, postgres::quotedTable(place.table), names, stop)
    {
    }

    std::int64_t insert(const Reject& reject) override
    {
        begin();
        std::int64_t added = 0;
        m_rows.forEachBatch([&](std::span<const CellRow> rows) { added += copy(rows, reject); });
        return added;
    }

    void commit() override
    {
        try {
            m_session->run({"COMMIT"});
        } catch (const Error& error) {
            if (m_session->isOpen())
                throw;
            // Trying again might add the rows twice.
            throw Failure(
                std::string(JobResult::unknownOutcome),
                Message::tr("%1 It had begun, so the target has either all of its rows or none.").arg(error.message()));
        }
    }

private:
    void begin()
    {
        postgres::Session& session = m_session.emplace(*m_place.connection, postgres::Session::Access::Write, m_stop);
        if (!session.run({"SELECT to_regclass($1)", {m_table}}).text(0, 0)) {
            // Two who make one table at the same moment would clash, even with IF NOT EXISTS.
            session.run({"SELECT pg_advisory_xact_lock(hashtext($1))", {m_table.substr(m_table.rfind('.') + 1)}});
            session.run({creation({"text", "boolean", "numeric", "date", "timestamptz", "text", "jsonb", "text"})});
        }
        // Someone who may only insert cannot select from the table, but may look at the type of its rows.
        const postgres::Result shape = session.run({"SELECT (NULL::" + tableAsType() + ").*"});
        for (const std::size_t position : adopt(shape.names()))
            m_types.push_back(shape.column(int(position)));
    }

    /// With its schema, since a table may be called as a built-in type is.
    std::string tableAsType()
    {
        const postgres::Result found = m_session->run(
            {"SELECT relnamespace::regnamespace || '.' || quote_ident(relname) FROM pg_class WHERE oid = $1::regclass",
             {m_table}});
        return std::string(found.text(0, 0).value());
    }

    /// One bad row fails a whole COPY, so the rows are halved until it stands alone.
    std::int64_t copy(std::span<const CellRow> rows, const Reject& reject)
    {
        throwIfStopped(m_stop);
        m_session->run({"SAVEPOINT batch"});
        try {
            const std::int64_t added =
                m_session->copy("COPY " + m_table + " (" + quotedNames(m_names) + ") FROM STDIN", textOf(rows));
            m_session->run({"RELEASE batch"});
            return added;
        } catch (const postgres::Refusal& refusal) {
            m_session->run({"ROLLBACK TO batch"});
            m_session->run({"RELEASE batch"});
            if (rows.size() == 1) {
                reject(rows.front(), refusal.cause());
                return 0;
            }
        }
        const std::int64_t ofFirstHalf = copy(rows.first(rows.size() / 2), reject);
        return ofFirstHalf + copy(rows.subspan(rows.size() / 2), reject);
    }

    std::string textOf(std::span<const CellRow> rows) const
    {
        std::string text;
        for (const CellRow& row : rows) {
            for (std::size_t i = 0; i < row.cells.size(); ++i) {
                appendForCopy(text, row.cells[i], m_types[i]);
                text += i + 1 < row.cells.size() ? '\t' : '\n';
            }
        }
        return text;
    }

    std::optional<postgres::Session> m_session;
    std::vector<postgres::Column> m_types;
};

} // namespace

std::unique_ptr<RowTarget> openPostgresTarget(const Place& place, const std::vector<std::string>& names,
                                              const std::stop_token& stop)
{
    return std::make_unique<PostgresTarget>(place, names, stop);
}

} // namespace sluice
