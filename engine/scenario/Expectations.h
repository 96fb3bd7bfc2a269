#pragma once

#include "engine/scenario/NodeNames.h"

namespace sluice {

/// One key of a step's `expect`, beside what happened.
struct Expectation {
    std::string key;
    Value expected;
    /// In the shape of `expected`, so that it can take its place.
    Value actual;
    bool isMet = false;
};

/// Where an expectation is not met: in one member of a map, or else, with no `part`, as a whole.
struct Mismatch {
    std::string part;
    Value expected;
    /// Nothing if there is no such member.
    std::optional<Value> actual;
};
std::vector<Mismatch> mismatchesIn(const Expectation& unmet);

/// Throws Error for a misspelt key or node.
std::vector<Expectation> judge(const Value& expect, const Value& snapshot, const NodeNames& names);

/// An `expect` that the snapshot meets: where things stand and, after the last step, the data and the way taken.
Value expectationsFor(const Value& snapshot, bool isLast);

} // namespace sluice
