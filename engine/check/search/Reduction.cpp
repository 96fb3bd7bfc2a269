#include "engine/check/search/Reduction.h"

#include <tsl/robin_map.h>

#include <bit>
#include <numeric>
#include <unordered_set>

namespace sluice {

/// Folds a graph in which each node is two vertices: its way in, which may merge, and its way out, which may fork.
class Reduction::Folder {
public:
    Folder(Reduction& result, const Terrain& terrain, const std::vector<bool>& keeps)
        : m_result(result), m_terrain(terrain), m_program(terrain.program), m_vertices(2 * m_program.nodes.size()),
          m_isOpaque(keeps)
    {
        m_isOpaque.resize(m_program.nodes.size());
        m_edges.reserve(m_program.nodes.size() + m_program.flows.size() + 8);
        for (const NodeIndex module : terrain.modules())
            m_isOpaque[module] = true;
        for (UnitIndex unit = 0; unit < m_program.units.size(); ++unit) {
            keepWhatCanFail(unit);
            keepLoopsLeftByEvents(unit);
        }
        for (NodeIndex node = 0; node < m_program.nodes.size(); ++node)
            addNode(node);
    }

    void fold(const std::vector<Shortcut>& shortcuts)
    {
        const std::size_t firstFlow = m_planned.size();
        for (FlowIndex flow = 0; flow < m_program.flows.size(); ++flow) {
            const CompiledFlow& along = m_program.flows[flow];
            // No token travels on the flows of an event-based gateway, so no region can begin there.
            const FlowIndex real = m_program.nodes[along.from].kind == Kind::Event ? none : flow;
            m_planned.push_back({wayOut(along.from), wayIn(along.to), real, real});
        }
        for (const auto [first, last] : shortcuts)
            m_planned[firstFlow + first].to = m_planned[firstFlow + last].from = addVertex(Role::PassesEach);
        for (const Edge& edge : m_planned) {
            ++m_vertices[edge.from].outs;
            ++m_vertices[edge.to].ins;
        }
        for (const Edge& edge : m_planned)
            link(edge);
        for (Index vertex = 0; vertex < m_vertices.size(); ++vertex) {
            for (m_pending.push_back(vertex); !m_pending.empty();) {
                const Index next = m_pending.back();
                m_pending.pop_back();
                simplify(next);
            }
        }
    }

private:
    enum class Role : std::uint8_t {
        Fixed,
        // Ways in.
        PassesEach,
        AwaitsAll,
        AwaitsComing,
        Join,
        Sink,
        // Ways out.
        TakesOne,
        TakesAll,
        TakesSome,
        Split,
    };
    struct Vertex {
        Role role = Role::Fixed;
        Index locks = 0;
        Index ins = 0;
        Index outs = 0;
        /// The edges' numbers, combined by exclusive or. With one edge left, that is its number.
        Index inEdge = 0;
        Index outEdge = 0;
    };
    /// `first` and `last` are the outermost flows that every token along it takes.
    struct Edge {
        Index from = none;
        Index to = none;
        FlowIndex first = none;
        FlowIndex last = none;
    };

    static Index wayIn(NodeIndex node) { return 2 * node; }
    static Index wayOut(NodeIndex node) { return 2 * node + 1; }
    static std::uint64_t keyOf(Index from, Index to)
    {
        return std::rotl(((std::uint64_t(from) << 32U) + to) * 0x9E3779B97F4A7C15, 32);
    }

    Index addVertex(Role role)
    {
        m_vertices.push_back({role});
        return Index(m_vertices.size() - 1);
    }

    /// A failure that is caught further out has the same effect wherever it happens, so one job that can fail stands
    /// for all that come after it. Not so where messages tell the outside how far the run came.
    void keepWhatCanFail(UnitIndex unit)
    {
        const std::vector<NodeIndex>& nodes = m_terrain.nodesByRank(unit);
        const bool talks = std::ranges::any_of(nodes, [&](NodeIndex node) { return m_terrain.talks(node); });
        std::unordered_set<NodeIndex> represented;
        for (const NodeIndex index : nodes) {
            const CompiledNode& node = m_program.nodes[index];
            const Decision* decision = m_terrain.decision(index);
            if (!m_terrain.isGuarded(index) || represented.contains(node.parent) ||
                !(canFail(node) || (decision != nullptr && decision->gap())))
                continue;
            m_isOpaque[index] = true;
            if (!talks && canFail(node) && !isBotTask(node) && node.boundaries.empty() && !node.each)
                represented.insert(node.parent);
        }
    }

