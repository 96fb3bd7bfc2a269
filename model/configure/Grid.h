#pragma once

#include "model/value/Value.h"

namespace sluice {

/// A table node's `rows`, as columns and cells.
struct Grid {
    using Cells = std::vector<std::vector<std::string>>;

    std::vector<std::string> columns;
    List rows;

    explicit Grid(const List& rows = {});

    /// Each edit makes the rows and columns that it needs. Text becomes what it plainly is, and empty text null.
    void setCell(std::size_t row, std::size_t column, std::string_view text);
    /// Into a grid without columns, the first line goes as the columns' names.
    void paste(std::size_t row, std::size_t column, Cells cells);
    void addColumn(const std::string& name = "column");
    void renameColumn(std::size_t column, const std::string& name);
    void removeColumn(std::size_t column);

    /// The rows, each with every column. Columns without rows keep one empty row, or they would be lost.
    List value() const;
};

/// Text as spreadsheets copy it: a tab between cells, and quotes around those with a tab, a line break or a quote.
Grid::Cells cellsOfClipboard(std::string_view text);

} // namespace sluice
