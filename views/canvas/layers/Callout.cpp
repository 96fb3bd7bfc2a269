#include "views/canvas/layers/Callout.h"

#include "views/canvas/CanvasInput.h"
#include "views/canvas/CanvasView.h"
#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {

Callout::Callout(CanvasView& view) : m_view(view)
{
    m_timer.setInterval(std::chrono::seconds(4));
    m_timer.callOnTimeout([this] {
        if (m_view.input().gesture() == nullptr)
            say({}, {});
    });
}

void Callout::say(const QString& text, std::optional<QPointF> point)
{
    m_text = text;
    m_point = point;
    if (text.isEmpty())
        m_timer.stop();
    else
        m_timer.start();
    m_view.setAccessibleDescription(text);
    m_view.update();
}

void Callout::paintAbove(QPainter& painter, const CanvasView& view) const
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    painter.resetTransform();
    if (view.scene().isEmpty() && view.input().gesture() == nullptr && !view.isReadOnly()) {
        painter.setFont(uiFont());
        painter.setPen(colours().muted);
        painter.drawText(view.rect(), flags, tr("Drag a shape here from the palette, or press Tab."));
    }
    if (m_text.isEmpty())
        return;
    painter.setFont(uiFont(textSize::hint, QFont::Medium));
    QRectF plate =
        QFontMetricsF(painter.font()).boundingRect(QRectF(0, 0, 320, 200), flags, m_text).adjusted(-10, -6, 10, 6);
    plate.moveCenter({view.width() / 2.0, 48 + plate.height() / 2});
    if (m_point)
        plate.moveTopLeft(view.toWidget().map(*m_point) + QPointF(16, 24));
    plate.moveLeft(std::max(4.0, std::min(plate.left(), view.width() - plate.width() - 4)));
    plate.moveTop(std::max(4.0, std::min(plate.top(), view.height() - plate.height() - 4)));
    paintBox(painter, plate, controlRadius, colours().text);
    painter.setPen(colours().canvas);
    painter.drawText(plate.adjusted(9, 0, -9, 0), flags, m_text);
}

} // namespace sluice
