#include "engine/check/search/Search.h"

#include "engine/check/search/StateGraph.h"
#include "engine/check/search/Tokens.h"

namespace sluice {

class Explorer::Search {
public:
    Search(Explorer& explorer, NodeIndex entry, std::int64_t effort, std::stop_token stop)
        : m_explorer(explorer), m_terrain(explorer.m_terrain), m_program(m_terrain.program),
          m_stepper(explorer.m_stepper), m_entry(entry), m_effort(effort), m_stop(std::move(stop)),
          m_first(m_stepper.start(entry, effort))
    {
    }

    Exploration run()
    {
        m_pending.push_back({{m_first}});
        StateGraph::Fates fates;
        do {
            workOff();
            fates = m_graph.fates();
        } while (widenTraps(fates));
        reportRunaways(fates);
        reportDeadlocks();
        // Tokens without end make states without end, so that proof is all that there is to have.
        m_result.isComplete = !isCutShort() || (!m_floods.empty() && !m_stop.stop_requested());
        if (isCutShort())
            m_stepper.sightings().openEnds.insert(m_entry);
        m_result.sightings = std::move(m_stepper.sightings());
        m_result.states = m_graph.vertices.size();
        return std::move(m_result);
    }

private:
    using Runaway = Exploration::Runaway;

    struct Arrival {
        Successor next;
        StateGraph::Origin origin;
    };
    /// A state just after going round a loop, kept to see whether later rounds only add tokens.
    struct Lap {
        Index vertex;
        Index previous;
        std::vector<Digest> places;
        Index grewFrom = none;
    };
    /// A stretch of a run that can be repeated, and leaves more behind each time.
    struct Repeat {
        Index base;
        std::vector<NodeIndex> nodes;
    };
    struct Stuck {
        Exploration::Deadlock deadlock;
        std::vector<Index> vertices;
    };

    bool isCutShort() const { return m_stepper.isExhausted() || m_stop.stop_requested(); }

    void workOff()
    {
        while (!m_pending.empty() && !isCutShort()) {
            Arrival arrival = std::move(m_pending.back());
            m_pending.pop_back();
            visit(arrival);
        }
        // What was not looked at may well end.
        for (const Arrival& unseen : std::exchange(m_pending, {})) {
            if (unseen.origin.parent != none)
                m_graph.vertices[unseen.origin.parent].isEnd = true;
        }
    }

    void visit(Arrival& arrival)
    {
        const State& state = arrival.next.state;
        const auto [known, isNew] =
            m_known.try_emplace(m_explorer.m_fingerprints.of(state), Index(m_graph.vertices.size()));
        const Index vertex = known->second;
        const Index parent = arrival.origin.parent;
        if (parent != none) {
            arrival.origin.edge = Index(m_graph.vertices[parent].edges.size());
            m_graph.vertices[parent].edges.push_back({vertex, std::move(arrival.next.trail)});
        }
        if (!isNew)
            return;
        m_graph.vertices.push_back({arrival.origin});
        m_lastLaps.push_back(parent == none ? none : m_lastLaps[parent]);
        const Index base = arrival.next.recurses ? noteRecursion(vertex)
                           : arrival.next.isLap  ? noteLap(vertex, state)
                                                 : none;
        if (base == none)
            return expand(vertex, state, false);
        m_graph.vertices[vertex].edges.push_back({base});
        for (const TokenId id : liveTokens(state))
            m_stepper.sightings().openEnds.insert(state.tokens[id].node);
    }

    void expand(Index vertex, const State& state, bool fully)
    {
        Expander::Expansion expansion = m_explorer.m_expander.expand(state, fully);
        m_graph.vertices[vertex].isFull = expansion.isFull;
        m_graph.vertices[vertex].isEnd = expansion.moves.empty() || isCutShort();
        if (expansion.moves.empty())
            noteDeadlocks(vertex, state);
        for (auto& [token, successors] : expansion.moves | std::views::reverse) {
            for (auto index = Index(successors.size()); index-- > 0;)
                m_pending.push_back({std::move(successors[index]), {vertex, 0, token, index}});
        }
    }

    /// A token that goes round and round may have kept the turn from one that would end it all. So a trap is real only
    /// once every token has had its turn in it.
    bool widenTraps(const StateGraph::Fates& fates)
    {
        m_stepper.spend(std::ssize(m_graph.vertices));
        bool hasWidened = false;
        for (const std::vector<Index>& trap : fates.traps) {
            const auto isRepeat = [&](Index at) { return m_graph.vertices[at].edges[0].trail.actions.empty(); };
            const auto isSettled = [&](Index at) { return m_graph.vertices[at].isFull || m_floodedAt.contains(at); };
            if (std::ranges::any_of(trap, isSettled))
                continue;
            const Index vertex = *std::ranges::find_if_not(trap, isRepeat);
            expand(vertex, stateOf(vertex), true);
            hasWidened = true;
        }
        return hasWidened;
    }

