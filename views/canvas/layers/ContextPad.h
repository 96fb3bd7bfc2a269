#pragma once

#include "views/canvas/CanvasLayer.h"

#include <QCoreApplication>

namespace sluice {

/// The small row of buttons above a selected node.
class ContextPad : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(ContextPad)

public:
    enum class Button : std::uint8_t { Append, Connect, ChangeKind, Delete };

    /// Notes which buttons the selection has use for.
    void follow(const CanvasView& view);
    /// In pixels; null if it is not shown.
    QRectF rectOf(Button button, const CanvasView& view) const;
    /// True if that changes the pad's look.
    bool hover(QPointF point, const CanvasView& view);
    bool isHovered() const { return m_hovered.has_value(); }

    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    bool press(QPointF point, CanvasView& view) override;
    QString toolTipAt(QPointF point, const CanvasView& view) const override;

private:
    QRectF plateIn(const CanvasView& view) const;
    std::optional<Button> buttonAt(QPointF point, const CanvasView& view) const;

    std::vector<Button> m_buttons;
    std::optional<Button> m_hovered;
};

} // namespace sluice
