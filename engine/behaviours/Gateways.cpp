#include "engine/behaviours/Behaviours.h"
#include "engine/run/Meetings.h"

namespace sluice {
namespace {

/// A call that begins at a join has nothing to wait for there.
inline bool mustJoin(Engine& engine, TokenId id)
{
    const Token& token = engine.token(id);
    return engine.nodeOf(id).entries.size() > 1 && !token.hasJoined && token.via != none;
}

/// Takes the oldest token from each occupied input, and makes one of them.
TokenId joinTokens(Engine& engine, Index meeting)
{
    TokenId joined = none;
    const Index count = engine.state.meetings[meeting].occupiedLanes;
    for (Index lane = 0, taken = 0; taken < count; ++lane) {
        const TokenId id = engine.state.meetings[meeting].lanes[lane].first;
        if (id == none)
            continue;
        unpark(engine, id);
        if (taken++ == 0) {
            joined = id;
            continue;
        }
        if (engine.token(id).marks)
            engine.token(joined).marks = combined(engine.token(joined).marks, engine.token(id).marks);
        engine.removeToken(id);
    }
    engine.token(joined).hasJoined = true;
    engine.tell(&Observer::joined, joined, std::size_t(count));
    return joined;
}

inline void fire(Engine& engine, TokenId id)
{
    engine.countVisit(id);
    engine.attempt(id, [&] { engine.leave(id); });
}

} // namespace

void enterExclusive(Engine& engine, TokenId id)
{
    engine.leave(id);
}

void enterParallel(Engine& engine, TokenId id)
{
    if (!mustJoin(engine, id))
        return fire(engine, id);
    const Index meeting = park(engine, id);
    if (engine.state.meetings[meeting].occupiedLanes == engine.nodeOf(id).entries.size())
        fire(engine, joinTokens(engine, meeting));
}

void enterInclusive(Engine& engine, TokenId id)
{
    // Parking has the join tested at the end of the step, as has any move that frees it.
    if (mustJoin(engine, id))
        park(engine, id);
    else
        fire(engine, id);
}

void fireInclusiveJoin(Engine& engine, Index meeting)
{
    // Since the test was asked for, the meeting may have been closed, and even opened for another join.
    const Meeting& now = engine.state.meetings[meeting];
    if (now.parked > 0 && now.blocking == 0 && !now.approaches.empty())
        fire(engine, joinTokens(engine, meeting));
}

} // namespace sluice
