#include "engine/explain/Waits.h"

#include "engine/behaviours/Behaviours.h"
#include "engine/run/Meetings.h"
#include "model/value/Conversion.h"
#include "model/value/Readable.h"

namespace sluice {
namespace {

using Verdict = Reason::Verdict;

template <typename Visit>
void forEachTokenIn(const State& state, ContextId context, const Visit& visit)
{
    for (TokenId id = state.contexts[context].firstToken; id != none; id = state.tokens[id].next)
        visit(id, state.tokens[id]);
}

Message whereAbouts(const Engine& engine, TokenId id)
{
    return Message::tr("at '%1': %2")
        .arg(labelOf(engine.program, engine.state.tokens[id].node), describeStatus(engine, id));
}

/// Explains the wait of a token that a parallel, inclusive or generic gateway holds.
class MeetingExplainer {
public:
    MeetingExplainer(const Engine& engine, TokenId id)
        : m_engine(engine), m_state(engine.state), m_program(engine.program), m_id(id), m_token(m_state.tokens[id]),
          m_node(m_program.nodes[m_token.node]), m_meeting(m_state.meetings[m_token.meeting])
    {
    }

    WaitExplanation explain()
    {
        const std::string label = labelOf(m_program, m_token.node);
        const unsigned wantedLanes = m_node.kind == Kind::Generic ? lanesThatRulesWant() : 0;
        if (m_node.kind == Kind::Inclusive)
            findBlockers();
        else
            findPossibleBringers();
        for (const FlowIndex entry : m_node.entries) {
            const Index lane = m_program.flows[entry].lane;
            const bool isOccupied = m_meeting.lanes[lane].first != none;
            if (isOccupied ||
                (m_node.kind == Kind::Generic ? (wantedLanes & (1U << lane)) != 0
                                              : m_node.kind == Kind::Parallel || m_bringers.contains(entry)))
                addInput(entry, isOccupied);
        }
        std::ranges::sort(m_result.bringers);
        m_result.bringers.erase(std::unique(m_result.bringers.begin(), m_result.bringers.end()),
                                m_result.bringers.end());
        if (m_node.kind == Kind::Parallel)
            m_result.headline = Message::tr("'%1' needs a token on each of its %2 inputs, and has %3.")
                                    .arg(label, m_node.entries.size(), m_meeting.occupiedLanes);
        else if (m_node.kind == Kind::Inclusive)
            m_result.headline =
                Message::tr("'%1' waits for as long as a token can still come to an empty input.").arg(label);
        else
            m_result.headline =
                Message::tr("No rule of '%1' matches yet: one needs a token on another input.").arg(label);
        return m_result;
    }

private:
    unsigned lanesThatRulesWant() const
    {
        unsigned lanes = 0;
        for (const auto& rule : m_node.as<GenericGatewaySettings>().rules) {
            if (rule.takesAnyInput || (rule.namedLanes & (1U << laneOf(m_program, m_token))) != 0)
                lanes |= rule.namedLanes;
        }
        return lanes;
    }

    void findBlockers()
    {
        std::multimap<Index, TokenId> byApproach;
        forEachTokenIn(m_state, m_token.context, [&](TokenId id, const Token& token) {
            for (const Watch& watch : m_program.watchLists[token.watches]) {
                if (watch.join == m_token.node && m_meeting.approaches[watch.approach].occupiedLanes == 0)
                    byApproach.emplace(watch.approach, id);
            }
        });
        for (const FlowIndex entry : m_node.entries) {
            for (const Index approach : m_node.as<InclusiveSettings>().approachesOfLane[m_program.flows[entry].lane]) {
                for (auto [at, end] = byApproach.equal_range(approach); at != end; ++at)
                    m_bringers[entry].push_back(at->second);
            }
        }
    }

