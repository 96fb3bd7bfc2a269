#include "engine/mapping/MappedSource.h"

#include "engine/mapping/SourceHints.h"
#include "model/base/Text.h"
#include "model/records/Spellings.h"
#include "model/value/Conversion.h"

namespace sluice {

MappedSource::MappedSource(const Mapping& mapping, const std::stop_token& stop, Extent extent)
    : m_stop(stop), m_mapper(mapping), m_hints(sourceHints(mapping, m_mapper))
{
    const Place place = Place::sourceOf(mapping);
    const Map& types = mapping.node["source"]["types"].members();
    for (const auto& [name, type] : types) {
        if (m_mapper.fields().find(name) == none && !m_mapper.columns().empty())
            m_hints.names.push_back(name);
    }
    const bool copiesAll = m_mapper.columns().empty();
    const JsonColumns columns = copiesAll && extent == Extent::FirstRows ? JsonColumns::OfFirstRecords
                                : copiesAll && Place::targetOf(mapping)  ? JsonColumns::OfAllRecords
                                                                         : JsonColumns::Named;
    m_name = place.name;
    m_source = place.connection ? openDatabaseSource(place, stop) : openFileSource(place.file, m_hints, columns, stop);
    m_columns = m_source->columns;
    m_mapper.bind(m_columns, m_name);
    const bool isCsv = !place.connection && recordFormatOf(place.file) == RecordFormat::Csv;
    for (const auto& [name, type] : m_hints.types) {
        const bool isDeclared = types.contains(name);
        const bool mustExist = isDeclared && !m_columns.empty();
        // The reader of CSV respells dates itself.
        if (mustExist || (type == Value::Type::Date && !isCsv && findColumn(m_columns, name)))
            m_typed.push_back({columnNamed(m_columns, name, m_name), type, isDeclared});
    }
}

bool MappedSource::read(const RowSource::Take& take)
{
    throwIfStopped(m_stop);
    const auto takeConverted = [&](const CellRow& row) { take(row.fault.isEmpty() ? converted(row) : row); };
    const bool hasMore = m_typed.empty() ? m_source->read(take) : m_source->read(takeConverted);
    if (!hasMore)
        m_source.reset();
    return hasMore;
}

DataCell MappedSource::converted(DataCell cell, TypedColumn& column) const
{
    using Type = Value::Type;
    if (cell.type == Type::Text && column.type == Type::Date && !Date::parse(trimmed(cell.text))) {
        if (auto standard = standardDate(trimmed(cell.text), m_hints.dateOrder, m_hints.options.dateOrder))
            cell.text = column.spelling = std::move(*standard);
    }
    if (!column.isDeclared || cell.type == column.type || cell.type == Type::Null)
        return cell;
    const auto value = convert(cell.value(), column.type);
    if (!value)
        throw Error(Message::tr("%1 is not %2.").arg(describeValue(cell.value()), describeType(column.type)));
    return {column.type, column.spelling = toText(*value)};
}

CellRow MappedSource::converted(const CellRow& row)
{
    m_converted.assign(row.cells.begin(), row.cells.end());
    for (TypedColumn& column : m_typed) {
        try {
            m_converted[column.position] = converted(row.cells[column.position], column);
        } catch (const Error& error) {
            return {row.cells, row.line, Message::tr("Column '%1': %2").arg(m_columns[column.position], error.cause()),
                    row.record};
        }
    }
    return {m_converted, row.line, {}, row.record};
}

} // namespace sluice
