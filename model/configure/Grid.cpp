#include "model/configure/Grid.h"

#include "model/base/Text.h"
#include "model/edit/Names.h"
#include "model/records/CsvRows.h"
#include "model/usage/Glossary.h"
#include "model/value/Conversion.h"

namespace sluice {

Grid::Grid(const List& rows) : columns(columnsOf(rows)), rows(rows) {}

void Grid::setCell(std::size_t row, std::size_t column, std::string_view text)
{
    while (columns.size() <= column)
        addColumn();
    rows.resize(std::max(rows.size(), row + 1), Map());
    rows[row] = rows[row].with(columns[column], text.empty() ? Value() : plainValue(text));
}

void Grid::paste(std::size_t row, std::size_t column, Cells cells)
{
    if (columns.empty())
        std::erase_if(cells, [](const auto& line) { return std::ranges::all_of(line, &std::string::empty); });
    if (columns.empty() && !cells.empty()) {
        for (const std::string& name : cells.front())
            addColumn(trimmed(name).empty() ? "column" : std::string(trimmed(name)));
        cells.erase(cells.begin());
        row = column = 0;
    } else if (!cells.empty() && cells.front() == columns) {
        cells.erase(cells.begin());
    }
    for (const auto& line : cells) {
        for (std::size_t at = 0; at < line.size(); ++at)
            setCell(row, column + at, line[at]);
        ++row;
    }
}

void Grid::addColumn(const std::string& name)
{
    NameGiver names;
    for (const std::string& taken : columns)
        names.take(taken);
    columns.push_back(names.take(name, ""));
}

void Grid::renameColumn(std::size_t column, const std::string& name)
{
    if (name.empty() || std::ranges::count(columns, name) > 0)
        return;
    for (Value& row : rows)
        row = row.with(name, row[columns[column]]);
    columns[column] = name;
}

void Grid::removeColumn(std::size_t column)
{
    columns.erase(columns.begin() + column);
}

List Grid::value() const
{
    List result;
    for (std::size_t at = 0; !columns.empty() && at < std::max<std::size_t>(1, rows.size()); ++at) {
        Map row;
        for (const std::string& column : columns)
            row.append(column, at < rows.size() ? rows[at][column] : Value());
        result.emplace_back(std::move(row));
    }
    return result;
}

Grid::Cells cellsOfClipboard(std::string_view text)
{
    Grid::Cells cells;
    CsvRows rows(text, {'\t'});
    for (std::size_t line = 1; rows.next(); line = rows.nextLine()) {
        // Without its blank rows, all below them would land one row too high.
        cells.resize(cells.size() + rows.line() - line, std::vector<std::string>(rows.cells().size()));
        cells.emplace_back(rows.cells().begin(), rows.cells().end());
    }
    return cells;
}

} // namespace sluice
