#include "engine/check/search/StateGraph.h"

#include <ranges>

namespace sluice {
namespace {

using Links = std::vector<std::vector<Index>>;

/// Marks what the links lead to, and gives those that were not marked before.
std::vector<Index> flood(const Links& links, Index from, std::vector<bool>& marks)
{
    std::vector<Index> found;
    const auto reach = [&](Index vertex) {
        if (!marks[vertex])
            found.push_back(vertex);
        marks[vertex] = true;
    };
    reach(from);
    for (std::size_t next = 0; next != found.size();)
        std::ranges::for_each(links[found[next++]], reach);
    return found;
}

} // namespace

std::vector<Index> StateGraph::descent(Index from, Index to) const
{
    std::vector<Index> way;
    for (; to != from; to = vertices[to].origin.parent)
        way.push_back(to);
    std::ranges::reverse(way);
    return way;
}

const Trail& StateGraph::trailInto(Index vertex) const
{
    const Origin& origin = vertices[vertex].origin;
    return vertices[origin.parent].edges[origin.edge].trail;
}

std::vector<Trail> StateGraph::shortestTrails(const std::vector<Index>& targets) const
{
    std::vector<std::pair<Index, const Trail*>> wayIn(vertices.size(), {none, nullptr});
    std::vector<Index> queue{0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Edge& edge : vertices[queue[next]].edges) {
            if (edge.to != 0 && wayIn[edge.to].first == none && !edge.trail.actions.empty()) {
                wayIn[edge.to] = {queue[next], &edge.trail};
                queue.push_back(edge.to);
            }
        }
    }
    std::vector<Trail> trails;
    for (const Index target : targets) {
        std::vector<const Trail*> parts;
        for (Index at = target; at != 0; at = wayIn[at].first)
            parts.push_back(wayIn[at].second);
        Trail& whole = trails.emplace_back();
        for (const Trail* part : parts | std::views::reverse)
            whole.append(*part);
    }
    return trails;
}

StateGraph::Fates StateGraph::fates() const
{
    Links forward(vertices.size());
    Links backward(vertices.size());
    for (Index from = 0; from < vertices.size(); ++from) {
        for (const Edge& edge : vertices[from].edges) {
            forward[from].push_back(edge.to);
            backward[edge.to].push_back(from);
        }
    }
    Fates fates{std::vector<bool>(vertices.size())};
    for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
        if (vertices[vertex].isEnd)
            flood(backward, vertex, fates.canEnd);
    }
    // A root of these floods leads to no earlier one. So, taken last first, one that leads to no trap lies in one.
    std::vector<bool> marks = fates.canEnd;
    std::vector<Index> roots;
    for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
        if (!flood(backward, vertex, marks).empty())
            roots.push_back(vertex);
    }
    marks = fates.canEnd;
    std::vector<bool> isTrapped(vertices.size());
    for (const Index root : roots | std::views::reverse) {
        if (!flood(backward, root, marks).empty())
            fates.traps.push_back(flood(forward, root, isTrapped));
    }
    return fates;
}

} // namespace sluice
