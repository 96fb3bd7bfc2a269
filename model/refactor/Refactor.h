#pragma once

#include "model/base/Error.h"
#include "model/project/Project.h"

// Moving a part of a workflow into a workflow of its own, and back. Both keep what the project does, and rewrite its
// scenarios to match. Where they cannot be sure of that, they throw an Error that says why, and change nothing.

namespace sluice {

struct Extraction {
    std::string connector;
    std::string workflow;
};

/// Makes the nodes among `ids`, with all that they hold, a workflow called `name`, and puts a connector in their place.
/// Start and end events at their edge stay behind.
Extraction extractWorkflow(Project& project, const std::string& workflow, const std::vector<std::string>& ids,
                           const std::string& name);

/// Puts the nodes of a connector's callee in its place, and gives their ids. They go in a scope where that is needed to
/// keep their meaning. The callee is removed unless something else uses it.
std::vector<std::string> inlineConnector(Project& project, const std::string& workflow, const std::string& connector);

} // namespace sluice
