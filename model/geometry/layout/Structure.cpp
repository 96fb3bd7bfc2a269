#include "model/geometry/layout/Structure.h"

#include "model/geometry/layout/Ancestry.h"
#include "model/geometry/layout/Partition.h"

#include <map>
#include <ranges>
#include <set>

namespace sluice::layout {
namespace {

using Indices = std::vector<std::size_t>;

class StructureReader {
public:
    StructureReader(const Sketch& sketch, Structure& structure)
        : m_edges(sketch.edges), m_structure(structure), m_root(sketch.vertices.size()), m_outgoing(m_root + 1),
          m_incoming(m_root + 1), m_joins(m_root + 1), m_dominators(m_root + 1, m_root), m_reigns(m_root + 1),
          m_branchOfVertex(m_root), m_branchOfEdge(m_edges.size())
    {
    }

    void read(const std::stop_token& stop)
    {
        const Indices order = forwardOrder();
        for (const std::size_t vertex : order)
            findDominator(vertex);
        for (const std::size_t vertex : order | std::views::reverse) {
            throwIfStopped(stop);
            addReign(vertex);
        }
        Indices sources;
        for (std::size_t vertex = 0; vertex < m_root; ++vertex) {
            if (m_incoming[vertex].empty()) {
                m_branchOfVertex[vertex] = sources.size();
                sources.push_back(m_reigns[vertex]);
            }
        }
        joinBranches(m_root, std::move(sources));
    }

private:
    /// Marks the edges that close a cycle, and orders the vertices by the others.
    Indices forwardOrder()
    {
        std::vector<Indices> all(m_root);
        std::vector<bool> isEntered(m_root);
        for (std::size_t edge = 0; edge < m_edges.size(); ++edge) {
            if (m_edges[edge].ordersEnds) {
                all[m_edges[edge].from].push_back(edge);
                isEntered[m_edges[edge].to] = true;
            }
        }
        Indices seeds(m_root);
        std::iota(seeds.begin(), seeds.end(), 0);
        std::ranges::stable_partition(seeds, [&](std::size_t vertex) { return !isEntered[vertex]; });

        enum class Mark { New, Open, Done };
        std::vector<Mark> marks(m_root, Mark::New);
        Indices order;
        std::vector<std::pair<std::size_t, std::size_t>> stack;
        const auto open = [&](std::size_t vertex) {
            if (marks[vertex] == Mark::New) {
                marks[vertex] = Mark::Open;
                stack.emplace_back(vertex, 0);
            }
        };
        for (const std::size_t seed : seeds) {
            for (open(seed); !stack.empty();) {
                const auto [vertex, next] = stack.back();
                if (next == all[vertex].size()) {
                    marks[vertex] = Mark::Done;
                    order.push_back(vertex);
                    stack.pop_back();
                    continue;
                }
                ++stack.back().second;
                const std::size_t edge = all[vertex][next];
                if (const std::size_t target = m_edges[edge].to; marks[target] != Mark::Open) {
                    m_outgoing[vertex].push_back(edge);
                    m_incoming[target].push_back(edge);
                    open(target);
                }
            }
        }
        std::ranges::reverse(order);
        return order;
    }

    void findDominator(std::size_t vertex)
    {
        const Indices& incoming = m_incoming[vertex];
        std::size_t dominator = incoming.empty() ? m_root : m_edges[incoming.front()].from;
        for (const std::size_t edge : incoming)
            dominator = m_dominators.commonAncestor(dominator, m_edges[edge].from);
        m_dominators.attach(vertex, dominator);
        if (incoming.size() > 1)
            m_joins[dominator].push_back(vertex);
    }

    std::size_t add(Block block)
    {
        m_structure.blocks.push_back(std::move(block));
        return m_structure.blocks.size() - 1;
    }

    std::size_t series(std::size_t left, std::size_t right)
    {
        const std::size_t width = m_structure.blocks[left].width + m_structure.blocks[right].width;
        return add({.form = Block::Form::Series, .parts = {left, right}, .width = width});
    }

    std::size_t parallel(Indices parts)
    {
        if (parts.size() == 1)
            return parts.front();
        std::size_t width = 0;
        for (const std::size_t part : parts)
            width = std::max(width, m_structure.blocks[part].width);
        return add({.form = Block::Form::Parallel, .parts = std::move(parts), .width = width});
    }

    void addReign(std::size_t vertex)
    {
        const std::size_t arrival = m_incoming[vertex].size() == 1 ? m_incoming[vertex].front() : none;
        const std::size_t own = add({.form = Block::Form::Vertex, .vertex = vertex, .edge = arrival, .width = 1});
        m_structure.blockOfVertex[vertex] = own;
        Indices branches;
        for (const std::size_t edge : m_outgoing[vertex]) {
            const std::size_t target = m_edges[edge].to;
            m_branchOfEdge[edge] = branches.size();
            if (m_incoming[target].size() == 1) {
                m_structure.roles[edge] = Structure::Role::Step;
                m_branchOfVertex[target] = branches.size();
                branches.push_back(m_reigns[target]);
            } else {
                // A track that begins with a turn needs a column, or the turns at its two ends would share a channel.
                const bool turns = m_outgoing[vertex].size() > 1 || m_edges[edge].drop;
                m_structure.roles[edge] = Structure::Role::Skip;
                branches.push_back(add({.form = Block::Form::Track, .edge = edge, .width = turns ? 1U : 0U}));
            }
        }
        m_reigns[vertex] = branches.empty() ? own : series(own, joinBranches(vertex, std::move(branches)));
    }

