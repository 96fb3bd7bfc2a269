#pragma once

#include "model/refactor/Scenarios.h"
#include "model/refactor/Wiring.h"

// Nodes behave differently behind a connector than in its place: they work on a copy of the data, and hand it over
// only at their end. Each of these functions throws an Error if something in the project could tell the difference.

namespace sluice::refactor {

/// Some nodes that are to cross a connector, in either direction.
struct Crossing {
    /// Where they are now.
    const Wiring& wiring;
    std::string workflow;
    IdSet ids;

    const Wiring& caller;
    std::string callerId;
    /// What stands for them in the caller, and the node at which that begins.
    IdSet inCaller;
    const Node& entry;
};

/// `use` is the data that they share with the caller.
void requireNoRivals(const Crossing& crossing, const DataUse& use);
void requireNoMessageFlows(const Crossing& crossing);
void requireFailuresToTravelAlike(const Crossing& crossing);
void requireScenariosBlindToCall(const Crossing& crossing);
/// Routing keys and forms, which generic gateways test.
void requireRulesToSeeTheSame(const Crossing& crossing, bool movesKeys);

/// Whether a scenario's token may be among the nodes after the step at this index.
bool mayRestWithin(const Crossing& crossing, const Scenario& scenario, std::size_t step);
/// Whether a step changes a process's own data, which a callee does not see.
bool setsProcessData(const Value& step);

} // namespace sluice::refactor
