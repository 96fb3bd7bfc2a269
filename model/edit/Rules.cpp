#include "model/edit/Rules.h"

#include "model/edit/Family.h"
#include "model/edit/Ports.h"

namespace sluice {
namespace {

Node nodeOf(const Stencil& stencil, const std::string& scope)
{
    Node node{{}, stencil.kind, stencil.keys};
    node.keys.set("parent", scope);
    return node;
}

Refusal refuseHost(const Graph& graph, const Node& node, const std::string& host)
{
    const Node* activity = graph.nodes.find(host);
    if (activity == nullptr || !describe(activity->kind).isActivity())
        return Message::tr("A boundary event sits on the edge of a task, a connector or a scope.");
    if (!canAttach(node.kind) || isLinkEvent(node, Kind::Catch))
        return Message::tr("Only an error, a timer, a message or a signal can be caught on an edge.");
    return {};
}

Refusal refuseInserting(const Graph& graph, Node node, const std::string& id)
{
    const Flow* flow = graph.flows.find(id);
    const Node* from = flow != nullptr ? graph.nodes.find(flow->from) : nullptr;
    const Node* to = flow != nullptr ? graph.nodes.find(flow->to) : nullptr;
    if (from == nullptr || to == nullptr)
        return Message::tr("This flow has a loose end.");
    if (feedsLookup(graph, *flow))
        return Message::tr("Nothing can stand between a table and its gateway.");
    if (node.kind == Kind::Table)
        return refuseTarget(node);
    node.keys.set("parent", scopeOf(graph, *from));
    const Refusal entering = refuseEnds(graph, *from, node);
    return entering ? entering : refuseEnds(graph, node, *to);
}

/// One node that is put on an edge or a flow, or a boundary event that is taken off its own.
Refusal refuseMovingOne(const Graph& graph, const Node& node, const Drop& drop)
{
    if (!drop.host.empty()) {
        if (std::ranges::count(graph.flows, node.id, &Flow::to) > 0)
            return Message::tr("No flow can lead to a boundary event.");
        return refuseHost(graph, node, drop.host);
    }
    if (node.kind == Kind::Boundary && node["event"].text() == "error")
        return Message::tr("An error is caught on the edge of a task, a connector or a scope.");
    if (drop.flow.empty())
        return {};
    if (std::ranges::any_of(graph.flows, [&](const Flow& flow) { return flow.from == node.id || flow.to == node.id; }))
        return Message::tr("Only a node without flows can be put on a flow.");
    return refuseInserting(graph, node, drop.flow);
}

} // namespace

const std::string& scopeOf(const Graph& graph, const Node& node)
{
    const Node* host = node.kind == Kind::Boundary ? graph.nodes.find(node["on"].text()) : nullptr;
    return (host != nullptr ? *host : node).parent();
}

bool isLinkEvent(const Node& node, Kind kind)
{
    return node.kind == kind && node["event"].text() == "link";
}

Refusal refuseSource(const Node& from)
{
    if (!describe(from.kind).givesFlows)
        return Message::tr("No flow can leave an end event.");
    if (isLinkEvent(from, Kind::Throw))
        return Message::tr("A link goes on at its catch event, so no flow can leave it.");
    return {};
}

Refusal refuseTarget(const Node& to)
{
    if (to.kind == Kind::Start)
        return Message::tr("No flow can lead to a start event.");
    if (to.kind == Kind::Boundary)
        return Message::tr("No flow can lead to a boundary event.");
    if (to.kind == Kind::Table)
        return Message::tr("No flow can lead to a table. Connect the table to an expression gateway.");
    if (isLinkEvent(to, Kind::Catch))
        return Message::tr("A link is reached from its throw event, so no flow can lead to it.");
    return {};
}

Refusal refuseEnds(const Graph& graph, const Node& from, const Node& to)
{
    if (Refusal refusal = refuseSource(from))
        return refusal;
    if (Refusal refusal = refuseTarget(to))
        return refusal;
    if (from.kind == Kind::Table)
        return to.kind == Kind::Expression ? Refusal() : Message::tr("A table can feed only an expression gateway.");
    if (from.kind == Kind::Event && to.kind != Kind::Catch)
        return Message::tr("An event-based gateway can lead only to catch events.");
    if (scopeOf(graph, from) != scopeOf(graph, to))
        return Message::tr("A flow cannot cross the edge of a scope.");
    if (&from == &to && !describe(from.kind).isActivity())
        return Message::tr("Only a task, a connector or a scope can lead straight back to itself.");
    return {};
}

bool allowsTwinFlows(const Node& from, const Node& to)
{
    return from.kind == Kind::Expression || from.kind == Kind::Generic || from.kind == Kind::Table ||
           to.kind == Kind::Generic;
}

Refusal refuseFlow(const Graph& graph, const std::string& from, const std::string& to, const std::string& moved)
{
    const Node* source = graph.nodes.find(from);
    const Node* target = graph.nodes.find(to);
    if (source == nullptr || target == nullptr)
        return Message::tr("A flow joins two nodes.");
    if (Refusal refusal = refuseEnds(graph, *source, *target))
        return refusal;
    const auto isTwin = [&](const Flow& flow) { return flow.from == from && flow.to == to && flow.id != moved; };
    if (!allowsTwinFlows(*source, *target) && std::ranges::any_of(graph.flows, isTwin))
        return Message::tr("A flow leads from “%1” to “%2” already.").arg(source->label(), target->label());
    return {};
}

bool canAttach(Kind kind)
{
    return kind == Kind::Catch || kind == Kind::Boundary;
}

bool passesThrough(const Node& node)
{
    return !refuseSource(node) && !refuseTarget(node);
}

Refusal refuseAdding(const Graph& graph, const Stencil& stencil, const Drop& drop)
{
    if (stencil.form != Stencil::Form::Node)
        return {};
    const Node node = nodeOf(stencil, drop.scope);
    if (!drop.host.empty() || node.kind == Kind::Boundary)
        return refuseHost(graph, node, drop.host);
    return drop.flow.empty() ? Refusal() : refuseInserting(graph, node, drop.flow);
}

Refusal refuseAppending(const Graph& graph, const std::string& source, const Stencil& stencil)
{
    if (stencil.form != Stencil::Form::Node)
        return {};
    if (graph.flows.contains(source))
        return refuseAdding(graph, stencil, {.flow = source});
    const Node* from = graph.nodes.find(source);
    if (from == nullptr)
        return Message::tr("Select a node or a flow first.");
    if (stencil.kind == Kind::Boundary)
        return refuseAdding(graph, stencil, {.host = source});
    if (stencil.kind == Kind::Table && from->kind == Kind::Expression)
        return {};
    return refuseEnds(graph, *from, nodeOf(stencil, scopeOf(graph, *from)));
}

Refusal refuseMoving(const Graph& graph, const Ids& ids, const Drop& drop)
{
    if (const Node* only = ids.size() == 1 ? graph.nodes.find(ids.front()) : nullptr) {
        if (Refusal refusal = refuseMovingOne(graph, *only, drop))
            return refusal;
    }
    const IdSet family = familyOf(graph, ids);
    if (family.contains(drop.scope))
        return Message::tr("A scope cannot be put inside itself.");
    IdSet renested;
    for (const Node* node : headsOf(graph, family)) {
        if (ids.size() > 1 && node->kind == Kind::Boundary)
            return Message::tr("A boundary event moves alone, or with its activity.");
        if (scopeOf(graph, *node) != drop.scope)
            renested.insert(node->id);
    }
    if (renested.empty())
        return {};
    const auto scopeAfter = [&](const Node& node) -> const std::string& {
        const bool follows = node.kind == Kind::Boundary && renested.contains(node["on"].text());
        return follows || renested.contains(node.id) ? drop.scope : scopeOf(graph, node);
    };
    for (const Flow& flow : graph.flows) {
        const Node* from = graph.nodes.find(flow.from);
        const Node* to = graph.nodes.find(flow.to);
        if (from != nullptr && to != nullptr && from->kind != Kind::Table && scopeAfter(*from) != scopeAfter(*to) &&
            scopeOf(graph, *from) == scopeOf(graph, *to))
            return Message::tr("The flow from “%1” to “%2” would cross the edge of a scope.")
                .arg(from->label(), to->label());
    }
    return {};
}

} // namespace sluice
