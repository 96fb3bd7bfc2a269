#pragma once

#include "engine/live/Control.h"

namespace sluice {

class Engine;
class Trip;

/// What became of one record's own process. It points into a State, and is cheap to make.
struct RecordOutcome {
    std::int64_t row = 0;
    Process::Status status = Process::Status::Failed;
    std::string_view end;
    std::string error;
    /// Null for a record that could not be read.
    const Store* record = nullptr;
};

/// What the `_error` column says of a process; empty unless it has failed or is stuck.
Message troubleOf(const Engine& engine, ProcessId process);
RecordOutcome outcomeOf(Trip& trip);
RecordResult resultOf(Trip& trip);

} // namespace sluice
