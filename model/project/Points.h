#pragma once

#include "model/value/Value.h"

#include <QPointF>

// Coordinates as the project file holds them.

namespace sluice {

/// Coordinates beyond this are a fault in the file, and would overflow the painter's integers.
constexpr double farthestCoordinate = 1e8;

/// Rounded to two places.
Value coordinateValue(double number);
Value pointsValue(const std::vector<QPointF>& points);

std::optional<QPointF> pointOf(const Value& x, const Value& y);
/// Empty unless it is a list of pairs of coordinates.
std::vector<QPointF> pointsIn(const Value& list);

} // namespace sluice
