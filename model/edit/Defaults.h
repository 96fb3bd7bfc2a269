#pragma once

#include "model/project/Project.h"

namespace sluice {

/// Gives a node the keys that its kind, or its event, cannot do without. A generic gateway gets a profile of its own.
void supplyDefaults(Project& project, Node& node);

/// Sets the `event` of an event, and what that event needs.
void setEvent(Project& project, const std::string& workflow, const std::string& node, std::string_view event);

} // namespace sluice
