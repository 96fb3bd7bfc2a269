#include "views/canvas/paint/DotGrid.h"

#include "model/geometry/Metrics.h"
#include "views/theme/Theme.h"

namespace sluice {

void paintDotGrid(QPainter& painter, const QRect& area, const QTransform& toWidget, const QColor& colour)
{
    constexpr double leastPitch = 12;
    double pitch = metrics::grid * toWidget.m11();
    while (pitch < leastPitch)
        pitch *= 2;
    const auto marks = [pitch](double origin, int from, int to) {
        std::vector<int> found;
        const double first = std::floor((from - origin) / pitch);
        for (int i = 0; origin + (first + i) * pitch <= to + 1; ++i)
            found.push_back(qRound(origin + (first + i) * pitch));
        return found;
    };
    const std::vector<int> columns = marks(toWidget.dx(), area.left(), area.right());
    const std::vector<int> rows = marks(toWidget.dy(), area.top(), area.bottom());
    const auto paintDots = [&](double side, const QColor& ink) {
        std::vector<QRectF> dots;
        for (const int y : rows) {
            for (const int x : columns)
                dots.emplace_back(x, y, side, side);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawRects(dots.data(), int(dots.size()));
    };
    // A dot is a pixel and a half across. Where pixels are too coarse for that, a faint fringe makes up the half.
    const bool isCoarse = painter.device()->devicePixelRatioF() < 1.5;
    if (isCoarse)
        paintDots(2, withAlpha(colour, 0.35));
    paintDots(isCoarse ? 1 : 1.5, colour);
}

} // namespace sluice
