#pragma once

#include "views/theme/Theme.h"

class QPainter;

// The few figures that controls and panels are made of.

namespace sluice {

constexpr int controlHeight = 28;
constexpr int controlRadius = 6;
constexpr int cardRadius = 8;
constexpr int panelPadding = 16;

/// A rounded box with its edge just inside `bounds`. Either colour may be left invalid.
void paintBox(QPainter& painter, const QRectF& bounds, qreal radius, const QColor& fill, const QColor& edge = {});
void paintChevron(QPainter& painter, const QPointF& centre, Qt::ArrowType direction, const QColor& colour);
/// One line, centred vertically, and cut short with an ellipsis if need be. Gives the width that it took.
int paintText(QPainter& painter, const QRect& bounds, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);

/// A word or a count on a small plate, such as "prod".
QSize badgeSize(const QString& text);
void paintBadge(QPainter& painter, const QRect& bounds, const QString& text, Tone tone = &Colours::muted);

/// What is laid over a thing that the pointer is on.
QColor hoverColour();

} // namespace sluice
