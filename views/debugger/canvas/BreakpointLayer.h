#pragma once

#include "views/canvas/CanvasLayer.h"
#include "views/debugger/Probes.h"

namespace sluice {

/// Marks the nodes and flows that have a breakpoint. A click on a mark turns it off, or on again.
class BreakpointLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// It belongs to the view.
    BreakpointLayer(Probes& probes, CanvasView& view);

    /// Null if the view does not show the breakpoint's node or flow.
    static QRectF markOf(const Breakpoint& breakpoint, const CanvasView& view);

    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    bool press(QPointF point, CanvasView& view) override;
    QString toolTipAt(QPointF point, const CanvasView& view) const override;

private:
    const Breakpoint* breakpointAt(QPointF point, const CanvasView& view) const;

    Probes& m_probes;
};

} // namespace sluice
