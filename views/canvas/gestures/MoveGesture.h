#pragma once

#include "views/canvas/gestures/DropGesture.h"

namespace sluice {

/// Drags the selection. Its flows find their way as it goes.
class MoveGesture : public DropGesture {
public:
    /// `grabbed` is the part of the selection that was pressed, at `from`.
    MoveGesture(CanvasView& view, const std::string& grabbed, QPointF from);

    void move(const Pointer& pointer) override;
    void finish() override;
    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

private:
    /// Whether it lands in another scope, on an edge or on a flow, and does not only change its place.
    bool changesHolder() const;
    /// A node without flows is shown as a ghost, since flows would dodge the real one and it could land on none.
    bool isGhost() const { return m_abilities.inserts; }

    Ids m_ids;
    std::optional<Node> m_grabbed;
    std::string m_home;
    QPointF m_centre;
    QPointF m_from;
    Abilities m_abilities;
};

} // namespace sluice
