#pragma once

#include "model/project/Project.h"

#include <QString>

namespace sluice {

struct CallTarget {
    std::string workflow;
    std::string module; ///< Empty for its first start event.
};

/// For each target, why a connector in this project could not call it; empty if it could. Safe on any thread.
std::vector<Message> callFaults(Project project, const QString& path, const std::vector<CallTarget>& targets);

} // namespace sluice
