#pragma once

#include "views/canvas/paint/Figures.h"

#include <QImage>

#include <map>

namespace sluice {

/// Pictures of figures at the painter's scale. A diagram has few different ones, and stamping is many times quicker
/// than drawing.
class Sprites {
public:
    void stamp(QPainter& painter, QPointF centre, const NodeFigure& figure, const Colours& colours,
               const Emphasis& emphasis);

private:
    using Look = std::tuple<NodeFigure, QRgb, QRgb, QRgb, double>;

    std::map<Look, QImage> m_images;
    double m_scale = 0;
    QRgb m_background = 0;
};

} // namespace sluice
