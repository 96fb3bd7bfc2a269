#include "views/debugger/canvas/BreakpointLayer.h"

#include "model/base/Text.h"
#include "model/geometry/Metrics.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/canvas/Perches.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"

namespace sluice {

BreakpointLayer::BreakpointLayer(Probes& probes, CanvasView& view) : QObject(&view), m_probes(probes)
{
    view.addLayer(this);
    connect(&probes, &Probes::breakpointsChanged, &view, qOverload<>(&QWidget::update));
}

QRectF BreakpointLayer::markOf(const Breakpoint& breakpoint, const CanvasView& view)
{
    constexpr QSizeF size(15, 15);
    if (breakpoint.workflow != view.workflow())
        return {};
    if (const Scene::NodeItem* node = view.scene().node(breakpoint.subject))
        return centredAt(shoulderOf(*node, Qt::LeftEdge), size);
    const Scene::FlowItem* flow = view.scene().flow(breakpoint.subject);
    if (flow == nullptr)
        return {};
    const Path& path = flow->drawing.path;
    const QRectF chip = flow->drawing.text.chip.bounds;
    return centredAt(chip.isNull() ? pointAlong(path, lengthOf(path) * 0.4) : chip.topLeft(), size);
}

void BreakpointLayer::paintAbove(QPainter& painter, const CanvasView& view) const
{
    for (const Breakpoint& breakpoint : m_probes.breakpoints()) {
        const QRectF mark = markOf(breakpoint, view);
        if (mark.isNull())
            continue;
        const bool isPlain = breakpoint.condition.empty() && breakpoint.fromHit <= 1;
        paintBox(painter, grown(mark, 1.5), mark.width(), colours().canvas);
        paintIcon(painter,
                  QString(isPlain ? "pause-circle" : "question-circle") + (breakpoint.isEnabled ? "-fill" : ""), mark,
                  breakpoint.isEnabled ? colours().error : colours().muted);
    }
}

const Breakpoint* BreakpointLayer::breakpointAt(QPointF point, const CanvasView& view) const
{
    const auto found = std::ranges::find_if(m_probes.breakpoints(),
                                            [&](const Breakpoint& one) { return markOf(one, view).contains(point); });
    return found != m_probes.breakpoints().end() ? &*found : nullptr;
}

bool BreakpointLayer::press(QPointF point, CanvasView& view)
{
    const Breakpoint* found = breakpointAt(point, view);
    if (found == nullptr)
        return false;
    Breakpoint toggled = *found;
    toggled.isEnabled = !toggled.isEnabled;
    m_probes.put(toggled);
    return true;
}

QString BreakpointLayer::toolTipAt(QPointF point, const CanvasView& view) const
{
    const Breakpoint* found = breakpointAt(point, view);
    if (found == nullptr)
        return {};
    return (found->isEnabled ? tr("Breakpoint. Click to turn it off.") : tr("Breakpoint. Click to turn it on.")) +
           (found->condition.empty() ? QString() : '\n' + tr("Only if %1").arg(qs(found->condition)));
}

} // namespace sluice
