#include "engine/compile/UnitBuilder.h"

#include "model/base/Limits.h"
#include <queue>

// An inclusive join waits for a token that can reach an empty input and no occupied one. So tokens are counted in
// classes, by the inputs that they can reach. A token that can reach all of them never holds the join up and needs
// no count, and nor does any token before it. So each search back from a join ends soon.

namespace sluice {
namespace {

using Lanes = std::vector<Index>;

/// Finds the nodes that lead to some inputs of a join but not to all, by paths that do not pass the join.
class LaneSearch {
public:
    LaneSearch(const Program& program, const Unit& unit, const Paths& paths)
        : m_program(program), m_first(unit.firstNode), m_paths(paths), m_positions(paths.positions()),
          m_reach(m_positions.size())
    {
    }

    /// Tells each such node, and its inputs in order.
    template <typename Visit>
    void run(NodeIndex join, const Visit& visit)
    {
        m_join = join;
        for (const FlowIndex entry : m_program.nodes[join].entries)
            offer(m_program.flows[entry].from, {.lanes = {m_program.flows[entry].lane}});
        while (m_partialInQueue > 0)
            expandLatest();
        m_queue = {};
        followDetours();
        for (const NodeIndex node : std::exchange(m_seen, {})) {
            if (const Reach reach = std::exchange(reachOf(node), {}); !reach.isFull)
                visit(node, reach.lanes);
        }
    }

private:
    struct Reach {
        Lanes lanes; ///< While it is queued, unsorted and with repeats.
        std::size_t passedOn = 0;
        bool isFull = false;
        bool isSeen = false;
        bool isQueued = false;
    };

    Reach& reachOf(NodeIndex node) { return m_reach[node - m_first]; }
    Paths::Position positionOf(NodeIndex node) const { return m_positions[node - m_first]; }

    void offer(NodeIndex node, const Reach& onward)
    {
        Reach& reach = reachOf(node);
        if (node == m_join || reach.isFull)
            return;
        if (!std::exchange(reach.isSeen, true))
            m_seen.push_back(node);
        if (!std::exchange(reach.isQueued, true)) {
            m_queue.emplace(positionOf(node), node);
            ++m_partialInQueue;
        }
        reach.isFull = onward.isFull;
        if (reach.isFull)
            --m_partialInQueue;
        else if (&reach != &onward)
            reach.lanes.insert(reach.lanes.end(), onward.lanes.begin(), onward.lanes.end());
    }

    /// The latest goes first, so that outside loops a node has heard from all that it leads to.
    void expandLatest()
    {
        const NodeIndex node = m_queue.top().second;
        m_queue.pop();
        Reach& reach = reachOf(node);
        reach.isQueued = false;
        if (!reach.isFull) {
            --m_partialInQueue;
            std::ranges::sort(reach.lanes);
            reach.lanes.erase(std::ranges::unique(reach.lanes).begin(), reach.lanes.end());
            if (std::exchange(reach.passedOn, reach.lanes.size()) == reach.lanes.size())
                return;
            reach.isFull = reach.lanes.size() == m_program.nodes[m_join].entries.size();
        }
        for (const NodeIndex earlier : m_paths.predecessors(node))
            offer(earlier, reach);
    }

    /// A node that the search has not seen can come to the join only through a full one, where the search ended.
    /// Those that lead there without a loop have been seen; so it must share a loop with the node or with the join.
    void followDetours()
    {
        std::vector<NodeIndex> pending;
        for (const NodeIndex node : m_seen) {
            const auto isFull = [&](NodeIndex next) {
                const Index component = positionOf(next).component;
                if (reachOf(next).isSeen || next == m_join)
                    return reachOf(next).isFull;
                return component == positionOf(node).component || component == positionOf(m_join).component;
            };
            if (!reachOf(node).isFull && std::ranges::any_of(m_paths.successors(node), isFull))
                pending.push_back(node);
        }
        while (!pending.empty()) {
            const NodeIndex node = pending.back();
            pending.pop_back();
            if (reachOf(node).isSeen && !std::exchange(reachOf(node).isFull, true))
                std::ranges::copy(m_paths.predecessors(node), std::back_inserter(pending));
        }
    }

