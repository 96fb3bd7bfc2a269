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
    struct Declared {
        std::size_t column;
        Value::Type type;
        std::string spelling;
    };

    void convert(const CellRow& row, const RowSource::Take& take);

    std::stop_token m_stop;
    RowMapper m_mapper;
    std::string m_name;
    std::unique_ptr<RowSource> m_source;
    std::vector<std::string> m_columns;
    std::vector<Declared> m_declared;
    std::vector<DataCell> m_converted;
};

} // namespace sluice
