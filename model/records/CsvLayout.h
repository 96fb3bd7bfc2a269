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
    };

    CsvDialect dialect;
    std::size_t headerLine = 0; ///< 0 if the file is empty.
    std::vector<Column> columns;
    char decimalMark = 0;
    RecordHints::DateOrder dateOrder = RecordHints::DateOrder::Unknown;
    RecordHints::Options options;
};

/// Throws Error.
CsvLayout findCsvLayout(std::string_view beginning, const RecordHints& hints);

} // namespace sluice
