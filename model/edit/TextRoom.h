#pragma once

#include "model/project/Project.h"

namespace sluice {

/// Where a flow's name, condition or output has grown since `before` and no longer fits between its nodes, moves aside
/// what lies behind it.
void makeRoomForFlowTexts(Project& project, const Project& before);

} // namespace sluice
