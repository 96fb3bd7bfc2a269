#pragma once

#include "model/base/Files.h"
#include "model/records/CsvLayout.h"
#include "model/records/DataCell.h"
#include "model/records/JsonDates.h"

namespace sluice {

/// Some 64 kB of records that follow one another. It needs nothing else, so any thread may read it at any later time.
class RecordChunk {
public:
    /// In records, the faulty ones included; never 0.
    std::size_t size() const { return m_size; }
    /// Its text, as it stands in the file.
    std::string_view bytes() const { return m_bytes; }

    /// Converts the records, in their order. It throws only what `take` throws.
    void forEach(const std::function<void(const InputRecord&)>& take) const;
    /// For CSV alone: the rows without any Value being made.
    void forEachRow(const std::function<void(const CellRow&)>& take) const;

private:
    friend class RecordSource;

    std::string m_bytes;
    std::size_t m_firstLine = 1;
    std::size_t m_size = 0;
    std::shared_ptr<const CsvLayout> m_layout;
    /// Those of a .json file, which is refused as a whole if any part of it does not parse.
    std::vector<InputRecord> m_parsed;
    /// Null where no field of JSON records is a date.
    std::shared_ptr<const JsonDates> m_dates;
};

/// Cuts a CSV, JSON or JSON Lines file into chunks, the same ones each time. It throws an Error, with the file and the
/// line, if the file as a whole cannot be read.
class RecordSource {
public:
    RecordSource(const QString& path, const RecordHints& hints);

    RecordFormat format() const { return m_format; }
    /// Empty unless it is CSV.
    const std::vector<std::string>& columns() const { return m_columns; }
    /// 0 if there is no header.
    std::size_t headerLine() const { return m_layout ? m_layout->headerLine : 0; }
    /// Null unless it is CSV.
    const CsvLayout* layout() const { return m_layout.get(); }

    /// Nothing at the end.
    std::optional<RecordChunk> next();
    /// The part of the file that has been handed out, from 0 to 1.
    double progress() const;

private:
    void fill(std::size_t bytes);
    void readHeader(const RecordHints& hints);
    void attachDates(RecordChunk& chunk);
    /// Each gives the length of the whole records at the start of the buffer, and moves the place on behind them.
    std::size_t cutCsv(RecordChunk& chunk);
    std::size_t cutJsonLines(RecordChunk& chunk);
    std::size_t cutJson(RecordChunk& chunk);

    RecordFormat m_format;
    InputFile m_file;
    std::shared_ptr<const CsvLayout> m_layout;
    std::shared_ptr<JsonDates> m_dates;
    bool m_knowsDateOrder = false;
    std::vector<std::string> m_columns;
    std::string m_buffer;
    bool m_isAllRead = false;
    std::size_t m_bytesCut = 0;
    Position m_place{1, 1}; ///< Of the start of the buffer.
};

} // namespace sluice
