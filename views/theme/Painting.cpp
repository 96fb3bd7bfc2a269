#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {
namespace {

QFont badgeFont()
{
    return uiFont(textSize::caption, QFont::Medium);
}

} // namespace

void paintBox(QPainter& painter, const QRectF& bounds, qreal radius, const QColor& fill, const QColor& edge)
{
    const qreal inset = edge.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(bounds.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintChevron(QPainter& painter, const QPointF& centre, Qt::ArrowType direction, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.rotate(direction == Qt::UpArrow      ? 180
                   : direction == Qt::LeftArrow  ? 90
                   : direction == Qt::RightArrow ? -90
                                                 : 0);
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}}));
    painter.restore();
}

int paintText(QPainter& painter, const QRect& bounds, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment)
{
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(QString(text).replace(u'\n', u' '), Qt::ElideRight, bounds.width() + 1);
    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(bounds, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip, shown);
    painter.restore();
    return qCeil(metrics.horizontalAdvance(shown));
}

QSize badgeSize(const QString& text)
{
    return {std::max(18, QFontMetrics(badgeFont()).horizontalAdvance(text) + 12), 18};
}

void paintBadge(QPainter& painter, const QRect& bounds, const QString& text, Tone tone)
{
    paintBox(painter, bounds, 5, withAlpha(colours().*tone, 0.11));
    paintText(painter, bounds.adjusted(2, 0, -2, 0), text, badgeFont(), colours().*tone, Qt::AlignHCenter);
}

QColor hoverColour()
{
    return withAlpha(colours().text, 0.06);
}

} // namespace sluice
