#pragma once

#include "model/project/Collaboration.h"

namespace sluice {

/// The first pool takes in the workflow. Each further one goes below the others, and is a new workflow on the same
/// sheet, or else a black box. Gives the pool, with the workflow that has it.
Endpoint addPool(Project& project, const std::string& workflow, bool isBlackBox);

/// After its workflow was laid out anew: the other pools make room, and the links that it or they have find a new way.
void settlePools(Project& project, const std::string& workflow);

} // namespace sluice