    /// A loop that only a boundary event leads out of ends only if that can fire, which takes the engine to tell.
    void keepLoopsLeftByEvents(UnitIndex unit)
    {
        const std::vector<NodeIndex>& nodes = m_terrain.nodesByRank(unit);
        const auto isHostInLoop = [&](NodeIndex node) {
            return !m_program.nodes[node].boundaries.empty() && m_terrain.isInLoop(node);
        };
        if (std::ranges::none_of(nodes, isHostInLoop))
            return;
        std::unordered_set<NodeIndex> ending;
        std::vector<NodeIndex> pending;
        std::ranges::copy_if(nodes, std::back_inserter(pending), [&](NodeIndex node) {
            return m_program.nodes[node].exits.empty() && m_program.nodes[node].linkTarget == none;
        });
        while (!pending.empty()) {
            const NodeIndex node = pending.back();
            pending.pop_back();
            if (ending.insert(node).second && m_program.nodes[node].kind != Kind::Boundary)
                std::ranges::copy(m_terrain.paths(unit).predecessors(node), std::back_inserter(pending));
        }
        for (const NodeIndex node : nodes)
            m_isOpaque[node] = m_isOpaque[node] || (isHostInLoop(node) && !ending.contains(node));
    }

    bool isPlain(NodeIndex index) const
    {
        const CompiledNode& node = m_program.nodes[index];
        if (m_isOpaque[index] || m_terrain.talks(index) || node.kind == Kind::Generic || node.kind == Kind::Table ||
            !node.handlers.empty())
            return false;
        if (const Decision* decision = m_terrain.decision(index)) {
            if ((decision->gap() && node.kind == Kind::Expression) ||
                !std::ranges::all_of(node.exits, [&](FlowIndex exit) { return m_terrain.isLive(exit); }))
                return false;
        }
        if (node.kind == Kind::End)
            return !endsAbruptly(node);
        return std::ranges::all_of(node.boundaries, [&](NodeIndex boundary) {
            return node.kind != Kind::Split && eventAt(m_program.nodes[boundary])->isInterrupting && isPlain(boundary);
        });
    }

    static Role roleIn(const CompiledNode& node)
    {
        if (node.kind == Kind::Join)
            return Role::Join;
        if (node.kind == Kind::Start)
            return Role::Fixed;
        if (node.kind == Kind::Parallel || node.kind == Kind::Inclusive)
            return node.kind == Kind::Parallel ? Role::AwaitsAll : Role::AwaitsComing;
        return Role::PassesEach;
    }

    Role roleOut(NodeIndex node) const
    {
        if (m_program.nodes[node].kind == Kind::Split)
            return Role::Split;
        const Decision::Spread spread = m_terrain.spread(node);
        return spread == Decision::Spread::One   ? Role::TakesOne
               : spread == Decision::Spread::All ? Role::TakesAll
                                                 : Role::TakesSome;
    }

    Index sinkFor(const CompiledNode& node)
    {
        const auto [entry, isNew] = m_sinks.try_emplace({node.unit, node.parent}, none);
        if (isNew)
            entry->second = addVertex(Role::Sink);
        return entry->second;
    }

    void addNode(NodeIndex index)
    {
        const CompiledNode& node = m_program.nodes[index];
        if (!isPlain(index))
            return;
        m_result.m_isPlain[index] = true;
        m_vertices[wayIn(index)].role = roleIn(node);
        m_vertices[wayOut(index)].role = roleOut(index);
        if (node.kind == Kind::Boundary)
            return;
        Index last = wayIn(index);
        if (!node.boundaries.empty() || node.kind == Kind::Scope || node.kind == Kind::Connector) {
            const Index work = addVertex(Role::TakesOne);
            m_planned.push_back({std::exchange(last, work), work});
            for (const NodeIndex boundary : node.boundaries)
                m_planned.push_back({work, wayOut(boundary)});
            lockUntilInsideFolds(node, work);
        }
        m_planned.push_back({last, wayOut(index)});
        if (node.linkTarget != none)
            m_planned.push_back({wayOut(index), wayIn(node.linkTarget)});
        else if (node.exits.empty())
            m_planned.push_back({wayOut(index), sinkFor(node)});
    }

    void lockUntilInsideFolds(const CompiledNode& node, Index work)
    {
        for (const NodeIndex entry : entriesInside(node)) {
            ++m_vertices[work].locks;
            if (m_program.units[m_program.nodes[entry].unit].isActive || node.kind == Kind::Scope)
                m_waitingFor.emplace(wayIn(entry), work);
        }
    }

    static bool fit(Role out, Role in)
    {
        if (out == Role::Fixed)
            return false;
        if (in == Role::Join || out == Role::Split)
            return in == Role::Join;
        return in == Role::AwaitsComing || (in == Role::AwaitsAll && out == Role::TakesAll) ||
               ((in == Role::PassesEach || in == Role::Sink) && out == Role::TakesOne);
    }

    /// Adds an edge that its ends have counted already. If a fitting one runs beside it, the two become one.
    void link(const Edge& edge)
    {
        Vertex& from = m_vertices[edge.from];
        Vertex& to = m_vertices[edge.to];
        const auto id = Index(m_edges.size());
        if (from.outs > 1 && to.ins > 1 && fit(from.role, to.role)) {
            if (const auto [twin, isNew] = m_between.try_emplace(keyOf(edge.from, edge.to), id); !isNew) {
                m_edges[twin->second] = {edge.from, edge.to};
                --from.outs;
                --to.ins;
                return;
            }
        }
        from.outEdge ^= id;
        to.inEdge ^= id;
        m_edges.push_back(edge);
    }

