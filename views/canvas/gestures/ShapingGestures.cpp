#include "views/canvas/gestures/ShapingGestures.h"

#include "model/edit/Arrange.h"
#include "model/edit/Flows.h"
#include "model/edit/Placing.h"
#include "views/canvas/CanvasView.h"

#include <QPainter>

namespace sluice {

void ShapingGesture::move(const Pointer& pointer)
{
    m_distance = pointer.at - m_from;
    m_snaps = m_view.snapsToGrid() && !pointer.modifiers.testFlag(Qt::AltModifier);
    m_view.preview([this](Project& project) { apply(project); });
}

void ShapingGesture::finish()
{
    m_view.edit(m_text, [this](Project& project) { apply(project); });
}

QPointF ShapingGesture::dragged(QPointF point) const
{
    return m_snaps ? onGrid(point + m_distance) : QPointF((point + m_distance).toPoint());
}

ResizeGesture::ResizeGesture(CanvasView& view, std::string id, Qt::Corner corner, QPointF from)
    : ShapingGesture(view, tr("Resize"), from), m_id(std::move(id)), m_corner(corner),
      m_bounds(view.scene().bounds(m_id))
{
}

Qt::CursorShape ResizeGesture::cursorAt(Qt::Corner corner)
{
    return corner == Qt::TopLeftCorner || corner == Qt::BottomRightCorner ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void ResizeGesture::apply(Project& project) const
{
    // The size snaps, and not the corner, so that a side that is hardly dragged stays where it is.
    const QPointF growth = dragged({});
    QRectF next = m_bounds;
    if (m_corner == Qt::TopLeftCorner || m_corner == Qt::BottomLeftCorner)
        next.setLeft(next.left() + growth.x());
    else
        next.setRight(next.right() + growth.x());
    if (m_corner == Qt::TopLeftCorner || m_corner == Qt::TopRightCorner)
        next.setTop(next.top() + growth.y());
    else
        next.setBottom(next.bottom() + growth.y());
    resize(project, m_view.workflow(), m_id, next);
}

BendGesture::BendGesture(CanvasView& view, std::string flow, QPointF from)
    : ShapingGesture(view, tr("Bend flow"), from), m_flow(std::move(flow)),
      m_path(view.scene().flow(m_flow)->drawing.path), m_segment(nearestOn(m_path, from).segment)
{
    // The ends stay on their nodes, so an outer segment first gets a stub to turn on.
    const auto stub = [](QPointF end, QPointF next) {
        QLineF line(end, next);
        line.setLength(std::min(metrics::stub, line.length() / 3));
        return QPointF(line.p2().toPoint() - end.toPoint()) + end;
    };
    if (m_segment + 2 == m_path.size())
        m_path.insert(m_path.end() - 1, 2, stub(m_path.back(), m_path[m_segment]));
    if (m_segment == 0) {
        m_path.insert(m_path.begin() + 1, 2, stub(m_path[0], m_path[1]));
        m_segment = 2;
    }
}

void BendGesture::apply(Project& project) const
{
    const double reach = 6 / m_view.zoom();
    const auto across = [this](QPointF& point) -> double& { return isLevel() ? point.ry() : point.rx(); };
    Path path = m_path;
    QPointF target = dragged(path[m_segment]);
    // Falling into line with a neighbour takes a bend out.
    for (QPointF neighbour : {path[m_segment - 1], path[m_segment + 2]}) {
        if (std::abs(across(neighbour) - across(target)) <= reach)
            target = neighbour;
    }
    across(path[m_segment]) = across(path[m_segment + 1]) = across(target);
    path = simplified(path);
    if (path.size() >= 2)
        setBends(project, m_view.workflow(), m_flow, {path.begin() + 1, path.end() - 1});
}

void SpaceGesture::apply(Project& project) const
{
    const QPointF amount = dragged({});
    makeSpace(project, m_view.workflow(), isAcross() ? Qt::Horizontal : Qt::Vertical,
              isAcross() ? m_from.x() : m_from.y(), isAcross() ? amount.x() : amount.y());
}

void SpaceGesture::paintBelow(QPainter& painter, const CanvasView& view) const
{
    const QRectF area = grown(view.visibleArea(), 8);
    const QRectF span = spanOf(m_from, m_from + dragged({}));
    painter.setPen(QPen(colours().accent, 1 / view.zoom(), Qt::DashLine));
    painter.setBrush(withAlpha(colours().accent, 0.07));
    painter.drawRect(isAcross() ? QRectF(span.left(), area.top(), span.width(), area.height())
                                : QRectF(area.left(), span.top(), area.width(), span.height()));
}

} // namespace sluice
