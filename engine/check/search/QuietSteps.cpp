#include "engine/check/search/Stepper.h"
#include "engine/check/search/Tokens.h"
#include "engine/run/Meetings.h"

// The Stepper takes the steps that can matter to nothing without making states of them.

namespace sluice {

void Stepper::settleArrivals()
{
    // The first few of many take their steps as states, which shows what can overtake them.
    constexpr std::size_t few = 16;
    std::size_t count = 0;
    for (const TokenId id : std::exchange(m_moved, {})) {
        if (m_engine.token(id).status != Token::Status::Ready)
            continue;
        const bool isOneOfMany = ++count > few;
        if (parksQuietly(id, isOneOfMany) || endsQuietly(id, isOneOfMany)) {
            m_next.trail.actions.push_back(
                {TokenAction::Type::Step, m_engine.token(id).node, placeOf(m_program, m_engine.state, id)});
            m_engine.step(id);
        } else if (endsAbruptly(m_engine.nodeOf(id))) {
            dropIfRedundant(id);
        }
    }
}

bool Stepper::parksQuietly(TokenId id, bool isOneOfMany)
{
    const Token& token = m_engine.token(id);
    const CompiledNode& node = m_engine.nodeOf(id);
    if (node.kind == Kind::Join) {
        const TokenId holder = holderOf(m_engine.state, id);
        if (m_engine.contextOf(id).type != Context::Type::Branch || m_engine.token(holder).node != token.node)
            return false;
        const FanOut& fanOut = m_engine.state.fanOuts[m_engine.token(holder).fanOut];
        return fanOut.total - fanOut.ended > 1;
    }
    if (node.kind == Kind::Inclusive && isOneOfMany && token.via != none && m_terrain.joins(token.node) &&
        !mindsOrder(token.node)) {
        const Meeting& meeting = m_engine.state.meetings[findMeeting(m_engine.state, {token.context, token.node})];
        const Index approach = node.as<InclusiveSettings>().approachesOfLane[laneOf(m_program, token)].front();
        return meeting.blocking > meeting.approaches[approach].tokens;
    }
    if (node.kind != Kind::Parallel || node.entries.size() < 2)
        return false;
    const Index index = findMeeting(m_engine.state, {token.context, token.node});
    if (index == none)
        return true;
    const Meeting& meeting = m_engine.state.meetings[index];
    return meeting.lanes[laneOf(m_program, token)].first != none || meeting.occupiedLanes + 1 < node.entries.size();
}

/// Tokens are held before an end event only to see whether two can stand there together.
bool Stepper::endsQuietly(TokenId id, bool isOneOfMany)
{
    const CompiledNode& node = m_engine.nodeOf(id);
    if (node.kind != Kind::End || eventAt(node)->type != EventSettings::Type::None || node.hasMessageFlows ||
        node.checksAccess || m_engine.contextOf(id).openTokens < 2)
        return false;
    Index alike = 0;
    for (TokenId at = m_engine.contextOf(id).firstToken; at != none && !isOneOfMany; at = m_engine.token(at).next)
        alike += m_engine.token(at).via == m_engine.token(id).via ? 1 : 0;
    return isOneOfMany || alike > Repeats::usual;
}

/// Of two tokens that would end their context in one way, one is enough.
void Stepper::dropIfRedundant(TokenId id)
{
    const CompiledNode& end = m_engine.nodeOf(id);
    const auto isPlain = [](const CompiledNode& node) {
        return node.boundaries.empty() && !node.hasMessageFlows && !eventAt(node)->endsWholeProcess;
    };
    for (TokenId other = m_engine.contextOf(id).firstToken; other != none; other = m_engine.token(other).next) {
        const CompiledNode& node = m_engine.nodeOf(other);
        if (other != id && endsAbruptly(node) && isPlain(node) && isPlain(end) &&
            eventAt(node)->type == eventAt(end)->type && eventAt(node)->code == eventAt(end)->code) {
            m_sightings.reached[m_engine.token(id).node] = true;
            return m_engine.removeToken(id);
        }
    }
}

} // namespace sluice
