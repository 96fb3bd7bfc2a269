#include "engine/run/Meetings.h"

namespace sluice {
namespace {

Index addMeeting(Engine& engine, const Meeting::Key& key)
{
    State& state = engine.state;
    const Index id = state.meetings.add();
    state.meetingIndex.emplace(key, id);
    const CompiledNode& node = engine.program.nodes[key.node];
    Meeting& meeting = state.meetings[id];
    meeting.key = key;
    meeting.lanes.assign(node.kind == Kind::Generic ? ports::count : node.entries.size(), {});
    meeting.approaches.assign(node.kind == Kind::Inclusive ? node.as<InclusiveSettings>().approachCount : 0, {});
    meeting.passedOver.clear();
    meeting.occupiedLanes = meeting.parked = meeting.approaching = meeting.blocking = 0;
    return id;
}

inline Index openMeeting(Engine& engine, const Meeting::Key& key)
{
    const Index id = findMeeting(engine.state, key);
    return id != none ? id : addMeeting(engine, key);
}

/// Closes a meeting that is empty, and has an inclusive join tested that nothing holds up.
inline void review(Engine& engine, Index id)
{
    const Meeting& meeting = engine.state.meetings[id];
    if (meeting.parked == 0 && meeting.approaching == 0) {
        engine.state.meetingIndex.erase(meeting.key);
        engine.state.meetings.release(id);
    } else if (meeting.parked > 0 && meeting.blocking == 0 && !meeting.approaches.empty()) {
        engine.later({Engine::FollowUp::Type::TestInclusiveJoin, id});
    }
}

inline void setOccupied(const Program& program, Meeting& meeting, Index lane, bool isOccupied)
{
    isOccupied ? ++meeting.occupiedLanes : --meeting.occupiedLanes;
    if (meeting.approaches.empty())
        return;
    for (const Index index : program.nodes[meeting.key.node].as<InclusiveSettings>().approachesOfLane[lane]) {
        Meeting::Approach& approach = meeting.approaches[index];
        if (isOccupied && approach.occupiedLanes++ == 0)
            meeting.blocking -= approach.tokens;
        else if (!isOccupied && --approach.occupiedLanes == 0)
            meeting.blocking += approach.tokens;
    }
}

TokenId parkedBefore(Engine& engine, const Meeting& meeting, const Meeting::Lane& lane, TokenId id)
{
    const auto isJustBefore = [&](TokenId other) { return other != none && engine.token(other).nextParked == id; };
    if (const auto known = std::ranges::find_if(meeting.passedOver, isJustBefore); known != meeting.passedOver.end())
        return *known;
    TokenId before = lane.first;
    while (!isJustBefore(before))
        before = engine.token(before).nextParked;
    return before;
}

} // namespace

Index findMeeting(const State& state, const Meeting::Key& key)
{
    const auto found = state.meetingIndex.find(key);
    return found == state.meetingIndex.end() ? none : found->second;
}

Index park(Engine& engine, TokenId id, Serial tag)
{
    Token& token = engine.token(id);
    token.meeting = openMeeting(engine, {token.context, token.node, tag});
    token.nextParked = none;
    Meeting& meeting = engine.state.meetings[token.meeting];
    const Index index = laneOf(engine.program, token);
    Meeting::Lane& lane = meeting.lanes[index];
    if (lane.first == none)
        setOccupied(engine.program, meeting, index, true);
    (lane.first == none ? lane.first : engine.token(lane.last).nextParked) = id;
    lane.last = id;
    ++meeting.parked;
    engine.setStatus(id, Token::Status::Parked);
    countAt(engine, id, engine.nodeOf(id).watches);
    engine.tell(&Observer::parked, id);
    return token.meeting;
}

void unpark(Engine& engine, TokenId id)
{
    Token& token = engine.token(id);
    Meeting& meeting = engine.state.meetings[token.meeting];
    const Index index = laneOf(engine.program, token);
    Meeting::Lane& lane = meeting.lanes[index];
    const TokenId before = lane.first == id ? none : parkedBefore(engine, meeting, lane, id);
    std::ranges::replace(meeting.passedOver, id, before);
    (before == none ? lane.first : engine.token(before).nextParked) = token.nextParked;
    if (lane.last == id)
        lane.last = before;
    if (lane.first == none)
        setOccupied(engine.program, meeting, index, false);
    engine.setStatus(id, Token::Status::Ready);
    abandonMeeting(engine, id);
}

void abandonMeeting(Engine& engine, TokenId id)
{
    const Index meeting = std::exchange(engine.token(id).meeting, none);
    --engine.state.meetings[meeting].parked;
    review(engine, meeting);
}

void recount(Engine& engine, TokenId id, Index watches)
{
    const ContextId context = engine.token(id).context;
    // Counting in comes first, so that a meeting that it stays in is not closed in between.
    for (const Watch& watch : engine.program.watchLists[watches]) {
        Meeting& meeting = engine.state.meetings[openMeeting(engine, {context, watch.join})];
        Meeting::Approach& approach = meeting.approaches[watch.approach];
        ++approach.tokens;
        ++meeting.approaching;
        meeting.blocking += approach.occupiedLanes == 0 ? 1 : 0;
    }
    for (const Watch& watch : engine.program.watchLists[std::exchange(engine.token(id).watches, watches)]) {
        const Index index = findMeeting(engine.state, {context, watch.join});
        Meeting& meeting = engine.state.meetings[index];
        Meeting::Approach& approach = meeting.approaches[watch.approach];
        --approach.tokens;
        --meeting.approaching;
        meeting.blocking -= approach.occupiedLanes == 0 ? 1 : 0;
        review(engine, index);
    }
}

} // namespace sluice
