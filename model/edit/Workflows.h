#pragma once

#include "model/project/Project.h"

namespace sluice {

/// The name in small letters and dashes. It may be taken.
std::string workflowIdFor(const std::string& name);
/// Adds a workflow with a start event, and gives its id. Its name and id get a number if they are taken.
std::string addWorkflow(Project& project, const std::string& name);
/// What to call a workflow that is made for this connector.
std::string calleeNameFor(const Node& connector);
/// Changes what people call it. Its id, by which connectors call it, stays.
void nameWorkflow(Project& project, const std::string& id, const std::string& name);
/// For one that nothing outside the project can know yet: its id follows, if that is free. Gives the id.
std::string nameNewWorkflow(Project& project, const std::string& id, const std::string& name);
/// Takes its diagram along, unless that shows other workflows too.
void removeWorkflow(Project& project, const std::string& id);

} // namespace sluice
