#pragma once

#include "engine/explain/Reason.h"
#include "engine/run/Engine.h"

// Why a token stands where it does, read from the counts that the engine itself goes by.

namespace sluice {

struct WaitExplanation {
    Message headline;
    /// A join's inputs or branches; a wait's timers and messages; a token's incidents.
    std::vector<Reason> reasons;
    /// The flows that a join still needs a token on, and the tokens that can bring one.
    std::vector<FlowIndex> awaitedFlows;
    std::vector<TokenId> bringers;
};

WaitExplanation whyWaiting(const Engine& engine, TokenId id);

/// In a few words: "Parked", "Waiting for a person".
Message describeStatus(const Engine& engine, TokenId id);

/// The nodes from which a token can come to this flow, without passing the node that it enters.
std::vector<NodeIndex> nodesLeadingTo(const Program& program, FlowIndex flow);

struct Progress {
    std::uint64_t arrived = 0;
    std::uint64_t needed = 0; ///< 0 where the join needs no fixed number.
};
/// For a parked token.
Progress progressAt(const Engine& engine, TokenId id);

} // namespace sluice
