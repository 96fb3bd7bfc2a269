#pragma once

#include "engine/check/Terrain.h"

namespace sluice {

/// The fields that a Join or an `each` discards, so that what is written to them within never shows outside.
class Discards {
public:
    /// It takes what it does from `effort`, and stops if that falls below 0.
    Discards(const Terrain& terrain, std::int64_t& effort);

    /// Whether what `writer` writes to the field is gone before it comes to the Join, or the end of the items, of
    /// `outer`. That may also be a fork of another kind.
    bool hides(NodeIndex writer, Slot field, NodeIndex outer) const;

private:
    std::span<const NodeIndex> around(NodeIndex node) const;

    const Program& m_program;
    /// By node: the Splits and nodes with `each` that discard something, and that it is or runs within.
    std::unordered_map<NodeIndex, std::vector<NodeIndex>> m_around;
};

} // namespace sluice
