#include "model/records/CsvRows.h"

#include "model/base/Error.h"
#include "model/base/Limits.h"
#include "model/base/Text.h"

#include <csv.h>

#include <algorithm>

namespace sluice {

CsvRows::CsvRows(char separator, bool trims) : m_parser(std::make_unique<csv_parser>())
{
    csv_init(m_parser.get(), CSV_REPALL_NL);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
    csv_set_blk_size(m_parser.get(), 1U << 16U);
    if (!trims)
        csv_set_space_func(m_parser.get(), [](unsigned char) { return 0; });
}

CsvRows::~CsvRows()
{
    csv_free(m_parser.get());
}

std::vector<CsvRow> CsvRows::feed(std::string_view bytes)
{
    const auto onCell = [](void* text, std::size_t size, void* self) {
        static_cast<CsvRows*>(self)->addCell({static_cast<const char*>(text), size});
    };
    const auto onRow = [](int terminator, void* self) { static_cast<CsvRows*>(self)->endRow(terminator); };
    if (bytes.empty()) {
        // Strictness would refuse an inch mark in a cell, so it is asked for only to learn of an open quote at the end.
        csv_set_opts(m_parser.get(), CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(m_parser.get(), onCell, onRow, this) != 0)
            throw Error(Message::tr("A quote opens here and is never closed."), {m_line});
        return std::exchange(m_rows, {});
    }
    m_bytesInRow += bytes.size();
    if (csv_parse(m_parser.get(), bytes.data(), bytes.size(), onCell, onRow, this) < bytes.size() ||
        m_bytesInRow > limits::textBytes)
        throw Error(Message::tr("A row may be at most %1 MB long. Is a quote left open?").arg(limits::textBytes >> 20U),
                    {m_line});
    return std::exchange(m_rows, {});
}

void CsvRows::addCell(std::string_view text)
{
    if (m_row.cells.empty())
        m_row.line = m_line;
    m_row.cells.emplace_back(text);
    m_line += std::size_t(std::ranges::count(text, '\n'));
    m_followsReturn = false;
}

void CsvRows::endRow(int terminator)
{
    m_line += terminator == '\n' && m_followsReturn ? 0 : 1;
    m_followsReturn = terminator == '\r';
    m_bytesInRow = 0;
    const std::size_t width = m_row.cells.size();
    if (std::ranges::any_of(m_row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); }))
        m_rows.push_back(std::move(m_row));
    m_row.cells.clear();
    m_row.cells.reserve(width);
}

bool needsApostrophe(std::string_view text)
{
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

void appendCsvCell(std::string& out, std::string_view text, bool isText, char separator)
{
    if (isText && needsApostrophe(text))
        return appendCsvCell(out, "'" + std::string(text), false, separator);
    // A spreadsheet may take any of these for the separator, and what follows for a cell of its own.
    if (std::ranges::none_of(text, [&](char c) {
            return c == separator || c == ';' || c == '\t' || c == '"' || c == '\n' || c == '\r';
        })) {
        out += text;
        return;
    }
    const std::size_t start = out.size();
    out.resize(start + text.size() * 2 + 2);
    out.resize(start + csv_write(out.data() + start, out.size() - start, text.data(), text.size()));
}

} // namespace sluice
