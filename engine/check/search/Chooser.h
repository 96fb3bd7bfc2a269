#pragma once

#include "engine/check/search/Repeats.h"
#include "engine/check/search/Trail.h"
#include "engine/run/Engine.h"

#include <unordered_map>

namespace sluice {

/// Plays the data and the outside world for the search. Where they could go several ways it takes one, and when the
/// step is played again after `chooseAgain`, the next, until the engine has shown all that the step can do.
class Chooser : public World, public Oracle {
public:
    Chooser(const Terrain& terrain, const Reduction& reduction, const Repeats& repeats);

    /// What is chosen from now on is noted in the trail.
    void begin(const State& state, Trail& trail);
    /// False once all choices have been tried.
    bool chooseAgain();
    void giveUp() { m_picks.clear(); }

    JobResult perform(NodeIndex job, std::uint64_t occurrence, const Value& inputs) override;
    std::optional<std::vector<FlowIndex>> forcedExits(NodeIndex node, std::uint64_t occurrence) override;
    bool holds(const Expression& condition) override;
    bool passes(NodeIndex gateway, const GenericGatewaySettings::Condition& condition) override;
    Value valueOf(const Expression& expression) override;
    void skipRows(TokenId token, const Rows& rows) override;

private:
    struct Pick {
        Index taken;
        Index count;
    };
    /// An expression whose value steers tokens.
    struct Purpose {
        NodeIndex node;
        List values;
    };
    /// How the ways of one visit have come out that lead to one place.
    struct Tally {
        Index taken = 0;
        Index refused = 0;
    };

    void addPurposes(NodeIndex index, Index mostItems);
    Index choose(std::size_t count);
    void beginVisit(NodeIndex node);
    bool decide(const Decision::Test& test);

    const Terrain& m_terrain;
    const Reduction& m_reduction;
    std::unordered_map<const Expression*, Purpose> m_purposes;
    std::vector<Pick> m_picks;
    std::size_t m_nextPick = 0;
    const State* m_state = nullptr;
    Trail* m_trail = nullptr;

    NodeIndex m_deciding = none;
    Index m_lastWay = none;
    std::optional<Assumptions> m_data;
    std::map<NodeIndex, Tally> m_tallies;
};

/// Whether the search lets the job take time, since something else may happen to it meanwhile.
bool jobTakesTime(const Terrain& terrain, NodeIndex job);
/// Whether data has a say in how the node is left.
bool isSteeredByData(const Terrain& terrain, NodeIndex node);

} // namespace sluice
