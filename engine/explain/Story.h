#pragma once

#include "engine/explain/Reason.h"

namespace sluice {

/// What one step did, and why.
struct Story {
    struct Change {
        StoreId store = none;
        bool isVariable = false;
        std::string name;
        std::optional<Value> before;
        Value after;
    };
    /// What happened at one node. A step has several of these if it released a join, a scope or a caller.
    struct Event {
        enum class Type { Input, Left, Parked, Waits, Opened, Ended, Dropped, Failed };

        Type type = Type::Left;
        NodeIndex node = none;
        ProcessId process = none;
        Message summary; ///< "Left by 'open'", "Parked, 2 of 4"
        std::vector<Reason> reasons;
        std::vector<FlowIndex> flows;
    };

    std::vector<Event> events;
    std::vector<Change> changes;

    /// The events in one line.
    Message summary(const Program& program) const;
};

/// "Completed 'Review'", "Moved the clock by PT1H": what a scenario's step does.
Message describeInput(const Value& step);

} // namespace sluice
