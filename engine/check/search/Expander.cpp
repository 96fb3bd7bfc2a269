#include "engine/check/search/Expander.h"

#include "engine/check/search/Tokens.h"

#include <tsl/robin_set.h>

#include <numeric>

namespace sluice {

Expander::Expander(const Terrain& terrain, const Reduction& reduction, Stepper& stepper)
    : m_terrain(terrain), m_program(terrain.program), m_reduction(reduction), m_stepper(stepper)
{
}

Expander::Expansion Expander::expand(const State& state, bool fully)
{
    m_state = &state;
    findActors();
    std::vector<Index> best(m_actors.size());
    std::iota(best.begin(), best.end(), 0);
    for (Index seed = 0; seed < m_actors.size() && best.size() > 1 && !fully && !m_stepper.isExhausted(); ++seed) {
        if (std::vector<Index> party = partyOf(seed, best.size()); !party.empty())
            best = std::move(party);
    }
    Expansion expansion{.isFull = best.size() == m_actors.size()};
    for (const Index actor : best) {
        if (!m_stepper.isExhausted())
            expansion.moves.emplace_back(m_actors[actor].token, std::move(successorsOf(actor)));
    }
    return expansion;
}

// Innermost and furthest behind first: nothing can overtake that one, so it has the fewest rivals.
void Expander::findActors()
{
    m_actors.clear();
    std::vector<std::tuple<Serial, Index, Index, TokenId>> order;
    for (const TokenId id : liveTokens(*m_state)) {
        const Token& token = m_state->tokens[id];
        const Context& context = m_state->contexts[token.context];
        if (canAct(m_program, *m_state, id))
            order.emplace_back(~context.number, m_terrain.stage(token.node), m_terrain.rank(token.node), id);
    }
    std::ranges::sort(order);
    for (const auto& entry : order)
        m_actors.push_back({std::get<3>(entry)});
}

std::vector<Successor>& Expander::successorsOf(Index actor)
{
    if (!m_actors[actor].successors)
        m_actors[actor].successors = m_stepper.successorsOf(*m_state, m_actors[actor].token);
    return *m_actors[actor].successors;
}

std::vector<Index> Expander::partyOf(Index actor, std::size_t limit)
{
    std::vector<Index> party{actor};
    std::vector<bool> isIn(m_actors.size());
    isIn[actor] = true;
    for (std::size_t next = 0; next < party.size(); ++next) {
        for (const Index rival : rivalsOf(party[next])) {
            if (!isIn[rival])
                party.push_back(rival);
            isIn[rival] = true;
        }
        if (party.size() >= limit)
            return {};
    }
    return party;
}

const std::vector<Index>& Expander::rivalsOf(Index actor)
{
    if (m_actors[actor].rivals)
        return *m_actors[actor].rivals;
    std::vector<Index>& rivals = m_actors[actor].rivals.emplace();
    const TokenId id = m_actors[actor].token;
    const Token& token = m_state->tokens[id];
    const bool talks = std::ranges::any_of(successorsOf(actor), &Successor::talks);
    for (Index other = 0; other < m_actors.size() && (talks || token.status == Token::Status::Busy); ++other) {
        if (talks || isWithin(*m_state, m_actors[other].token, id))
            rivals.push_back(other);
    }
    if (token.isListener)
        addUpstream(token.context, none, rivals);
    addVictims(actor, rivals);
    for (const Successor& next : successorsOf(actor)) {
        for (const Meeting::Key& join : next.orderedJoins)
            addUpstream(join.context, join.node, rivals);
    }
    if (canBeOvertaken(id))
        addUpstream(token.context, token.node, rivals);
    m_stepper.spend(std::ssize(rivals));
    return rivals;
}

// To discard others now comes to the same as discarding them later. So they are no rivals, as long as the token can
// also leave them be, which gives them their turn, and they can do nothing that outlasts them.
void Expander::addVictims(Index actor, std::vector<Index>& rivals)
{
    std::vector<Index> victims;
    bool canSpareAll = false;
    for (const Successor& next : successorsOf(actor)) {
        const std::size_t before = victims.size();
        for (Index other = 0; other < m_actors.size(); ++other) {
            const TokenId id = m_actors[other].token;
            if (other != actor && next.state.tokens[id].since != m_state->tokens[id].since)
                victims.push_back(other);
        }
        canSpareAll = canSpareAll || victims.size() == before;
    }
    // A token that goes round a loop would spare them again and again, and they would never get that turn.
    for (TokenId id = m_actors[actor].token; id != none; id = holderOf(*m_state, id))
        canSpareAll = canSpareAll && !m_terrain.isInLoop(m_state->tokens[id].node);
    std::ranges::copy_if(victims, std::back_inserter(rivals), [&](Index victim) {
        return !canSpareAll || m_terrain.hasTalk() || m_state->tokens[m_actors[victim].token].isListener ||
               isWithin(*m_state, m_actors[actor].token, m_actors[victim].token);
    });
}

void Expander::addUpstream(ContextId context, NodeIndex node, std::vector<Index>& rivals) const
{
    for (Index other = 0; other < m_actors.size(); ++other) {
        TokenId id = m_actors[other].token;
        while (id != none && m_state->tokens[id].context != context)
            id = holderOf(*m_state, id);
        if (id != none && (node == none || m_terrain.stage(m_state->tokens[id].node) <= m_terrain.stage(node)))
            rivals.push_back(other);
    }
}

bool Expander::canBeOvertaken(TokenId id)
{
    const Token& slow = m_state->tokens[id];
    if (slow.status != Token::Status::Ready || slow.via == none)
        return false;
    const Kind kind = m_program.nodes[slow.node].kind;
    const bool anyFlowCounts = kind == Kind::End || kind == Kind::Parallel;
    const std::vector<Watch>& heldUp = m_program.watchLists[slow.watches];
    tsl::robin_set<NodeIndex> passed;
    tsl::robin_set<FlowIndex> marked;
    tsl::robin_map<NodeIndex, std::size_t> markedEntries;
    std::vector<NodeIndex> pending;
    const auto arrive = [&](NodeIndex node, FlowIndex flow) {
        const CompiledNode& next = m_program.nodes[node];
        if (m_terrain.stage(node) > m_terrain.stage(slow.node) || (flow != none && !marked.insert(flow).second))
            return;
        if (next.kind == Kind::Parallel && flow != none && ++markedEntries[node] < next.entries.size())
            return;
        if (next.kind == Kind::Inclusive && !m_stepper.mindsOrder(node) &&
            std::ranges::count(heldUp, node, &Watch::join) > 0)
            return;
        if (passed.insert(node).second)
            pending.push_back(node);
    };
    for (TokenId at = m_state->contexts[slow.context].firstToken; at != none; at = m_state->tokens[at].next) {
        const Token& other = m_state->tokens[at];
        if (at != id && (other.node != slow.node || m_terrain.isInLoop(slow.node)))
            arrive(other.node,
                   m_program.nodes[other.node].kind == Kind::Parallel && other.status != Token::Status::Failed
                       ? other.via
                       : none);
    }
    bool isOvertaken = false;
    while (!pending.empty() && !isOvertaken) {
        const NodeIndex node = pending.back();
        pending.pop_back();
        m_stepper.spend(1);
        m_reduction.forEachNext(node, [&](NodeIndex next, FlowIndex flow) {
            isOvertaken = isOvertaken || flow == slow.via || (anyFlowCounts && next == slow.node);
            arrive(next, flow);
        });
    }
    return isOvertaken;
}

} // namespace sluice
