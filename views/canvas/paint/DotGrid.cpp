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
    std::vector<QRect> dots;
    for (const int y : marks(toWidget.dy(), area.top(), area.bottom())) {
        for (const int x : columns)
            dots.emplace_back(x, y, 2, 2);
    }
    painter.setPen(Qt::NoPen);
    // A faint square with one full pixel makes a dot of about a pixel and a half.
    painter.setBrush(withAlpha(colour, 0.35));
    painter.drawRects(dots.data(), int(dots.size()));
    for (QRect& dot : dots)
        dot.setSize({1, 1});
    painter.setBrush(colour);
    painter.drawRects(dots.data(), int(dots.size()));
}

} // namespace sluice
