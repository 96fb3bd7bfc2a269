#include "engine/check/lint/Discards.h"

#include "engine/check/lint/Lint.h"

#include <ranges>

namespace sluice {

Discards::Discards(const Terrain& terrain, std::int64_t& effort) : m_program(terrain.program)
{
    constexpr auto discard = MergePolicies::Policy::Discard;
    for (NodeIndex index = 0; index < m_program.nodes.size() && effort >= 0; ++index) {
        const MergePolicies* policies = m_program.mergePoliciesOf(index);
        if (policies == nullptr ||
            (policies->others != discard && std::ranges::count(policies->named | std::views::values, discard) == 0))
            continue;
        m_around[index].push_back(index);
        for (const NodeIndex node : nodesWithin(terrain, index)) {
            m_around[node].push_back(index);
            --effort;
        }
    }
}

std::span<const NodeIndex> Discards::around(NodeIndex node) const
{
    const auto found = m_around.find(node);
    return found != m_around.end() ? std::span(found->second) : std::span<const NodeIndex>();
}

bool Discards::hides(NodeIndex writer, Slot field, NodeIndex outer) const
{
    return std::ranges::any_of(around(writer), [&](NodeIndex discarding) {
        return m_program.mergePoliciesOf(discarding)->of(field) == MergePolicies::Policy::Discard &&
               !std::ranges::binary_search(around(outer), discarding);
    });
}

} // namespace sluice
