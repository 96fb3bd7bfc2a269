#pragma once

#include "views/canvas/CanvasLayer.h"

#include <QCoreApplication>
#include <QTimer>

namespace sluice {

/// A sentence on a small plate: why something is not allowed, or what to do next.
class Callout : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(Callout)

public:
    explicit Callout(CanvasView& view);

    /// It goes by itself after a while, unless a gesture is under way.
    void say(const QString& text, std::optional<QPointF> point);
    void paintAbove(QPainter& painter, const CanvasView& view) const override;

private:
    CanvasView& m_view;
    QString m_text;
    std::optional<QPointF> m_point;
    QTimer m_timer;
};

} // namespace sluice
