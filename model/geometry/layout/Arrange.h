#pragma once

#include "model/geometry/layout/Cast.h"

// These throw Cancelled.

namespace sluice::layout {

Diagram arrangeWhole(const Cast& cast, const std::stop_token& stop);
Diagram arrangeChosen(const Cast& cast, const std::vector<std::string>& ids, const std::stop_token& stop);
Diagram arrangeMissing(const Cast& cast, const std::stop_token& stop);

/// The nearest point of the grid.
inline QPointF onGrid(QPointF point)
{
    return QPointF(std::floor(point.x() / metrics::grid + 0.5), std::floor(point.y() / metrics::grid + 0.5)) *
           metrics::grid;
}

} // namespace sluice::layout