    State stateOf(Index vertex)
    {
        State state = m_first;
        for (const Index at : m_graph.descent(0, vertex)) {
            const StateGraph::Origin& origin = m_graph.vertices[at].origin;
            std::vector<Successor> successors = m_stepper.successorsOf(state, origin.token);
            if (isCutShort())
                break;
            state = std::move(successors[origin.successor].state);
        }
        return state;
    }

    /// Gives the state that this one repeats, if it has outgrown one that had outgrown another.
    Index noteLap(Index vertex, const State& state)
    {
        Lap lap{vertex, m_lastLaps[vertex]};
        for (const TokenId id : liveTokens(state))
            lap.places.push_back(mixed(placeOf(m_program, state, id), std::uint64_t(state.tokens[id].status)));
        std::ranges::sort(lap.places);
        const bool canHaveGrown = lap.places.size() > 1;
        for (Index at = lap.previous; at != none && canHaveGrown; at = m_laps[at].previous) {
            const Lap& earlier = m_laps[at];
            m_stepper.spend(1);
            if (earlier.places.size() >= lap.places.size() || !std::ranges::includes(lap.places, earlier.places))
                continue;
            if (earlier.grewFrom != none && hasSamePlaces(lap, earlier))
                return noteFlood(m_laps[earlier.grewFrom].vertex, earlier.vertex, vertex);
            lap.grewFrom = at;
        }
        m_lastLaps[vertex] = Index(m_laps.size());
        m_laps.push_back(std::move(lap));
        return none;
    }

    static bool hasSamePlaces(const Lap& larger, const Lap& smaller)
    {
        return std::ranges::all_of(larger.places,
                                   [&](Digest place) { return std::ranges::binary_search(smaller.places, place); });
    }

    Index noteFlood(Index base, Index from, Index vertex)
    {
        std::vector<const Trail*> trails;
        for (const Index at : m_graph.descent(from, vertex))
            trails.push_back(&m_graph.trailInto(at));
        // Reminders that pile up while a task is done again and again are what was asked for.
        bool isByBoundary = false;
        for (const Trail* trail : trails) {
            const TokenAction& action = trail->actions.front();
            const EventSettings* event =
                action.type == TokenAction::Type::Fire ? eventAt(m_program.nodes[action.event]) : nullptr;
            // One that leads back into the loop is a flood like any other.
            if (event == nullptr || event->isInterrupting ||
                m_terrain.stage(action.event) == m_terrain.stage(action.node))
                continue;
            isByBoundary = true;
            if (m_stepper.repeats().matter(action.event))
                m_stepper.sightings().capped.insert(action.event);
        }
        if (!isByBoundary) {
            m_floods.push_back({base, nodesOn(trails)});
            m_floodedAt.insert(vertex);
            m_stepper.limitEffort(m_effort / 16);
        }
        return base;
    }

    Index noteRecursion(Index vertex)
    {
        const NodeIndex connector = m_graph.trailInto(vertex).actions.front().node;
        const std::vector<Index> way = m_graph.descent(0, vertex);
        const Index firstCall =
            *std::ranges::find(way, connector, [&](Index at) { return m_graph.trailInto(at).actions.front().node; });
        m_recursions.emplace(vertex, connector);
        return m_graph.vertices[firstCall].origin.parent;
    }

    /// The nodes of the loop that these trails go round, from its head.
    std::vector<NodeIndex> nodesOn(const std::vector<const Trail*>& trails) const
    {
        std::set<NodeIndex> stepped;
        for (const Trail* trail : trails) {
            for (const TokenAction& action : trail->actions)
                stepped.insert(action.node);
        }
        std::set<NodeIndex> all = stepped;
        for (const NodeIndex node : stepped) {
            for (const FlowIndex exit : m_program.nodes[node].exits) {
                if (stepped.contains(m_program.flows[m_explorer.m_reduction.across(exit)].to))
                    std::ranges::copy(m_explorer.m_reduction.nodesBehind(exit), std::inserter(all, all.end()));
            }
        }
        std::vector nodes(all.begin(), all.end());
        const auto isInLoop = [&](NodeIndex node) { return m_terrain.isInLoop(node); };
        if (std::ranges::any_of(nodes, isInLoop))
            std::erase_if(nodes, std::not_fn(isInLoop));
        std::ranges::sort(nodes, {},
                          [&](NodeIndex node) { return std::pair(m_program.nodes[node].unit, m_terrain.rank(node)); });
        return nodes;
    }

