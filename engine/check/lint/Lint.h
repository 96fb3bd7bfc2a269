#pragma once

#include "engine/check/Reporter.h"
#include "engine/check/Terrain.h"
#include "model/bpmn/BpmnFile.h"

// The warnings that need no search.

namespace sluice {

// Decisions.cpp

/// `no-match` and `shadowed-rule`, for one node. An editor can call it with a Decision of its own.
void lintDecision(const Program& program, NodeIndex node, const Decision& decision, Reporter& reporter);

// Order.cpp

/// `used-before-set`.
void lintAssignments(const Terrain& terrain, NodeIndex gateway, Reporter& reporter);
/// `unset-key`.
void lintTokenKeys(const Terrain& terrain, const std::vector<UnitIndex>& units, Reporter& reporter);

// Clashes.cpp

/// `race` and `merge-conflict`. False if it was cut short.
bool lintWrites(const Terrain& terrain, const std::vector<UnitIndex>& units, std::int64_t effort, Reporter& reporter);

// Items.cpp

/// The nodes that run in the branches of a Split, or in a scope; those that come first at the front.
std::vector<NodeIndex> nodesWithin(const Terrain& terrain, NodeIndex repeating);
/// `race`, for a variable that one node hands to another within an item.
void lintItemVariables(const Terrain& terrain, UnitIndex unit, Reporter& reporter);

// Source.cpp

/// `bpmn-file`: those of the file's faults that edits have not mended, and that have no code of their own.
void lintSource(const Project& project, const std::vector<BpmnWarning>& warnings, std::vector<Finding>& findings);

// Spelling.cpp

/// `unknown-key`.
void lintFileKeys(const Project& project, std::vector<Finding>& findings);
/// `unknown-name`. It is silent in a project that does not say what its records hold.
void lintNames(const Program& program, const std::vector<UnitIndex>& units, Reporter& reporter);

} // namespace sluice
