#include "model/records/CsvRows.h"

#include "model/base/Limits.h"
#include "model/base/LineBreaks.h"
#include "model/base/Text.h"

#include <algorithm>
#include <array>

namespace sluice {

bool CsvRows::next()
{
    while (cutRow()) {
        if (isTooWide() || std::ranges::any_of(m_cells, [](std::string_view cell) { return !trimmed(cell).empty(); }))
            return true;
    }
    return false;
}

bool CsvRows::skip()
{
    // A line that has no quote, and does not look blank, is one row whatever else it holds.
    const std::size_t end = lineEnd(m_offset);
    const bool isSimple = m_offset < end && upcoming('"', m_offset, m_nextQuote) > end &&
                          static_cast<unsigned char>(m_text[m_offset]) > ' ' && !endsCell(m_text[m_offset]);
    m_breaksInCells = 0;
    return isSimple ? endRow(end) : next();
}

bool CsvRows::isTooWide() const
{
    return m_cells.size() > limits::recordFields;
}

/// The next place of a character, or the end. `known` saves searching the same stretch for each row.
inline std::size_t CsvRows::upcoming(char wanted, std::size_t from, std::size_t& known) const
{
    if (known <= from)
        known = std::min(m_text.find(wanted, from), m_text.size());
    return known;
}

inline std::size_t CsvRows::lineEnd(std::size_t from)
{
    return std::min(upcoming('\n', from, m_nextFeed), upcoming('\r', from, m_nextReturn));
}

bool CsvRows::cutRow()
{
    if (m_offset == m_text.size())
        return false;
    m_cells.clear();
    m_unescaped.clear();
    m_breaksInCells = 0;
    m_hasOpenQuote = false;
    for (std::size_t at = m_offset;; ++at) {
        if (m_dialect.isPadded)
            at = behindSpaces(at);
        at = at < m_text.size() && m_text[at] == '"' ? cutQuotedCell(at) : cutPlainCell(at);
        if (at == m_text.size() || m_text[at] != m_dialect.separator)
            return endRow(at);
        if (isTooWide())
            return endRow(lineEnd(at));
    }
}

bool CsvRows::endRow(std::size_t end)
{
    const std::string_view rest = m_text.substr(end);
    if (!m_isWhole && (rest.empty() || rest == "\r"))
        return false;
    m_offset = end + (rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    m_line = m_nextLine;
    m_nextLine += m_breaksInCells + 1;
    return true;
}

std::size_t CsvRows::behindSpaces(std::size_t at) const
{
    while (at < m_text.size() && (m_text[at] == ' ' || m_text[at] == '\t') && m_text[at] != m_dialect.separator)
        ++at;
    return at;
}

inline std::size_t CsvRows::cutPlainCell(std::size_t begin)
{
    const std::string_view line = m_text.substr(0, lineEnd(begin));
    const std::size_t end = std::min(line.find(m_dialect.separator, begin), line.size());
    std::string_view& cell = m_cells.emplace_back(m_text.data() + begin, end - begin);
    if (m_dialect.isPadded)
        cell = trimmed(cell);
    return end;
}

std::size_t CsvRows::cutQuotedCell(std::size_t begin)
{
    std::size_t close = m_text.find('"', begin + 1);
    bool hasEscapes = false;
    for (; close < m_text.size() - 1 && m_text[close + 1] == '"'; close = m_text.find('"', close + 2))
        hasEscapes = true;
    if (close == std::string_view::npos && !m_isWhole)
        return m_text.size();
    const std::size_t end = close == std::string_view::npos ? close : behindSpaces(close + 1);
    std::string_view cell = m_text.substr(begin + 1, close - begin - 1);
    if (end == std::string_view::npos || (end < m_text.size() && !endsCell(m_text[end]))) {
        m_hasOpenQuote |= end == std::string_view::npos || cell.find_first_of("\r\n") != std::string_view::npos;
        const std::size_t plainEnd = cutPlainCell(begin);
        if (std::string_view& plain = m_cells.back(); plain.size() > 1 && plain.ends_with('"'))
            plain = plain.substr(1, plain.size() - 2);
        return plainEnd;
    }
    m_breaksInCells += lineBreaksIn(cell);
    if (hasEscapes) {
        std::string& unescaped = m_unescaped.emplace_front();
        for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1)
            unescaped += cell[i];
        cell = unescaped;
    }
    m_cells.push_back(cell);
    return end;
}

namespace {

bool needsQuotes(char c, char separator)
{
    // A spreadsheet may take a semicolon or a tab for the separator, and what follows for a cell of its own.
    static constexpr auto isSpecial = [] {
        std::array<bool, 256> table{};
        for (const char special : {';', '\t', '"', '\n', '\r'})
            table[static_cast<unsigned char>(special)] = true;
        return table;
    }();
    return isSpecial[static_cast<unsigned char>(c)] || c == separator;
}

} // namespace

void CsvRowWriter::add(std::string_view text, bool isText)
{
    constexpr std::size_t room = 256;
    if (m_out.size() <= m_size + text.size())
        m_out.resize(m_size + text.size() + room);
    const char separator = m_separator;
    char* cell = m_out.data() + m_size;
    std::size_t length = 0;
    for (; length < text.size() && !needsQuotes(text[length], separator); ++length)
        cell[length] = text[length];
    if (length == text.size() && !(isText && needsApostrophe(text))) [[likely]] {
        cell[length] = separator;
        m_size += length + 1;
        return;
    }
    m_out.resize(m_size);
    appendCsvCell(m_out, text, isText, separator);
    m_size = (m_out += separator).size();
}

void CsvRowWriter::finish()
{
    m_out.resize(m_size);
    m_out.back() = '\n';
}

void appendCsvCell(std::string& out, std::string_view text, bool isText, char separator)
{
    const bool isQuoted = std::ranges::any_of(text, [&](char c) { return needsQuotes(c, separator); });
    if (isQuoted)
        out += '"';
    if (isText && needsApostrophe(text))
        out += '\'';
    for (std::size_t quote = 0; isQuoted && (quote = text.find('"')) != std::string_view::npos;) {
        (out += text.substr(0, quote + 1)) += '"';
        text.remove_prefix(quote + 1);
    }
    out += text;
    if (isQuoted)
        out += '"';
}

} // namespace sluice
