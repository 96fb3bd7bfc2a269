#pragma once

#include "engine/run/Engine.h"

// The bookkeeping of parallel, inclusive and generic joins.

namespace sluice {

/// `none` if that join holds and awaits nothing.
Index findMeeting(const State& state, const Meeting::Key& key);

/// Parks the token at its node, and gives the meeting.
Index park(Engine& engine, TokenId id, Serial tag = 0);
/// Takes a parked token out of its lane, and makes it ready without queueing it.
void unpark(Engine& engine, TokenId id);
/// For a parked token that is discarded, as all of its context are.
void abandonMeeting(Engine& engine, TokenId id);

void recount(Engine& engine, TokenId id, Index watches);

/// Makes the token count for these inclusive joins, in place of those that it counted for.
inline void countAt(Engine& engine, TokenId id, Index watches)
{
    if (engine.token(id).watches != watches)
        recount(engine, id, watches);
}

/// The input at which a token enters its node.
inline Index laneOf(const Program& program, const Token& token)
{
    return token.via == none ? 0 : program.flows[token.via].lane;
}

} // namespace sluice
