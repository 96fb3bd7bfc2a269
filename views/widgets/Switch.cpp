#include "views/widgets/Switch.h"

#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {

Switch::Switch(const QString& text, QWidget* parent) : QCheckBox(text, parent) {}

QSize Switch::sizeHint() const
{
    return minimumSizeHint() + QSize(text().isEmpty() ? 0 : fontMetrics().horizontalAdvance(text()) + 12, 0);
}

QSize Switch::minimumSizeHint() const
{
    return {30, 22};
}

void Switch::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& c = colours();
    QPainter painter(this);
    paintText(painter, rect().adjusted(0, 0, -38, 0), text(), font(), isEnabled() ? c.text : c.faint);

    const QRect track(width() - 29, (height() - 16) / 2, 28, 16);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    paintBox(painter, track, 8, isChecked() ? c.accent : c.edge);
    paintBox(painter, QRect(track.x() + (isChecked() ? 14 : 2), track.y() + 2, 12, 12), 6,
             isChecked() ? c.onAccent : lightColours().node);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, track.adjusted(-1, -1, 1, 1), 9, {}, c.text);
}

} // namespace sluice
