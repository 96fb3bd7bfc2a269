#pragma once

#include "engine/check/Terrain.h"

namespace sluice {

/// What a scenario that ends stuck shows about why.
struct Blame {
    enum class Cause {
        Unknown,
        TurnsAway,  ///< `node` takes `flow`, and not the way to the join's empty input.
        Interrupts, ///< The boundary event `node` fires.
        Drops,
        ComesAgain, ///< `node` takes `flow` to the join, for which nothing is left.
    };

    FlowIndex lacking = none;
    Cause cause = Cause::Unknown;
    NodeIndex node = none;
    FlowIndex flow = none;
    /// What the node's conditions read.
    std::vector<std::pair<std::string, Value>> data;
    /// The moves of the run, inputs included, that come before that.
    std::uint64_t movesBefore = 0;
};

/// Plays the scenario as a test would. Nothing unless it ends stuck at the join.
std::optional<Blame> replayAndBlame(const std::shared_ptr<const Program>& program, const Terrain& terrain,
                                    const Value& scenario, NodeIndex join);

} // namespace sluice
