#pragma once

#include "model/project/Project.h"

#include <stop_token>

// Automatic layout. These functions read values and return one, so they can run on any thread.
// Once `stop` is requested they soon return the diagram as it was.

namespace sluice {

/// Lays the whole workflow out from left to right. Nodes stay in their lanes, which grow or shrink to fit.
Diagram tidy(const Graph& graph, const Diagram& diagram, const std::stop_token& stop = {});

/// Lays out the nodes among `ids`, with what they hold and carry, near where they are. The rest stays in place,
/// except that a scope that has become too small is tidied as a whole.
Diagram tidy(const Graph& graph, const Diagram& diagram, const std::vector<std::string>& ids,
             const std::stop_token& stop = {});

/// Gives a shape to each node that has none, and moves no other.
Diagram placeMissing(const Graph& graph, const Diagram& diagram, const std::stop_token& stop = {});
/// The same for each workflow and version. Pools that had no place are stacked. Where nothing is missing, nothing is
/// copied.
void placeMissing(Project& project, const std::stop_token& stop = {});

} // namespace sluice
