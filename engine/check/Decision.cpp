#include "engine/check/Decision.h"

#include <bit>
#include <set>

namespace sluice {
namespace {

constexpr unsigned everyLane = ~0U;

} // namespace

bool mergesTokens(const GenericGatewaySettings& gateway)
{
    return std::ranges::any_of(gateway.rules, [](const GenericGatewaySettings::Rule& rule) {
        return std::popcount(rule.namedLanes) > (rule.takesAnyInput ? 0 : 1);
    });
}

bool Decision::isNeededFor(const Program& program, NodeIndex node)
{
    const CompiledNode& deciding = program.nodes[node];
    if (deciding.kind == Kind::Expression || deciding.kind == Kind::Generic)
        return true;
    if (deciding.asksPerson)
        return false;
    return std::ranges::any_of(
        deciding.exits, [&](FlowIndex exit) { return program.flows[exit].when || program.flows[exit].isDefault; });
}

Decision::Decision(const Program& program, NodeIndex node) : m_conditions(program)
{
    const CompiledNode& deciding = program.nodes[node];
    unsigned lanes = 0;
    if (deciding.kind == Kind::Generic) {
        for (const FlowIndex entry : deciding.entries)
            lanes |= 1U << program.flows[entry].lane;
    }
    lanes = std::max(lanes, 1U);
    if (deciding.kind == Kind::Generic)
        addRules(deciding.as<GenericGatewaySettings>(), lanes);
    else if (deciding.kind == Kind::Expression)
        addOutputs(deciding.as<ExpressionGatewaySettings>());
    else
        addFlows(program, deciding);
    std::ranges::sort(m_tests, {}, &Test::source);
    m_waysByFlow.reserve(deciding.exits.size());
    for (Index way = 0; way < m_ways.size(); ++way) {
        for (const FlowIndex flow : m_ways[way].flows)
            m_waysByFlow.emplace_back(flow, way);
    }
    std::ranges::sort(m_waysByFlow);
    // `n < 5` and `n >= 5` are meant to leave no gap, though null passes neither. But a default is there to take null.
    m_conditions.close(std::ranges::any_of(
        m_ways, [](const Way& way) { return way.condition == Conditions::always && !way.flows.empty(); }));

    std::set<unsigned> partialSets;
    for (const Way& way : m_ways) {
        if (std::popcount(lanes) > 1)
            partialSets.insert(way.needs);
    }
    for (Index lane = 0; (lanes >> lane) != 0; ++lane) {
        if ((lanes & (1U << lane)) == 0)
            continue;
        tryWays(lane, everyLane);
        for (const unsigned present : partialSets)
            tryWays(lane, present | (1U << lane));
    }
    findShadows();
    m_spread = findSpread(deciding.exits.size());
}

void Decision::addWay(const Expression* condition, std::span<const FlowIndex> flows)
{
    m_ways.push_back({condition != nullptr ? m_conditions.add(*condition) : Conditions::always, flows});
    if (condition != nullptr)
        m_tests.push_back({condition, m_ways.back().condition, Index(m_ways.size() - 1)});
}

void Decision::addFlows(const Program& program, const CompiledNode& node)
{
    m_takesFirstOnly = node.kind == Kind::Exclusive;
    const bool alwaysTakesDefault = node.kind == Kind::Inclusive && node.as<InclusiveSettings>().alwaysTakesDefault;
    const FlowIndex* fallback = nullptr;
    m_ways.reserve(node.exits.size());
    for (const FlowIndex& exit : node.exits) {
        if (program.flows[exit].isDefault && !alwaysTakesDefault)
            fallback = &exit;
        else
            addWay(program.flows[exit].when.get(), {&exit, 1});
    }
    if (fallback != nullptr)
        m_ways.push_back({.flows = {fallback, 1}, .isDefault = true});
}

void Decision::addOutputs(const ExpressionGatewaySettings& gateway)
{
    m_takesFirstOnly = gateway.isExclusive;
    for (const auto& output : gateway.outputs)
        addWay(output.condition ? &*output.condition : nullptr, output.flows);
}

void Decision::addRules(const GenericGatewaySettings& gateway, unsigned lanes)
{
    m_takesFirstOnly = !gateway.firesAllMatching;
    const Index onlyLane = std::has_single_bit(lanes) ? Index(std::countr_zero(lanes)) : none;
    for (const auto& rule : gateway.rules) {
        Conditions::Id all = Conditions::always;
        for (const auto& condition : rule.conditions) {
            const Conditions::Id id = m_conditions.add(condition, condition.lane == none ? onlyLane : condition.lane);
            m_tests.push_back({&condition, id, Index(m_ways.size())});
            all = m_conditions.both(all, id);
        }
        m_ways.push_back({all, rule.flows, false, rule.takesAnyInput ? everyLane : rule.namedLanes, rule.namedLanes});
    }
}

void Decision::tryWays(Index lane, unsigned present)
{
    const Assumptions anyData(m_conditions);
    Assumptions notTaken = anyData;
    bool isAnyLeft = true;
    for (Way& way : m_ways) {
        if ((way.arrivals & (1U << lane)) == 0 || (way.needs & ~present) != 0)
            continue;
        const bool getsTheRest = m_takesFirstOnly || way.isDefault;
        const bool canBeTaken =
            getsTheRest ? isAnyLeft && notTaken.allows(way.condition, true) : anyData.allows(way.condition, true);
        way.canBeTaken = way.canBeTaken || canBeTaken;
        if (canBeTaken && m_takesFirstOnly && way.flows.empty() && !m_gap) {
            Assumptions taken = notTaken;
            taken.assume(way.condition, true);
            m_gap = {taken.example(), Index(&way - m_ways.data()), lane};
        }
        if (m_takesFirstOnly || !way.flows.empty())
            isAnyLeft = isAnyLeft && notTaken.assume(way.condition, false);
    }
    if (isAnyLeft && present == everyLane && !m_gap)
        m_gap = {notTaken.example(), none, lane};
}

bool Decision::overlap(const Way& first, const Way& second) const
{
    Assumptions data(m_conditions);
    return (first.arrivals & second.arrivals) != 0 && data.assume(first.condition, true) &&
           data.allows(second.condition, true);
}

void Decision::findShadows()
{
    for (auto way = m_ways.begin(); way != m_ways.end(); ++way) {
        if (way->canBeTaken)
            continue;
        const auto earlier = std::find_if(m_ways.begin(), way,
                                          [&](const Way& other) { return other.canBeTaken && overlap(*way, other); });
        way->shadowedBy = earlier == way ? none : Index(earlier - m_ways.begin());
    }
}

Decision::Spread Decision::findSpread(std::size_t exits) const
{
    constexpr std::size_t mostWaysCompared = 64;
    std::size_t certainFlows = 0;
    bool isSingle = m_takesFirstOnly || m_ways.size() <= mostWaysCompared;
    for (auto way = m_ways.begin(); way != m_ways.end(); ++way) {
        if (!way->canBeTaken || way->flows.empty())
            continue;
        if (m_takesFirstOnly ? way == m_ways.begin() : !way->isDefault)
            certainFlows += way->condition == Conditions::always ? way->flows.size() : 0;
        isSingle = isSingle && way->flows.size() == 1 &&
                   (m_takesFirstOnly || way->isDefault || std::none_of(m_ways.begin(), way, [&](const Way& other) {
                        return !other.flows.empty() && overlap(*way, other);
                    }));
    }
    return isSingle ? Spread::One : certainFlows == exits ? Spread::All : Spread::Some;
}

const Decision::Test* Decision::testOf(const void* source) const
{
    const auto found = std::ranges::lower_bound(m_tests, source, {}, &Test::source);
    return found != m_tests.end() && found->source == source ? &*found : nullptr;
}

std::span<const std::pair<FlowIndex, Index>> Decision::waysOf(FlowIndex flow) const
{
    return std::ranges::equal_range(m_waysByFlow, flow, {}, &std::pair<FlowIndex, Index>::first);
}

bool Decision::canTakeBoth(FlowIndex first, FlowIndex second) const
{
    for (const auto& firstEntry : waysOf(first)) {
        const Way& one = m_ways[firstEntry.second];
        if (!one.canBeTaken)
            continue;
        for (const auto& secondEntry : waysOf(second)) {
            const Way& other = m_ways[secondEntry.second];
            if (&one == &other || (!m_takesFirstOnly && !one.isDefault && !other.isDefault && overlap(one, other)))
                return true;
        }
    }
    return false;
}

} // namespace sluice
