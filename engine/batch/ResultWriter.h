#pragma once

#include "engine/live/Outcome.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// Turns records and their outcomes into CSV, JSON or JSON Lines. A value that no row changed goes out as it came in.
class ResultWriter {
public:
    struct Layout {
        RecordFormat format = RecordFormat::JsonLines;
        char separator = ',';
        /// The input's columns. For JSON they are the first record's keys, and other fields go into `_extra`.
        std::vector<std::string> inputColumns;
        bool isInputCsv = false;
        std::int64_t firstRow = 1;
    };

    /// The format and the separator that a file's name asks for; with none, JSON Lines. Throws Error.
    static Layout layoutFor(const QString& path);

    ResultWriter(const Program& program, UnitIndex unit, Layout layout);

    void begin(std::string& out) const;
    void append(std::string& out, const InputRecord& input, const RecordOutcome& outcome, const Names& fields) const;
    void end(std::string& out, bool isEmpty) const;

private:
    struct Column {
        std::string name;
        Slot slot = none;
        std::optional<std::size_t> inputCell;
    };

    void appendCsv(std::string& out, const InputRecord& input, const RecordOutcome& outcome, const Names& fields) const;
    Map fieldsOf(const InputRecord& input, const RecordOutcome& outcome, const Names& fields) const;

    Layout m_layout;
    std::vector<Column> m_columns;
    std::set<std::string> m_columnNames;
    std::size_t m_compiledFields;
};

} // namespace sluice
