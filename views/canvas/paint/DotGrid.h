#pragma once

#include <QPainter>

namespace sluice {

/// `area` is in pixels. As the view zooms out, dots are left out before they crowd.
void paintDotGrid(QPainter& painter, const QRect& area, const QTransform& toWidget, const QColor& colour);

} // namespace sluice
