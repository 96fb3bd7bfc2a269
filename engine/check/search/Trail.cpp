#include "engine/check/search/Trail.h"

#include "engine/run/Meetings.h"

namespace sluice {

// The last stage of SplitMix64, so that sums of digests do not cancel out.
Digest mixed(Digest digest, std::uint64_t more)
{
    Digest x = (digest + 0x9E3779B97F4A7C15) * 0xD1342543DE82EF95 + more;
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EB;
    return x ^ (x >> 31U);
}

Digest placeOf(const Program& program, const State& state, TokenId id)
{
    const Token& token = state.tokens[id];
    const Kind kind = program.nodes[token.node].kind;
    const bool hasLanes = kind == Kind::Parallel || kind == Kind::Inclusive || kind == Kind::Generic;
    Digest place = mixed(token.node, hasLanes && token.via != none ? laneOf(program, token) : none);
    for (TokenId holder = state.contexts[token.context].holder; holder != none;
         holder = state.contexts[state.tokens[holder].context].holder)
        place = mixed(place, state.tokens[holder].node);
    return place;
}

void Trail::append(const Trail& later)
{
    actions.insert(actions.end(), later.actions.begin(), later.actions.end());
    rulings.insert(rulings.end(), later.rulings.begin(), later.rulings.end());
    departures.insert(departures.end(), later.departures.begin(), later.departures.end());
}

} // namespace sluice
