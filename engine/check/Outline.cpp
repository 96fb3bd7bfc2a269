#include "engine/check/Outline.h"

#include <numeric>
#include <unordered_map>

namespace sluice {
namespace {

/// From the indexes of one program to those of another.
class Renumbering {
public:
    Renumbering(const std::vector<Index>& from, const std::vector<Index>& to)
    {
        for (std::size_t i = 0; i < from.size(); ++i)
            m_numbers.emplace(from[i], to[i]);
    }

    bool isWhole() const { return m_isWhole; }

    Index operator()(Index old)
    {
        const auto found = m_numbers.find(old);
        m_isWhole = m_isWhole && found != m_numbers.end();
        return m_isWhole ? found->second : 0;
    }

    template <typename Indexes>
    Indexes all(const Indexes& old)
    {
        Indexes now;
        for (const Index index : old)
            now.insert(now.end(), (*this)(index));
        return now;
    }

private:
    std::unordered_map<Index, Index> m_numbers;
    bool m_isWhole = true;
};

} // namespace

Map withoutProse(Map keys)
{
    for (const std::string_view key :
         {"name", "description", "audit", "mute", "fill", "stroke", "associations", "scenarios", "bpmn"})
        keys.remove(key);
    return keys;
}

Outline::Outline(const Terrain& terrain, const Reduction& reduction, UnitIndex unit)
    : m_facts{withoutProse(terrain.program.workspace.project().keys), terrain.groups()},
      m_nodesOfProgram(terrain.program.nodes.size())
{
    const Program& program = terrain.program;
    std::vector<UnitIndex> units = program.unitsUsedBy(unit);
    // A signal can start any workflow.
    if (terrain.hasTalk()) {
        units.resize(program.units.size());
        std::iota(units.begin(), units.end(), 0);
    }
    for (const UnitIndex index : units) {
        const Unit& used = program.units[index];
        m_facts.emplace_back(List{used.workflow->id, withoutProse(used.workflow->keys),
                                  used.version != nullptr ? used.version->keys : Map(), used.findings.empty(),
                                  withoutProse(program.workspace.members()[used.member].project.keys)});
        for (NodeIndex node = used.firstNode; node < used.endNode; ++node) {
            if (reduction.isKept(node))
                addNode(terrain, reduction, node);
        }
    }
}

void Outline::addNode(const Terrain& terrain, const Reduction& reduction, NodeIndex index)
{
    const Program& program = terrain.program;
    const CompiledNode& node = program.nodes[index];
    m_nodes.push_back(index);
    m_facts.emplace_back(List{node.source->id, int(node.kind), withoutProse(node.source->keys), node.entries.size(),
                              terrain.isGuarded(index), terrain.talks(index)});
    std::ranges::copy(node.entries, std::back_inserter(m_flows));
    for (const FlowIndex exit : node.exits) {
        const CompiledFlow& last = program.flows[reduction.across(exit)];
        m_flows.push_back(exit);
        m_facts.emplace_back(List{withoutProse(program.flows[exit].source->keys), program.nodes[last.to].source->id,
                                  last.lane, reduction.across(exit) == exit, reduction.drains(exit)});
    }
}

std::optional<Exploration> Outline::adopt(const Outline& earlier, const Exploration& found) const
{
    Renumbering nodes(earlier.m_nodes, m_nodes);
    Renumbering flows(earlier.m_flows, m_flows);
    const Sightings& seen = found.sightings;
    Exploration now{.sightings = {std::vector<bool>(m_nodesOfProgram), flows.all(seen.crossed),
                                  flows.all(seen.unsafeFlows), nodes.all(seen.doubleEnds),
                                  nodes.all(seen.joinsThatLose), nodes.all(seen.openEnds), nodes.all(seen.capped),
                                  seen.repeatsTried},
                    .isComplete = found.isComplete};
    for (NodeIndex node = 0; node < seen.reached.size(); ++node) {
        if (seen.reached[node])
            now.sightings.reached[nodes(node)] = true;
    }
    for (const Exploration::Deadlock& deadlock : found.deadlocks)
        now.deadlocks.push_back({nodes.all(deadlock.joins), flows.all(deadlock.lacking), deadlock.isStuck});
    for (const Exploration::Runaway& runaway : found.runaways)
        now.runaways.push_back({runaway.type, nodes.all(runaway.nodes), runaway.hasWayOut});
    return nodes.isWhole() && flows.isWhole() ? std::optional(std::move(now)) : std::nullopt;
}

} // namespace sluice
