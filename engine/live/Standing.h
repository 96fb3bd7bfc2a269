#pragma once

#include "engine/run/Engine.h"
#include "engine/scenario/NodeNames.h"

// Where a record's processes stand, in words that need no project: what the queue lists.

namespace sluice {

/// One thing that a process waits for, or that has gone wrong in it.
struct QueueEntry {
    enum class Kind { Incident, Person, Choice, Job, Retry, Timer, Message, Signal, Condition, Join };

    Kind kind = Kind::Incident;
    /// As a scenario names it, and as a person does.
    std::string node;
    std::string label;
    /// An incident's code, the name of a message or signal, or a manual task's team.
    std::string code;
    /// An incident's.
    std::string message;
    /// A message's.
    Value key;
    /// A timer's, or a retry's.
    std::optional<Milliseconds> due;
    /// The node itself, in the version that runs. It is not stored, so only `standingOf` gives it.
    NodeIndex place = none;
};

struct ProcessStanding {
    Process::Status status = Process::Status::Completed;
    /// Incidents first, and within a kind the oldest.
    std::vector<QueueEntry> entries;
};

/// By process.
std::vector<ProcessStanding> standingOf(const Engine& engine, const NodeNames& names);
std::string standingText(const std::vector<ProcessStanding>& processes);
std::vector<ProcessStanding> parseStanding(std::string_view text);

/// A list or a map is listed as a short text.
Value keyAsListed(const Value& key);
Value entryValue(const QueueEntry& entry);
/// "'Approve' waits for a person", "CommandFailed at 'Load': …".
Message describeEntry(const QueueEntry& entry);

/// Failed, stuck or waiting: something can still be done about it.
bool isOpen(Process::Status status);
/// Of all its processes, the status that most needs a person; if none is open, the first process's.
Process::Status gravestStatus(const State& state);
std::optional<Process::Status> statusNamed(std::string_view name);

} // namespace sluice
