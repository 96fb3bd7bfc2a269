#include "engine/check/search/Stepper.h"

#include "engine/behaviours/Behaviours.h"
#include "engine/check/search/Tokens.h"
#include "engine/run/Inputs.h"
#include "engine/run/Meetings.h"
#include "engine/run/Subscriptions.h"

namespace sluice {
namespace {

using Action = TokenAction::Type;

/// The sets of flows that a person can pick. Of many flows: each alone, all but each, and all.
std::vector<std::vector<FlowIndex>> picksAt(const CompiledNode& node)
{
    constexpr std::size_t few = 6;
    const std::vector<FlowIndex>& exits = node.exits;
    std::vector<std::vector<FlowIndex>> picks;
    for (const FlowIndex exit : exits) {
        if (node.kind != Kind::Exclusive && exits.size() <= few) {
            for (std::size_t i = 0, count = picks.size(); i < count; ++i)
                picks.emplace_back(std::vector(picks[i])).push_back(exit);
        } else if (node.kind != Kind::Exclusive) {
            std::erase(picks.emplace_back(exits), exit);
        }
        picks.push_back({exit});
    }
    if (node.kind != Kind::Exclusive && exits.size() > few)
        picks.push_back(exits);
    return picks;
}

/// Whether the token enters a connector, or for the third time a Split, that it is inside of already.
bool recurses(const State& state, TokenId id)
{
    const NodeIndex node = state.tokens[id].node;
    int splits = 0;
    for (TokenId at = id; holderOf(state, at) != none; at = holderOf(state, at)) {
        const Context::Type type = state.contexts[state.tokens[at].context].type;
        const Token& holder = state.tokens[holderOf(state, at)];
        if ((type == Context::Type::Call && holder.node == node) ||
            (type == Context::Type::Branch && state.fanOuts[holder.fanOut].node == node && ++splits == 2))
            return true;
    }
    return false;
}

/// An incident that the token could also avoid shows nothing new: it is as if the token were slow.
void dropAvoidableIncidents(const State& before, std::vector<Successor>& successors)
{
    const auto isIdleIncident = [&](const Successor& next) {
        return next.state.incidents.size() > before.incidents.size() &&
               std::ranges::all_of(next.state.incidents, [&](const auto& entry) {
                   return before.incidents.contains(entry.first) ||
                          next.state.tokens[entry.first.first].subscriptions == none;
               });
    };
    if (!std::ranges::all_of(successors, isIdleIncident))
        std::erase_if(successors, isIdleIncident);
}

} // namespace

Stepper::Stepper(const Terrain& terrain, const Reduction& reduction, const Fingerprints& fingerprints,
                 const std::vector<bool>& crowded, Index mostRepeats)
    : m_terrain(terrain), m_program(terrain.program), m_reduction(reduction), m_fingerprints(fingerprints),
      m_crowded(crowded), m_repeats(terrain, reduction, mostRepeats), m_chooser(terrain, reduction, m_repeats),
      m_engine(m_program, m_chooser)
{
    m_engine.oracle = &m_chooser;
    m_engine.observer = this;
}

State Stepper::start(NodeIndex entry, std::int64_t effort)
{
    m_sightings = {.reached = std::vector<bool>(m_program.nodes.size()), .repeatsTried = m_repeats.most()};
    m_effortLeft = effort;
    m_engine.state.clear();
    m_engine.state.ready.resize(m_program.priorityRanks);
    startProcess(m_engine, {.entry = entry, .groups = m_terrain.groups()});
    // A workflow that is not active is checked as if it were.
    for (const TokenId id : liveTokens(m_engine.state))
        m_engine.token(id).opensWorkflow = false;
    forgetHistory();
    return m_engine.state;
}

std::vector<TokenAction> Stepper::actionsOf(const State& state, TokenId id) const
{
    const Token& token = state.tokens[id];
    const Digest place = placeOf(m_program, state, id);
    std::vector<TokenAction> actions;
    const auto add = [&](Action type, NodeIndex event = none, std::string failure = {}) {
        actions.push_back({type, token.node, place, event, std::move(failure)});
    };
    if (token.status == Token::Status::Ready) {
        add(Action::Step);
    } else if (token.status == Token::Status::Waiting && token.wait == Token::Wait::Choice) {
        for (std::vector<FlowIndex>& flows : picksAt(m_program.nodes[token.node]))
            actions.push_back({.type = Action::Choose, .node = token.node, .place = place, .flows = std::move(flows)});
    } else if (token.status == Token::Status::Waiting && token.wait != Token::Wait::Event) {
        add(Action::Finish);
        for (std::string& code : failuresThatMatter(m_program, state, id))
            add(Action::Fail, none, std::move(code));
    }
    for (Index at = token.subscriptions; at != none; at = state.subscriptions[at].next) {
        if (canFire(m_program, state.subscriptions[at]))
            add(Action::Fire, state.subscriptions[at].node);
    }
    // Only their tags can make tokens in one place differ.
    if (token.marks) {
        const auto seniors = std::ranges::count_if(liveTokens(state), [&](TokenId other) {
            return state.tokens[other].node == token.node && state.tokens[other].status == token.status &&
                   state.tokens[other].since < token.since && placeOf(m_program, state, other) == place;
        });
        for (TokenAction& action : actions)
            action.seniors = Index(seniors);
    }
    return actions;
}

std::vector<Successor> Stepper::successorsOf(const State& state, TokenId id)
{
    constexpr std::int64_t effortOfAnyStep = 30;
    std::vector<Successor> successors;
    // What it does may take a message's place, or the other way round.
    bool listens = false;
    for (Index at = state.tokens[id].subscriptions; at != none; at = state.subscriptions[at].next)
        listens = listens || m_terrain.talks(state.subscriptions[at].node);
    for (const TokenAction& action : actionsOf(state, id)) {
        do {
            spend(effortOfAnyStep + state.tokens.size() + state.contexts.size() + std::ssize(state.processes));
            m_engine.state = state;
            m_next = {.trail = {{action}}, .talks = listens};
            m_moved.clear();
            m_chooser.begin(m_engine.state, m_next.trail);
            play(action, id);
            crossRegions();
            spend(std::ssize(m_moved) + std::ssize(m_next.trail.rulings));
            lookForCrowds();
            settleArrivals();
            forgetHistory();
            noteOrderedJoins(state);
            m_next.state = std::exchange(m_engine.state, {});
            successors.push_back(std::move(m_next));
        } while (!isExhausted() && m_chooser.chooseAgain());
        m_chooser.giveUp();
    }
    dropAvoidableIncidents(state, successors);
    return successors;
}

void Stepper::play(const TokenAction& action, TokenId id)
{
    const bool isJob = m_engine.nodeOf(id).isJob();
    switch (action.type) {
    case Action::Step:
        m_next.recurses = recurses(m_engine.state, id);
        return m_engine.step(id);
    case Action::Finish:
        if (isJob)
            return finishJob(m_engine, id, {});
        m_engine.attempt(id, [&] { takeAnswer(m_engine, id, {}, {}); });
        return m_engine.settle();
    case Action::Fail:
        if (!isJob)
            return failToken(m_engine, id, {action.failure, {}});
        m_engine.token(id).retries = std::uint32_t(m_engine.nodeOf(id).as<TaskSettings>().retries);
        return finishJob(m_engine, id, {JobResult::Outcome::Failed, {}, action.failure});
    case Action::Choose:
        return chooseExits(m_engine, id, action.flows);
    case Action::Fire:
        return fire(id, action.event);
    }
}

// An event that goes on waiting fires only a few times, or every reminder would be a flood of tokens. The `cycle` of
// its subscription holds how many are left.
void Stepper::fire(TokenId id, NodeIndex event)
{
    const Serial number = m_engine.token(id).number;
    const Index subscription = subscriptionOf(m_engine.state, id, event);
    std::optional<Cycle>& cycle = m_engine.state.subscriptions[subscription].cycle;
    const std::int64_t left = cycle ? std::exchange(cycle->times, {}).value_or(INT64_MAX) : INT64_MAX;
    fireSubscription(m_engine, subscription);
    const Index again = m_engine.token(id).number == number ? subscriptionOf(m_engine.state, id, event) : none;
    if (again == none)
        return;
    const std::int64_t tried = std::min<std::int64_t>(left, m_repeats.matter(event) ? m_repeats.most() : 1);
    if (tried < left && m_repeats.matter(event))
        m_sightings.capped.insert(event);
    if (tried == 1 && !repeatsForEver(m_program.nodes[event]))
        unsubscribeFrom(m_engine, id, event);
    else
        m_engine.state.subscriptions[again].cycle = Cycle{{}, tried - 1};
}

void Stepper::crossRegions()
{
    // Sending adds to the list, and the flow out of a region begins none.
    for (std::size_t next = 0, count = m_moved.size(); next != count;) {
        const TokenId id = m_moved[next++];
        const Token& token = m_engine.token(id);
        const FlowIndex flow = token.via;
        if (token.status != Token::Status::Ready || flow == none || m_reduction.across(flow) == flow)
            continue;
        if (m_sightings.crossed.insert(flow).second)
            m_wayInto[m_reduction.across(flow)] = flow;
        m_engine.observer = nullptr;
        m_engine.send(id, m_reduction.across(flow));
        m_engine.observer = this;
    }
    m_engine.settle();
}

// Any token can be slow, so two can reach an end event in turn just if they can stand before it together.
void Stepper::lookForCrowds()
{
    std::vector<std::tuple<ContextId, NodeIndex, FlowIndex>> onFlows;
    for (const TokenId id : liveTokens(m_engine.state)) {
        const Token& token = m_engine.token(id);
        if (token.via != none && (token.status == Token::Status::Ready || token.status == Token::Status::Parked))
            onFlows.emplace_back(token.context, token.node, token.via);
    }
    std::ranges::sort(onFlows);
    for (std::size_t i = 1; i < onFlows.size(); ++i) {
        const auto [context, node, flow] = onFlows[i];
        if (context != std::get<0>(onFlows[i - 1]) || node != std::get<1>(onFlows[i - 1]))
            continue;
        if (m_program.nodes[node].kind == Kind::End && !endsAbruptly(m_program.nodes[node]))
            m_sightings.doubleEnds.insert(node);
        if (flow == std::get<2>(onFlows[i - 1]))
            m_sightings.unsafeFlows.insert(m_wayInto.contains(flow) ? m_wayInto[flow] : flow);
    }
}

void Stepper::forgetHistory()
{
    State& state = m_engine.state;
    for (TokenQueue& queue : state.ready)
        queue = {};
    state.jobCounts.clear();
    state.steerCounts.clear();
    ++state.rest;
    spend(m_fingerprints.dropSpentTags(state));
    // Messages that nobody takes must not make states without end. A few alike stand for any number.
    std::map<std::pair<std::size_t, NodeIndex>, Index> alike;
    std::erase_if(state.keptMessages, [&](const auto& entry) {
        const KeptMessage& message = entry.second;
        const Index most =
            message.recipient != none && m_repeats.messagesMatter(message.recipient) ? Repeats::usual : 2;
        return (message.recipient == none && !m_terrain.isCaught(message.ref)) ||
               ++alike[{std::get<0>(entry.first), message.recipient}] > most;
    });
}

bool Stepper::mindsOrder(NodeIndex join) const
{
    const CompiledNode& node = m_program.nodes[join];
    if (!m_terrain.joins(join) || node.kind == Kind::Parallel || !m_reduction.isKept(join))
        return false;
    // While each token can reach just one input, and is alone there, an inclusive join fires when the last has come.
    return node.kind == Kind::Generic || node.as<InclusiveSettings>().approachCount > node.entries.size() ||
           (!m_crowded.empty() && m_crowded[join]);
}

void Stepper::noteOrderedJoins(const State& before)
{
    const auto noteChanges = [&](const State& one, const State& other) {
        for (const auto& [key, index] : one.meetingIndex) {
            if (!mindsOrder(key.node))
                continue;
            const Meeting& meeting = one.meetings[index];
            const Index twin = findMeeting(other, key);
            if (twin == none || other.meetings[twin].parked != meeting.parked ||
                !std::ranges::equal(other.meetings[twin].approaches, meeting.approaches, {}, &Meeting::Approach::tokens,
                                    &Meeting::Approach::tokens))
                m_next.orderedJoins.push_back(key);
        }
    };
    noteChanges(before, m_engine.state);
    noteChanges(m_engine.state, before);
}

void Stepper::stepping(TokenId token, NodeIndex node)
{
    m_sightings.reached[node] = true;
    if (m_program.nodes[node].kind == Kind::Generic && mindsOrder(node))
        m_next.orderedJoins.push_back({m_engine.token(token).context, node});
    const auto& each = m_program.nodes[node].each;
    if (!each)
        return;
    visited(token, node);
    if (m_repeats.triesTooFewItems(node))
        m_sightings.capped.insert(node);
}

void Stepper::visited(TokenId token, NodeIndex node)
{
    const CompiledNode& entered = m_program.nodes[node];
    m_sightings.reached[node] = true;
    // A start event has had its message by now, and it is the items of an `each` that send theirs.
    const bool staysSilent = entered.each ? !m_engine.token(token).isItem && entered.kind != Kind::Split
                                          : entered.kind == Kind::Start && entered.recipients.empty();
    m_next.talks = m_next.talks || (m_terrain.talks(node) && !staysSilent);
    if (!entered.boundaries.empty() || entered.kind == Kind::Event) {
        m_program.forEachSuccessor(node, [&](NodeIndex next) {
            const bool isAwaited = entered.kind == Kind::Event || m_program.nodes[next].host == node;
            m_next.talks = m_next.talks || (isAwaited && m_terrain.talks(next));
        });
    }
    for (const NodeIndex handler : entered.handlers)
        m_next.talks = m_next.talks || m_terrain.talks(m_program.nodes[handler].start);
    m_next.isLap = m_next.isLap || m_next.talks || m_terrain.talks(node) || m_terrain.beginsLoop(node) ||
                   entered.kind == Kind::Connector;
    if (entered.kind == Kind::Inclusive && mindsOrder(node))
        m_next.orderedJoins.push_back({m_engine.token(token).context, node});
}

void Stepper::moved(TokenId token, FlowIndex flow)
{
    m_moved.push_back(token);
    const NodeIndex from = m_program.flows[flow].from;
    m_next.isLap = m_next.isLap || m_terrain.rank(m_program.flows[m_reduction.across(flow)].to) <= m_terrain.rank(from);
    if (auto& departures = m_next.trail.departures; !departures.empty() && departures.back().node == from)
        departures.back().flows.push_back(flow);
}

void Stepper::failed(TokenId token, const Failure& failure)
{
    const NodeIndex node = m_engine.token(token).node;
    if (auto& departures = m_next.trail.departures; !departures.empty() && departures.back().node == node)
        departures.back().failure = failure.code;
    if (failure.code == "BranchLost")
        m_sightings.joinsThatLose.insert(node);
    // Such a fault is mended outside the diagram, and then the run goes on.
    if (failure.code == "WorkflowNotActive" || failure.code == "TagNotFound" || failure.code == "ModuleNotFound" ||
        failure.code == "Unsupported" || failure.reach != Failure::Reach::Catchable) {
        for (TokenId at = token; at != none; at = holderOf(m_engine.state, at))
            m_sightings.openEnds.insert(m_engine.token(at).node);
    }
}

} // namespace sluice