    struct Meeting {
        std::size_t branch; ///< The join's own number among the branches.
        std::size_t block;
        Indices feeders;
    };

    /// Joins go in rounds: each after the last of those that feed it.
    std::vector<std::vector<Meeting>> roundsOf(std::size_t dominator, std::vector<double>& heights)
    {
        std::vector<std::vector<Meeting>> rounds;
        Indices roundsBefore(heights.size());
        for (const std::size_t join : m_joins[dominator]) {
            Meeting meeting{heights.size(), m_reigns[join]};
            std::size_t round = 0;
            double height = 0;
            for (const std::size_t edge : m_incoming[join]) {
                const std::size_t from = m_edges[edge].from;
                const std::size_t feeder =
                    from == dominator ? m_branchOfEdge[edge] : m_branchOfVertex[m_dominators.branchOf(dominator, from)];
                meeting.feeders.push_back(feeder);
                round = std::max(round, roundsBefore[feeder]);
                height += heights[feeder];
            }
            m_branchOfVertex[join] = meeting.branch;
            heights.push_back(height / double(meeting.feeders.size()));
            roundsBefore.push_back(round + 1);
            rounds.resize(std::max(rounds.size(), round + 1));
            rounds[round].push_back(std::move(meeting));
        }
        return rounds;
    }

    /// Stacks the branches that meet, and puts their joins behind them.
    std::size_t joinBranches(std::size_t dominator, Indices groups)
    {
        if (m_joins[dominator].empty())
            return parallel(std::move(groups));
        std::vector<double> heights(groups.size());
        std::iota(heights.begin(), heights.end(), 0);
        auto rounds = roundsOf(dominator, heights);
        Partition partition(heights.size());
        for (std::vector<Meeting>& round : rounds) {
            std::set<std::size_t> fed;
            for (const Meeting& meeting : round) {
                for (const std::size_t feeder : meeting.feeders)
                    fed.insert(partition.setOf(feeder));
            }
            for (const Meeting& meeting : round) {
                for (const std::size_t feeder : meeting.feeders)
                    partition.unite(feeder, meeting.branch);
            }
            std::map<std::size_t, std::pair<Indices, Indices>> merged;
            for (const std::size_t group : fed)
                merged[partition.setOf(group)].first.push_back(std::exchange(groups[group], none));
            std::ranges::stable_sort(round, {}, [&](const Meeting& meeting) { return heights[meeting.branch]; });
            for (const Meeting& meeting : round)
                merged[partition.setOf(meeting.branch)].second.push_back(meeting.block);
            for (auto& [group, sides] : merged) {
                const std::size_t left = parallel(std::move(sides.first));
                groups[group] = series(left, parallel(std::move(sides.second)));
            }
        }
        std::erase(groups, none);
        return parallel(std::move(groups));
    }

    const std::vector<Edge>& m_edges;
    Structure& m_structure;
    /// A vertex before all others.
    std::size_t m_root;
    std::vector<Indices> m_outgoing;
    std::vector<Indices> m_incoming;
    /// By their dominator, in forward order.
    std::vector<Indices> m_joins;
    Ancestry m_dominators;
    /// The block of each vertex with all that it dominates.
    Indices m_reigns;
    /// Which of its dominator's branches a vertex or an edge begins.
    Indices m_branchOfVertex;
    Indices m_branchOfEdge;
};

} // namespace

Structure::Structure(const Sketch& sketch, const std::stop_token& stop)
    : blockOfVertex(sketch.vertices.size()), roles(sketch.edges.size(), Role::Loop)
{
    StructureReader(sketch, *this).read(stop);

    Ancestry ancestry(blocks.size(), blocks.size() - 1);
    for (std::size_t at = blocks.size(); at-- > 0;) {
        const Block& block = blocks[at];
        for (const std::size_t part : block.parts) {
            ancestry.attach(part, at);
            blocks[part].column = block.column;
            blocks[part].limit = block.limit;
        }
        if (block.form == Block::Form::Series) {
            Block& left = blocks[block.parts.front()];
            left.limit = blocks[block.parts.back()].column = block.column + left.width;
        }
    }
    for (const Block& block : blocks) {
        if (block.form == Block::Form::Track && block.limit == columnOf(sketch.edges[block.edge].to))
            roles[block.edge] = Role::Track;
    }

    // Short detours go first, so that longer ones run outside them.
    std::vector<std::pair<std::size_t, std::size_t>> byLength;
    for (std::size_t edge = 0; edge < roles.size(); ++edge) {
        const std::size_t from = columnOf(sketch.edges[edge].from);
        const std::size_t to = columnOf(sketch.edges[edge].to);
        if (isDetour(edge)) {
            roles[edge] = from < to ? Role::Skip : Role::Loop;
            byLength.emplace_back(std::max(from, to) - std::min(from, to), edge);
        }
    }
    std::ranges::sort(byLength);
    for (const auto& [length, edge] : byLength) {
        const Edge& ends = sketch.edges[edge];
        blocks[ancestry.commonAncestor(blockOfVertex[ends.from], blockOfVertex[ends.to])].detours.push_back(edge);
    }
}

} // namespace sluice::layout
