#pragma once

#include "model/project/Collaboration.h"
#include "views/canvas/gestures/ShapingGestures.h"

namespace sluice {

/// Drags one stretch of a message flow or an association sideways.
class LinkBendGesture : public ShapingGesture {
public:
    LinkBendGesture(CanvasView& view, std::string link, QPointF from);

private:
    void apply(Project& project) const override;

    std::string m_link;
    Path m_path;
    std::size_t m_segment;
};

/// What a link that is dropped at a point would lead to: a node of another pool, a pool, a note or data.
std::optional<Endpoint> linkTargetAt(const CanvasView& view, QPointF point);

/// If another pool is at the point, goes on in its workflow with the same part of the sheet in view.
bool enterPartnerAt(CanvasView& view, QPointF point);

} // namespace sluice
