#include "views/canvas/gestures/Snapper.h"

#include "model/edit/Placing.h"
#include "views/canvas/CanvasView.h"

#include <QPainter>

namespace sluice {

QPointF Snapper::snap(QPointF point, const Pointer& pointer, const CanvasView& view, const IdSet& ignored)
{
    m_guides.clear();
    if (pointer.modifiers.testFlag(Qt::AltModifier))
        return point.toPoint();
    const double reach = std::min(7 / view.zoom(), 24.0);
    const QRectF area = view.visibleArea();
    std::optional<QPointF> column;
    std::optional<QPointF> row;
    const auto consider = [&](std::optional<QPointF>& best, QPointF centre, double (QPointF::*across)() const) {
        const auto cost = [&](QPointF other) {
            return std::pair(std::abs(((other - point).*across)()), (other - point).manhattanLength());
        };
        if (cost(centre).first <= reach && (!best || cost(centre) < cost(*best)))
            best = centre;
    };
    for (const Scene::NodeItem& item : view.scene().nodes()) {
        if (!overlap(item.extent, area) || ignored.contains(item.id))
            continue;
        consider(column, item.drawing.bounds.center(), &QPointF::x);
        consider(row, item.drawing.bounds.center(), &QPointF::y);
    }
    const QPointF plain = view.snapsToGrid() ? onGrid(point) : QPointF(point.toPoint());
    const QPointF snapped(column.value_or(plain).x(), row.value_or(plain).y());
    for (const auto& other : {column, row}) {
        if (other)
            m_guides << QLineF(snapped, *other);
    }
    return snapped;
}

void Snapper::paintGuides(QPainter& painter, const CanvasView& view) const
{
    painter.setPen(QPen(withAlpha(colours().accent, 0.7), 1 / view.zoom(), Qt::DashLine));
    for (const QLineF& guide : m_guides) {
        const QPointF overshoot = (guide.p2() - guide.p1()) * 96 / std::max(guide.length(), 1.0);
        painter.drawLine(guide.p1() - overshoot, guide.p2() + overshoot);
    }
}

} // namespace sluice
