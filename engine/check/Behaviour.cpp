#include "engine/check/Behaviour.h"

#include "engine/check/RunFindings.h"

namespace sluice {

BehaviourChecker::BehaviourChecker(std::shared_ptr<const Program> program, const Terrain& terrain, std::int64_t effort,
                                   std::stop_token stop)
    : m_program(std::move(program)), m_terrain(terrain), m_effort(effort), m_stop(std::move(stop)),
      m_explorer(terrain, {})
{
}

BehaviourReport BehaviourChecker::check(UnitIndex index)
{
    const Program& program = *m_program;
    const Unit& unit = program.units[index];
    BehaviourReport report;
    Reporter reporter(program, report.findings);
    std::vector<bool> isAlive(program.nodes.size());
    for (NodeIndex entry = unit.firstNode; entry < unit.endNode; ++entry) {
        if (program.nodes[entry].kind != Kind::Start || program.nodes[entry].parent != none)
            continue;
        const Searched searched = search(entry);
        const Exploration& found = searched.exploration;
        report.isComplete = report.isComplete && found.isComplete;
        report.states += found.states;
        markAlive(searched, isAlive);
        isAlive[entry] = true;
        if (!found.deadlocks.empty()) {
            const DataSearch dataSearch(m_terrain, reductionOf(searched), entry);
            for (const Exploration::Deadlock& deadlock : found.deadlocks)
                reportDeadlock(m_program, m_terrain, deadlock, dataSearch.find(deadlock, m_stop), reporter);
        }
        for (const Exploration::Runaway& runaway : found.runaways)
            reportRunaway(m_terrain, runaway, reporter);
        reportCrowds(m_terrain, found.sightings, reporter);
    }

    // A call can begin at a node that no start leads to. And an event that is awaited but that the search never saw
    // fire, as on a task that has no work yet, is no fault of the diagram.
    std::vector<NodeIndex> taken;
    std::ranges::copy_if(m_terrain.modules(), std::back_inserter(taken),
                         [&](NodeIndex node) { return !isAlive[node]; });
    for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node) {
        if (!isAlive[node])
            continue;
        std::ranges::copy(program.nodes[node].boundaries, std::back_inserter(taken));
        std::ranges::copy(program.nodes[node].handlers, std::back_inserter(taken));
        if (program.nodes[node].kind == Kind::Event)
            std::ranges::copy(m_terrain.paths(index).successors(node), std::back_inserter(taken));
    }
    m_terrain.markOnwards(std::move(taken), isAlive);
    reportDeadNodes(m_terrain, index, isAlive, reporter);
    return report;
}

// The first search takes it that tokens come to an inclusive join one to a flow. If they do not, it must look closer.
BehaviourChecker::Searched BehaviourChecker::search(NodeIndex entry)
{
    Searched searched{m_explorer.explore(entry, m_effort, m_stop)};
    if (searched.exploration.sightings.unsafeFlows.empty() || !searched.exploration.isComplete)
        return searched;
    std::vector<bool> crowded = crowdedJoins(searched.exploration.sightings);
    if (std::ranges::count(crowded, true) == 0)
        return searched;
    auto explorer = std::make_unique<Explorer>(m_terrain, std::move(crowded));
    Exploration closer = explorer->explore(entry, m_effort, m_stop);
    if (closer.isComplete)
        return {std::move(closer), std::move(explorer)};
    searched.exploration.isComplete = false;
    return searched;
}

/// The inclusive joins behind a crowded flow, but for those after which the number of tokens can do no harm.
std::vector<bool> BehaviourChecker::crowdedJoins(const Sightings& sightings) const
{
    const Program& program = *m_program;
    std::vector<NodeIndex> targets;
    std::set<UnitIndex> units;
    for (const FlowIndex flow : sightings.unsafeFlows)
        units.insert(program.nodes[targets.emplace_back(program.flows[flow].to)].unit);
    std::vector<bool> isBehind(program.nodes.size());
    m_terrain.markOnwards(std::move(targets), isBehind);
    std::vector<bool> crowded(program.nodes.size());
    for (const UnitIndex unit : units) {
        std::vector<NodeIndex> joins;
        std::ranges::copy_if(m_terrain.nodesByRank(unit), std::back_inserter(joins), [&](NodeIndex node) {
            return m_explorer.reduction().isKept(node) && (m_terrain.joins(node) || m_terrain.talks(node));
        });
        const std::vector<bool> leadsToJoin = m_terrain.paths(unit).leadingTo(std::move(joins));
        for (const NodeIndex node : m_terrain.nodesByRank(unit)) {
            crowded[node] = isBehind[node] && leadsToJoin[node - program.units[unit].firstNode] &&
                            program.nodes[node].kind == Kind::Inclusive && m_terrain.joins(node);
        }
    }
    return crowded;
}

const Reduction& BehaviourChecker::reductionOf(const Searched& searched) const
{
    return (searched.explorer ? *searched.explorer : m_explorer).reduction();
}

void BehaviourChecker::markAlive(const Searched& searched, std::vector<bool>& isAlive) const
{
    const Sightings& sightings = searched.exploration.sightings;
    std::vector<NodeIndex> open(sightings.openEnds.begin(), sightings.openEnds.end());
    for (const FlowIndex flow : sightings.crossed) {
        for (const NodeIndex node : reductionOf(searched).nodesBehind(flow)) {
            isAlive[node] = true;
            std::ranges::copy(entriesInside(m_program->nodes[node]), std::back_inserter(open));
        }
    }
    // That a join which sticks keeps tokens from its end event goes without saying.
    for (const Exploration::Deadlock& deadlock : searched.exploration.deadlocks) {
        m_terrain.forEachNext(deadlock.joins.front(), [&](NodeIndex next) {
            isAlive[next] = isAlive[next] || m_program->nodes[next].kind == Kind::End;
        });
    }
    std::vector<bool> isBeyond(isAlive.size());
    m_terrain.markOnwards(std::move(open), isBeyond);
    for (NodeIndex node = 0; node < isAlive.size(); ++node)
        isAlive[node] = isAlive[node] || isBeyond[node] || sightings.reached[node];
}

} // namespace sluice