    void findPossibleBringers()
    {
        std::multimap<NodeIndex, TokenId> standing;
        forEachTokenIn(m_state, m_token.context, [&](TokenId id, const Token& token) {
            if (!carriesAnotherTag(token) && token.node != m_token.node)
                standing.emplace(token.node, id);
            else if (!carriesAnotherTag(token) && token.status != Token::Status::Parked)
                m_bringers[token.via].push_back(id);
        });
        for (const FlowIndex entry : m_node.entries) {
            if (standing.empty() || m_meeting.lanes[m_program.flows[entry].lane].first != none)
                continue;
            for (const NodeIndex node : nodesLeadingTo(m_program, entry)) {
                for (auto [at, end] = standing.equal_range(node); at != end; ++at)
                    m_bringers[entry].push_back(at->second);
            }
        }
    }

    bool carriesAnotherTag(const Token& token) const
    {
        if (m_node.kind != Kind::Generic)
            return false;
        const NodeIndex partner = partnerOf(m_program, m_state, m_id);
        return partner != none && (token.marks ? token.marks->tagFrom(partner) : 0) != m_meeting.key.tag;
    }

    void addInput(FlowIndex entry, bool isOccupied)
    {
        const CompiledFlow& flow = m_program.flows[entry];
        const Message subject =
            m_node.kind == Kind::Generic ? Message::tr("Input %2, from '%1'") : Message::tr("From '%1'");
        Reason reason{.verdict = Verdict::Yes,
                      .subject = subject.arg(labelOf(m_program, flow.from), flow.lane + ports::firstInput),
                      .node = flow.from,
                      .flow = entry,
                      .token = m_meeting.lanes[flow.lane].first};
        if (!isOccupied) {
            const std::vector<TokenId>& bringers = m_bringers[entry];
            reason.verdict = bringers.empty() ? Verdict::No : Verdict::Awaited;
            reason.token = bringers.empty() ? none : bringers.front();
            for (const TokenId bringer : bringers)
                reason.details.push_back(Message::tr("a token is %1").arg(whereAbouts(m_engine, bringer)));
            if (bringers.empty())
                reason.details.push_back(Message::tr("no token can come any more"));
            addStrangers(reason, flow.lane);
            m_result.awaitedFlows.push_back(entry);
            m_result.bringers.insert(m_result.bringers.end(), bringers.begin(), bringers.end());
        }
        m_result.reasons.push_back(std::move(reason));
    }

    void addStrangers(Reason& reason, Index lane) const
    {
        bool hasStranger = false;
        if (m_node.kind == Kind::Generic) {
            forEachTokenIn(m_state, m_token.context, [&](TokenId, const Token& token) {
                hasStranger = hasStranger || (token.node == m_token.node && token.status == Token::Status::Parked &&
                                              laneOf(m_program, token) == lane);
            });
        }
        if (hasStranger)
            reason.details.push_back(Message::tr("the token that is parked there has another tag from '%1'")
                                         .arg(labelOf(m_program, partnerOf(m_program, m_state, m_id))));
    }

