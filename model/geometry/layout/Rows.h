#pragma once

#include "model/geometry/layout/Structure.h"

namespace sluice::layout {

struct Rows {
    /// The y of each vertex's centre.
    std::vector<double> centres;
    /// The y of each edge's track. One that only steps to the next column has none.
    std::vector<double> tracks;
    std::vector<double> laneTops;
};

Rows stackRows(const Sketch& sketch, const Structure& structure, const std::stop_token& stop);

} // namespace sluice::layout
