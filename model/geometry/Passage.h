#pragma once

#include "model/geometry/Routing.h"

namespace sluice {

/// One step out of a box by this side.
QPointF outward(Side side);

/// The obstacles as one flow sees them.
class Passage {
public:
    /// How near a flow may come to a box.
    static constexpr double clearance = 5;

    Passage(const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles);

    std::optional<QRectF> obstacleIn(const QRectF& area) const;
    std::optional<QRectF> obstacleBetween(QPointF a, QPointF b) const;
    /// What is in the way of the segment that begins at `path[index]`. The path may touch its own ends.
    std::optional<QRectF> obstacleOn(const Path& path, std::size_t index) const;
    bool isClear(const Path& path) const;

    /// The cheapest way by length and corners. It gives up, with an empty path, where too much is in the way.
    Path search() const;

private:
    const FlowEnd& m_from;
    const FlowEnd& m_to;
    const Obstacles& m_obstacles;
};

} // namespace sluice
