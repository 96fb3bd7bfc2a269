#include "engine/mapping/MappedSource.h"

#include "engine/mapping/SourceHints.h"
#include "model/value/Conversion.h"

namespace sluice {

MappedSource::MappedSource(const Mapping& mapping, const std::stop_token& stop, Extent extent)
    : m_stop(stop), m_mapper(mapping)
{
    const Place place = Place::sourceOf(mapping);
    const Map& types = mapping.node["source"]["types"].members();
    RecordHints hints = sourceHints(mapping, m_mapper);
    for (const auto& [name, type] : types) {
        if (m_mapper.fields().find(name) == none && !m_mapper.columns().empty())
            hints.names.push_back(name);
    }
    const bool copiesAll = m_mapper.columns().empty();
    const JsonColumns columns = copiesAll && extent == Extent::FirstRows ? JsonColumns::OfFirstRecords
                                : copiesAll && Place::targetOf(mapping)  ? JsonColumns::OfAllRecords
                                                                         : JsonColumns::Named;
    m_name = place.name;
    m_source = place.connection ? openDatabaseSource(place, stop) : openFileSource(place.file, hints, columns, stop);
    m_columns = m_source->columns;
    m_mapper.bind(m_columns, m_name);
    for (const auto& [name, type] : types) {
        if (columns == JsonColumns::Named ? findColumn(m_columns, name).has_value() : !m_columns.empty())
            m_declared.push_back({columnNamed(m_columns, name, m_name), hints.types.at(name)});
    }
}

bool MappedSource::read(const RowSource::Take& take)
{
    throwIfStopped(m_stop);
    const bool hasMore =
        m_declared.empty() ? m_source->read(take) : m_source->read([&](const CellRow& row) { convert(row, take); });
    if (!hasMore)
        m_source.reset();
    return hasMore;
}

void MappedSource::convert(const CellRow& row, const RowSource::Take& take)
{
    if (!row.fault.isEmpty())
        return take(row);
    m_converted.assign(row.cells.begin(), row.cells.end());
    for (auto& [column, type, spelling] : m_declared) {
        DataCell& cell = m_converted[column];
        if (cell.type == type || cell.type == Value::Type::Null)
            continue;
        const auto value = sluice::convert(cell.value(), type);
        if (!value) {
            return take({row.cells, row.line,
                         Message::tr("Column '%1': %2 is not %3.")
                             .arg(m_columns[column], describeValue(cell.value()), describeType(type)),
                         row.record});
        }
        cell = {type, spelling = toText(*value)};
    }
    take({m_converted, row.line, {}, row.record});
}

} // namespace sluice
