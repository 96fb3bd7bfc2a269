#include "model/refactor/Wiring.h"

#include "model/base/Text.h"
#include "model/edit/Rules.h"
#include "model/expression/Syntax.h"
#include "model/geometry/Metrics.h"
#include "model/rules/RoutingRules.h"

namespace sluice::refactor {
namespace {

bool namesSeveralInputs(const RoutingRule& rule)
{
    std::set<int> inputs;
    for (const RoutingCondition& condition : rule.conditions)
        inputs.insert(condition.input);
    return inputs.size() > 1;
}

} // namespace

bool isPlainEnd(const Node& node)
{
    return node.kind == Kind::End && node["event"].text() == "none";
}

Wiring::Wiring(const Graph& graph, const Project& project)
    : m_graph(graph), m_project(project), m_links(graph.nodes.size())
{
    const Collection<Node>& nodes = graph.nodes;
    for (const Flow& flow : graph.flows) {
        const std::size_t from = nodes.positionOf(flow.from);
        const std::size_t to = nodes.positionOf(flow.to);
        if (from < nodes.size() && to < nodes.size() && nodes[from].kind != Kind::Table) {
            m_links[from].outgoing.push_back(&flow);
            m_links[to].incoming.push_back(&flow);
        }
    }
    std::map<std::pair<std::string, std::string>, const Node*> landings;
    for (const Node& node : nodes) {
        if (isLinkEvent(node, Kind::Catch))
            landings.emplace(std::pair(node.parent(), node["ref"].text()), &node);
        if (node.kind == Kind::Boundary && nodes.contains(node["on"].text()))
            m_links[nodes.positionOf(node["on"].text())].boundaries.push_back(&node);
    }
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (isLinkEvent(nodes[at], Kind::Throw))
            m_links[at].landing = landings[{nodes[at].parent(), nodes[at]["ref"].text()}];
    }
}

Nodes Wiring::successorsOf(const Node& node) const
{
    Nodes next = boundariesOf(node);
    for (const Flow* flow : flowsFrom(node))
        next.push_back(&targetOf(*flow));
    if (const Node* landing = landingOf(node))
        next.push_back(landing);
    return next;
}

const Node* Wiring::scopeOf(const Node& node) const
{
    const Node* host = node.kind == Kind::Boundary ? m_graph.nodes.find(node["on"].text()) : nullptr;
    return m_graph.nodes.find((host ? *host : node).parent());
}

IdSet Wiring::reachedFrom(Nodes nodes, const IdSet* within) const
{
    IdSet reached;
    while (!nodes.empty()) {
        const Node& node = *nodes.back();
        nodes.pop_back();
        if ((!within || within->contains(node.id)) && reached.insert(node.id).second)
            std::ranges::copy(successorsOf(node), std::back_inserter(nodes));
    }
    return reached;
}

bool Wiring::hasOutputWithSeveralFlows(const Node& gateway) const
{
    std::set<std::string> outputs;
    return std::ranges::any_of(flowsFrom(gateway), [&](const Flow* flow) {
        const bool isGeneric = gateway.kind == Kind::Generic;
        return !outputs.insert(isGeneric ? std::to_string(outputPortOf(*flow)) : flow->keys["out"].text()).second;
    });
}

bool Wiring::mayFork(const Node& node) const
{
    const Flows& flows = flowsFrom(node);
    switch (node.kind) {
    case Kind::Split:
        return true;
    case Kind::Exclusive:
    case Kind::Event:
        return false;
    case Kind::Parallel:
        return flows.size() > 1;
    case Kind::Expression:
        return flows.size() > 1 && (!node["exclusive"].isTrue() || hasOutputWithSeveralFlows(node));
    case Kind::Generic:
        return !isPlainRouter(node);
    default:
        return std::ranges::count_if(flows, [&](const Flow* flow) {
                   return !flow->keys["default"].isTrue() || node["defaultFlow"].text() == "always";
               }) > 1;
    }
}

bool Wiring::mayJoin(const Node& node) const
{
    if (node.kind == Kind::Generic)
        return !isPlainRouter(node);
    const bool gathers = node.kind == Kind::Parallel || node.kind == Kind::Inclusive;
    return node.kind == Kind::Join || (gathers && flowsTo(node).size() > 1);
}

bool Wiring::mayDrop(const Node& node) const
{
    if (node.kind != Kind::Expression)
        return false;
    IdSet connected;
    for (const Flow* flow : flowsFrom(node))
        connected.insert(flow->keys["out"].text());
    for (const Value& output : orderedOutputs(node)) {
        const std::string source = sourceOf(output["expression"]);
        const bool isConnected = connected.contains(output["name"].text());
        if (isConnected && (isBlankExpression(source) || trimmed(source) == "true"))
            return false;
        if (!isConnected && node["exclusive"].isTrue())
            return true;
    }
    return true;
}

bool Wiring::isPlainRouter(const Node& gateway) const
{
    try {
        const RoutingRules rules = rulesOfProfile(entryNamed(m_project["profiles"], gateway["profile"].text()));
        const auto isPlain = [&](const RoutingRule& rule) {
            const std::size_t ways = rule.outputs.empty() ? flowsFrom(gateway).size() : rule.outputs.size();
            return ways == 1 && !rule.tagsTokens && !namesSeveralInputs(rule);
        };
        return (!rules.firesAllMatching || rules.rules.size() == 1) && std::ranges::all_of(rules.rules, isPlain) &&
               !hasOutputWithSeveralFlows(gateway);
    } catch (const Error&) {
        return false;
    }
}

DataUse Wiring::dataUseOf(const IdSet& ids) const
{
    DataUse use;
    for (const std::string& id : ids) {
        if (const Node* node = m_graph.nodes.find(id)) {
            use.add(*node, m_project);
            for (const Flow* flow : flowsFrom(*node))
                use.add(*flow);
        }
    }
    return use;
}

} // namespace sluice::refactor
