#pragma once

#include "engine/batch/Run.h"
#include "engine/live/Actions.h"
#include "engine/live/Desk.h"
#include "engine/queue/Listing.h"

namespace sluice {

/// All that the store knows of one process.
struct ProcessDetails {
    QueuedProcess process;
    /// Two maps, as they are now.
    Value record;
    Value variables;
    /// Who began its run.
    std::string author;
    /// The project as it was when the run began, and the scenario that plays the record's history on it.
    std::shared_ptr<const Program> program;
    Replay replay;
    Value scenario;
    /// The end event that it came to last, if any.
    NodeIndex end = none;

    /// Its start, and what has come to it since. The clock counts only where a timer came due.
    std::vector<RecordEvent> eventsToTell() const;
    /// "Approve: Completed", "Load: Its job failed".
    Message describe(const RecordEvent& event) const;
};

struct QueueOutcome {
    /// The processes that it was done to.
    std::int64_t done = 0;
    /// Why it could not be done to others: the first few, and their number.
    std::vector<Message> refusals;
    std::int64_t refused = 0;
    /// The records that moved, counted by the status that most needs a person.
    std::map<Process::Status, std::int64_t> statuses;
    /// Of the runs that were resumed.
    std::vector<RunSummary> runs;
    bool wasStopped = false;
};

/// Works on the processes that runs have left in a store. Each call returns once they have come to rest again, their
/// jobs done, and throws Error if it can do nothing at all. One thread at a time may use it.
class Queue {
public:
    explicit Queue(RunControl control) : m_desk(std::move(control)) {}

    /// For the functions of Listing.h.
    RunStore& store() { return m_desk.store; }
    ProcessDetails show(ProcessRef ref);
    /// Those that `resume` would finish.
    std::vector<StoredRun> interruptedRuns(const QueueFilter& filter);

    QueueOutcome act(const std::vector<ProcessRef>& refs, const QueueAction& action);
    /// To all that the filter admits. If that names a code, only those incidents are restarted or skipped. Cancelling
    /// all of a run that was interrupted also gives up its output.
    QueueOutcome actOnAll(const QueueFilter& filter, QueueAction action);
    /// A signal goes to all who wait for it, and a message to the oldest. If none waits, a message with a key is kept,
    /// and `done` is 0.
    QueueOutcome send(const QueueFilter& filter, const QueueAction& action);

    struct Resumption {
        /// It goes on firing timers until it is stopped.
        bool watches = false;
        bool acceptsChangedInput = false;
        /// For the rest of a run that had no output file.
        ResultSink sink;
        /// Only this record is woken, and no run is finished.
        std::optional<RecordId> only;
    };
    /// Finishes interrupted runs, and fires the timers that are due.
    QueueOutcome resume(const QueueFilter& filter, const Resumption& resumption);

    /// As in Export.h.
    RunSummary exportResults(std::int64_t run, const QString& output, const ResultSink& sink = {});
    /// Only fires the timers that are due, and only in these runs.
    QueueOutcome fireTimers(const std::set<std::int64_t>& runs);
    /// Removes the records that have ended, with their history, and gives their number.
    std::int64_t prune(const QueueFilter& filter);

private:
    void order(ProcessRef ref, const QueueAction& action);
    /// An error that is the store's own, and not the process's, ends all work.
    void tryTo(const std::string& subject, const std::function<void()>& work);
    QueueOutcome finishing(const std::function<void()>& work);
    /// False for a part of a grid run, where nothing else is to be done.
    bool resumeRuns(const QueueFilter& filter, const Resumption& resumption);
    void wake(const QueueFilter& filter, std::optional<RecordId> only);
    void wake(RecordId id);

    Desk m_desk;
    QueueOutcome m_outcome;
    /// Those that could not be woken, and are not tried again and again.
    std::set<RecordId> m_unfit;
};

} // namespace sluice
