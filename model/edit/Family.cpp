#include "model/edit/Family.h"

#include "model/edit/Keys.h"

#include <map>

namespace sluice {

const std::string& holderOf(const Node& node)
{
    return node.kind == Kind::Boundary ? node.keys["on"].text() : node.parent();
}

IdSet familyOf(const Graph& graph, const Ids& ids)
{
    std::unordered_multimap<std::string_view, const Node*> held;
    for (const Node& node : graph.nodes) {
        if (const std::string& holder = holderOf(node); !holder.empty())
            held.emplace(holder, &node);
    }
    IdSet family(ids.begin(), ids.end());
    std::vector<std::string_view> open(ids.begin(), ids.end());
    while (!open.empty()) {
        const auto [first, last] = held.equal_range(open.back());
        open.pop_back();
        for (auto member = first; member != last; ++member) {
            if (family.insert(member->second->id).second)
                open.emplace_back(member->second->id);
        }
    }
    return family;
}

std::vector<const Node*> headsOf(const Graph& graph, const IdSet& family)
{
    std::vector<const Node*> heads;
    for (const Node& node : graph.nodes) {
        if (family.contains(node.id) && !family.contains(holderOf(node)))
            heads.push_back(&node);
    }
    return heads;
}

Ids withOtherHalves(const Graph& graph, Ids ids)
{
    // A half whose name is borne twice, which is a fault, stands for itself alone.
    std::map<std::optional<std::string>, Ids> pairs;
    for (const Node& node : graph.nodes) {
        if (isHalfOfPair(node))
            pairs[pairName(node)].push_back(node.id);
    }
    const IdSet given(ids.begin(), ids.end());
    for (const auto& [name, halves] : pairs) {
        if (name && halves.size() == 2 && given.contains(halves[0]) != given.contains(halves[1]))
            ids.push_back(halves[given.contains(halves[0]) ? 1 : 0]);
    }
    return ids;
}

Ids nodesBetween(const Graph& graph, const std::string& split, const std::string& join)
{
    std::unordered_multimap<std::string_view, const std::string*> next;
    for (const Flow& flow : graph.flows)
        next.emplace(flow.from, &flow.to);
    for (const Node& node : graph.nodes) {
        if (node.kind == Kind::Boundary)
            next.emplace(holderOf(node), &node.id);
    }
    Ids found{join, split};
    IdSet seen{join, split};
    for (std::size_t i = 1; i < found.size(); ++i) {
        const auto [first, last] = next.equal_range(found[i]);
        for (auto step = first; step != last; ++step) {
            if (seen.insert(*step->second).second)
                found.push_back(*step->second);
        }
    }
    return found;
}

} // namespace sluice
