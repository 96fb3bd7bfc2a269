#pragma once

#include "views/theme/Theme.h"

#include <QIcon>

#include <functional>

namespace sluice {

/// A Bootstrap icon (https://icons.getbootstrap.com, version 1.10), such as "trash". It follows the theme.
QIcon icon(const QString& name, Tone tone = &Colours::text);

/// Paints a Bootstrap icon as vectors, so it stays sharp under any transform and in SVG or PDF.
void paintIcon(QPainter& painter, const QString& name, const QRectF& bounds, const QColor& colour);

/// An icon that `paint` draws into a square, in the colour that it is given. It follows the theme.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, const QColor&)> paint, Tone tone = &Colours::text);

/// The program's own mark.
QIcon logo();

} // namespace sluice
