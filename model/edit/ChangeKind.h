#pragma once

#include "model/project/Project.h"

namespace sluice {

/// The other kinds that this node can become, with the flows that it has.
std::vector<Kind> alternativeKinds(const Graph& graph, const Node& node);

/// What an expression gateway would lose as any other kind: its lookups, its rows, and its outputs that have no flow.
std::vector<Message> lostWithKind(const Graph& graph, const Node& node);

/// Keeps the node's id, place and flows, and the keys that both kinds have. Conditions on flows become an expression
/// gateway's outputs, and the other way round.
void changeKind(Project& project, const std::string& workflow, const std::string& node, Kind kind);

} // namespace sluice
