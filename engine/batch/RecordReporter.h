#pragma once

#include "engine/batch/ResultWriter.h"
#include "engine/batch/Summary.h"
#include "engine/live/Trip.h"
#include "engine/store/Messages.h"

namespace sluice {

/// All that has come of some records in a row. Places count from the start of its text.
struct Portion {
    std::string text;
    RunSummary summary;
    /// What the store is to get, and the rows that it can forget.
    std::vector<StoredRecord> records;
    std::vector<PostedMessage> messages;
    std::vector<std::int64_t> ended;
    std::vector<RecordResult> results;
};

/// Writes down records that have come to rest. Any number of threads may use one.
class RecordReporter {
public:
    RecordReporter(const Program& program, UnitIndex unit, ResultWriter::Layout layout, bool wantsResults);

    const ResultWriter& writer() const { return m_writer; }
    /// Whether a record may have to wait for others before its row can be written.
    bool mayHoldRows() const { return !m_keyedRefs.empty(); }

    /// For a record that could not be read.
    void refuse(std::int64_t row, const InputRecord& input, Portion& portion) const;
    void conclude(Trip& trip, const InputRecord& input, Portion& portion) const;
    /// Its row and its figures, as it stands.
    void report(Trip& trip, const InputRecord& input, Portion& portion) const;

private:
    bool awaitsOthers(const Engine& engine) const;

    const Program& m_program;
    ResultWriter m_writer;
    bool m_wantsResults;
    /// The messages that a node throws with a key, which are the ones that can reach another record.
    std::set<std::string> m_keyedRefs;
};

} // namespace sluice