    void simplify(Index id)
    {
        Vertex& vertex = m_vertices[id];
        if (vertex.outs != 1)
            return;
        const Index next = m_edges[vertex.outEdge].to;
        if (vertex.role == Role::Fixed && vertex.ins == 0 && m_vertices[next].role == Role::Sink)
            unlockCallersOf(id);
        else if (vertex.role == Role::PassesEach && vertex.ins == 2)
            foldLoop(id, next);
        else if (vertex.role == Role::Split && m_vertices[next].role == Role::Join && m_vertices[next].ins == 1)
            foldPair(id, next);
        else if (vertex.role != Role::Fixed && vertex.role != Role::Split && vertex.role != Role::Join &&
                 vertex.ins == 1 && vertex.locks == 0 && next != id)
            bypass(id);
    }

    void unlockCallersOf(Index entry)
    {
        const auto [first, last] = m_waitingFor.equal_range(entry);
        for (auto waiting = first; waiting != last; ++waiting) {
            --m_vertices[waiting->second].locks;
            m_pending.push_back(waiting->second);
        }
        m_waitingFor.erase(first, last);
    }

    void foldLoop(Index merge, Index choice)
    {
        Vertex& head = m_vertices[merge];
        Vertex& tail = m_vertices[choice];
        const auto back = m_between.find(keyOf(choice, merge));
        if (back == m_between.end() || tail.outs != 2 || tail.ins != 1 || tail.locks > 0)
            return;
        head.inEdge ^= back->second;
        tail.outEdge ^= back->second;
        head.ins = tail.outs = 1;
        m_edges[head.outEdge] = {merge, choice};
        m_pending.insert(m_pending.end(), {merge, choice});
    }

    /// A region takes in both halves of a pair, or neither.
    void foldPair(Index split, Index join)
    {
        m_edges[m_vertices[split].outEdge] = {split, join};
        m_vertices[split].role = Role::TakesOne;
        m_vertices[join].role = Role::PassesEach;
        m_pending.insert(m_pending.end(), {split, join});
    }

    void bypass(Index id)
    {
        Vertex& vertex = m_vertices[id];
        const Edge before = m_edges[vertex.inEdge];
        const Edge after = m_edges[vertex.outEdge];
        const Edge whole{before.from, after.to, before.first != none ? before.first : after.first,
                         after.last != none ? after.last : before.last};
        m_vertices[whole.from].outEdge ^= vertex.inEdge;
        m_vertices[whole.to].inEdge ^= vertex.outEdge;
        vertex = {};
        if (whole.first != none) {
            m_result.m_across[whole.first] = whole.last;
            m_result.m_drains[whole.first] = m_vertices[whole.to].role == Role::Sink;
        }
        link(whole);
        m_pending.insert(m_pending.end(), {whole.to, whole.from});
    }

    Reduction& m_result;
    const Terrain& m_terrain;
    const Program& m_program;
    std::vector<Vertex> m_vertices;
    std::vector<bool> m_isOpaque;
    std::vector<Edge> m_planned;
    std::vector<Edge> m_edges;
    /// The edges from a fork to a merge that fits it.
    tsl::robin_map<std::uint64_t, Index> m_between;
    std::map<std::pair<UnitIndex, NodeIndex>, Index> m_sinks;
    /// Scopes and connectors, by the entry of what they run.
    std::multimap<Index, Index> m_waitingFor;
    std::vector<Index> m_pending;
};

Reduction::Reduction(const Terrain& terrain, const std::vector<bool>& keeps, const std::vector<Shortcut>& shortcuts)
    : m_program(terrain.program), m_across(m_program.flows.size()), m_drains(m_program.flows.size()),
      m_isKept(m_program.nodes.size()), m_isPlain(m_program.nodes.size())
{
    std::iota(m_across.begin(), m_across.end(), 0);
    Folder(*this, terrain, keeps).fold(shortcuts);
    std::vector<NodeIndex> pending = terrain.modules();
    for (NodeIndex node = 0; node < m_program.nodes.size(); ++node) {
        if (m_program.nodes[node].kind == Kind::Start)
            pending.push_back(node);
        std::ranges::copy(m_program.nodes[node].handlers, std::back_inserter(pending));
    }
    while (!pending.empty()) {
        const NodeIndex node = pending.back();
        pending.pop_back();
        if (!m_isKept[node])
            forEachNext(node, [&](NodeIndex next, FlowIndex) { pending.push_back(next); });
        m_isKept[node] = true;
    }
}

std::vector<NodeIndex> Reduction::nodesBehind(FlowIndex flow) const
{
    if (across(flow) == flow)
        return {};
    std::vector<NodeIndex> nodes{m_program.flows[flow].to};
    tsl::robin_map<NodeIndex, bool> seen{{nodes.front(), true}};
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        m_program.forEachSuccessor(nodes[next], [&](NodeIndex later) {
            if (!m_isKept[later] && seen.try_emplace(later, true).second)
                nodes.push_back(later);
        });
    }
    return nodes;
}

} // namespace sluice
