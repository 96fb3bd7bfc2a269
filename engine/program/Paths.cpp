#include "engine/program/Paths.h"

#include <numeric>

namespace sluice {

Paths::Paths(const Program& program, const Unit& unit) : m_first(unit.firstNode), m_count(unit.endNode - unit.firstNode)
{
    m_forward.offsets.push_back(0);
    m_backward.offsets.assign(m_count + 1, 0);
    for (NodeIndex node = m_first; node < unit.endNode; ++node) {
        program.forEachSuccessor(node, [&](NodeIndex next) {
            m_forward.targets.push_back(next);
            ++m_backward.offsets[next - m_first + 1];
        });
        m_forward.offsets.push_back(Index(m_forward.targets.size()));
        if (program.nodes[node].kind == Kind::Start)
            m_starts.push_back(node);
    }
    std::partial_sum(m_backward.offsets.begin(), m_backward.offsets.end(), m_backward.offsets.begin());
    m_backward.targets.resize(m_forward.targets.size());
    std::vector<Index> filled = m_backward.offsets;
    for (NodeIndex node = m_first; node < unit.endNode; ++node) {
        for (const NodeIndex next : successors(node))
            m_backward.targets[filled[next - m_first]++] = node;
    }
}

std::vector<bool> Paths::spread(const Edges& edges, std::vector<NodeIndex> pending) const
{
    std::vector<bool> reached(m_count);
    while (!pending.empty()) {
        const Index place = pending.back() - m_first;
        pending.pop_back();
        if (!reached[place]) {
            reached[place] = true;
            std::ranges::copy(edges.of(place), std::back_inserter(pending));
        }
    }
    return reached;
}

std::vector<NodeIndex> Paths::reversePostorder(const std::vector<NodeIndex>& entries) const
{
    std::vector<NodeIndex> order;
    std::vector<bool> seen(m_count);
    std::vector<std::pair<NodeIndex, std::size_t>> stack;
    const auto discover = [&](NodeIndex node) {
        if (!seen[node - m_first])
            stack.emplace_back(node, 0);
        seen[node - m_first] = true;
    };
    for (const NodeIndex entry : entries) {
        discover(entry);
        while (!stack.empty()) {
            auto& [node, next] = stack.back();
            if (next < successors(node).size()) {
                discover(successors(node)[next++]);
            } else {
                order.push_back(node);
                stack.pop_back();
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

// Kosaraju's method: in reverse postorder, what leads to a node and has no component yet shares a loop with it.
std::vector<Paths::Position> Paths::positions() const
{
    std::vector<NodeIndex> all(m_count);
    std::iota(all.begin(), all.end(), m_first);
    all.insert(all.begin(), m_starts.begin(), m_starts.end());
    std::vector<Position> result(m_count);
    std::vector<NodeIndex> pending;
    Index rank = 0;
    for (const NodeIndex first : reversePostorder(all)) {
        result[first - m_first].rank = rank;
        for (pending.assign(1, first); !pending.empty();) {
            const NodeIndex node = pending.back();
            pending.pop_back();
            if (Index& component = result[node - m_first].component; component == none) {
                component = rank;
                std::ranges::copy(predecessors(node), std::back_inserter(pending));
            }
        }
        ++rank;
    }
    return result;
}

// Cooper, Harvey and Kennedy's iteration, on ranks in reverse postorder. Rank 0 is a root above all entries.
Paths::Dominance Paths::dominance(const std::vector<NodeIndex>& entries) const
{
    Dominance result{std::vector(m_count, none), reversePostorder(entries)};
    std::vector<Index> rankOf(m_count, none);
    for (Index rank = 1; rank <= result.order.size(); ++rank)
        rankOf[result.order[rank - 1] - m_first] = rank;
    std::vector<Index> above(result.order.size() + 1, none);
    above[0] = 0;
    for (const NodeIndex entry : entries)
        above[rankOf[entry - m_first]] = 0;
    // Marks what lies below the nearest so far, so that a node with very many inputs climbs each stretch only once.
    std::vector<std::size_t> climbedFor(above.size(), 0);
    std::size_t climb = 0;
    const auto commonAncestor = [&](Index nearest, Index other) {
        while (nearest != other && climbedFor[other] != climb) {
            Index& deeper = nearest > other ? nearest : other;
            climbedFor[deeper] = climb;
            deeper = above[deeper];
        }
        return nearest;
    };
    bool hasLoop = false;
    for (bool changed = true; std::exchange(changed, false);) {
        for (Index rank = 1; rank < above.size(); ++rank) {
            Index nearest = above[rank];
            ++climb;
            for (const NodeIndex earlier : predecessors(result.order[rank - 1])) {
                const Index other = rankOf[earlier - m_first];
                hasLoop = hasLoop || (other != none && other >= rank);
                if (other != none && above[other] != none)
                    nearest = nearest == none ? other : commonAncestor(nearest, other);
            }
            changed = std::exchange(above[rank], nearest) != nearest || changed;
        }
        changed = changed && hasLoop;
    }
    for (Index rank = 1; rank < above.size(); ++rank)
        result.dominator[result.order[rank - 1] - m_first] = above[rank] == 0 ? none : result.order[above[rank] - 1];
    return result;
}

} // namespace sluice
