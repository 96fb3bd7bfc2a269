#pragma once

#include "engine/check/Finding.h"
#include "views/canvas/CanvasLayer.h"

namespace sluice {

/// A sign on each node and flow that is the cause of a finding.
class FindingBadges : public CanvasLayer {
public:
    void set(std::vector<Finding> findings);

    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    bool press(QPointF point, CanvasView& view) override;
    QString toolTipAt(QPointF point, const CanvasView& view) const override;

    /// In the diagram's coordinates; null if `id` is not shown.
    static QRectF badgeOf(const std::string& id, const CanvasView& view);

private:
    /// By the id of their cause, the gravest first.
    using Groups = std::map<std::string, std::vector<Finding>>;

    const Groups::value_type* groupAt(QPointF point, const CanvasView& view) const;

    Groups m_groups;
};

} // namespace sluice
