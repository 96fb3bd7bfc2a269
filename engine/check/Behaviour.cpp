#include "engine/check/Behaviour.h"

#include "engine/check/RunFindings.h"
#include "engine/check/example/Blame.h"

namespace sluice {

BehaviourChecker::BehaviourChecker(std::shared_ptr<const Program> program, const Terrain& terrain, Reduction reduction,
                                   std::int64_t effort, std::stop_token stop)
    : m_program(std::move(program)), m_terrain(terrain), m_effort(effort), m_stop(std::move(stop)),
      m_explorer(terrain, std::move(reduction))
{
}

BehaviourReport BehaviourChecker::check(UnitIndex index, SearchMemory* memory)
{
    const Program& program = *m_program;
    const Unit& unit = program.units[index];
    BehaviourReport report;
    Reporter reporter(program, report.findings);
    std::vector<bool> isAlive(program.nodes.size());
    SearchMemory kept{memory != nullptr ? Outline(m_terrain, m_explorer.reduction(), index) : Outline()};
    const bool canRecall = memory != nullptr && memory->outline == kept.outline;
    for (NodeIndex entry = unit.firstNode; entry < unit.endNode; ++entry) {
        if (program.nodes[entry].kind != Kind::Start || program.nodes[entry].parent != none)
            continue;
        std::optional<Searched> recalled = canRecall ? recall(*memory, kept.outline, entry) : std::nullopt;
        Searched searched = recalled ? std::move(*recalled) : search(entry);
        const Exploration& found = searched.exploration;
        report.isComplete = report.isComplete && found.isComplete;
        report.states += found.states;
        markAlive(unit, searched, isAlive);
        isAlive[entry] = true;
        for (std::size_t i = 0; i < found.deadlocks.size(); ++i)
            reportDeadlock(m_program, m_terrain, found.deadlocks[i], searched.examples[i], reporter);
        if (found.sightings.repeatsTried < Repeats::usual ||
            std::ranges::none_of(found.deadlocks, &Exploration::Deadlock::isStuck))
            reportCapped(m_terrain, found.sightings, reporter);
        for (const Exploration::Runaway& runaway : found.runaways)
            reportRunaway(m_terrain, runaway, reporter);
        reportCrowds(m_terrain, found.sightings, reporter);
        if (memory != nullptr && !searched.explorer)
            kept.outcomes.emplace(reporter.id(entry), std::move(searched));
    }
    if (memory != nullptr && !m_stop.stop_requested())
        *memory = std::move(kept);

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

// The data of a counterexample depends on the regions too, so it has to hold up again.
std::optional<BehaviourChecker::Searched> BehaviourChecker::recall(const SearchMemory& memory, const Outline& outline,
                                                                   NodeIndex entry) const
{
    const auto known = memory.outcomes.find(m_program->nodes[entry].source->id);
    if (known == memory.outcomes.end())
        return std::nullopt;
    std::optional<Exploration> found = outline.adopt(memory.outline, known->second.exploration);
    if (!found || std::ranges::count(crowdedJoins(found->sightings), true) > 0)
        return std::nullopt;
    for (std::size_t i = 0; i < found->deadlocks.size(); ++i) {
        const auto& [scenario, licence] = known->second.examples[i];
        if (scenario.isNull() || licence != Licence::DataOnly ||
            !replayAndBlame(m_program, m_terrain, scenario, found->deadlocks[i].joins.front()))
            return std::nullopt;
    }
    return Searched{{std::move(*found), known->second.examples}};
}

BehaviourChecker::Searched BehaviourChecker::search(NodeIndex entry)
{
    Searched searched = explore(entry);
    if (searched.exploration.deadlocks.empty())
        return searched;
    const DataSearch dataSearch(m_terrain, reductionOf(searched), entry);
    for (const Exploration::Deadlock& deadlock : searched.exploration.deadlocks)
        searched.examples.push_back(dataSearch.find(deadlock, m_stop));
    return searched;
}

// The first search takes it that tokens come to an inclusive join one to a flow. If they do not, it must look closer.
BehaviourChecker::Searched BehaviourChecker::explore(NodeIndex entry)
{
    Searched searched{{m_explorer.explore(entry, m_effort, m_stop)}};
    if (!searched.exploration.isComplete) {
        finishWithFewerRepeats(entry, searched.exploration);
        return searched;
    }
    if (searched.exploration.sightings.unsafeFlows.empty())
        return searched;
    std::vector<bool> crowded = crowdedJoins(searched.exploration.sightings);
    if (std::ranges::count(crowded, true) == 0)
        return searched;
    auto explorer = std::make_unique<Explorer>(m_terrain, Reduction(m_terrain, crowded), crowded);
    Exploration closer = explorer->explore(entry, m_effort, m_stop);
    if (closer.isComplete)
        return {{std::move(closer)}, std::move(explorer)};
    searched.exploration.isComplete = false;
    return searched;
}

// Repeats within repeats multiply. Every path with fewer of them tells more than some paths with many.
void BehaviourChecker::finishWithFewerRepeats(NodeIndex entry, Exploration& found) const
{
    if (found.sightings.capped.empty() && !m_terrain.hasTalk())
        return;
    for (Index most = Repeats::usual - 1; most > 0; --most) {
        Exploration smaller =
            Explorer(m_terrain, m_explorer.reduction(), {}, most).explore(entry, m_effort / 4, m_stop);
        found.states += smaller.states;
        if (!smaller.isComplete || smaller.sightings.capped.empty() ||
            std::ranges::count(crowdedJoins(smaller.sightings), true) > 0)
            continue;
        // Of two findings about one node, only one is told.
        std::ranges::move(smaller.deadlocks, std::back_inserter(found.deadlocks));
        std::ranges::move(smaller.runaways, std::back_inserter(found.runaways));
        Sightings& seen = found.sightings;
        seen.unsafeFlows.merge(smaller.sightings.unsafeFlows);
        seen.doubleEnds.merge(smaller.sightings.doubleEnds);
        seen.joinsThatLose.merge(smaller.sightings.joinsThatLose);
        seen.capped.merge(smaller.sightings.capped);
        seen.repeatsTried = most;
        found.isComplete = true;
        return;
    }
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
        for (const NodeIndex node : inclusiveJoinsInBranches(m_terrain, unit))
            crowded[node] = isBehind[node];
    }
    return crowded;
}

const Reduction& BehaviourChecker::reductionOf(const Searched& searched) const
{
    return (searched.explorer ? *searched.explorer : m_explorer).reduction();
}

void BehaviourChecker::markAlive(const Unit& unit, const Searched& searched, std::vector<bool>& isAlive) const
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
    // Each workflow is judged in its own turn, so calls need no following.
    std::vector<bool> isBeyond(isAlive.size(), true);
    std::fill(isBeyond.begin() + unit.firstNode, isBeyond.begin() + unit.endNode, false);
    m_terrain.markOnwards(std::move(open), isBeyond);
    for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node)
        isAlive[node] = isAlive[node] || isBeyond[node] || sightings.reached[node];
}

} // namespace sluice
