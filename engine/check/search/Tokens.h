#pragma once

#include "engine/check/Terrain.h"
#include "engine/run/State.h"

#include <ranges>

// What the checker asks about the tokens of a state.

namespace sluice {

inline auto liveTokens(const State& state)
{
    return std::views::iota(TokenId(0), state.tokens.size()) |
           std::views::filter([&state](TokenId id) { return state.tokens[id].status != Token::Status::Free; });
}

/// The token that stands for this one's scope run, call or branch; `none` if there is none.
inline TokenId holderOf(const State& state, TokenId id)
{
    return state.contexts[state.tokens[id].context].holder;
}

/// Whether it is the holder, or lies inside what that stands for.
bool isWithin(const State& state, TokenId id, TokenId holder);
/// Whether the outside can make it fire. What another pool sends does not come from there.
bool canFire(const Program& program, const Subscription& subscription);
/// Whether anything can happen to it by itself.
bool canAct(const Program& program, const State& state, TokenId id);
/// `none` if the token does not wait for this event.
Index subscriptionOf(const State& state, TokenId id, NodeIndex event);

/// The codes with which the token's work can fail such that a boundary takes over.
std::vector<std::string> failuresThatMatter(const Program& program, const State& state, TokenId id);

/// Whether its process has the status `stuck`.
bool isStuck(const State& state, TokenId id);
/// A token for each node at which some wait in vain. Those that others may be waiting for come first. Their process is
/// stuck, or it waits, but only for its own pools' messages and for events that release nothing.
std::vector<TokenId> stuckTokens(const Terrain& terrain, const State& state);
/// The flows on which a token is lacking: into a parked token's join, or into the senders of a message that it awaits.
std::vector<FlowIndex> lackingFlows(const Program& program, const State& state, TokenId parked);

} // namespace sluice
