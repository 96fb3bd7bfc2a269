#pragma once

#include "engine/mapping/targets/RowSpool.h"
#include "engine/mapping/targets/RowTarget.h"

namespace sluice {

/// Puts rows aside until all are known. So its transaction is short, the source may be the same database, and a new
/// table's types fit every row.
class TableTarget : public RowTarget {
public:
    void add(std::span<const DataCell> cells, std::size_t line) final { m_rows.add({cells, line}); }

protected:
    /// In the order of RowSpool::Content.
    using TypeNames = std::array<std::string_view, 8>;

    TableTarget(const Place& place, std::string quotedTable, std::vector<std::string> names, std::stop_token stop)
        : m_place(place), m_table(std::move(quotedTable)), m_names(std::move(names)), m_stop(std::move(stop))
    {
    }

    std::string creation(const TypeNames& types) const
    {
        std::string sql = "CREATE TABLE IF NOT EXISTS " + m_table + " (";
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            const std::string_view type = types[std::size_t(m_rows.contentOf(i))];
            sql.append(i > 0 ? ", " : "").append(quotedName(m_names[i])).append(type.empty() ? "" : " ").append(type);
        }
        return sql + ")";
    }

    /// Spells the names as the table does, and gives their positions in it.
    std::vector<std::size_t> adopt(const std::vector<std::string>& columns)
    {
        std::vector<std::size_t> positions = matchColumns(m_names, columns, m_place.name);
        for (std::size_t i = 0; i < positions.size(); ++i)
            m_names[i] = columns[positions[i]];
        return positions;
    }

    Place m_place;
    std::string m_table;
    std::vector<std::string> m_names;
    std::stop_token m_stop;
    RowSpool m_rows;
};

} // namespace sluice
