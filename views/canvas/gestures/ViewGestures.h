#pragma once

#include "model/edit/Changes.h"
#include "views/canvas/gestures/Gesture.h"

// The gestures that change nothing in the project.

namespace sluice {

class PanGesture : public Gesture {
public:
    PanGesture(CanvasView& view, QPointF pixel) : Gesture(view), m_pixel(pixel) {}

    void move(const Pointer& pointer) override;
    void finish() override {}
    Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }
    bool scrollsAtEdge() const override { return false; }

private:
    QPointF m_pixel;
};

/// Selects what lies wholly inside a rectangle, besides `kept`.
class RubberBandGesture : public Gesture {
public:
    RubberBandGesture(CanvasView& view, QPointF from, Ids kept) : Gesture(view), m_from(from), m_kept(std::move(kept))
    {
    }

    void move(const Pointer& pointer) override;
    void finish() override;
    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

private:
    QPointF m_from;
    Ids m_kept;
    QRectF m_band;
    std::unordered_set<std::string> m_caught;
};

} // namespace sluice
