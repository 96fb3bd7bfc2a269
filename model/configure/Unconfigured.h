#pragma once

#include "model/project/Project.h"

namespace sluice {

/// Whether the node is still as it came from the palette, or lacks a key that it must have.
bool isUnconfigured(const Project& project, const Node& node);

} // namespace sluice
