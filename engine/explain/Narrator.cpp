#include "engine/explain/Narrator.h"

#include "engine/explain/Tests.h"
#include "engine/explain/Waits.h"
#include "model/value/Conversion.h"

namespace sluice {

using Verdict = Reason::Verdict;

Narrator::Narrator(const Engine& engine) : m_engine(engine), m_program(engine.program)
{
    wantsReads = true;
}

void Narrator::beginInput(const Message& summary)
{
    endStory();
    m_stories.emplace_back().events.push_back({.type = Type::Input, .summary = summary});
}

void Narrator::stepping(TokenId token, NodeIndex node)
{
    endStory();
    m_stories.emplace_back();
    m_step = {token, node,
              token == none ? none : m_engine.state.contexts[m_engine.state.tokens[token].context].process};
}

std::vector<Story> Narrator::takeStories()
{
    endStory();
    return std::exchange(m_stories, {});
}

void Narrator::endStory()
{
    if (m_stories.empty())
        return;
    std::vector<Story::Event>& events = m_stories.back().events;
    for (Story::Event& event : events) {
        if (event.type == Type::Left)
            event.summary = event.summary.isEmpty()
                                ? describeDeparture(event)
                                : Message::tr("%1. %2").arg(event.summary, describeDeparture(event));
    }
    // A token that took no flow, did not wait and did not fail has ended, or jumped along a link.
    if (m_step.node != none && (events.empty() || events.front().node != m_step.node)) {
        const CompiledNode& node = m_program.nodes[m_step.node];
        const Message summary = node.linkTarget != none ? Message::tr("Jumped along its link")
                                : m_step.token == none  ? Message::tr("Its timer started a process")
                                                        : Message::tr("Ended");
        events.insert(events.begin(), {Type::Ended, m_step.node, m_step.process, summary});
    }
    m_step = {};
    m_seen.clear();
    m_reasons.clear();
    m_triedFlows.clear();
    m_tried = 0;
    m_isForced = false;
}

Message Narrator::describeDeparture(const Story::Event& event) const
{
    const Kind kind = m_program.nodes[event.node].kind;
    std::vector<Message> ways;
    for (const FlowIndex flow : event.flows) {
        const Value& out = (*m_program.flows[flow].source)["out"];
        ways.push_back(Message::tr("'%1'").arg(
            kind == Kind::Expression ? toText(out) : labelOf(m_program, m_program.flows[flow].to)));
    }
    if (kind == Kind::Split)
        return Message::tr("Started %n branches", nullptr, ways.size());
    return (kind == Kind::Expression ? Message::tr("Left by %1") : Message::tr("Went to %1")).arg(listOf(ways));
}

Story::Event& Narrator::addEvent(Type type, NodeIndex node, TokenId token, Message summary)
{
    std::vector<Reason> reasons = std::exchange(m_reasons, {});
    if (!m_isForced && (type == Type::Left || type == Type::Dropped || type == Type::Failed))
        addUntried(node, reasons, type == Type::Failed);
    m_seen.clear();
    m_triedFlows.clear();
    m_tried = 0;
    m_isForced = false;
    const ProcessId process = m_engine.state.contexts[m_engine.state.tokens[token].context].process;
    return m_stories.back().events.emplace_back(
        Story::Event{type, node, process, std::move(summary), std::move(reasons)});
}

void Narrator::addUntried(NodeIndex index, std::vector<Reason>& reasons, bool hasFailed)
{
    const CompiledNode& node = m_program.nodes[index];
    const std::size_t first = reasons.size();
    if (node.kind == Kind::Expression) {
        for (Index i = m_tried; i < node.as<ExpressionGatewaySettings>().outputs.size(); ++i)
            reasons.push_back(outputReason(m_program, index, i));
    } else if (node.kind == Kind::Generic) {
        for (Index i = m_tried; i < node.as<GenericGatewaySettings>().rules.size(); ++i)
            reasons.push_back(ruleReason(m_program, index, i));
    } else if (!m_triedFlows.empty() || describe(node.kind).figure == KindDescription::Figure::Gateway) {
        std::ranges::sort(m_triedFlows);
        for (const FlowIndex exit : node.exits) {
            const CompiledFlow& flow = m_program.flows[exit];
            if ((flow.when || flow.isDefault) && !std::ranges::binary_search(m_triedFlows, exit))
                reasons.push_back(flowReason(m_program, exit));
        }
    }
    // What was read after the last test that ended belongs to the one that failed.
    if (hasFailed && !m_seen.empty())
        reasons.insert(reasons.begin() + std::ptrdiff_t(first),
                       {.subject = Message::tr("When it failed"), .details = m_seen});
}

void Narrator::addTest(Reason reason)
{
    reason.details.insert(reason.details.begin(), m_seen.begin(), m_seen.end());
    m_seen.clear();
    m_reasons.push_back(std::move(reason));
}

void Narrator::moved(TokenId token, FlowIndex flow)
{
    const NodeIndex from = m_program.flows[flow].from;
    std::vector<Story::Event>& events = m_stories.back().events;
    // An inclusive join parks a token and fires in one step; only the firing is news.
    if (m_joinedCount > 0 && !events.empty() && events.back().node == from && events.back().type == Type::Parked)
        events.pop_back();
    if (events.empty() || events.back().node != from || events.back().type != Type::Left || m_joinedCount > 0) {
        Message fired;
        if (const std::size_t count = std::exchange(m_joinedCount, 0); count > 0)
            fired = m_program.nodes[from].kind == Kind::Join ? Message::tr("Fired, merging %n branches", nullptr, count)
                                                             : Message::tr("Fired, joining %n tokens", nullptr, count);
        addEvent(Type::Left, from, token, fired);
    }
    events.back().flows.push_back(flow);
    if (m_program.flows[flow].isDefault) {
        for (Reason& reason : events.back().reasons)
            reason.verdict = reason.flow == flow ? Verdict::Yes : reason.verdict;
    }
}

void Narrator::parked(TokenId token)
{
    const auto [arrived, needed] = progressAt(m_engine, token);
    addEvent(Type::Parked, m_engine.state.tokens[token].node, token,
             needed > 0 ? Message::tr("Parked, %1 of %2").arg(arrived, needed) : Message::tr("Parked"));
}

void Narrator::beganWaiting(TokenId token)
{
    addEvent(Type::Waits, m_engine.state.tokens[token].node, token, describeStatus(m_engine, token));
}

void Narrator::joined(TokenId /*token*/, std::size_t count)
{
    m_joinedCount = count;
}

void Narrator::opened(TokenId token)
{
    addEvent(Type::Opened, m_engine.state.tokens[token].node, token, describeStatus(m_engine, token));
}

void Narrator::dropped(TokenId token)
{
    const NodeIndex node = m_engine.state.tokens[token].node;
    const bool wasTrue = std::ranges::count(m_reasons, Verdict::Yes, &Reason::verdict) > 0;
    m_joinedCount = 0;
    addEvent(Type::Dropped, node, token,
             m_program.nodes[node].kind == Kind::Join ? Message::tr("Dropped the record: every branch was lost")
             : wasTrue                                ? Message::tr("Dropped the record: no true output has a flow")
                                                      : Message::tr("Dropped the record: no output is true"));
}

void Narrator::wrote(StoreId store, bool isVariable, Slot slot, const Value* before)
{
    const Names& names = isVariable ? m_engine.vocabulary.variables : m_engine.vocabulary.fields;
    if (names.isHidden(slot) || m_stories.empty())
        return;
    std::vector<Story::Change>& changes = m_stories.back().changes;
    const Value& after = *m_engine.state.stores[store].find(slot);
    const auto earlier = std::ranges::find_if(
        changes, [&](const Story::Change& change) { return change.store == store && change.name == names[slot]; });
    if (earlier != changes.end())
        earlier->after = after;
    else
        changes.push_back(
            {store, isVariable, names[slot], before != nullptr ? std::optional(*before) : std::nullopt, after});
}

void Narrator::read(const Expression& name, const Value& value)
{
    constexpr std::size_t mostReads = 40;
    if (m_seen.size() >= mostReads)
        return;
    const bool isField = name.code == Expression::Code::Field;
    const std::string spelling =
        isField ? m_engine.vocabulary.fields[name.slot] : "$" + m_engine.vocabulary.variables[name.slot];
    const Message seen = Message::tr("%1 is %2").arg(spelling, describeValue(value));
    if (std::ranges::count(m_seen, seen.english(), &Message::english) == 0)
        m_seen.push_back(seen);
}

void Narrator::lookedUp(NodeIndex gateway, Index lookup, const List& keys, const Value& rows)
{
    m_seen.push_back(
        describeLookup(m_program.nodes[gateway].as<ExpressionGatewaySettings>().lookups[lookup], keys, rows));
}

void Narrator::testedFlow(FlowIndex flow, bool holds)
{
    Reason reason = flowReason(m_program, flow);
    reason.verdict = holds ? Verdict::Yes : Verdict::No;
    m_triedFlows.push_back(flow);
    addTest(std::move(reason));
}

void Narrator::testedOutput(NodeIndex gateway, Index output, bool holds)
{
    Reason reason = outputReason(m_program, gateway, output);
    reason.verdict = holds ? Verdict::Yes : Verdict::No;
    m_tried = output + 1;
    addTest(std::move(reason));
}

void Narrator::testedCondition(TokenId /*token*/, const GenericGatewaySettings::Condition& condition, const Value* seen,
                               bool holds)
{
    m_seen.push_back(describeCondition(m_engine.vocabulary.fields, condition, seen, holds));
}

void Narrator::testedRule(NodeIndex gateway, Index rule, RuleOutcome outcome, Index lane)
{
    Reason reason = ruleReason(m_program, gateway, rule);
    reason.verdict = outcome == RuleOutcome::Matched      ? Verdict::Yes
                     : outcome == RuleOutcome::LacksToken ? Verdict::Awaited
                                                          : Verdict::No;
    if (outcome == RuleOutcome::OtherInput)
        reason.details.push_back(Message::tr("it is for another input"));
    if (outcome == RuleOutcome::LacksToken)
        reason.details.push_back(Message::tr("input %1 has no token for it").arg(lane + ports::firstInput));
    m_tried = rule + 1;
    addTest(std::move(reason));
}

void Narrator::forced(NodeIndex node)
{
    m_isForced = true;
    m_reasons.push_back({.subject = Message::tr("It was forced, whatever its conditions say"), .node = node});
}

void Narrator::startedJob(TokenId /*token*/, const Value& inputs)
{
    Reason job{.subject = Message::tr("The job was given")};
    for (const auto& [name, value] : inputs.members())
        job.details.push_back(Message::tr("%1 is %2").arg(name, describeValue(value)));
    m_seen.clear();
    m_reasons.push_back(std::move(job));
}

void Narrator::failed(TokenId token, const Failure& failure)
{
    m_joinedCount = 0;
    addEvent(Type::Failed, m_engine.state.tokens[token].node, token,
             Message::tr("Failed with %1: %2").arg(failure.code, failure.message));
}

void Narrator::routedError(NodeIndex connector, ErrorRoute route)
{
    m_stories.back().events.back().reasons.push_back(
        {.subject = Message::tr("At '%1': %2").arg(labelOf(m_program, connector), describeErrorRoute(route)),
         .node = connector});
}

} // namespace sluice
