#pragma once

#include "engine/run/State.h"

namespace sluice {

struct RunSummary {
    static constexpr std::size_t mostExamples = 5;

    std::int64_t records = 0;
    std::int64_t visits = 0;
    /// By status, of all processes: those that connectors started too.
    std::array<std::int64_t, std::size_t(Process::Status::Completed) + 1> processes{};
    /// The first few failures, and the first few messages that nobody took.
    std::vector<Message> failures;
    std::vector<Message> untakenMessages;
    std::int64_t untakenCount = 0;
    /// The lines that tell the path of the record to be explained.
    std::vector<Message> explanation;

    /// How many records stay in the store, and where.
    std::int64_t stored = 0;
    std::int64_t run = 0;
    QString store;
    /// It was stopped before its end. If it has a `run`, that can be resumed.
    bool wasStopped = false;

    std::int64_t count(Process::Status status) const { return processes[std::size_t(status)]; }
    /// Adds the figures of later records.
    void add(const RunSummary& later);
    void noteUntaken(std::int64_t row, const KeptMessage& message);

    Value toValue() const;
    static RunSummary from(const Value& stored);

    /// "10 completed, 2 failed"
    Message counts() const;
    /// "Records: 12 (10 completed, 2 failed). Node visits: 96."
    Message headline() const;
};

} // namespace sluice
