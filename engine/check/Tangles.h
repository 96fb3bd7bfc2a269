#pragma once

#include "engine/check/search/Reduction.h"

#include <map>
#include <stop_token>

namespace sluice {

/// A tangle is what is left outside regions between two flows that every token takes: choices, forks and joins that
/// overlap. Each is searched by itself, and once. One that lets a token out just once, and can run all its nodes, is as
/// good as a region; so an edit to one tangle costs nothing for the others.
class Tangles {
public:
    /// Takes the sound tangles out of what the regions leave. It adds the states that it had to search.
    Reduction reduce(const Terrain& terrain, std::int64_t effort, const std::stop_token& stop, std::size_t& states);

private:
    /// A tangle's nodes: whether each waits for all its inputs, whether it takes all its exits, and where those lead.
    struct Knot {
        bool awaitsAll;
        bool takesAll;
        std::vector<Index> next;

        auto operator<=>(const Knot&) const = default;
    };
    struct Shape {
        Index entry = 0;
        std::vector<Knot> knots;

        auto operator<=>(const Shape&) const = default;
    };

    static std::optional<Shape> shapeOf(const Terrain& terrain, const Reduction& reduction,
                                        std::span<const NodeIndex> nodes, Shortcut ends);
    static Project projectOf(const Shape& shape);
    static bool isSound(const Shape& shape, std::int64_t effort, const std::stop_token& stop, std::size_t& states);

    std::map<Shape, bool> m_verdicts;
};

} // namespace sluice
