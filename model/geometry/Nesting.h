#pragma once

#include "model/project/Project.h"

namespace sluice {

/// Which node is drawn in which scope, and on which host, by position in `graph.nodes`. Faults of the file are
/// ironed out: a parent that is no scope counts as none, a cycle of parents is cut, and a boundary event is
/// wherever its host is.
struct Nesting {
    static constexpr std::size_t none = SIZE_MAX;

    std::vector<std::size_t> parents;
    std::vector<std::size_t> hosts;
    /// How many scopes are around each node.
    std::vector<std::size_t> depths;
    /// All nodes, each after its parent.
    std::vector<std::size_t> outsideIn;

    explicit Nesting(const Graph& graph);
};

} // namespace sluice
