#include "engine/simulate/ChanceWorld.h"

#include <numeric>

namespace sluice {

ChanceWorld::ChanceWorld(const Program& program, std::uint64_t seed, bool hasData) : World(program), m_random(seed, 0)
{
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        const bool hasOdds = std::ranges::any_of(
            node.exits, [&](FlowIndex exit) { return (*program.flows[exit].source)["probability"].isNumber(); });
        if (node.asksPerson || (hasOdds && node.kind != Kind::Parallel && (!hasData || node.kind == Kind::Event))) {
            m_odds.emplace(index, oddsAt(program, node));
            steer(index);
        }
    }
}

ChanceWorld::Odds ChanceWorld::oddsAt(const Program& program, const CompiledNode& node)
{
    Odds odds{node.kind == Kind::Exclusive || node.kind == Kind::Event ||
              (node.kind == Kind::Expression && node.as<ExpressionGatewaySettings>().isExclusive) ||
              (node.kind == Kind::Generic && !node.as<GenericGatewaySettings>().firesAllMatching)};
    const auto given = [&](FlowIndex exit) -> const Value& { return (*program.flows[exit].source)["probability"]; };
    double rest = 1;
    double sharers = 0;
    for (const FlowIndex exit : node.exits) {
        rest -= given(exit).number().toDouble();
        sharers += given(exit).isNumber() ? 0 : 1;
    }
    const bool alwaysTakesDefault = node.kind == Kind::Inclusive && node.as<InclusiveSettings>().alwaysTakesDefault;
    for (const FlowIndex exit : node.exits) {
        const double otherwise = odds.takesOne                                          ? std::max(rest, 0.0) / sharers
                                 : program.flows[exit].isDefault && !alwaysTakesDefault ? 0
                                                                                        : 1;
        odds.ofExit.push_back(given(exit).isNumber() ? given(exit).number().toDouble() : otherwise);
    }
    return odds;
}

std::optional<std::vector<FlowIndex>> ChanceWorld::forcedExits(NodeIndex node, std::uint64_t /*occurrence*/)
{
    const Odds& odds = m_odds.at(node);
    const std::vector<FlowIndex>& exits = program().nodes[node].exits;
    std::vector<FlowIndex> taken;
    for (std::size_t i = 0; !odds.takesOne && i < exits.size(); ++i) {
        if (m_random.fraction() < odds.ofExit[i])
            taken.push_back(exits[i]);
    }
    const auto fallback = std::ranges::find_if(exits, [&](FlowIndex exit) { return program().flows[exit].isDefault; });
    if (!odds.takesOne && taken.empty() && fallback != exits.end())
        taken.push_back(*fallback);
    if (!taken.empty())
        return taken;
    // One flow is drawn, also where independent draws took none and there is no default.
    double draw = m_random.fraction() * std::accumulate(odds.ofExit.begin(), odds.ofExit.end(), 0.0);
    std::size_t chosen = 0;
    while (chosen + 1 < exits.size() && (draw -= odds.ofExit[chosen]) >= 0)
        ++chosen;
    return std::vector{exits[chosen]};
}

} // namespace sluice
