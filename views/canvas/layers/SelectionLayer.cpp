#include "views/canvas/layers/SelectionLayer.h"

#include "model/edit/Keys.h"
#include "views/canvas/CanvasView.h"

#include <QPainter>

namespace sluice {

QRectF selectionFrame(const Scene& scene, const std::string& id)
{
    const Scene::NodeItem* item = scene.node(id);
    const bool hasLabelBeside = item != nullptr && !item->drawing.label.bounds.isNull();
    return grown(item != nullptr ? outlineOf(item->kind, item->drawing.bounds) : scene.bounds(id),
                 hasLabelBeside ? 2 : 6);
}

void SelectionLayer::set(Ids ids, const Scene& scene)
{
    if (ids != m_ids) {
        m_ids = std::move(ids);
        m_selected = {m_ids.begin(), m_ids.end()};
    }
    const Node* half = m_ids.size() == 1 ? scene.graph().nodes.find(m_ids.front()) : nullptr;
    const Node* other = half != nullptr ? otherHalf(scene.graph(), *half) : nullptr;
    m_otherHalf = other != nullptr ? other->id : "";
    m_between.clear();
    if (other != nullptr)
        m_between = half->kind == Kind::Split ? nodesBetween(scene.graph(), half->id, other->id)
                                              : nodesBetween(scene.graph(), other->id, half->id);
}

void SelectionLayer::emphasise(const std::string& id, Emphasis& emphasis) const
{
    if (!contains(id) && id != m_otherHalf)
        return;
    emphasis.stroke = colours().accent;
    emphasis.fill = colours().selection;
    emphasis.width = 2;
}

void SelectionLayer::paintBelow(QPainter& painter, const CanvasView& view) const
{
    QRectF region;
    for (const std::string& id : m_between) {
        if (const Scene::NodeItem* item = view.scene().node(id))
            region |= grown(item->extent, 6);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colours().accent, 0.055));
    if (!region.isNull())
        painter.drawRoundedRect(region & grown(view.visibleArea(), 24), 12, 12);
}

void SelectionLayer::paintAbove(QPainter& painter, const CanvasView& view) const
{
    const std::string id = view.soleSelection();
    if (view.scene().bounds(id).isNull())
        return;
    painter.resetTransform();
    painter.setPen(QPen(colours().accent, 1));
    const auto paintEnds = [&](const Path& path) {
        painter.setBrush(colours().node);
        for (const QPointF end : {path.front(), path.back()})
            painter.drawEllipse(view.toWidget().map(end), 4, 4);
    };
    if (const Surroundings::LinkItem* link = view.scene().surroundings().link(id))
        return view.isReadOnly() ? void() : paintEnds(link->path);
    if (const Scene::FlowItem* flow = view.scene().flow(id)) {
        if (view.isReadOnly())
            return;
        const Path& path = flow->drawing.path;
        painter.setBrush(colours().node);
        for (std::size_t i = 0; i + 1 < path.size(); ++i) {
            const QLineF segment = view.toWidget().map(QLineF(path[i], path[i + 1]));
            const QSizeF grip = segment.dy() == 0 ? QSizeF(12, 5) : QSizeF(5, 12);
            if (segment.length() > 40 && !flow->drawing.text.chip.bounds.contains((path[i] + path[i + 1]) / 2))
                painter.drawRoundedRect(centredAt(segment.center(), grip), 2.5, 2.5);
        }
        return paintEnds(path);
    }
    const QRectF frame = grown(view.toWidget().mapRect(selectionFrame(view.scene(), id)).toRect(), 0.5);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
    painter.setBrush(colours().node);
    for (const QPointF corner : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()})
        painter.drawRoundedRect(centredAt(corner, {6, 6}), 1, 1);
}

} // namespace sluice
