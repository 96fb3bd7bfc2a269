#pragma once

#include "model/geometry/Routing.h"

#include <stop_token>

// One level of a diagram as boxes and arrows, and the three steps that lay it out:
//  1. `Structure` reads the graph as blocks in series and in parallel, which gives each box a column.
//  2. `stackRows` packs the blocks' outlines from top to bottom, and keeps a level track free for each long arrow.
//  3. `place` widens the channels between columns until they hold the arrows' upright parts and their text.
// An arrow runs only on its track and in channels, so none can cross a box, whatever the graph.

namespace sluice::layout {

constexpr std::size_t none = SIZE_MAX;

struct Cancelled {};

inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

inline double roundedUp(double value, double step)
{
    return std::ceil(value / step) * step;
}

/// A node with all that goes with it. Places are relative to its centre.
struct Vertex {
    /// The node and what it carries, less what may stick out into a channel.
    QRectF room;
    std::size_t lane = 0;
};

/// Those of one vertex are listed in the order in which their branches stack.
struct Edge {
    std::size_t from;
    std::size_t to;
    QPointF exit;
    QPointF entry;
    QSizeF text{0, 0};
    /// If it leaves downward, as from a boundary event: how far below the centre it can turn to the right.
    std::optional<double> drop;
    /// A lookup says nothing about the order of things.
    bool ordersEnds = true;

    /// Where it leaves its vertex's column.
    double exitLevel() const { return drop.value_or(exit.y()); }
};

struct Sketch {
    /// Those without an incoming edge stack in this order.
    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
    std::size_t laneCount = 1;
};

/// An edge's way: `head` leads from its exit to its track, and `tail` from there to its entry.
struct Way {
    Path head;
    Path tail;
    /// It goes around other boxes, and may as well meet its ends from above or below.
    bool isDetour = false;
};

struct Placement {
    std::vector<QPointF> centres;
    std::vector<Way> ways;
    /// Where each lane begins, and where the last one ends.
    std::vector<double> laneTops;
};

Placement place(const Sketch& sketch, const std::stop_token& stop);

} // namespace sluice::layout
