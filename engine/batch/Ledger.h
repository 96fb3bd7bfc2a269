#pragma once

#include "engine/batch/Plan.h"
#include "engine/batch/RecordReporter.h"
#include "engine/batch/Spool.h"
#include "engine/live/Desk.h"

namespace sluice {

/// Takes a run's results in the order of its input. At a checkpoint, the output so far goes to the disk, and then one
/// transaction says how far that is and stores those records that stay. A resumed run goes on from there.
class Ledger {
public:
    /// Goes on from the run's last checkpoint, if it has one.
    Ledger(Desk& desk, Router& router, Plan& plan, const RecordReporter& reporter, ResultSink sink);

    const RunSummary& summary() const { return m_summary; }
    /// The rows up to this one are done.
    std::int64_t routed() const { return m_run.routed; }
    std::int64_t bytes() const { return m_bytes; }
    bool isComplete() const { return m_isComplete; }
    /// Is kept with each checkpoint, for the grid.
    Value gridProgress;

    void add(Portion portion);
    void write(std::string_view text);
    /// Puts the run in the store, if it is not there yet.
    void enrol();
    void checkpoint();
    /// Makes a checkpoint if it is time for one, and if it would be of use.
    void checkpointIfDue();
    /// After a stop or an error. False if the run leaves no trace, since doing it again is all the same.
    bool keepForResuming(bool hasFailed);

    /// All rows have been added.
    void complete();
    /// Once messages have been delivered: puts the output in place, and ends the run.
    void finish();

private:
    void writeWithHeldRows(const ResultSink& sink, const std::vector<RecordId>& held, std::vector<RecordId>& ended);
    void placeOutput(std::vector<RecordId>& ended);
    void supersedeEarlierRuns();
    bool mayHaveDoneJobs() const;
    Value progress() const;

    Desk& m_desk;
    Router& m_router;
    StoredRun& m_run;
    Plan& m_plan;
    const RecordReporter& m_reporter;
    ResultSink m_sink;
    std::optional<Spool> m_spool;

    RunSummary m_summary;
    std::int64_t m_bytes = 0;
    bool m_isComplete = false;
    /// Since the last checkpoint.
    std::vector<StoredRecord> m_records;
    std::vector<PostedMessage> m_messages;
    std::vector<std::int64_t> m_ended;
    Milliseconds m_nextCheckpoint;
    bool m_canDoWithoutStore = false;
};

} // namespace sluice
