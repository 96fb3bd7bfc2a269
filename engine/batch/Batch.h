#pragma once

#include "engine/batch/Feed.h"
#include "engine/batch/Ledger.h"
#include "engine/batch/Runnable.h"

namespace sluice {

/// One run, from its start or its last checkpoint to its end.
class Batch {
public:
    Batch(Desk& desk, Router& router, Plan plan, ResultSink sink);

    RunSummary run();

private:
    void route();
    void showProgress();

    // Threads.cpp
    /// For a workflow without jobs, whose records come to rest at once.
    void routeOnThreads();
    Portion routePiece(const Feed::Piece& piece, Trip& trip) const;

    // Admission.cpp
    /// Begins each record only when a job of its own could start. With a failure, new records fail with that.
    void routeWithJobs(const Failure* failure = nullptr);
    void admit(std::int64_t row, const InputRecord& input, const Failure* failure);
    void conclude(std::int64_t row, Portion portion);
    void turn(bool waits);

    // Grid.cpp
    void routeOnGrid();
    void planParts();
    void submitParts();
    void gatherPart(std::size_t part);
    void takeOverPart(std::size_t part, const Failure& ifUnfinished);

    Desk& m_desk;
    Router& m_router;
    Plan m_plan;
    Feed m_feed;
    RecordReporter m_reporter;
    Ledger m_ledger;
    Milliseconds m_nextProgress = 0;

    /// Records beyond the checkpoint that an earlier attempt began.
    std::set<std::int64_t> m_begunRows;
    /// Results that wait for an earlier record's.
    std::map<std::int64_t, Portion> m_early;
    std::size_t m_earlyBytes = 0;
    Milliseconds m_nextTurn = 0;
};

/// Nothing if the run has finished meanwhile, or another program is working on it.
std::optional<RunSummary> resumeRun(Desk& desk, std::int64_t run, const ResultSink& sink, bool acceptsChangedInput);
/// Ends an interrupted run without its output. Its stored records stay.
void giveUpRun(RunStore& store, StoredRun run);

} // namespace sluice
