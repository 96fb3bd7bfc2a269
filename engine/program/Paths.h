#pragma once

#include "engine/program/Program.h"

#include <span>

namespace sluice {

/// The paths that a token can take through one unit, for the analyses that run before it does.
class Paths {
public:
    Paths(const Program& program, const Unit& unit);

    std::span<const NodeIndex> successors(NodeIndex node) const { return m_forward.of(node - m_first); }
    std::span<const NodeIndex> predecessors(NodeIndex node) const { return m_backward.of(node - m_first); }

    /// By a node's place in its unit: whether there is a path to it from one of `from`, or from it to one of `to`.
    std::vector<bool> reachableFrom(std::vector<NodeIndex> from) const { return spread(m_forward, std::move(from)); }
    std::vector<bool> leadingTo(std::vector<NodeIndex> to) const { return spread(m_backward, std::move(to)); }

    /// What can be reached, each node before those that it leads to, unless a loop leads back.
    std::vector<NodeIndex> reversePostorder(const std::vector<NodeIndex>& entries) const;

    /// Of all the unit's nodes, by their place in it. Those that lead to one another share a component, and no path
    /// leads to an earlier component. Within one, only a loop leads back to a lower rank.
    struct Position {
        Index component = none;
        Index rank = 0;

        auto operator<=>(const Position&) const = default;
    };
    std::vector<Position> positions() const;

    struct Dominance {
        /// By a node's place in its unit: the nearest other node that every path to it passes, or `none`.
        std::vector<NodeIndex> dominator;
        /// The nodes that can be reached, each after its dominator.
        std::vector<NodeIndex> order;
    };
    Dominance dominance(const std::vector<NodeIndex>& entries) const;

private:
    struct Edges {
        std::vector<Index> offsets;
        std::vector<NodeIndex> targets;

        std::span<const NodeIndex> of(Index place) const
        {
            return std::span(targets).subspan(offsets[place], offsets[place + 1] - offsets[place]);
        }
    };

    std::vector<bool> spread(const Edges& edges, std::vector<NodeIndex> pending) const;

    NodeIndex m_first;
    Index m_count;
    std::vector<NodeIndex> m_starts;
    Edges m_forward;
    Edges m_backward;
};

} // namespace sluice
