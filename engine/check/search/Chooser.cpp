#include "engine/check/search/Chooser.h"

#include "engine/check/search/Tokens.h"
#include "engine/expression/Operations.h"

namespace sluice {
namespace {

List itemCounts(const Program& program, const Repetition& each, Index most)
{
    std::vector<std::size_t> counts{1, 0};
    for (Index count = 2; count <= most; ++count)
        counts.push_back(count);
    if (const auto count = fixedItemCount(program, each))
        counts = {std::size_t(std::clamp<std::int64_t>(*count, 0, most))};
    List values;
    for (const std::size_t count : counts)
        values.push_back(each.isCount ? Value(count) : Value(List(count)));
    return values;
}

} // namespace

bool jobTakesTime(const Terrain& terrain, NodeIndex job)
{
    return terrain.isGuarded(job) || !terrain.program.nodes[job].boundaries.empty();
}

bool isSteeredByData(const Terrain& terrain, NodeIndex node)
{
    const CompiledNode& steered = terrain.program.nodes[node];
    return terrain.decision(node) != nullptr || (isBotTask(steered) && !steered.asksPerson && !steered.each &&
                                                 canFail(steered) && jobTakesTime(terrain, node));
}

Chooser::Chooser(const Terrain& terrain, const Reduction& reduction, const Repeats& repeats)
    : World(terrain.program), m_terrain(terrain), m_reduction(reduction)
{
    for (NodeIndex node = 0; node < program().nodes.size(); ++node) {
        if (!reduction.isKept(node))
            continue;
        if (isSteeredByData(terrain, node))
            steer(node);
        addPurposes(node, repeats.itemsToTry(node));
    }
}

void Chooser::addPurposes(NodeIndex index, Index mostItems)
{
    const CompiledNode& node = program().nodes[index];
    const auto add = [&](const Expression* expression, List values) {
        if (expression != nullptr && expression->code != Expression::Code::Constant)
            m_purposes.emplace(expression, Purpose{index, std::move(values)});
    };
    const auto given = [](const MaybeExpression& expression) { return expression ? &*expression : nullptr; };
    if (node.each)
        m_purposes.emplace(&node.each->items, Purpose{index, itemCounts(program(), *node.each, mostItems)});
    if (const EventSettings* event = eventAt(node)) {
        add(given(event->after), {"PT1H"});
        add(given(event->every), {"PT1H"});
        // The search fires a conditional event at any time, as it does a timer.
        add(given(event->when), List{Value(false)});
        add(given(event->at), {"2030-01-01"});
        add(given(event->correlate), node.kind == Kind::Throw ? List{"key", "other"} : List{Value("key")});
    }
    if (node.kind != Kind::Connector)
        return;
    if (const Row* row = tagRowOf(node.as<ConnectorSettings>())) {
        List tags(1);
        for (const auto& [tag, target] : node.as<ConnectorSettings>().tagged)
            tags.emplace_back(tag);
        add(&row->value, std::move(tags));
    }
}

void Chooser::begin(const State& state, Trail& trail)
{
    m_state = &state;
    m_trail = &trail;
    m_nextPick = 0;
    m_deciding = none;
}

Index Chooser::choose(std::size_t count)
{
    if (count < 2)
        return 0;
    if (m_nextPick == m_picks.size())
        m_picks.push_back({0, Index(count)});
    return m_picks[m_nextPick++].taken;
}

bool Chooser::chooseAgain()
{
    while (!m_picks.empty() && ++m_picks.back().taken == m_picks.back().count)
        m_picks.pop_back();
    return !m_picks.empty();
}

JobResult Chooser::perform(NodeIndex job, std::uint64_t /*occurrence*/, const Value& /*inputs*/)
{
    return {jobTakesTime(m_terrain, job) ? JobResult::Outcome::Pending : JobResult::Outcome::Done};
}

// It forces nothing, but is asked just where `force` would be.
std::optional<std::vector<FlowIndex>> Chooser::forcedExits(NodeIndex node, std::uint64_t /*occurrence*/)
{
    m_trail->departures.push_back({node});
    beginVisit(node);
    return std::nullopt;
}

void Chooser::beginVisit(NodeIndex node)
{
    const Decision* decision = m_terrain.decision(node);
    m_deciding = decision != nullptr ? node : none;
    m_lastWay = none;
    m_tallies.clear();
    if (decision != nullptr)
        m_data.emplace(decision->conditions());
}

bool Chooser::holds(const Expression& condition)
{
    const Decision::Test* test = m_deciding != none ? m_terrain.decision(m_deciding)->testOf(&condition) : nullptr;
    if (test == nullptr) {
        if (m_purposes.contains(&condition))
            return valueOf(condition).isTrue();
        const auto constant = constantValue(program(), condition);
        return constant ? isTruthy(*constant) : choose(2) == 1;
    }
    // A Split asks again for each item.
    if (m_lastWay != none && test->way <= m_lastWay)
        beginVisit(m_deciding);
    m_lastWay = test->way;
    return decide(*test);
}

bool Chooser::passes(NodeIndex gateway, const GenericGatewaySettings::Condition& condition)
{
    if (m_deciding != gateway)
        beginVisit(gateway);
    return decide(*m_terrain.decision(gateway)->testOf(&condition));
}

// Of many ways that lead straight to one place, it matters whether none, some or all are taken, and not which. Once
// that is settled the rest are simply taken, so that thirty conditions do not make a billion outcomes.
bool Chooser::decide(const Decision::Test& test)
{
    constexpr std::size_t manyWays = 6;
    const Decision& decision = *m_terrain.decision(m_deciding);
    const std::span<const FlowIndex> flows = decision.ways()[test.way].flows;
    const bool canHold = m_data->allows(test.condition, true);
    Tally lone;
    Tally* tally = &lone;
    if (decision.ways().size() > manyWays && flows.size() <= 1 && program().nodes[m_deciding].kind != Kind::Generic &&
        !decision.takesFirstOnly()) {
        if (flows.empty())
            return canHold;
        const NodeIndex target = program().flows[m_reduction.across(flows[0])].to;
        const bool drains = m_reduction.drains(flows[0]);
        const Kind kind = program().nodes[target].kind;
        tally = &m_tallies[drains ? none : target];
        const bool oneIsEnough = drains || kind == Kind::Inclusive || kind == Kind::Join;
        if (oneIsEnough              ? tally->taken > 0
            : kind == Kind::Parallel ? tally->taken * tally->refused > 0
                                     : tally->taken > 1)
            return canHold;
    }
    const bool outcome = canHold && (!m_data->allows(test.condition, false) || choose(2) == 0);
    m_data->assume(test.condition, outcome);
    ++(outcome ? tally->taken : tally->refused);
    m_trail->rulings.push_back({m_deciding, test.source, outcome ? 1U : 0U});
    return outcome;
}

Value Chooser::valueOf(const Expression& expression)
{
    const auto purpose = m_purposes.find(&expression);
    if (purpose == m_purposes.end())
        return expression.code == Expression::Code::Constant ? expression.value : Value();
    const auto& [node, values] = purpose->second;
    const Value& value = values[choose(values.size())];
    if (const auto& each = program().nodes[node].each; each && &each->items == &expression)
        m_trail->rulings.push_back({node, &expression, Index(value.integer().value_or(std::ssize(value.items())))});
    return value;
}

void Chooser::skipRows(TokenId token, const Rows& /*rows*/)
{
    const NodeIndex node = m_state->tokens[token].node;
    if (!isBotTask(program().nodes[node]) || !canFail(program().nodes[node]))
        return;
    const std::vector<std::string> codes = failuresThatMatter(program(), *m_state, token);
    const Index pick = choose(codes.size() + 1);
    if (pick == 0)
        return;
    m_trail->departures.push_back({node});
    throw Failure(codes[pick - 1], {});
}

} // namespace sluice
