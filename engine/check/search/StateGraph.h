#pragma once

#include "engine/check/search/Trail.h"

namespace sluice {

/// The states that a search has met, without their contents, and what led from one to the next. The first is 0.
class StateGraph {
public:
    struct Edge {
        Index to;
        /// Empty where the search stopped at a state because it repeats an earlier one, only larger.
        Trail trail;
    };
    /// How a state was first reached, which is enough to make it again.
    struct Origin {
        Index parent = none;
        Index edge = 0;
        TokenId token = none;
        Index successor = 0;
    };
    struct Vertex {
        Origin origin;
        std::vector<Edge> edges;
        bool isFull = false;
        bool isEnd = false;
    };

    std::vector<Vertex> vertices;

    /// The vertices after `from` on the way by which `to` was first reached.
    std::vector<Index> descent(Index from, Index to) const;
    const Trail& trailInto(Index vertex) const;
    std::vector<Trail> shortestTrails(const std::vector<Index>& targets) const;

    struct Fates {
        std::vector<bool> canEnd;
        /// Sets of states that a run can go round in and never leave.
        std::vector<std::vector<Index>> traps;
    };
    Fates fates() const;
};

} // namespace sluice
