#include "engine/mapping/Load.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <set>

namespace sluice {
namespace {

/// As a map, by which the row can be mended and loaded again.
Value wholeRow(const CellRow& row, const std::vector<std::string>& columns)
{
    if (row.record.isMap())
        return row.record;
    Map fields;
    for (std::size_t i = 0; i < row.cells.size(); ++i)
        fields.set(columns[i], row.cells[i].value());
    return fields;
}

} // namespace

Load::Load(const Mapping& mapping, MappedSource& source, const std::stop_token& stop)
    : m_mapping(mapping), m_source(source), m_stop(stop), m_mostErrors(mapping.mostErrors())
{
    const auto place = Place::targetOf(mapping);
    const std::vector<std::string> names = source.mapper().columnNames();
    if (!place || names.empty())
        return;
    std::set<std::string_view> seen;
    for (const std::string& name : names) {
        if (!seen.insert(name).second)
            throw Error(Message::tr("Two columns are called '%1'.").arg(abbreviated(name)));
    }
    if (!place->connection && isSameFile(place->file, mapping.errorFile()))
        throw Error(Message::tr("The error rows need a file of their own."));
    m_target = !place->connection  ? openFileTarget(place->file, names, stop)
               : place->isSqlite() ? openSqliteTarget(*place, names, stop)
                                   : openPostgresTarget(*place, names, stop);
}

void Load::map(const CellRow& row)
{
    ++m_outcome.sourceRows;
    if (!row.fault.isEmpty())
        return reject(row, m_source.columns(), row.fault);
    const std::vector<DataCell>* mapped = nullptr;
    try {
        mapped = m_source.mapper().map(row, std::uint64_t(m_outcome.sourceRows));
    } catch (const Error& error) {
        reject(row, m_source.columns(), error.cause());
    }
    if (mapped != nullptr)
        add(*mapped, row.line);
}

void Load::keep(std::span<const DataCell> mapped, std::size_t line)
{
    ++m_outcome.sourceRows;
    add(mapped, line);
}

void Load::add(std::span<const DataCell> mapped, std::size_t line)
{
    ++m_outcome.targetRows;
    if (m_target)
        m_target->add(mapped, line);
}

void Load::reject(const CellRow& row, const std::vector<std::string>& columns, const Message& cause)
{
    if (++m_outcome.errorRows == 1)
        m_outcome.firstError = Error(cause, {row.line}, qs(m_source.name())).message();
    const std::array<Value, 5> values{m_mapping.now, m_source.name(), row.line,
                                      withoutSecrets(cause.english(), m_mapping.member), wholeRow(row, columns)};
    std::array<std::string, values.size()> spellings;
    std::array<DataCell, values.size()> cells;
    std::ranges::transform(values, spellings, cells.begin(), DataCell::of);
    m_errors.add({cells});
}

void Load::saveErrorRows()
{
    const auto file = openFileTarget(m_mapping.errorFile(), {"time", "source", "line", "error", "row"}, m_stop);
    m_errors.forEachRow([&](const CellRow& row) { file->add(row.cells, row.line); });
    file->insert({});
    file->commit();
}

MappingOutcome Load::finish()
{
    const std::vector<std::string> names = m_source.mapper().columnNames();
    if (m_target && !hasFailed())
        m_outcome.targetRows =
            m_target->insert([&](const CellRow& row, const Message& cause) { reject(row, names, cause); });
    if (hasFailed()) {
        m_outcome.targetRows = 0;
        m_target.reset();
    }
    // First, so that no row is ever left out of the target without being on record.
    if (m_outcome.errorRows > 0)
        saveErrorRows();
    throwIfStopped(m_stop);
    if (m_target)
        m_target->commit();
    return m_outcome;
}

} // namespace sluice
