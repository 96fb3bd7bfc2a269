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
    const std::size_t end = std::min(upcoming('\n', m_nextFeed), upcoming('\r', m_nextReturn));
    const bool isSimple = m_offset < end && upcoming('"', m_nextQuote) > end &&
                          static_cast<unsigned char>(m_text[m_offset]) > ' ' && !endsCell(m_text[m_offset]);
    m_breaksInCells = 0;
    return isSimple ? endRow(end) : next();
}

bool CsvRows::isTooWide() const
{
    return m_cells.size() > limits::recordFields;
}

/// The next place of a character, or the end. `known` saves searching the same stretch for each row.
std::size_t CsvRows::upcoming(char wanted, std::size_t& known) const
{
    if (known <= m_offset)
        known = std::min(m_text.find(wanted, m_offset), m_text.size());
    return known;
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
        if (isTooWide()) {
            const std::string_view line = m_text.substr(0, m_text.find('\n', at));
            return endRow(std::min(line.find('\r', at), line.size()));
        }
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
    std::size_t end = begin;
    while (end < m_text.size() && !endsCell(m_text[end]))
        ++end;
    const std::string_view cell(m_text.data() + begin, end - begin);
    m_cells.push_back(m_dialect.isPadded ? trimmed(cell) : cell);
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

bool needsApostrophe(std::string_view text)
{
    for (const char c : text) {
        if (c != '\'')
            return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r';
    }
    return false;
}

void appendCsvCell(std::string& out, std::string_view text, bool isText, char separator)
{
    // A spreadsheet may take a semicolon or a tab for the separator, and what follows for a cell of its own.
    static constexpr auto isSpecial = [] {
        std::array<bool, 256> table{};
        for (const char c : {';', '\t', '"', '\n', '\r'})
            table[static_cast<unsigned char>(c)] = true;
        return table;
    }();
    const bool isQuoted =
        std::ranges::any_of(text, [&](char c) { return isSpecial[static_cast<unsigned char>(c)] || c == separator; });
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
