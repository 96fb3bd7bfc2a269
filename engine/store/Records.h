#pragma once

#include "engine/run/World.h"
#include "engine/store/RunStore.h"

#include <set>

namespace sluice {

/// Something that came to a record from outside.
struct RecordEvent {
    Milliseconds at = 0;
    /// Empty unless a person did it.
    std::string author;
    /// As a scenario spells it; or {"table": NODE, "rows": […]}, for what a lookup found in a database; or
    /// {"lost": NODE, "code": CODE}, for a record that the grid never began or, with "ranAway", that
    /// was put back to its start.
    Value step;
};

/// What a message or a signal and those who wait for it have in common. Keys that `==` takes for equal have one text.
struct Channel {
    Channel(std::string name, const Value& key);

    std::string name;
    std::string key;

    auto operator<=>(const Channel&) const = default;
};

/// A job that was started, and how it ended if that is known.
struct StartedJob {
    Serial since = 0;
    Milliseconds ended = 0;
    std::optional<JobResult> result;
};

/// A record at rest, in the spelling of the store.
struct StoredRecord {
    RecordId id;
    /// Of its processes' statuses, the one that most needs a person.
    std::string status;
    Milliseconds began = 0;
    std::optional<Milliseconds> due;
    /// Who is working on it, or was when they crashed.
    std::string holder;
    /// Where its row belongs in the output, while that waits for the messages of other records.
    std::optional<std::int64_t> place;
    std::string processes;
    std::string input;
    std::optional<std::string> jobs;
    std::string state;

    // These are only written.
    bool isNew = true;
    std::set<Channel> waits;
    std::vector<RecordEvent> newEvents;
};

/// Forgets which of its jobs were started.
void saveRecord(RunStore& store, const StoredRecord& record);
/// For one that has ended. It stays if a person did something to it, so that this can be looked up.
void forgetRecord(RunStore& store, RecordId id);
/// Gives their number.
std::int64_t removeEndedRecords(RunStore& store, std::int64_t run);
std::optional<StoredRecord> findRecord(RunStore& store, RecordId id);
std::vector<RecordEvent> eventsOf(RunStore& store, RecordId id);

void saveJob(RunStore& store, RecordId id, const StartedJob& job);
/// In the order in which their results were saved; those without one, last.
std::vector<StartedJob> startedJobsOf(RunStore& store, RecordId id);

/// Those of a run that come after this row, in order.
std::vector<RecordId> recordsAfter(RunStore& store, RecordId id);
/// Those whose rows are yet to be put in their places in the run's output, in order.
std::vector<RecordId> recordsWithPlace(RunStore& store, std::int64_t run);
void clearPlaces(RunStore& store, std::int64_t run);
/// Those that a program was working on when it ended, but for the ones that an interrupted run will come to.
std::vector<RecordId> abandonedRecords(RunStore& store);
/// Those that nobody holds and that have a timer due by then, the most overdue first.
std::vector<RecordId> dueRecords(RunStore& store, Milliseconds time);

/// The records that a query names in its first two columns.
std::vector<RecordId> recordsIn(sqlite::Query rows);

} // namespace sluice
