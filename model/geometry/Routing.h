#pragma once

#include "model/geometry/Labels.h"
#include "model/geometry/Metrics.h"
#include "model/geometry/Obstacles.h"

// Rectangles and hints in, points out. `Drawing` does this for a whole diagram.

namespace sluice {

/// From the source's edge to the target's, by level and upright segments.
using Path = std::vector<QPointF>;

/// Where a flow starts or ends. For a loose end, such as the pointer, give bounds of no size.
struct FlowEnd {
    QRectF bounds;
    /// The only side that it may use, as for a port or a boundary event.
    std::optional<Side> side;
    /// A box can be met anywhere along an edge; a circle or a diamond only in the middle.
    bool isBox = false;
    /// Other flows leave, or enter, here too. They share a trunk.
    bool isShared = false;
    /// How far from it that trunk stands.
    double trunk = metrics::stub;
    /// A table's flows run upright where they can, apart from those that carry tokens.
    bool isTable = false;

    /// `host` is the node that a boundary event sits on.
    static FlowEnd leaving(Kind kind, const QRectF& bounds, const Flow& flow, const QRectF& host = {});
    static FlowEnd entering(Kind kind, const QRectF& bounds, const Flow& flow, const QRectF& host = {});

    bool allows(Side other) const { return !side || *side == other; }
};

/// A way around the obstacles, if there is one nearby. One that encloses an end, as a scope does, is not in the way.
Path routeFlow(const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles);
/// A way through the bends that a person made. The outer ones slide to follow an end that has moved.
Path routeFlow(const FlowEnd& from, const FlowEnd& to, std::span<const QPointF> bends, const Obstacles& obstacles);

/// Moves a flow's text to the first stretch of its path that is its own and has room. `taken` are other texts.
void placeFlowText(FlowText& text, const Path& path, const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles,
                   std::span<const QRectF> taken);

/// Without repeated points, and without those that are no corner.
Path simplified(const Path& path);
QRectF boundsOf(const Path& path);

} // namespace sluice
