#include "views/canvas/layers/FindingBadges.h"

#include "views/canvas/CanvasView.h"
#include "views/theme/Icons.h"

#include <QPainter>

namespace sluice {

void FindingBadges::set(std::vector<Finding> findings)
{
    m_groups.clear();
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (Finding& finding : findings) {
        const std::string cause = finding.flow.empty() && !finding.nodes.empty() ? finding.nodes.front() : finding.flow;
        if (!cause.empty())
            m_groups[cause].push_back(std::move(finding));
    }
}

QRectF FindingBadges::badgeOf(const std::string& id, const CanvasView& view)
{
    constexpr QSizeF size(14, 14);
    if (const Scene::FlowItem* flow = view.scene().flow(id)) {
        const Path& path = flow->drawing.path;
        const QRectF text = flow->drawing.text.bounds();
        const std::size_t middle = path.size() / 2;
        return centredAt(text.isNull() ? (path[middle - 1] + path[middle]) / 2 : text.topRight() + QPointF(6, 4), size);
    }
    const Scene::NodeItem* node = view.scene().node(view.scene().shownFor(id));
    if (node == nullptr)
        return {};
    const auto& label = node->drawing.label;
    if (!label.lines.empty())
        return centredAt(label.bounds.topRight() + QPointF(10, metrics::lineHeight / 2), size);
    return centredAt(node->drawing.bounds.topLeft() + QPointF(3, 1), size);
}

void FindingBadges::paintAbove(QPainter& painter, const CanvasView& view) const
{
    constexpr double leastZoomForBadges = 0.2;
    if (view.zoom() < leastZoomForBadges)
        return;
    for (const auto& [id, findings] : m_groups) {
        const QRectF badge = badgeOf(id, view);
        if (!badge.intersects(view.visibleArea()))
            continue;
        const bool isWarning = findings.front().severity == Finding::Severity::Warning;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().canvas);
        painter.drawEllipse(grown(badge, 1.5));
        paintIcon(painter, isWarning ? "exclamation-triangle-fill" : "x-octagon-fill", badge,
                  isWarning ? colours().warning : colours().error);
    }
}

const FindingBadges::Groups::value_type* FindingBadges::groupAt(QPointF point, const CanvasView& view) const
{
    const auto found =
        std::ranges::find_if(m_groups, [&](const auto& group) { return badgeOf(group.first, view).contains(point); });
    return found != m_groups.end() ? &*found : nullptr;
}

bool FindingBadges::press(QPointF point, CanvasView& view)
{
    const auto* found = groupAt(point, view);
    if (found == nullptr)
        return false;
    const auto group = *found; // Selecting may bring new findings.
    view.select({group.first});
    Q_EMIT view.findingClicked(group.second.front());
    return true;
}

QString FindingBadges::toolTipAt(QPointF point, const CanvasView& view) const
{
    QStringList sentences;
    if (const auto* group = groupAt(point, view)) {
        for (const Finding& finding : group->second)
            sentences << finding.message.translated();
    }
    return sentences.join('\n');
}

} // namespace sluice
