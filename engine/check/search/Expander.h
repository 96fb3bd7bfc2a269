#pragma once

#include "engine/check/search/Stepper.h"

namespace sluice {

/// Partial-order reduction. Of the tokens that can act it picks a few, such that nothing the others do first could
/// change what comes of these, or be missed by moving these now. That keeps every state in which a run can end.
class Expander {
public:
    Expander(const Terrain& terrain, const Reduction& reduction, Stepper& stepper);

    struct Expansion {
        std::vector<std::pair<TokenId, std::vector<Successor>>> moves;
        /// No token was left out.
        bool isFull = true;
    };
    Expansion expand(const State& state, bool fully);

private:
    struct Actor {
        TokenId token;
        std::optional<std::vector<Successor>> successors;
        /// Those whose moves, now or later, do not commute with this one's. By their place among the actors.
        std::optional<std::vector<Index>> rivals;
    };

    void findActors();
    std::vector<Successor>& successorsOf(Index actor);
    const std::vector<Index>& rivalsOf(Index actor);
    /// The actor with its rivals, and theirs; nothing if that makes `limit` or more.
    std::vector<Index> partyOf(Index actor, std::size_t limit);
    void addVictims(Index actor, std::vector<Index>& rivals);
    /// The actors that are in the context, or inside it, and not past this node, if one is given.
    void addUpstream(ContextId context, NodeIndex node, std::vector<Index>& rivals) const;
    /// Whether another token can come onto its flow while it stays there.
    bool canBeOvertaken(TokenId id);

    const Terrain& m_terrain;
    const Program& m_program;
    const Reduction& m_reduction;
    Stepper& m_stepper;
    const State* m_state = nullptr;
    std::vector<Actor> m_actors;
};

} // namespace sluice
