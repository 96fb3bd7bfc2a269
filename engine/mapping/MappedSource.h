#pragma once

#include "engine/mapping/RowMapper.h"
#include "engine/mapping/sources/RowSource.h"

namespace sluice {

/// A mapping's source, opened, with the types that it declares applied and the mapper bound to its columns.
class MappedSource {
public:
    enum class Extent { Whole, FirstRows };

    /// The mapping must outlive it. Throws Error or Failure.
    MappedSource(const Mapping& mapping, const std::stop_token& stop, Extent extent = Extent::Whole);

    RowMapper& mapper() { return m_mapper; }
    const std::string& name() const { return m_name; }
    const std::vector<std::string>& columns() const { return m_columns; }

    /// Hands over some more rows. At the end it lets go of the file or database, and gives false.
    bool read(const RowSource::Take& take);

private:
    struct TypedColumn {
        std::size_t position;
        Value::Type type;
        /// If not, the type is only expected of it, and its cells are no more than respelt.
        bool isDeclared;
        std::string spelling;
    };

    DataCell converted(DataCell cell, TypedColumn& column) const;
    CellRow converted(const CellRow& row);

    std::stop_token m_stop;
    RowMapper m_mapper;
    RecordHints m_hints;
    std::string m_name;
    std::unique_ptr<RowSource> m_source;
    std::vector<std::string> m_columns;
    std::vector<TypedColumn> m_typed;
    std::vector<DataCell> m_converted;
};

} // namespace sluice