    void reportRunaways(const StateGraph::Fates& fates)
    {
        const auto report = [&](Runaway runaway) {
            const auto same = std::ranges::find(m_result.runaways, runaway.nodes.front(),
                                                [](const Runaway& other) { return other.nodes.front(); });
            if (same == m_result.runaways.end())
                m_result.runaways.push_back(std::move(runaway));
            else
                same->hasWayOut = same->hasWayOut && runaway.hasWayOut;
        };
        for (const Repeat& flood : m_floods)
            report({Runaway::Type::Flood, flood.nodes, fates.canEnd[flood.base]});
        for (const std::vector<Index>& trap : fates.traps) {
            std::vector<const Trail*> trails;
            NodeIndex connector = none;
            for (const Index at : trap) {
                connector = m_recursions.contains(at) ? m_recursions[at] : connector;
                for (const StateGraph::Edge& edge : m_graph.vertices[at].edges)
                    trails.push_back(&edge.trail);
            }
            report(connector != none ? Runaway{Runaway::Type::Recursion, {connector}}
                                     : Runaway{Runaway::Type::Loop, nodesOn(trails)});
        }
    }

    void noteDeadlocks(Index vertex, const State& state)
    {
        constexpr std::size_t mostWitnesses = 4;
        const std::vector<TokenId> tokens = stuckTokens(m_terrain, state);
        std::vector<bool> isHeldUp(tokens.size() > 1 ? m_program.nodes.size() : 0);
        for (auto first = tokens.begin(); first != tokens.end(); ++first) {
            const NodeIndex join = state.tokens[*first].node;
            if (!isHeldUp.empty() && isHeldUp[join])
                continue;
            std::vector<NodeIndex> joins{join};
            if (first + 1 != tokens.end()) {
                std::vector<NodeIndex> around;
                for (TokenId at = *first; at != none; at = holderOf(state, at))
                    around.push_back(state.tokens[at].node);
                m_terrain.markOnwards(std::move(around), isHeldUp);
                m_stepper.spend(std::ssize(m_program.nodes) / 4);
            }
            for (const TokenId later : std::ranges::subrange(first + 1, tokens.end())) {
                if (isHeldUp[state.tokens[later].node])
                    joins.push_back(state.tokens[later].node);
            }
            Stuck& stuck = m_stuck[{join, isStuck(state, *first)}];
            if (stuck.vertices.empty())
                stuck.deadlock = {joins, lackingFlows(m_program, state, *first), isStuck(state, *first)};
            if (stuck.vertices.size() < mostWitnesses)
                stuck.vertices.push_back(vertex);
        }
    }

    void reportDeadlocks()
    {
        for (auto& [key, stuck] : m_stuck) {
            if (!key.second && m_stuck.contains({key.first, true}))
                continue;
            stuck.deadlock.witnesses = m_graph.shortestTrails(stuck.vertices);
            std::ranges::stable_sort(stuck.deadlock.witnesses, {},
                                     [](const Trail& trail) { return trail.rulings.size(); });
            // A shortest way is pieced together from several runs. This one was really played, token for token.
            Trail played;
            for (const Index at : m_graph.descent(0, stuck.vertices.front()))
                played.append(m_graph.trailInto(at));
            stuck.deadlock.witnesses.push_back(std::move(played));
            m_result.deadlocks.push_back(std::move(stuck.deadlock));
        }
    }

    Explorer& m_explorer;
    const Terrain& m_terrain;
    const Program& m_program;
    Stepper& m_stepper;
    NodeIndex m_entry;
    std::int64_t m_effort;
    std::stop_token m_stop;
    State m_first;

    StateGraph m_graph;
    tsl::robin_map<Digest, Index> m_known;
    std::vector<Arrival> m_pending;
    std::vector<Lap> m_laps;
    std::vector<Index> m_lastLaps; ///< By vertex.
    std::vector<Repeat> m_floods;
    std::set<Index> m_floodedAt;
    std::map<Index, NodeIndex> m_recursions;
    std::map<std::pair<NodeIndex, bool>, Stuck> m_stuck; ///< By join and `isStuck`.
    Exploration m_result;
};

Explorer::Explorer(const Terrain& terrain, Reduction reduction, std::vector<bool> crowded, Index mostRepeats)
    : m_terrain(terrain), m_crowded(std::move(crowded)), m_reduction(std::move(reduction)), m_fingerprints(terrain),
      m_stepper(terrain, m_reduction, m_fingerprints, m_crowded, mostRepeats),
      m_expander(terrain, m_reduction, m_stepper)
{
}

Exploration Explorer::explore(NodeIndex entry, std::int64_t effort, const std::stop_token& stop)
{
    return Search(*this, entry, effort, stop).run();
}

} // namespace sluice