    const Program& m_program;
    NodeIndex m_first;
    const Paths& m_paths;
    std::vector<Paths::Position> m_positions;
    std::vector<Reach> m_reach;
    NodeIndex m_join = none;
    std::vector<NodeIndex> m_seen;
    std::priority_queue<std::pair<Paths::Position, NodeIndex>> m_queue;
    std::size_t m_partialInQueue = 0;
};

class ApproachFinder {
public:
    ApproachFinder(UnitBuilder& builder, const Paths& paths)
        : m_program(builder.program), m_unit(builder.unit()), m_search(m_program, m_unit, paths),
          m_watchesOf(m_unit.endNode - m_unit.firstNode)
    {
    }

    /// False if the joins so far are past the limit.
    bool addJoin(NodeIndex join)
    {
        auto& settings = m_program.nodes[join].as<InclusiveSettings>();
        settings.approachesOfLane.resize(m_program.nodes[join].entries.size());
        std::map<Lanes, Index> approaches;
        const auto watchFor = [&](const Lanes& lanes) {
            const auto [entry, isNew] = approaches.try_emplace(lanes, settings.approachCount);
            for (std::size_t i = 0; isNew && i < lanes.size(); ++i)
                settings.approachesOfLane[lanes[i]].push_back(settings.approachCount);
            settings.approachCount += isNew ? 1 : 0;
            return Watch{join, entry->second};
        };
        for (const FlowIndex entry : m_program.nodes[join].entries)
            m_lastStretches.emplace(entry, watchFor({m_program.flows[entry].lane}));
        m_search.run(join, [&](NodeIndex node, const Lanes& lanes) {
            m_watchesOf[place(node)].push_back(watchFor(lanes));
            ++m_watchCount;
        });
        return m_watchCount <= limits::inclusiveApproaches;
    }

    void finish()
    {
        std::map<std::vector<Watch>, Index> known{{{}, 0}};
        const auto intern = [&](std::vector<Watch> watches) {
            std::ranges::sort(watches);
            const auto [entry, isNew] = known.try_emplace(watches, Index(m_program.watchLists.size()));
            if (isNew)
                m_program.watchLists.push_back(std::move(watches));
            return entry->second;
        };
        for (NodeIndex index = m_unit.firstNode; index < m_unit.endNode; ++index) {
            CompiledNode& node = m_program.nodes[index];
            node.watches = intern(m_watchesOf[place(index)]);
            for (const FlowIndex entry : node.entries)
                m_program.flows[entry].watches = node.watches;
        }
        for (const auto& [flow, watch] : m_lastStretches) {
            std::vector<Watch> watches = m_watchesOf[place(watch.join)];
            watches.push_back(watch);
            m_program.flows[flow].watches = intern(std::move(watches));
        }
    }

private:
    Index place(NodeIndex node) const { return node - m_unit.firstNode; }

    Program& m_program;
    const Unit& m_unit;
    LaneSearch m_search;
    std::vector<std::vector<Watch>> m_watchesOf;
    std::size_t m_watchCount = 0;
    /// A token on a flow into the join, that has not stepped in yet, can reach just that input.
    std::map<FlowIndex, Watch> m_lastStretches;
};

} // namespace

void watchInclusiveJoins(UnitBuilder& builder, const Paths& paths)
{
    std::optional<ApproachFinder> finder;
    for (NodeIndex index = builder.unit().firstNode; index < builder.unit().endNode; ++index) {
        const CompiledNode& node = builder.program.nodes[index];
        if (node.kind != Kind::Inclusive || node.entries.size() < 2)
            continue;
        if (!finder)
            finder.emplace(builder, paths);
        if (!finder->addJoin(index))
            return builder.report("bad-value",
                                  Message::tr("Too many inclusive gateways lie within one another, or begin loops in a "
                                              "row. Move some into a scope, or make them exclusive."),
                                  {index});
    }
    if (finder)
        finder->finish();
}

} // namespace sluice
