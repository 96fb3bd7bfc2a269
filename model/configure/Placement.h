#pragma once

#include "model/edit/Rules.h"

// What dragging a node into a scope or onto an activity does, for one who chooses from a list and points at no place.

namespace sluice {

/// Moves them to a free place in the scope; with no scope, out into the workflow. It does nothing that it refuses.
Refusal moveIntoScope(Project& project, const std::string& workflow, const Ids& nodes, const std::string& scope);
/// Seats a boundary event on another activity, beside those that are there. It does nothing that it refuses.
Refusal moveOntoActivity(Project& project, const std::string& workflow, const std::string& event,
                         const std::string& activity);

} // namespace sluice
