#pragma once

#include "model/edit/Family.h"
#include "model/refactor/DataUse.h"

namespace sluice::refactor {

using Nodes = std::vector<const Node*>;
using Flows = std::vector<const Flow*>;

/// An end event that neither fails nor stops other tokens.
bool isPlainEnd(const Node& node);

/// How tokens get about in a graph, which must outlive this. Flows that lack an end are left out.
class Wiring {
public:
    Wiring(const Graph& graph, const Project& project);

    const Graph& graph() const { return m_graph; }
    const Project& project() const { return m_project; }
    const Node& targetOf(const Flow& flow) const { return *m_graph.nodes.find(flow.to); }
    /// Those that carry tokens, which a table's do not.
    const Flows& flowsFrom(const Node& node) const { return linksOf(node).outgoing; }
    const Flows& flowsTo(const Node& node) const { return linksOf(node).incoming; }
    const Nodes& boundariesOf(const Node& node) const { return linksOf(node).boundaries; }
    /// Where a link leads; null for any other node.
    const Node* landingOf(const Node& node) const { return linksOf(node).landing; }
    /// By flows, boundary events and links.
    Nodes successorsOf(const Node& node) const;
    /// The scope around a node, or around its host.
    const Node* scopeOf(const Node& node) const;
    /// All that tokens can reach from these nodes, without entering scopes or leaving `within`, if that is given.
    IdSet reachedFrom(Nodes nodes, const IdSet* within = nullptr) const;

    /// Whether one token that arrives can leave as several.
    bool mayFork(const Node& node) const;
    /// Whether a token can wait there for others.
    bool mayJoin(const Node& node) const;
    /// Whether a token can end there, although the node has flows.
    bool mayDrop(const Node& node) const;
    /// A generic gateway that takes one token at a time, sends it one way and does not tag it.
    bool isPlainRouter(const Node& gateway) const;

    /// Of these nodes, and of the flows that leave them.
    DataUse dataUseOf(const IdSet& ids) const;

private:
    struct Links {
        Flows outgoing;
        Flows incoming;
        Nodes boundaries;
        const Node* landing = nullptr;
    };

    const Links& linksOf(const Node& node) const { return m_links[m_graph.nodes.positionOf(node.id)]; }
    bool hasOutputWithSeveralFlows(const Node& gateway) const;

    const Graph& m_graph;
    const Project& m_project;
    std::vector<Links> m_links;
};

} // namespace sluice::refactor
