#pragma once

#include "model/project/Project.h"

#include <set>

namespace sluice {

/// The libraries, tables, sources, targets and other files that a project names, as it spells them.
std::set<std::string> filesNamedBy(const Project& project);

} // namespace sluice
