#pragma once

#include "engine/program/Program.h"

#include <set>

namespace sluice::testing {

/// What every order of steps, every input and all data lead to, from the start of one workflow. It shares nothing with
/// the checker but the engine, and evaluates the real conditions, on each value that a field can have at each step.
struct Truth {
    /// False if it gave up on some states, for too many of them or of tokens. The rest is then true, but not all.
    bool isWhole = true;
    bool deadlocks = false;
    /// A pool can wait for a message that no other will send.
    bool waitsInVain = false;
    /// Some state leads to no end.
    bool hasTrap = false;
    /// A gateway, Join or task can fail. That ends a loop, though the checker does not count it as a way out.
    bool canFail = false;
    bool isUnsafe = false;
    std::set<NodeIndex> reached;
};

Truth searchExhaustively(const Program& program, UnitIndex unit, bool withNull);

} // namespace sluice::testing
