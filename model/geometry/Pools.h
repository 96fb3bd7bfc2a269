#pragma once

#include "model/project/Project.h"

#include <set>

// How the pools of a collaboration share their sheet.

namespace sluice {

/// A lane or note that has this key has no place yet. The key lists a lane's nodes, or the node that a note is for.
constexpr std::string_view unplacedKey = "unplaced";
bool isUnplaced(const Annotation& figure);
bool hasUnplacedFigures(const Diagram& diagram);

/// Null if the workflow has none.
const Annotation* ownPoolOf(const Diagram& diagram);
/// Around its nodes, lanes and notes, without black boxes.
QRectF extentOfWorkflow(const Graph& graph, const Diagram& diagram);
/// Where the next pool goes: below all that is on the workflow's sheet, and as wide as the pools there.
QRectF nextPoolBounds(const Project& project, std::string_view workflow, double height);

/// Puts the `fresh` workflows of a collaboration, and its pools that have no place, below the rest.
void stackPools(Project& project, const Value& collaboration, const std::set<std::string>& fresh);
/// Pushes the other pools up or down, clear of this workflow's.
void makeRoomForPool(Project& project, const std::string& workflow);

} // namespace sluice
