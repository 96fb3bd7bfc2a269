#pragma once

#include "model/edit/Changes.h"

namespace sluice {

/// Removes nodes, flows, lanes and notes. A node takes along its flows, its boundary events, what it holds and the
/// other half of its pair. Where a chain of nodes goes, the flow into it is led on to what came after.
void removeElements(Project& project, const std::string& workflow, const Ids& ids);

} // namespace sluice
