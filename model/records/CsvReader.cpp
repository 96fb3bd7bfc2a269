#include "model/records/CsvReader.h"

#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/records/CsvLayout.h"
#include "model/records/CsvRows.h"
#include "model/records/Spellings.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

constexpr std::size_t sampleBytes = 60'000;

std::optional<std::string> respelt(const CsvLayout& layout, std::optional<Value::Type> type, std::string_view cell)
{
    if (type == Value::Type::Date)
        return Date::parse(cell) ? std::nullopt : standardDate(cell, layout.dateOrder);
    const bool hasDecimalComma = layout.decimalMark == ',';
    if (type == Value::Type::Number) {
        if (!hasDecimalComma && Decimal::parse(cell))
            return std::nullopt;
        return standardNumber(cell, layout.decimalMark);
    }
    if (type || !hasDecimalComma || cell.find_first_of(".,") == std::string_view::npos)
        return std::nullopt;
    auto number = standardNumber(cell, ',');
    // Without a comma, an undeclared cell such as 192.168.100.200 is not plainly a number.
    const bool isPlain = cell.find(',') != std::string_view::npos || plainValue(cell).isNumber();
    return number && isPlain && plainValue(*number).isNumber() ? number : std::nullopt;
}

Value cellValue(const CsvLayout& layout, const CsvLayout::Column& column, std::string& cell)
{
    if (!isUtf8(cell))
        throw Error(Message::tr("This is not UTF-8 text. Save the file as UTF-8."));
    if (cell.starts_with('\'') && needsApostrophe(cell))
        return cell.erase(0, 1);
    const bool isText = !column.type || column.type == Value::Type::Text;
    if (isText ? cell.empty() : trimmed(cell).empty())
        return {};
    if (auto standard = column.onlyPassesThrough ? std::nullopt : respelt(layout, column.type, trimmed(cell)))
        cell = std::move(*standard);
    return column.type ? Value(cell) : plainValue(cell);
}

InputRecord recordOf(const CsvLayout& layout, CsvRow& row)
{
    const std::size_t width = layout.columns.size();
    std::vector<std::string>& cells = row.cells;
    while (cells.size() > width && trimmed(cells.back()).empty())
        cells.pop_back();
    Message fault;
    if (cells.size() != width)
        fault = Message::tr("The header has %1 columns, and this row has %2.").arg(width, cells.size());
    // Cells beyond the header stay with the last one, so that nothing of the row is lost.
    for (std::size_t i = width; i < cells.size(); ++i)
        (cells[width - 1] += layout.separator) += cells[i];
    cells.resize(width);
    Map fields;
    fields.reserve(width);
    for (std::size_t i = 0; i < width; ++i) {
        const CsvLayout::Column& column = layout.columns[i];
        try {
            fields.append(column.name, cellValue(layout, column, cells[i]));
        } catch (const Error& error) {
            fault = Message::tr("Column '%1': %2").arg(column.name, error.cause());
            fields.append(column.name, cells[i] = qs(cells[i]).toStdString());
        }
    }
    return {std::move(fields), row.line, std::move(fault), cells};
}

} // namespace

void readCsv(InputFile& file, const RecordHints& hints, const RecordHandler& handler)
{
    // Whole lines only, and for a wide file enough of them to see more than the header.
    std::string beginning;
    bool isAll = false;
    while (!isAll && beginning.size() < limits::textBytes &&
           (beginning.size() < sampleBytes ||
            std::ranges::count_if(beginning, [](char c) { return c == '\n' || c == '\r'; }) < 50)) {
        const std::size_t wanted = beginning.size() * 2;
        do {
            const std::string_view bytes = file.read();
            beginning += bytes;
            isAll = bytes.empty();
        } while (!isAll && beginning.size() < wanted);
    }
    const CsvLayout layout =
        findCsvLayout(isAll ? beginning : beginning.substr(0, beginning.find_last_of("\r\n")), hints);
    if (handler.takeColumns) {
        std::vector<std::string> names;
        std::ranges::transform(layout.columns, std::back_inserter(names), &CsvLayout::Column::name);
        handler.takeColumns(names, layout.headerLine);
    }
    CsvRows rows(layout.separator, layout.isPadded);
    for (std::string_view bytes = beginning;; bytes = file.read()) {
        for (CsvRow& row : rows.feed(bytes)) {
            if (layout.columns.empty())
                throw Error(Message::tr("No header was found."), {row.line});
            if (row.line > layout.headerLine)
                handler.takeRecord(recordOf(layout, row));
        }
        if (bytes.empty())
            return;
    }
}

} // namespace sluice
