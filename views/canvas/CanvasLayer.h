#pragma once

#include "views/canvas/paint/Figures.h"

namespace sluice {

class CanvasView;

/// Something shown with a diagram that is no part of it: the selection, a gesture, tokens, a heat map.
/// Give one to `CanvasView::addLayer`, and call the view's `update` when it has changed.
/// Painters come in the diagram's coordinates; `view.scene()` has each node's bounds and each flow's path.
class CanvasLayer {
public:
    CanvasLayer() = default;
    virtual ~CanvasLayer() = default;
    Q_DISABLE_COPY_MOVE(CanvasLayer)

    /// Under the nodes and flows.
    virtual void paintBelow(QPainter& /*painter*/, const CanvasView& /*view*/) const {}
    virtual void paintAbove(QPainter& /*painter*/, const CanvasView& /*view*/) const {}
    /// Asked for each node, flow, lane and note in view, in every frame. Later layers have the last word.
    virtual void emphasise(const std::string& /*id*/, Emphasis& /*emphasis*/) const {}

    /// A press of the left button. True if it was on something of this layer's, and is to go no further.
    virtual bool press(QPointF /*point*/, CanvasView& /*view*/) { return false; }
    /// Plain text.
    virtual QString toolTipAt(QPointF /*point*/, const CanvasView& /*view*/) const { return {}; }
};

} // namespace sluice
