#include "engine/check/example/Prompter.h"

#include "engine/check/search/Chooser.h"

namespace sluice {

Prompter::Prompter(const Script& script, bool forces, RehearsalResult& result)
    : World(script.terrain.program), m_script(script), m_forces(forces), m_result(result),
      m_wasEntered(program().nodes.size())
{
    for (const Trail::Ruling& ruling : script.witness.rulings)
        m_rulings[ruling.source].push_back(ruling.outcome);
    for (const Trail::Departure& departure : script.witness.departures) {
        m_departures[departure.node].push_back(&departure);
        steer(departure.node);
        if (!departure.flows.empty())
            m_lastExits[departure.node] = &departure.flows;
    }
    for (const TokenAction& action : script.witness.actions) {
        if (action.type == TokenAction::Type::Choose)
            m_lastExits[action.node] = &action.flows;
    }
    for (NodeIndex node = 0; forces && node < program().nodes.size(); ++node) {
        if (script.terrain.decision(node) != nullptr)
            steer(node);
    }
}

void Prompter::watch(Engine& engine)
{
    m_engine = &engine;
    engine.observer = this;
}

FlowIndex Prompter::wayOut(NodeIndex node) const
{
    return std::ranges::min(program().nodes[node].exits, {}, [&](FlowIndex exit) {
        return std::pair(!m_script.terrain.isLive(exit), m_script.distances[program().flows[exit].to]);
    });
}

std::vector<FlowIndex> Prompter::unplannedExits(NodeIndex node) const
{
    const std::vector<FlowIndex>& exits = program().nodes[node].exits;
    if (exits.empty() || m_script.terrain.spread(node) == Decision::Spread::All)
        return exits;
    const auto last = m_lastExits.find(node);
    return last != m_lastExits.end() && !m_script.terrain.isInLoop(node) ? *last->second : std::vector{wayOut(node)};
}

JobResult Prompter::perform(NodeIndex job, std::uint64_t /*occurrence*/, const Value& /*inputs*/)
{
    const bool takesTime = m_script.reduction.isKept(job) && jobTakesTime(m_script.terrain, job);
    if (!takesTime && outputsReadAt(program().nodes[job]).empty())
        return {};
    m_waitingJobs.insert(job);
    return {JobResult::Outcome::Pending};
}

std::optional<std::vector<FlowIndex>> Prompter::forcedExits(NodeIndex node, std::uint64_t /*occurrence*/)
{
    std::deque<const Trail::Departure*>& planned = m_departures[node];
    const Trail::Departure* departure = planned.empty() ? nullptr : planned.front();
    const bool shouldFail = departure != nullptr && !departure->failure.empty();
    if (departure != nullptr)
        planned.pop_front();
    m_isFailureDue = shouldFail;
    if (!m_forces) {
        if (shouldFail && m_script.terrain.decision(node) == nullptr)
            slip(node);
        return std::nullopt;
    }
    if (shouldFail) {
        m_forced[node].emplace_back(Map{{"fail", departure->failure}});
        throw Failure(departure->failure, {});
    }
    std::vector<FlowIndex> flows = departure != nullptr ? departure->flows : unplannedExits(node);
    List ids;
    for (const FlowIndex flow : flows)
        ids.emplace_back(program().flows[flow].source->id);
    m_forced[node].emplace_back(std::move(ids));
    return flows;
}

void Prompter::describeIn(Map& scenario, const NodeNames& names) const
{
    Map mocks;
    for (const NodeIndex job : m_waitingJobs)
        mocks.set(names.nameOf(job), Map{{"wait", true}});
    if (!mocks.empty())
        scenario.set("mocks", std::move(mocks));
    Map force;
    for (const auto& [node, visits] : m_forced)
        force.set(names.nameOf(node), visits);
    if (!force.empty())
        scenario.set("force", std::move(force));
}

void Prompter::slip(NodeIndex node, const void* source, bool wanted)
{
    m_result.slips.push_back({node, source, wanted, m_result.sources.size()});
}

void Prompter::tested(NodeIndex node, const void* source, bool holds)
{
    constexpr std::size_t remembered = 8;
    m_lastTests.push_back({node, source, !holds, m_result.sources.size()});
    if (m_lastTests.size() > remembered)
        m_lastTests.pop_front();
    const auto planned = m_rulings.find(source);
    if (planned == m_rulings.end() || planned->second.empty())
        return;
    if (holds == (planned->second.front() == 1))
        ++m_result.score;
    else
        slip(node, source, !holds);
    planned->second.pop_front();
}

void Prompter::noteRunaway()
{
    // A later answer would be no use: it must be the first ones that leave the loop.
    for (RehearsalResult::Slip test : m_lastTests) {
        test.sourcesUsed = 0;
        m_result.slips.push_back(test);
    }
    m_result.wasCounting = m_writes * 8 > m_result.steps && m_result.sources.size() * 8 < m_writes;
}

void Prompter::stepping(TokenId token, NodeIndex node)
{
    ++m_result.steps;
    m_result.reach += m_hasFailed || m_wasEntered[node] ? 0 : 1;
    m_wasEntered[node] = true;
    const CompiledNode& entered = program().nodes[node];
    const bool opensItems = entered.each && token != none && m_engine->token(token).status == Token::Status::Ready &&
                            !m_engine->token(token).isItem;
    m_repeating = opensItems ? token : none;
    m_repeatingAt = node;
    const auto planned = m_departures.find(node);
    m_isFailureDue =
        entered.kind == Kind::End || (isBotTask(entered) && planned != m_departures.end() && !planned->second.empty() &&
                                      !planned->second.front()->failure.empty());
}

void Prompter::checkItems()
{
    const TokenId token = std::exchange(m_repeating, none);
    if (token == none)
        return;
    std::deque<Index>& planned = m_rulings[&program().nodes[m_repeatingAt].each->items];
    if (planned.empty())
        return;
    if ((m_engine->token(token).fanOut != none) == (planned.front() > 0))
        ++m_result.score;
    else
        slip(m_repeatingAt);
    planned.pop_front();
}

void Prompter::wrote(StoreId /*store*/, bool /*isVariable*/, Slot /*slot*/, const Value* /*before*/)
{
    ++m_writes;
}

void Prompter::testedFlow(FlowIndex flow, bool holds)
{
    tested(program().flows[flow].from, program().flows[flow].when.get(), holds);
}

void Prompter::testedOutput(NodeIndex gateway, Index output, bool holds)
{
    if (const auto& condition = program().nodes[gateway].as<ExpressionGatewaySettings>().outputs[output].condition)
        tested(gateway, &*condition, holds);
}

void Prompter::testedCondition(TokenId token, const GenericGatewaySettings::Condition& condition, const Value* /*seen*/,
                               bool holds)
{
    tested(m_engine->token(token).node, &condition, holds);
}

void Prompter::failed(TokenId token, const Failure& failure)
{
    const NodeIndex node = m_engine->token(token).node;
    const bool isMeant =
        m_isFailureDue && (program().nodes[node].kind != Kind::End ||
                           eventAt(program().nodes[node])->code == failure.code || failure.code == "Error");
    m_isFailureDue = false;
    if (std::deque<const Trail::Departure*>& planned = m_departures[node];
        isMeant && isBotTask(program().nodes[node]) && m_script.terrain.decision(node) == nullptr && !planned.empty() &&
        !m_forces)
        planned.pop_front();
    m_result.score += isMeant ? 1 : 0;
    if (isMeant || std::exchange(m_hasFailed, true))
        return;
    // A Join fails for what its Split was given, so that is where other data may help.
    const CompiledNode& failing = program().nodes[node];
    slip(failing.kind == Kind::Join ? failing.as<PairSettings>().other : node);
    if (failure.code == "BranchLost")
        std::ranges::copy(m_lastTests, std::back_inserter(m_result.slips));
}

} // namespace sluice
