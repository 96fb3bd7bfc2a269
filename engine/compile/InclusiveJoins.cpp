#include "engine/compile/UnitBuilder.h"

// An inclusive join waits for a token that can reach an empty input and no occupied one. So tokens are counted in
// classes, by the inputs that they can reach. A token that can reach all of them never holds the join up and needs
// no count, which keeps each search within the block that the join closes.

namespace sluice {
namespace {

using Lanes = std::vector<Index>;

class ApproachFinder {
public:
    ApproachFinder(UnitBuilder& builder, const Paths& paths)
        : m_program(builder.program), m_unit(builder.unit()), m_paths(paths), m_lanesOf(size()), m_seenIn(size(), 0),
          m_watchesOf(size())
    {
        std::vector<NodeIndex> entries;
        for (NodeIndex node = m_unit.firstNode; node < m_unit.endNode; ++node) {
            if (paths.predecessors(node).empty())
                entries.push_back(node);
        }
        m_dominance = paths.dominance(entries);
    }

    void addJoin(NodeIndex join)
    {
        const NodeIndex opening = m_dominance.dominator[place(join)];
        findLanes(join, opening);
        const std::size_t laneCount = m_program.nodes[join].entries.size();
        if (opening != none && m_lanesOf[place(opening)].size() < laneCount)
            findLanes(join, none); // An input that only a loop feeds.
        else if (opening != none && m_dominance.hasLoop && isLeaky(join, opening))
            searchBack(opening, join, none, [&](NodeIndex node) { m_lanesOf[place(node)].clear(); });

        auto& settings = m_program.nodes[join].as<InclusiveSettings>();
        settings.approachesOfLane.resize(laneCount);
        std::map<Lanes, Index> approaches;
        const auto watchFor = [&](const Lanes& lanes) {
            const auto [entry, isNew] = approaches.emplace(lanes, settings.approachCount);
            for (std::size_t i = 0; isNew && i < lanes.size(); ++i)
                settings.approachesOfLane[lanes[i]].push_back(settings.approachCount);
            settings.approachCount += isNew ? 1 : 0;
            return Watch{join, entry->second};
        };
        for (const FlowIndex entry : m_program.nodes[join].entries)
            m_lastStretches.emplace(entry, watchFor({m_program.flows[entry].lane}));
        for (const NodeIndex node : m_region) {
            const Lanes& lanes = m_lanesOf[place(node)];
            if (!lanes.empty() && lanes.size() < laneCount)
                m_watchesOf[place(node)].push_back(watchFor(lanes));
        }
    }

    void finish()
    {
        std::map<std::vector<Watch>, Index> known{{{}, 0}};
        const auto intern = [&](std::vector<Watch> watches) {
            std::ranges::sort(watches);
            const auto [entry, isNew] = known.emplace(watches, Index(m_program.watchLists.size()));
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
    std::size_t size() const { return m_unit.endNode - m_unit.firstNode; }
    Index place(NodeIndex node) const { return node - m_unit.firstNode; }

    /// Visits `from` and what has a path to it, but not through `join`, nor beyond `limit`.
    template <typename Visit>
    void searchBack(NodeIndex from, NodeIndex join, NodeIndex limit, const Visit& visit)
    {
        ++m_search;
        for (m_pending.assign(1, from); !m_pending.empty();) {
            const NodeIndex node = m_pending.back();
            m_pending.pop_back();
            if (node == join || std::exchange(m_seenIn[place(node)], m_search) == m_search)
                continue;
            visit(node);
            if (node != limit)
                std::ranges::copy(m_paths.predecessors(node), std::back_inserter(m_pending));
        }
    }

    void findLanes(NodeIndex join, NodeIndex limit)
    {
        for (const NodeIndex node : std::exchange(m_region, {}))
            m_lanesOf[place(node)].clear();
        for (const FlowIndex entry : m_program.nodes[join].entries) {
            searchBack(m_program.flows[entry].from, join, limit, [&](NodeIndex node) {
                if (m_lanesOf[place(node)].empty())
                    m_region.push_back(node);
                m_lanesOf[place(node)].push_back(m_program.flows[entry].lane);
            });
        }
    }

    /// Whether a token inside the block can go elsewhere than towards the join, and so perhaps back to its opening.
    bool isLeaky(NodeIndex join, NodeIndex opening) const
    {
        return std::ranges::any_of(m_region, [&](NodeIndex node) {
            return node != opening && std::ranges::any_of(m_paths.successors(node), [&](NodeIndex next) {
                       return next == opening || (next != join && m_lanesOf[place(next)].empty());
                   });
        });
    }

    Program& m_program;
    const Unit& m_unit;
    const Paths& m_paths;
    Paths::Dominance m_dominance;
    std::vector<NodeIndex> m_region;
    std::vector<Lanes> m_lanesOf;
    std::vector<NodeIndex> m_pending;
    std::vector<std::size_t> m_seenIn;
    std::size_t m_search = 0;
    std::vector<std::vector<Watch>> m_watchesOf;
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
        finder->addJoin(index);
    }
    if (finder)
        finder->finish();
}

} // namespace sluice
