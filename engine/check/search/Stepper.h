#pragma once

#include "engine/check/search/Chooser.h"
#include "engine/check/search/Fingerprints.h"

namespace sluice {

/// What the search has seen happen, in any state.
struct Sightings {
    std::vector<bool> reached; ///< By node.
    /// The flows that begin regions which a token crossed.
    std::set<FlowIndex> crossed;
    std::set<FlowIndex> unsafeFlows;
    std::set<NodeIndex> doubleEnds;
    std::set<NodeIndex> joinsThatLose;
    /// Nodes beyond which the search does not look, though a run may go on.
    std::set<NodeIndex> openEnds;
    /// Events and nodes with `each` whose number of repeats matters, and can be greater than any that was tried.
    std::set<NodeIndex> capped;
    Index repeatsTried = Repeats::usual;
};

/// A state that one action leads to.
struct Successor {
    State state;
    Trail trail;
    /// Joins on which it had an effect, and to which the order of such effects matters.
    std::vector<Meeting::Key> orderedJoins;
    bool talks = false;
    /// It has come round a loop, or done something else that can go on for ever.
    bool isLap = false;
    bool recurses = false;
};

/// Has the engine play all that can happen to one token, and carries the tokens that come of it across regions.
class Stepper : private Observer {
public:
    /// `crowded` marks the inclusive joins to which several tokens may come on one flow. It may be empty.
    Stepper(const Terrain& terrain, const Reduction& reduction, const Fingerprints& fingerprints,
            const std::vector<bool>& crowded, Index mostRepeats);

    /// Begins a new search.
    State start(NodeIndex entry, std::int64_t effort);
    std::vector<Successor> successorsOf(const State& state, TokenId id);
    bool mindsOrder(NodeIndex join) const;

    void spend(std::int64_t effort) { m_effortLeft -= effort; }
    void limitEffort(std::int64_t effort) { m_effortLeft = std::min(m_effortLeft, effort); }
    bool isExhausted() const { return m_effortLeft < 0; }
    const Repeats& repeats() const { return m_repeats; }
    Sightings& sightings() { return m_sightings; }

private:
    std::vector<TokenAction> actionsOf(const State& state, TokenId id) const;
    void play(const TokenAction& action, TokenId id);
    void fire(TokenId id, NodeIndex event);
    void crossRegions();
    void lookForCrowds();
    void settleArrivals();
    bool parksQuietly(TokenId id, bool isOneOfMany);
    bool endsQuietly(TokenId id, bool isOneOfMany);
    void dropIfRedundant(TokenId id);
    void forgetHistory();
    void noteOrderedJoins(const State& before);

    void stepping(TokenId token, NodeIndex node) override;
    void visited(TokenId token, NodeIndex node) override;
    void moved(TokenId token, FlowIndex flow) override;
    void failed(TokenId token, const Failure& failure) override;

    const Terrain& m_terrain;
    const Program& m_program;
    const Reduction& m_reduction;
    const Fingerprints& m_fingerprints;
    const std::vector<bool>& m_crowded;
    Repeats m_repeats;
    Chooser m_chooser;
    Engine m_engine;
    Sightings m_sightings;
    std::int64_t m_effortLeft = 0;
    Successor m_next;
    std::vector<TokenId> m_moved;
    /// For the flow out of a region: the one into it, which is the first to be crowded.
    std::map<FlowIndex, FlowIndex> m_wayInto;
};

} // namespace sluice
