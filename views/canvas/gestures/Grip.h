#pragma once

#include "views/canvas/gestures/Gesture.h"

#include <functional>

namespace sluice {

using GestureMaker = std::function<std::unique_ptr<Gesture>()>;

/// What the pointer would take hold of, and what dragging that would do.
struct Grip {
    std::string id; ///< Empty on bare canvas.
    Qt::CursorShape cursor = Qt::ArrowCursor;
    GestureMaker drag;
    /// Pressing leaves the selection alone until it is clear that this is no rubber band.
    bool isBackground = false;
};

Grip gripAt(CanvasView& view, const Pointer& pointer);

/// Whether the click adds to the selection.
bool extendsSelection(const Pointer& pointer);

} // namespace sluice
