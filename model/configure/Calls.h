#pragma once

#include "model/project/Project.h"

// What a person needs to know in setting up a workflow connector.

namespace sluice {

/// The nodes at which a call can begin: start events first, then the rest by name.
std::vector<const Node*> modulesOf(const Graph& callee);

/// Whether someone in these groups may use the workflow.
bool isOpenTo(const Workflow& workflow, const List& groups);

/// One sentence on what happens when the callee fails. `connector` need not be the one that `caller` holds.
Message errorOutcome(const Graph& caller, const Node& connector);

} // namespace sluice
