#pragma once

#include "model/records/CsvLayout.h"
#include "model/records/DataCell.h"

namespace sluice {

/// Says what the cells of each row are, in their standard spelling. A row always gets one cell for each column.
class CsvCells {
public:
    /// `text` is all that the rows will be cut from.
    CsvCells(const CsvLayout& layout, std::string_view text);

    /// Valid until the next call, and until `rows` moves on.
    const CellRow& read(const CsvRows& rows);

private:
    std::span<const std::string_view> fitted(std::span<const std::string_view> texts);
    /// For most cells: they are of their column's type as they stand.
    bool isAsDeclared(const CsvLayout::Column& column, std::string_view text) const;
    DataCell cellOf(std::size_t index, std::string_view text);

    const CsvLayout& m_layout;
    bool m_isUtf8;
    std::vector<DataCell> m_cells;
    std::vector<std::string> m_spellings;
    std::vector<std::string_view> m_fitted;
    std::string m_surplus;
    CellRow m_row;
};

} // namespace sluice
