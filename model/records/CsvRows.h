#pragma once

#include <QtGlobal>

#include <memory>
#include <string>
#include <vector>

struct csv_parser;

namespace sluice {

struct CsvRow {
    std::vector<std::string> cells;
    std::size_t line = 0;
};

/// Cuts bytes into rows, with libcsv. Rows whose cells are all blank are left out.
class CsvRows {
public:
    /// `trims` takes off the spaces around cells that are not quoted.
    CsvRows(char separator, bool trims);
    ~CsvRows();
    Q_DISABLE_COPY_MOVE(CsvRows)

    /// The rows that these bytes complete. No bytes are the end of the file. Throws Error.
    std::vector<CsvRow> feed(std::string_view bytes);

private:
    void addCell(std::string_view text);
    void endRow(int terminator);

    std::unique_ptr<csv_parser> m_parser;
    std::vector<CsvRow> m_rows;
    CsvRow m_row;
    std::size_t m_line = 1;
    std::size_t m_bytesInRow = 0;
    bool m_followsReturn = false;
};

/// Whether a spreadsheet would run this text as a formula, or it is such text behind apostrophes.
bool needsApostrophe(std::string_view text);
/// Adds one cell, quoted if it has to be.
void appendCsvCell(std::string& out, std::string_view text, bool isText, char separator);

} // namespace sluice
