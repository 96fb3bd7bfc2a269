#pragma once

#include "engine/mapping/MappedSource.h"
#include "engine/mapping/targets/RowSpool.h"
#include "engine/mapping/targets/RowTarget.h"

namespace sluice {

struct MappingOutcome {
    std::int64_t sourceRows = 0;
    /// Those that were added; with no target, those that would have been.
    std::int64_t targetRows = 0;
    std::int64_t errorRows = 0;
    /// The place and the cause of the first error row.
    Message firstError;
    /// On Spark: the rows that it left to Sluice, which are the error rows and rare cases that it cannot do exactly.
    std::int64_t rowsLeftBySpark = 0;
};

/// Sends each row of a source where it belongs: to the target, to the file of error rows, or nowhere.
class Load {
public:
    /// The mapping and the source must outlive it. All of it throws Error, and the target is then as it was.
    Load(const Mapping& mapping, MappedSource& source, const std::stop_token& stop);

    /// Each row of the source goes through one of these three: to be mapped here, or as it was mapped elsewhere.
    void map(const CellRow& row);
    void keep(std::span<const DataCell> mapped, std::size_t line);
    void leaveOut() { ++m_outcome.sourceRows; }

    /// Adds the rows to the target, unless there were too many errors.
    MappingOutcome finish();

private:
    void add(std::span<const DataCell> mapped, std::size_t line);
    void reject(const CellRow& row, const std::vector<std::string>& columns, const Message& cause);
    bool hasFailed() const { return m_outcome.errorRows > m_mostErrors; }
    void saveErrorRows();

    const Mapping& m_mapping;
    MappedSource& m_source;
    std::stop_token m_stop;
    std::int64_t m_mostErrors;
    std::unique_ptr<RowTarget> m_target;
    RowSpool m_errors;
    MappingOutcome m_outcome;
};

} // namespace sluice
