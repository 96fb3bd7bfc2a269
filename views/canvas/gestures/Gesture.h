#pragma once

#include "views/canvas/CanvasLayer.h"

#include <QCoreApplication>

namespace sluice {

struct Pointer {
    QPointF at; ///< In the diagram.
    QPointF pixel;
    Qt::KeyboardModifiers modifiers;
};

/// One drag, from press to release. It owns its preview and makes at most one edit, at the end.
/// Dropping the object cancels it.
class Gesture : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    explicit Gesture(CanvasView& view) : m_view(view) {}

    virtual void move(const Pointer& pointer) = 0;
    /// Makes the edit that the last move showed.
    virtual void finish() = 0;

    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
    /// Whether the view pans when the pointer nears its edge.
    virtual bool scrollsAtEdge() const { return true; }

protected:
    CanvasView& m_view;
};

} // namespace sluice
