#pragma once

#include "model/records/CsvRows.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// How a CSV file is laid out, as far as its beginning tells.
struct CsvLayout {
    struct Column {
        std::string name;
        std::optional<Value::Type> type;
        bool onlyPassesThrough = false;
        bool mayHoldDates = false;
    };
    struct Totals {
        std::size_t line = 0; ///< 0 if there is no such row.
        bool addsUp = false;
    };

    /// The beginning should hold so many, however wide they are.
    static constexpr std::size_t leastSampleRows = 50;

    CsvDialect dialect;
    std::size_t headerLine = 0; ///< 0 if the file is empty.
    std::vector<Column> columns;
    char decimalMark = 0;
    RecordHints::DateOrder dateOrder = RecordHints::DateOrder::Unknown;
    RecordHints::Options options;
    Totals totals;

    bool leavesOut(std::size_t line) const { return line == totals.line && totals.addsUp; }
};

/// Throws Error.
CsvLayout findCsvLayout(std::string_view beginning, const RecordHints& hints);

} // namespace sluice
