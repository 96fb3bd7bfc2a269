#pragma once

#include "model/geometry/Routing.h"
#include "views/canvas/gestures/Gesture.h"

// The gestures whose preview is the edit itself.

namespace sluice {

class ShapingGesture : public Gesture {
public:
    ShapingGesture(CanvasView& view, QString text, QPointF from) : Gesture(view), m_from(from), m_text(std::move(text))
    {
    }

    void move(const Pointer& pointer) override;
    void finish() override;

protected:
    virtual void apply(Project& project) const = 0;
    /// Where a point comes to lie that goes along with the pointer.
    QPointF dragged(QPointF point) const;

    QPointF m_from;
    QPointF m_distance;

private:
    QString m_text;
    bool m_snaps = true;
};

class ResizeGesture : public ShapingGesture {
public:
    ResizeGesture(CanvasView& view, std::string id, Qt::Corner corner, QPointF from);

    Qt::CursorShape cursor() const override { return cursorAt(m_corner); }
    static Qt::CursorShape cursorAt(Qt::Corner corner);

private:
    void apply(Project& project) const override;

    std::string m_id;
    Qt::Corner m_corner;
    QRectF m_bounds;
};

/// Drags one segment of a flow sideways.
class BendGesture : public ShapingGesture {
public:
    BendGesture(CanvasView& view, std::string flow, QPointF from);

    Qt::CursorShape cursor() const override { return isLevel() ? Qt::SplitVCursor : Qt::SplitHCursor; }

private:
    void apply(Project& project) const override;
    bool isLevel() const { return m_path[m_segment].y() == m_path[m_segment + 1].y(); }

    std::string m_flow;
    Path m_path;
    std::size_t m_segment;
};

/// Pushes aside all that lies to the right of where it began, or below.
class SpaceGesture : public ShapingGesture {
public:
    SpaceGesture(CanvasView& view, QPointF from) : ShapingGesture(view, tr("Make space"), from) {}

    Qt::CursorShape cursor() const override { return isAcross() ? Qt::SplitHCursor : Qt::SplitVCursor; }
    void paintBelow(QPainter& painter, const CanvasView& view) const override;

private:
    void apply(Project& project) const override;
    bool isAcross() const { return std::abs(m_distance.x()) >= std::abs(m_distance.y()); }
};

} // namespace sluice
