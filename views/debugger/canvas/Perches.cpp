#include "views/debugger/canvas/Perches.h"

#include <QLineF>

namespace sluice {

double lengthOf(const Path& path)
{
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += QLineF(path[i - 1], path[i]).length();
    return length;
}

QPointF pointAlong(const Path& path, double distance)
{
    for (std::size_t i = 1; i < path.size(); ++i) {
        const QLineF segment(path[i - 1], path[i]);
        if (distance < segment.length())
            return distance > 0 ? segment.pointAt(distance / segment.length()) : segment.p1();
        distance -= segment.length();
    }
    return path.back();
}

Path stretchOf(const Path& path, double from, double to)
{
    const auto [low, high] = std::minmax(from, to);
    Path stretch{pointAlong(path, low)};
    double distance = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        distance += QLineF(path[i - 1], path[i]).length();
        if (distance > low && distance < high)
            stretch.push_back(path[i]);
    }
    stretch.push_back(pointAlong(path, high));
    if (to < from)
        std::ranges::reverse(stretch);
    return stretch;
}

QPointF shoulderOf(const Scene::NodeItem& node, Qt::Edge side)
{
    using Figure = KindDescription::Figure;
    const QRectF& bounds = node.drawing.bounds;
    const Figure figure = describe(node.kind).figure;
    const bool isRound = figure == Figure::Event || figure == Figure::Boundary;
    const double inset = figure == Figure::Gateway && node.kind != Kind::Generic ? bounds.width() / 6 : isRound ? 2 : 0;
    const double sideways = inset > 0 ? inset : 5;
    return {side == Qt::RightEdge ? bounds.right() - sideways : bounds.left() + sideways, bounds.top() + inset + 1};
}

double perchAlong(const Path& path, const std::vector<const Path*>& siblings)
{
    constexpr double beforeArrow = 18;
    constexpr double beforeBend = 16;
    constexpr double clearance = 8;
    double end = lengthOf(path);
    for (std::size_t i = path.size() - 1; i > 0; --i) {
        const double length = QLineF(path[i - 1], path[i]).length();
        const double perch = end - std::min(i + 1 == path.size() ? beforeArrow : beforeBend, length / 2);
        const QPointF point = pointAlong(path, perch);
        if (i == 1 || std::ranges::none_of(
                          siblings, [&](const Path* other) { return nearestOn(*other, point).distance < clearance; }))
            return perch;
        end -= length;
    }
    return 0;
}

} // namespace sluice
