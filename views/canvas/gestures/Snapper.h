#pragma once

#include "model/edit/Family.h"
#include "views/canvas/gestures/Gesture.h"

namespace sluice {

/// Draws a point into line with the centres of the nodes in view, or else onto the grid. Alt leaves it where it is.
class Snapper {
public:
    QPointF snap(QPointF point, const Pointer& pointer, const CanvasView& view, const IdSet& ignored = {});
    /// From the last point to the nodes that it is in line with.
    const QList<QLineF>& guides() const { return m_guides; }
    void paintGuides(QPainter& painter, const CanvasView& view) const;

private:
    QList<QLineF> m_guides;
};

} // namespace sluice
