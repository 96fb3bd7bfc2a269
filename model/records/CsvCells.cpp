#include "model/records/CsvCells.h"

#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/records/Spellings.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

std::optional<std::string> respeltDate(const CsvLayout& layout, std::string_view cell)
{
    return mayBeOtherDate(cell) ? standardDate(cell, layout.dateOrder, layout.options.dateOrder) : std::nullopt;
}

std::optional<std::string> respelt(const CsvLayout& layout, std::optional<Value::Type> type, std::string_view cell)
{
    if (type == Value::Type::Date)
        return respeltDate(layout, cell);
    if (type == Value::Type::Number) {
        if (layout.decimalMark != ',' && Decimal::parse(cell))
            return std::nullopt;
        return standardNumber(cell, layout.decimalMark, layout.options.decimalMark);
    }
    if (type || cell.find_first_of(".,") == std::string_view::npos)
        return std::nullopt;
    auto number = standardNumber(cell, layout.decimalMark, layout.options.decimalMark);
    // Without a comma, an undeclared cell such as 192.168.100.200 is not plainly a number.
    const bool isPlain = cell.find(',') != std::string_view::npos || plainType(cell) == Value::Type::Number;
    return number && isPlain && plainType(*number) == Value::Type::Number ? number : std::nullopt;
}

/// A plain number, or one with an exponent, as a spreadsheet saves those of a narrow column.
bool isJsonNumber(std::string_view text)
{
    return plainType(text.substr(0, text.find_first_of("eE"))) == Value::Type::Number && Decimal::parse(text);
}

/// 1,234.50 and 1.2345E+03, which no code or list looks like.
bool isFormattedNumber(std::string_view text)
{
    if (text.size() < 5 || !isDigit(text.back()) || !(isDigit(text[0]) || text[0] == '-'))
        return false;
    const std::string_view exponent = text.substr(text.size() - 4, 2);
    if (exponent == "E+" || exponent == "E-")
        return text.find('.') <= 2 || exponent == "E+";
    return text.find(',') != std::string_view::npos && text.find('.') != std::string_view::npos &&
           decimalMarkShownBy(text) != 0;
}

} // namespace

CsvCells::CsvCells(const CsvLayout& layout, std::string_view text)
    : m_layout(layout), m_isUtf8(isUtf8(text)), m_cells(layout.columns.size()), m_spellings(layout.columns.size()),
      m_row{m_cells}
{
}

inline bool CsvCells::isAsDeclared(const CsvLayout::Column& column, std::string_view text) const
{
    if (!column.type || !m_isUtf8 || text.empty() || text[0] == '\'')
        return false;
    return column.type == Value::Type::Text || (m_layout.decimalMark != ',' && plainType(text) == column.type);
}

DataCell CsvCells::cellOf(std::size_t index, std::string_view text)
{
    using enum Value::Type;
    const CsvLayout::Column& column = m_layout.columns[index];
    if (!m_isUtf8 && !isUtf8(text))
        throw Error(Message::tr("This is not UTF-8 text. Save the file as UTF-8."));
    if (text.starts_with('\'') && needsApostrophe(text))
        return {Text, text.substr(1)};
    if (column.type == Text)
        return {text.empty() ? Null : Text, text};
    const Value::Type type = plainType(text);
    if (column.mayHoldDates && type == Text && decimalMarkShownBy(text) == 0) {
        if (auto date = respeltDate(m_layout, trimmed(text)))
            return {Text, m_spellings[index] = std::move(*date)};
    }
    // Where the beginning of such a file showed no decimal mark, a comma may yet be one.
    const bool mayHaveDecimalComma =
        m_layout.decimalMark == ',' || (m_layout.decimalMark == 0 && m_layout.dialect.separator != ',' &&
                                        type == Text && text.find(',') != std::string_view::npos);
    const bool isUndeclaredNumber =
        type == Text && !column.type && !column.onlyPassesThrough && isFormattedNumber(text);
    if (!mayHaveDecimalComma && !isUndeclaredNumber && (!column.type || column.type == type))
        return {type, text};
    if (column.type && trimmed(text).empty())
        return {Null, text};
    if (auto standard = column.onlyPassesThrough ? std::nullopt : respelt(m_layout, column.type, trimmed(text)))
        text = m_spellings[index] = std::move(*standard);
    if ((column.type == Number || isUndeclaredNumber) && isJsonNumber(trimmed(text)))
        return {Number, trimmed(text)};
    return {plainType(text), text};
}

std::span<const std::string_view> CsvCells::fitted(std::span<const std::string_view> texts)
{
    const std::size_t width = m_cells.size();
    while (texts.size() > width && trimmed(texts.back()).empty())
        texts = texts.first(texts.size() - 1);
    if (texts.size() == width)
        return texts;
    m_row.fault = Message::tr("The header has %n columns, and this row has %1.", nullptr, width).arg(texts.size());
    m_fitted.assign(texts.begin(), texts.end());
    m_fitted.resize(width);
    // Cells beyond the header stay with the last one, so that nothing of the row is lost.
    m_surplus = m_fitted.back();
    for (std::size_t i = width; i < texts.size(); ++i)
        (m_surplus += m_layout.dialect.separator) += texts[i];
    m_fitted.back() = m_surplus;
    return m_fitted;
}

const CellRow& CsvCells::read(const CsvRows& rows)
{
    m_row.line = rows.line();
    if (!m_row.fault.isEmpty())
        m_row.fault = {};
    const std::span<const std::string_view> texts = fitted(rows.cells());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (const CsvLayout::Column& column = m_layout.columns[i]; isAsDeclared(column, texts[i])) {
            m_cells[i].type = *column.type;
            m_cells[i].text = texts[i];
            continue;
        }
        try {
            m_cells[i] = cellOf(i, texts[i]);
        } catch (const Error& error) {
            m_row.fault = Message::tr("Column '%1': %2").arg(m_layout.columns[i].name, error.cause());
            m_cells[i] = {Value::Type::Text, m_spellings[i] = qs(texts[i]).toStdString()};
        }
    }
    if (rows.hasOpenQuote())
        m_row.fault = Message::tr("A quote opens here and is never closed.");
    else if (rows.isTooWide())
        m_row.fault = Message::tr("A record may have at most %1 fields.").arg(limits::recordFields);
    else if (m_row.line == m_layout.totals.line)
        m_row.fault =
            Message::tr("This looks like a row of totals, but it does not hold the sums of the rows above. Remove it.");
    return m_row;
}

} // namespace sluice
