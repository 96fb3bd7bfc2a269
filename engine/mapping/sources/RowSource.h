#pragma once

#include "engine/mapping/Mapping.h"
#include "model/records/DataCell.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// Rows from a file or a database, a few at a time. All of it throws Error.
class RowSource {
public:
    using Take = std::function<void(const CellRow&)>;

    RowSource() = default;
    virtual ~RowSource() = default;
    Q_DISABLE_COPY_MOVE(RowSource)

    /// Hands over some more rows, each with a cell for each column; false if there are no more after these.
    /// A database has no lines, so its rows count from 1.
    virtual bool read(const Take& take) = 0;

    std::vector<std::string> columns;
};

/// JSON has no header, so its columns are the hints' names and, if asked for, the fields that its records have.
enum class JsonColumns { Named, OfFirstRecords, OfAllRecords };

std::unique_ptr<RowSource> openFileSource(const QString& path, const RecordHints& hints, JsonColumns columns,
                                          const std::stop_token& stop);
/// Whatever the query says, nothing in the database changes.
std::unique_ptr<RowSource> openDatabaseSource(const Place& place, const std::stop_token& stop);

} // namespace sluice