    const Engine& m_engine;
    const State& m_state;
    const Program& m_program;
    TokenId m_id;
    const Token& m_token;
    const CompiledNode& m_node;
    const Meeting& m_meeting;
    std::map<FlowIndex, std::vector<TokenId>> m_bringers;
    WaitExplanation m_result;
};

Reason branchReason(const Engine& engine, ContextId branch, NodeIndex join, WaitExplanation& result)
{
    const Context& context = engine.state.contexts[branch];
    Reason reason{context.openTokens > 0 ? Verdict::Awaited
                  : context.hasArrived   ? Verdict::Yes
                                         : Verdict::No,
                  Message::tr("Branch %1").arg(context.branch + 1)};
    forEachTokenIn(engine.state, branch, [&](TokenId id, const Token& token) {
        const bool isThere = token.status == Token::Status::Parked && token.meeting == none;
        if (isThere != (context.openTokens == 0))
            return;
        reason.token = id;
        reason.node = isThere ? engine.program.flows[token.via].from : token.node;
        reason.flow = isThere ? token.via : none;
        reason.details.push_back(isThere ? Message::tr("from '%1'").arg(labelOf(engine.program, reason.node))
                                         : whereAbouts(engine, id));
        if (isThere)
            return;
        result.bringers.push_back(id);
        for (const FlowIndex exit : engine.program.nodes[token.node].exits) {
            if (engine.program.flows[exit].to == join)
                result.awaitedFlows.push_back(reason.flow = exit);
        }
    });
    if (reason.verdict == Verdict::No)
        reason.details.push_back(Message::tr("it ended before the Join"));
    return reason;
}

WaitExplanation explainBranches(const Engine& engine, TokenId holder)
{
    const Token& token = engine.state.tokens[holder];
    const FanOut& fanOut = engine.state.fanOuts[token.fanOut];
    WaitExplanation result;
    if (engine.program.nodes[token.node].kind != Kind::Join) {
        result.headline = Message::tr("%n of its %1 items have ended.", nullptr, fanOut.ended).arg(fanOut.total);
        return result;
    }
    for (const ContextId branch : fanOut.branches)
        result.reasons.push_back(branchReason(engine, branch, token.node, result));
    result.headline =
        Message::tr("'%1' needs all %2 branches of this record, and has %3. Other records do not wait for it.")
            .arg(labelOf(engine.program, token.node), fanOut.total,
                 std::ranges::count(result.reasons, Verdict::Yes, &Reason::verdict));
    return result;
}

Reason subscriptionReason(const Engine& engine, const Subscription& subscription)
{
    Reason reason{Verdict::Awaited, Message::tr("'%1'").arg(labelOf(engine.program, subscription.node))};
    reason.node = subscription.node;
    if (subscription.type == Subscription::Type::Timer) {
        reason.details.push_back(
            Message::tr("due in %1").arg(describeTime(double(subscription.due - engine.state.now) / 1000)));
        return reason;
    }
    if (subscription.type == Subscription::Type::Condition) {
        const Value& when = (*engine.program.nodes[subscription.node].source)["when"];
        reason.details.push_back(Message::tr("the condition %1").arg(sourceOf(when)));
        return reason;
    }
    const Message text = subscription.type == Subscription::Type::Signal ? Message::tr("the signal '%1'")
                         : subscription.key.isNull()                     ? Message::tr("the message '%1'")
                                                     : Message::tr("the message '%1' with the key %2");
    reason.details.push_back(
        text.arg(engine.program.nodes[subscription.node].as<EventSettings>().ref, describeValue(subscription.key)));
    return reason;
}

Message describeWait(const Engine& engine, const Token& token)
{
    const CompiledNode& node = engine.program.nodes[token.node];
    const std::string& team = node.source->keys["team"].text();
    switch (token.wait) {
    case Token::Wait::Person:
        return team.empty() ? Message::tr("Waiting for a person") : Message::tr("Waiting for %1").arg(team);
    case Token::Wait::Choice:
        return Message::tr("Waiting for a person to choose");
    case Token::Wait::Job:
        return Message::tr("Waiting for its job");
    case Token::Wait::RetryPause:
        return Message::tr("Waiting to try again");
    case Token::Wait::Worker:
        return Message::tr("Waiting for a free worker");
    case Token::Wait::Work:
        return Message::tr("At work");
    case Token::Wait::Event:
        break;
    }
    if (node.kind != Kind::Catch)
        return Message::tr("Waiting for the first event");
    const auto& event = node.as<EventSettings>();
    return event.type == EventSettings::Type::Timer ? Message::tr("Waiting for a timer")
           : event.ref.empty()                      ? Message::tr("Waiting for its event")
                                                    : Message::tr("Waiting for '%1'").arg(event.ref);
}

} // namespace

std::vector<NodeIndex> nodesLeadingTo(const Program& program, FlowIndex flow)
{
    const NodeIndex join = program.flows[flow].to;
    std::set<NodeIndex> seen{join};
    std::vector<NodeIndex> found;
    const auto reach = [&](NodeIndex node) {
        if (node != none && seen.insert(node).second)
            found.push_back(node);
    };
    reach(program.flows[flow].from);
    for (std::size_t next = 0; next != found.size();) {
        const CompiledNode& node = program.nodes[found[next++]];
        for (const FlowIndex entry : node.entries)
            reach(program.flows[entry].from);
        reach(node.host);
        const bool isLanding = node.kind == Kind::Catch && node.as<EventSettings>().type == EventSettings::Type::Link;
        for (NodeIndex other = program.units[node.unit].firstNode;
             isLanding && other < program.units[node.unit].endNode; ++other) {
            if (program.nodes[other].linkTarget == found[next - 1])
                reach(other);
        }
    }
    return found;
}

Message describeStatus(const Engine& engine, TokenId id)
{
    const Token& token = engine.state.tokens[id];
    const Program& program = engine.program;
    switch (token.status) {
    case Token::Status::Waiting:
        return describeWait(engine, token);
    case Token::Status::Parked:
        return Message::tr("Parked");
    case Token::Status::Failed:
        return Message::tr("Failed");
    case Token::Status::Busy:
        if (token.isListener)
            return Message::tr("Listening for its start event");
        break;
    default:
        return Message::tr("Ready");
    }
    if (token.fanOut != none) {
        const std::int64_t left = engine.state.fanOuts[token.fanOut].total - engine.state.fanOuts[token.fanOut].ended;
        return program.nodes[token.node].kind == Kind::Join ? Message::tr("%n branches running", nullptr, left)
                                                            : Message::tr("%n items to run", nullptr, left);
    }
    if (program.nodes[token.node].kind != Kind::Connector || token.inner == none)
        return Message::tr("Running what is inside");
    const Unit& callee = program.units[program.nodes[engine.state.contexts[token.inner].entry].unit];
    return callee.version != nullptr
               ? Message::tr("Calling '%1', version %2").arg(callee.workflow->label(), callee.version->number())
               : Message::tr("Calling '%1'").arg(callee.workflow->label());
}

Progress progressAt(const Engine& engine, TokenId id)
{
    const State& state = engine.state;
    const Token& token = state.tokens[id];
    if (token.meeting != none)
        return {state.meetings[token.meeting].occupiedLanes,
                engine.nodeOf(id).kind == Kind::Parallel ? engine.nodeOf(id).entries.size() : 0};
    const FanOut& fanOut = state.fanOuts[state.tokens[state.contexts[token.context].holder].fanOut];
    return {fanOut.arrived, fanOut.total};
}

WaitExplanation whyWaiting(const Engine& engine, TokenId id)
{
    const State& state = engine.state;
    const Token& token = state.tokens[id];
    if (token.status == Token::Status::Parked)
        return token.meeting != none ? MeetingExplainer(engine, id).explain()
                                     : explainBranches(engine, state.contexts[token.context].holder);
    WaitExplanation result{Message::tr("%1.").arg(describeStatus(engine, id))};
    if (token.status == Token::Status::Busy && token.fanOut != none)
        result = explainBranches(engine, id);
    for (auto entry = state.incidents.lower_bound({id, 0}); entry != state.incidents.end() && entry->first.first == id;
         ++entry)
        result.reasons.push_back({Verdict::No,
                                  Message::verbatim(entry->second.failure.code),
                                  {},
                                  {entry->second.failure.message},
                                  token.node});
    const std::size_t first = result.reasons.size();
    for (Index next = token.subscriptions; next != none; next = state.subscriptions[next].next)
        result.reasons.insert(result.reasons.begin() + std::ptrdiff_t(first),
                              subscriptionReason(engine, state.subscriptions[next]));
    if (token.inner != none) {
        forEachTokenIn(state, token.inner, [&](TokenId inner, const Token& at) {
            result.reasons.push_back({.verdict = Verdict::Awaited,
                                      .subject = Message::tr("A token inside"),
                                      .details = {whereAbouts(engine, inner)},
                                      .node = at.node,
                                      .token = inner});
            result.bringers.push_back(inner);
        });
    }
    return result;
}

} // namespace sluice
