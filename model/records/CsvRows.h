#pragma once

#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

namespace sluice {

struct CsvDialect {
    char separator = ',';
    /// It has spaces around its separators, which are no part of the cells.
    bool isPadded = false;
};

/// Cuts text into rows, whose cells are views into it. Rows whose cells are all blank are left out.
/// A quote that does not close a cell is an ordinary character, so one broken row never swallows those below it.
class CsvRows {
public:
    /// Unless the text `isWhole`, a row that might go on behind its end is left alone.
    CsvRows(std::string_view text, CsvDialect dialect, std::size_t firstLine = 1, bool isWhole = true)
        : m_text(text), m_dialect(dialect), m_isWhole(isWhole), m_nextLine(firstLine)
    {
    }

    /// Moves to the next row; false if there is none.
    bool next();
    /// The same, but quicker, and the cells are not to be read.
    bool skip();

    /// Valid until the next move.
    const std::vector<std::string_view>& cells() const { return m_cells; }
    std::size_t line() const { return m_line; }
    bool hasOpenQuote() const { return m_hasOpenQuote; }
    /// It has more cells than a record may have fields. The rest of its line was passed over.
    bool isTooWide() const;

    /// Where the rows that have been passed end.
    std::size_t offset() const { return m_offset; }
    std::size_t nextLine() const { return m_nextLine; }

private:
    bool cutRow();
    std::size_t cutPlainCell(std::size_t begin);
    std::size_t cutQuotedCell(std::size_t begin);
    bool endRow(std::size_t end);
    std::size_t behindSpaces(std::size_t at) const;
    bool endsCell(char c) const { return c == m_dialect.separator || c == '\n' || c == '\r'; }
    std::size_t upcoming(char wanted, std::size_t from, std::size_t& known) const;
    std::size_t lineEnd(std::size_t from);

    std::string_view m_text;
    CsvDialect m_dialect;
    bool m_isWhole;
    std::size_t m_offset = 0;
    std::size_t m_nextLine;

    std::vector<std::string_view> m_cells;
    std::forward_list<std::string> m_unescaped;
    std::size_t m_line = 0;
    std::size_t m_breaksInCells = 0;
    bool m_hasOpenQuote = false;

    std::size_t m_nextFeed = 0;
    std::size_t m_nextReturn = 0;
    std::size_t m_nextQuote = 0;
};

/// Whether a spreadsheet would run this text as a formula, or it is such text behind apostrophes.
inline bool needsApostrophe(std::string_view text)
{
    for (const char c : text) {
        if (c != '\'')
            return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r';
    }
    return false;
}

/// Adds one cell, quoted if it has to be.
void appendCsvCell(std::string& out, std::string_view text, bool isText, char separator);

/// Adds a row to a text, which must be left alone until `finish`. Most cells it copies as it checks them.
class CsvRowWriter {
public:
    CsvRowWriter(std::string& out, char separator) : m_out(out), m_size(out.size()), m_separator(separator) {}

    void add(std::string_view text, bool isText);
    /// After at least one cell.
    void finish();

private:
    std::string& m_out;
    std::size_t m_size; ///< What lies behind is room.
    char m_separator;
};

} // namespace sluice
