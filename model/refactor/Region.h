#pragma once

#include "model/refactor/Wiring.h"

namespace sluice::refactor {

/// A part of a graph that a token enters at one node, and leaves once, for one node.
struct Region {
    /// With all that they hold, and the tables that they look up.
    IdSet ids;
    const Node* entry = nullptr;
    Flows entering;
    Flows leaving;

    /// Of the selected nodes. Throws an Error if they are no such part.
    Region(const Wiring& wiring, const Ids& selection);
};

} // namespace sluice::refactor
