#pragma once

#include "engine/data/Random.h"
#include "engine/run/World.h"

namespace sluice {

/// The world of a simulation: jobs succeed, and chance decides where nobody and no data does.
class ChanceWorld : public World {
public:
    ChanceWorld(const Program& program, std::uint64_t seed, bool hasData);

    JobResult perform(NodeIndex /*job*/, std::uint64_t /*occurrence*/, const Value& /*inputs*/) override { return {}; }
    std::optional<std::vector<FlowIndex>> forcedExits(NodeIndex node, std::uint64_t occurrence) override;

private:
    struct Odds {
        bool takesOne = true;
        std::vector<double> ofExit;
    };

    static Odds oddsAt(const Program& program, const CompiledNode& node);

    Random m_random;
    std::map<NodeIndex, Odds> m_odds;
};

} // namespace sluice
