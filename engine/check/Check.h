#pragma once

#include "engine/check/Finding.h"
#include "model/format/Workspace.h"

namespace sluice {

struct CheckResult {
    std::vector<Finding> findings;
    /// False if a search was cut short.
    bool complete = true;
};

/// The findings of the project, and of the library workflows that it calls. Safe on any thread.
CheckResult check(const Workspace& workspace);

} // namespace sluice
