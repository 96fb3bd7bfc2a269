#pragma once

#include "model/base/Error.h"
#include "model/value/Value.h"

#include <functional>
#include <map>
#include <set>
#include <span>

namespace sluice {

enum class RecordFormat { Csv, Json, JsonLines };

/// By the file's extension. Throws Error.
RecordFormat recordFormatOf(const QString& path);

/// What a reader may go by, where the file alone does not tell. In JSON, only what concerns dates counts.
struct RecordHints {
    enum class DateOrder { Unknown, DayFirst, MonthFirst };
    /// What a message about an ambiguous cell tells the person to set.
    struct Options {
        std::string_view decimalMark = "--decimal-mark";
        std::string_view dateOrder = "--date-order";
    };

    /// The names that will be looked for. They mark the header, and a header in another letter case takes their
    /// spelling.
    std::vector<std::string> names;
    /// Cells of these columns come as the type where they plainly are it; else as text, spelt so as to convert.
    std::map<std::string, Value::Type> types;
    /// Columns without a type whose cells come in ISO 8601 where they are dates, however those are spelt.
    std::set<std::string> mayBeDates;
    /// '.' or ','; 0 to tell it from the file.
    char decimalMark = 0;
    DateOrder dateOrder = DateOrder::Unknown;
    /// Columns that are not among `names` only pass through, so nothing in them is respelt: 1,2 may be a list.
    bool leavesOtherColumns = false;
    /// A row of totals at the end is no record.
    bool leavesOutTotals = false;
    Options options;
};

struct InputRecord {
    /// A map. In CSV, an empty cell is null, and an undeclared one is a number or boolean if it plainly is one.
    Value fields;
    std::size_t line = 0;
    /// Why this record alone is unfit, if it is.
    Message fault;
    /// In CSV: the text of each of `fields`. It lasts only as long as the call that hands the record over.
    std::span<const std::string_view> cells;
    std::shared_ptr<const void> cellOwner;

    /// A copy that owns its cells.
    InputRecord kept() const;
};

struct RecordHandler {
    std::function<void(const InputRecord&)> takeRecord;
    /// In CSV: told once, before any record, with the line of the header.
    std::function<void(const std::vector<std::string>&, std::size_t)> takeColumns;
};

/// Streams a CSV, JSON or JSON Lines file. Throws an Error, with the line, if the file as a whole cannot be read.
void readRecords(const QString& path, const RecordHints& hints, const RecordHandler& handler);
/// Here a faulty record is an Error too.
List readAllRecords(const QString& path, const RecordHints& hints = {});

} // namespace sluice
