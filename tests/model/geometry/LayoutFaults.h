#pragma once

#include "model/geometry/Drawing.h"

namespace sluice::testing {

/// The first node that overlaps another or sticks out of its scope; empty if there is none.
QString nodeFault(const Graph& graph, const Diagram& diagram);
/// The same, and also the first flow that is askew or loose, and the first flow or label that crosses a node.
QString layoutFault(const Graph& graph, const Diagram& diagram);

} // namespace sluice::testing
