#pragma once

#include "model/edit/Links.h"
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

/// Drags the loose end of a new link from a pool or from data, or one end of a link that is there.
class LinkGesture : public Gesture {
public:
    LinkGesture(CanvasView& view, const std::string& from);
    LinkGesture(CanvasView& view, Link link, Terminal loose);

    void move(const Pointer& pointer) override;
    void finish() override;
    Qt::CursorShape cursor() const override { return m_refusal ? Qt::ForbiddenCursor : Qt::CrossCursor; }
    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

private:
    Link m_link; ///< As it was. A new one has no id.
    Terminal m_loose = Terminal::Target;
    std::optional<Endpoint> m_target;
    Refusal m_refusal;
    QPointF m_pointer;
};

/// What a link that is dropped at a point would lead to: a node of another pool, a pool, a note or data.
std::optional<Endpoint> linkTargetAt(const CanvasView& view, QPointF point);

/// If another pool is at the point, goes on in its workflow with the same part of the sheet in view.
/// Gives the view of that workflow, which is null if the window has none.
std::optional<CanvasView*> enterPartnerAt(CanvasView& view, QPointF point);

} // namespace sluice
