#pragma once

#include "model/project/Collaboration.h"

namespace sluice {

/// The first pool takes in the workflow. Each further one goes below the others, and is a new workflow on the same
/// sheet, or else a black box. Gives the pool, with the workflow that has it.
Endpoint addPool(Project& project, const std::string& workflow, bool isBlackBox);

/// Stretches the pool, and the lanes along its edges, over the nodes that stick out of it. The other pools make room.
void growPool(Project& project, const std::string& workflow);

/// After its workflow was laid out anew: the other pools make room, and the links that it or they have find a new way.
void settlePools(Project& project, const std::string& workflow);

} // namespace sluice
