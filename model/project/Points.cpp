#include "model/project/Points.h"

#include <cmath>

namespace sluice {
namespace {

std::optional<double> coordinate(const Value& value)
{
    const double number = value.number().toDouble();
    return value.isNumber() && std::abs(number) <= farthestCoordinate ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<QPointF> pointOf(const Value& x, const Value& y)
{
    const auto left = coordinate(x);
    const auto top = coordinate(y);
    return left && top ? std::optional(QPointF(*left, *top)) : std::nullopt;
}

std::vector<QPointF> pointsIn(const Value& list)
{
    std::vector<QPointF> points;
    for (const Value& pair : list.items()) {
        const auto next = pair.items().size() == 2 ? pointOf(pair.items()[0], pair.items()[1]) : std::nullopt;
        if (!next)
            return {};
        points.push_back(*next);
    }
    return points;
}

Value coordinateValue(double number)
{
    return number == std::round(number) ? Value(std::int64_t(number))
                                        : Value::fromDouble(std::round(number * 100) / 100);
}

Value pointsValue(const std::vector<QPointF>& points)
{
    List pairs;
    pairs.reserve(points.size());
    for (const QPointF point : points)
        pairs.emplace_back(List{coordinateValue(point.x()), coordinateValue(point.y())});
    return pairs;
}

} // namespace sluice
