#pragma once

#include "model/project/Project.h"

namespace sluice {

/// One project with the workflows, profiles, scenarios and so on of both. Where a key holds one value, the first
/// project's stays. Throws Error if they give one id or name to different things.
Project combined(const Project& first, const Project& second);

} // namespace sluice
