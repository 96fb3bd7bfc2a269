#pragma once

#include "engine/live/Standing.h"
#include "engine/store/Runs.h"

namespace sluice {

/// Names a stored process: "3:17" is record 17 of run 3, and "3:17.2" the second process that it started.
struct ProcessRef {
    RecordId record;
    ProcessId process = 0;

    std::string text() const;
    auto operator<=>(const ProcessRef&) const = default;
};

struct QueueFilter {
    /// The path of a project file.
    QString project;
    std::int64_t run = 0;
    /// By default, those that have failed, are stuck or wait.
    std::optional<Process::Status> status;
    bool includesEnded = false;
    /// Only those with an incident of this code.
    std::string code;
    /// An id, or a text in an entry or in the record as it came in.
    std::string search;
};

struct QueuedProcess : ProcessStanding {
    ProcessRef ref;
    Milliseconds began = 0;
    QString project;
    std::string workflow;
};

// For a store that does not exist, these find nothing.

std::vector<StoredRun> runsIn(RunStore& store, const QueueFilter& filter);
/// In the order of their ids: the processes of at most so many records, beginning behind `after`. It is short of that
/// only at the end.
std::vector<QueuedProcess> listProcesses(RunStore& store, const QueueFilter& filter, RecordId after,
                                         std::size_t records);
/// The records that have such a process.
std::int64_t countRecords(RunStore& store, const QueueFilter& filter);
/// The fields with which a record came in; null if they take more than a few kilobytes, as a listing has no time for.
Value shortInputOf(RunStore& store, RecordId id);
/// By run: when the first timer of a resting record is due. Runs that are under way or interrupted are left out.
std::map<std::int64_t, Milliseconds> firstTimers(RunStore& store, const QueueFilter& filter);
/// The run may be left out of the id where that leaves no doubt. Throws Error.
ProcessRef findProcess(RunStore& store, const QueueFilter& filter, std::string_view id);

} // namespace sluice
