#pragma once

#include "model/geometry/layout/Sketch.h"

namespace sluice::layout {

struct Block {
    enum class Form { Vertex, Track, Series, Parallel };

    Form form;
    std::size_t vertex = none;
    /// A track's edge, or the only forward edge into a vertex.
    std::size_t edge = none;
    /// Two from left to right, or several from top to bottom.
    std::vector<std::size_t> parts;
    std::size_t width = 0; ///< In columns.
    std::size_t column = 0;
    /// Where the next block in series begins.
    std::size_t limit = none;
    /// Edges that go around what lies between their ends, in the smallest block that holds both.
    std::vector<std::size_t> detours;
};

/// A sketch as nested blocks. A vertex is followed by all that can be reached only through it: first its branches,
/// side by side, and then the joins at which they meet. An edge that does not fit this scheme is a detour.
struct Structure {
    enum class Role { Step, Track, Skip, Loop };

    /// Parts come before the block that holds them, so the last block is the whole.
    std::vector<Block> blocks;
    std::vector<std::size_t> blockOfVertex;
    /// Of each edge: to the next column, along a track to a join, or a detour forward or back.
    std::vector<Role> roles;

    Structure(const Sketch& sketch, const std::stop_token& stop);

    std::size_t columnOf(std::size_t vertex) const { return blocks[blockOfVertex[vertex]].column; }
    std::size_t columnCount() const { return blocks.back().width; }
    bool isDetour(std::size_t edge) const { return roles[edge] == Role::Skip || roles[edge] == Role::Loop; }
};

} // namespace sluice::layout
