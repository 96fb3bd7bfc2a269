#include "model/geometry/Nesting.h"

namespace sluice {

Nesting::Nesting(const Graph& graph)
    : parents(graph.nodes.size(), none), hosts(graph.nodes.size(), none), depths(graph.nodes.size(), none)
{
    const Collection<Node>& nodes = graph.nodes;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Node& node = nodes[at];
        if (node.kind == Kind::Boundary) {
            const std::size_t host = nodes.positionOf(node.keys["on"].text());
            if (host < nodes.size() && describe(nodes[host].kind).isActivity())
                hosts[at] = host;
        }
        const std::size_t parent = node.parent().empty() ? nodes.size() : nodes.positionOf(node.parent());
        if (parent < nodes.size() && nodes[parent].kind == Kind::Scope)
            parents[at] = parent;
    }

    std::vector<bool> isSeen(nodes.size());
    std::vector<std::size_t> chain;
    const auto settle = [this](std::size_t at) {
        depths[at] = parents[at] == none ? 0 : depths[parents[at]] + 1;
        outsideIn.push_back(at);
    };
    for (std::size_t first = 0; first < nodes.size(); ++first) {
        std::size_t at = first;
        for (; at != none && !isSeen[at] && hosts[at] == none; at = parents[at]) {
            isSeen[at] = true;
            chain.push_back(at);
        }
        if (!chain.empty() && at != none && depths[at] == none)
            parents[chain.back()] = none;
        for (; !chain.empty(); chain.pop_back())
            settle(chain.back());
    }
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (hosts[at] != none) {
            parents[at] = parents[hosts[at]];
            settle(at);
        }
    }
}

} // namespace sluice
