#pragma once

#include "model/edit/Changes.h"
#include "model/edit/Stencil.h"

// What may be drawn, and why not. The highlight under the pointer and the edit itself both ask here.

namespace sluice {

/// Why something is not allowed; nothing if it is.
using Refusal = std::optional<Message>;

/// Where something is put down, and what lies there. Of `host` and `flow`, at most one is set.
struct Drop {
    QPointF at;
    std::string scope; ///< The innermost one; empty for the workflow itself.
    std::string host;  ///< The activity on whose edge it lands.
    std::string flow;  ///< The flow that it lands on.
};

/// The scope that a node stands in. A boundary event stands where its activity does.
const std::string& scopeOf(const Graph& graph, const Node& node);

bool isLinkEvent(const Node& node, Kind kind);

Refusal refuseSource(const Node& from);
Refusal refuseTarget(const Node& to);
/// All that is asked of a flow, but for being the only one between its nodes.
Refusal refuseEnds(const Graph& graph, const Node& from, const Node& to);
/// Whether two flows between these nodes can mean more than one does.
bool allowsTwinFlows(const Node& from, const Node& to);
/// `moved` is the flow that is being reconnected, if one is.
Refusal refuseFlow(const Graph& graph, const std::string& from, const std::string& to, const std::string& moved = {});

/// Whether it becomes a boundary event on an activity's edge.
bool canAttach(Kind kind);
/// Whether a flow can come in and another go out.
bool passesThrough(const Node& node);

Refusal refuseAdding(const Graph& graph, const Stencil& stencil, const Drop& drop);
Refusal refuseAppending(const Graph& graph, const std::string& source, const Stencil& stencil);
/// For putting down things that are on the diagram already.
Refusal refuseMoving(const Graph& graph, const Ids& ids, const Drop& drop);

} // namespace sluice
