#include "views/widgets/Surface.h"

#include <QPainter>

namespace sluice {

Surface::Surface(Tone tone, Rule rule, QWidget* parent) : QWidget(parent), m_tone(tone), m_rule(rule) {}

void Surface::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours().*m_tone);
    if (m_rule == Rule::Below)
        painter.fillRect(0, height() - 1, width(), 1, colours().divider);
}

} // namespace sluice
