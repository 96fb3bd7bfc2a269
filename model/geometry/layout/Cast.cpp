#include "model/geometry/layout/Cast.h"
#include "model/geometry/Pools.h"

#include <unordered_set>

namespace sluice::layout {

Cast::Cast(const Graph& graph, const Diagram& diagram)
    : graph(graph), diagram(diagram), nesting(graph), members(graph.nodes.size()), ends(graph.flows.size())
{
    std::unordered_map<std::string_view, std::size_t> positions(graph.nodes.size());
    for (std::size_t at = 0; at < graph.nodes.size(); ++at) {
        if (!positions.emplace(node(at).id, at).second)
            continue;
        if (nesting.hosts[at] != none)
            members[nesting.hosts[at]].boundaries.push_back(at);
        else
            (nesting.parents[at] == none ? topLevel : members[nesting.parents[at]].children).push_back(at);
    }
    std::unordered_set<std::string_view> flowIds(graph.flows.size());
    for (std::size_t at = 0; at < graph.flows.size(); ++at) {
        const auto from = positions.find(graph.flows[at].from);
        const auto to = positions.find(graph.flows[at].to);
        if (!flowIds.insert(graph.flows[at].id).second || from == positions.end() || to == positions.end())
            continue;
        ends[at] = {from->second, to->second};
        members[from->second].outgoing.push_back(at);
        members[to->second].incoming.push_back(at);
    }
    for (std::size_t at = 0; at < diagram.notes.size(); ++at) {
        if (const auto on = positions.find(subjectOf(diagram.notes[at])); on != positions.end())
            members[carrierOf(on->second)].notes.push_back(at);
    }
    for (const Annotation& lane : diagram.lanes)
        lanes.push_back(&lane);
    std::ranges::stable_sort(lanes, {}, [](const Annotation* lane) { return lane->bounds.top(); });
}

const std::string& subjectOf(const Annotation& note)
{
    const List& neighbours = note.keys[unplacedKey].items();
    return (neighbours.empty() ? note.keys["on"] : neighbours.front()).text();
}

std::size_t Cast::laneAt(double y) const
{
    const auto next = std::ranges::upper_bound(lanes, y, {}, [](const Annotation* lane) { return lane->bounds.top(); });
    if (next == lanes.begin())
        return 0;
    const bool isNextNearer = next != lanes.end() && (*next)->bounds.top() - y < y - next[-1]->bounds.bottom();
    return std::size_t(next - lanes.begin()) - (isNextNearer ? 0 : 1);
}

std::pair<FlowEnd, FlowEnd> Cast::flowEnds(std::size_t flow, const std::vector<QRectF>& bounds) const
{
    const auto hostOf = [&](std::size_t at) {
        return nesting.hosts[at] == none ? QRectF() : bounds[nesting.hosts[at]];
    };
    const auto [source, target] = ends[flow];
    FlowEnd from = FlowEnd::leaving(node(source).kind, bounds[source], graph.flows[flow], hostOf(source));
    FlowEnd to = FlowEnd::entering(node(target).kind, bounds[target], graph.flows[flow], hostOf(target));
    from.isShared = members[source].outgoing.size() > 1;
    to.isShared = members[target].incoming.size() > 1;
    return {from, to};
}

TextBlock Cast::labelOf(std::size_t at, const std::vector<QRectF>& bounds) const
{
    return nesting.hosts[at] == none ? nodeLabel(node(at), bounds[at])
                                     : boundaryLabel(node(at), bounds[at], bounds[nesting.hosts[at]]);
}

} // namespace sluice::layout
