#pragma once

#include "model/edit/Changes.h"

#include <unordered_set>

// Which nodes go where others go.

namespace sluice {

using IdSet = std::unordered_set<std::string>;

/// The activity of a boundary event, or else the scope around a node.
const std::string& holderOf(const Node& node);

/// These ids, with the boundary events of their nodes and all that their scopes hold, at any depth.
IdSet familyOf(const Graph& graph, const Ids& ids);
/// The nodes of a family that no other member holds, in file order.
std::vector<const Node*> headsOf(const Graph& graph, const IdSet& family);

/// These ids, and the other half of each Split and Join among them.
Ids withOtherHalves(const Graph& graph, Ids ids);

/// A Split, its Join, and the nodes that a token can reach from the one before it passes the other.
Ids nodesBetween(const Graph& graph, const std::string& split, const std::string& join);

} // namespace sluice
