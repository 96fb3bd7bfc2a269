#pragma once

#include "engine/run/State.h"
#include "engine/store/Records.h"
#include "model/base/Account.h"

#include <functional>
#include <stop_token>

namespace sluice {

/// All that it takes to play one record's trip again, besides its project.
struct Replay {
    std::int64_t row = 0;
    Milliseconds began = 0;
    Value input;
    std::vector<RecordEvent> history;
};

/// The scenario in which the debugger plays it. No job runs: each ends as it did.
Value scenarioOf(const Program& program, UnitIndex unit, std::uint64_t seed, const Replay& replay);

/// What has become of one record.
struct RecordResult {
    /// Its run is 0 if that was not in the store at the time.
    RecordId id;
    Process::Status status = Process::Status::Failed;
    std::string end;
    std::string error;
    Value fields;
    /// Of a record that could not be read, the input is null. The history is whole only for one that a run reports.
    Replay replay;
};

struct RunProgress {
    std::int64_t records = 0;
    /// How much of the input that is, from 0 to 1.
    double fraction = 0;
    std::size_t runningJobs = 0;
};

/// How a run, or work on the queue, is to go about it. The callbacks come one at a time, though not all on one thread.
struct RunControl {
    /// Empty for the user's own.
    QString store;
    /// How many jobs may run at once.
    std::size_t jobs = 8;
    /// Who is recorded as having done it.
    std::string author = accountName().toStdString();
    /// Once it is signalled, nothing more is begun. Jobs that run get three seconds, and are then cancelled.
    std::stop_token stop;

    std::function<void(const Message&)> tell = [](const Message&) {};
    /// About five times a second.
    std::function<void(const RunProgress&)> showProgress = [](const RunProgress&) {};
    /// If it is set: for each record that has come to rest. In a run they come in order, but for those that await
    /// other records' messages.
    std::function<void(RecordResult)> takeResult;
};

} // namespace sluice
