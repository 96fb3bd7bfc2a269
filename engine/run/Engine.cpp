#include "engine/run/Engine.h"

#include "engine/behaviours/Behaviours.h"
#include "engine/run/Incidents.h"
#include "engine/run/Meetings.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"

namespace sluice {
namespace {

/// The queue whose first token steps next, where nothing has to be searched or held back to know that.
inline TokenQueue* plainQueue(Engine& engine)
{
    State& state = engine.state;
    if (!engine.world.schedule().empty() || !state.incidents.empty() || state.ready.empty())
        return nullptr;
    TokenQueue& queue = state.ready.front();
    return !queue.empty() && engine.isCurrent(queue.front()) ? &queue : nullptr;
}

/// Items are as many as the data says, so their work is not added up, as that of a loop's rounds is.
bool standsForItems(Engine& engine, TokenId holder)
{
    const Index fanOut = engine.token(holder).fanOut;
    const Repetition* each =
        fanOut == none ? nullptr : engine.program.nodes[engine.state.fanOuts[fanOut].node].each.get();
    return each != nullptr && !each->whileHolds;
}

// These stand apart so that the steps that do not fail stay small.

[[noreturn]] void failOnStepLimit(const Program& program)
{
    throw Failure("StepLimit", Message::tr("More than %1 steps were taken without a rest.").arg(program.limits.steps),
                  Failure::Reach::Halt);
}

[[noreturn]] void failAsUnsupported()
{
    throw Failure("Unsupported", Message::tr("Sluice cannot run this node. It can be skipped."));
}

} // namespace

Engine::Engine(const Program& program, World& world, RunOptions options)
    : program(program), world(world), options(options), vocabulary(program.vocabulary)
{
    state.ready.resize(program.priorityRanks);
    for (const Program::Team& team : program.teams)
        state.teams.push_back({team.workers});
}

Date Engine::now() const
{
    return {options.origin.sinceEpoch + state.now, options.origin.offsetSeconds};
}

std::vector<TokenId> Engine::readyTokensAt(std::span<const NodeIndex> nodes) const
{
    std::vector<TokenId> ids;
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        if (state.tokens[id].status == Token::Status::Ready && std::ranges::count(nodes, state.tokens[id].node) > 0)
            ids.push_back(id);
    }
    std::ranges::sort(ids, {}, [this](TokenId id) { return state.tokens[id].since; });
    return ids;
}

std::optional<TokenId> Engine::scheduledToken()
{
    const Schedule& schedule = world.schedule();
    if (state.inputs == 0 || state.inputs > schedule.size())
        return std::nullopt;
    const std::vector<Turn>& turns = schedule[state.inputs - 1];
    if (state.turns >= turns.size())
        return state.inputs < schedule.size() ? std::optional(none) : std::nullopt;
    const std::vector<TokenId> ids = readyTokensAt(turns[state.turns].nodes);
    const std::size_t place = turns[state.turns].place;
    return place < ids.size() && processOf(ids[place]).halts == 0 ? std::optional(ids[place]) : std::nullopt;
}

TokenId Engine::nextToken()
{
    if (const TokenQueue* queue = plainQueue(*this)) [[likely]]
        return queue->front().id;
    return searchNextToken();
}

TokenId Engine::searchNextToken()
{
    if (!world.schedule().empty()) [[unlikely]] {
        if (const auto scheduled = scheduledToken())
            return *scheduled;
    }
    for (TokenQueue& queue : state.ready) {
        for (; !queue.empty(); queue.pop()) {
            const TokenRef ref = queue.front();
            if (!isCurrent(ref))
                continue;
            Process& process = processOf(ref.id);
            if (process.halts == 0) [[likely]]
                return ref.id;
            process.heldTokens.push_back(ref);
        }
    }
    return none;
}

Engine::Upcoming Engine::upcoming()
{
    Upcoming next{nextToken()};
    if (next.token != none)
        next.node = token(next.token).node;
    else if (const Index timer = nextDueTimer(*this); timer != none)
        next = {state.subscriptions[timer].token, state.subscriptions[timer].node};
    if (next.token != none)
        next.process = contextOf(next.token).process;
    return next;
}

bool Engine::step()
{
    TokenId id = none;
    if (TokenQueue* queue = plainQueue(*this)) [[likely]] {
        id = queue->front().id;
        queue->pop();
    } else if (id = searchNextToken(); id == none) {
        return fireNextTimer(*this);
    } else if (world.schedule().empty()) {
        state.ready[contextOf(id).priorityRank].pop();
    } else {
        ++state.turns;
    }
    step(id);
    return true;
}

void Engine::step(TokenId id)
{
    tell(&Observer::stepping, id, token(id).node);
    token(id).since = 0; // Whatever entry it has in the queue is now void.
    attempt(id, [&] { enter(id); });
    settle();
}

void Engine::runUntilRest()
{
    while (step()) {
    }
}

inline void Engine::enter(TokenId id)
{
    const Token& entering = token(id);
    if (state.contexts[entering.context].steps.add(state.rest) > program.limits.steps) [[unlikely]]
        failOnStepLimit(program);
    const CompiledNode& node = program.nodes[entering.node];
    const bool repeats = node.each && node.kind != Kind::Split && !entering.isItem;
    const bool countsFirings = node.kind == Kind::Parallel || node.kind == Kind::Inclusive ||
                               node.kind == Kind::Generic || node.kind == Kind::Join;
    if (!repeats && !countsFirings)
        countVisit(id);
    if (entering.opensWorkflow || (node.checksAccess && !entering.isItem)) [[unlikely]]
        checkAdmission(id);
    if (node.armsBoundaries && !entering.isItem) [[unlikely]]
        armBoundaries(*this, id);
    if (node.isUnsupported) [[unlikely]]
        failAsUnsupported();
    if (repeats)
        enterEach(*this, id);
    else
        behave(id);
}

void Engine::checkAdmission(TokenId id)
{
    const CompiledNode& node = nodeOf(id);
    const Value& groups = processOf(id).groups;
    const auto checkAccess = [&](const Value& access, const std::string& name) {
        if (!admits(access, groups))
            throw Failure("AccessDenied", Message::tr("'%1' is open only to %2.").arg(name, sourceOf(access)));
    };
    if (token(id).opensWorkflow) {
        const Unit& unit = program.units[node.unit];
        if (!unit.isActive)
            throw inactiveWorkflow(unit);
        checkAccess(unit.workflow->keys["access"], unit.workflow->label());
        if (token(id).hasBadInput)
            convertRecord(*this, contextOf(id).record);
    }
    if (node.checksAccess)
        checkAccess(node.source->keys["access"], node.source->label());
}

inline void Engine::behave(TokenId id)
{
    switch (nodeOf(id).kind) {
    case Kind::Task:
    case Kind::Manual:
    case Kind::Command:
    case Kind::Http:
    case Kind::Mapping:
    case Kind::Notify:
        return nodeOf(id).settings ? enterTask(*this, id) : leave(id);
    case Kind::End:
        return enterEnd(*this, id);
    case Kind::Catch:
        return enterCatch(*this, id);
    case Kind::Throw:
        return enterThrow(*this, id);
    case Kind::Event:
        return enterEventGateway(*this, id);
    case Kind::Exclusive:
        return enterExclusive(*this, id);
    case Kind::Parallel:
        return enterParallel(*this, id);
    case Kind::Inclusive:
        return enterInclusive(*this, id);
    case Kind::Expression:
        return enterExpressionGateway(*this, id);
    case Kind::Generic:
        return enterGenericGateway(*this, id);
    case Kind::Split:
        return enterSplit(*this, id);
    case Kind::Join:
        return enterJoin(*this, id);
    case Kind::Scope:
        return enterScope(*this, id);
    case Kind::Connector:
        return enterConnector(*this, id);
    case Kind::Start:
        return nodeOf(id).handlers.empty() ? leave(id) : armHandlers(*this, id);
    case Kind::Boundary:
    case Kind::Table:
    case Kind::Unknown:
        return leave(id);
    }
}

void Engine::runFollowUps()
{
    // The list grows while it is worked off.
    for (std::size_t next = 0; next != m_followUps.size();) {
        const auto [type, subject, number] = m_followUps[next++];
        switch (type) {
        case FollowUp::Type::EndContext:
            if (state.contexts[subject].number == number && state.contexts[subject].openTokens == 0)
                endContext(subject);
            break;
        case FollowUp::Type::TestInclusiveJoin:
            fireInclusiveJoin(*this, subject);
            break;
        case FollowUp::Type::TakeKeptMessage:
            if (state.subscriptions[subject].number == number)
                takeKeptMessage(*this, subject);
            break;
        case FollowUp::Type::OfferWork:
            offerWork(*this, subject);
            break;
        case FollowUp::Type::DeliverToPool:
            deliverToPool(*this, ProcessId(number), subject);
            break;
        case FollowUp::Type::TestConditions:
            testConditions(*this);
            break;
        }
    }
    m_followUps.clear();
}

void Engine::endContext(ContextId id)
{
    const Context& context = state.contexts[id];
    const TokenId holder = context.holder;
    if (context.firstToken != none && context.type != Context::Type::Branch)
        discardTokens(id); // Only listeners are left.
    if (holder == none) {
        const ProcessId process = context.process;
        releaseContext(id);
        if (state.processes[process].contexts == 0)
            tell(&Observer::finished, process);
        return;
    }
    if (context.work.count > 0 && !standsForItems(*this, holder))
        contextOf(holder).work = std::max(contextOf(holder).work, context.work);
    attempt(holder, [&] {
        if (context.type == Context::Type::Branch)
            endBranch(*this, id);
        else if (context.type == Context::Type::Item)
            endItem(*this, id);
        else if (context.type == Context::Type::Call)
            returnFromCall(*this, id);
        else
            leaveScope(*this, holder);
    });
}

void Engine::handleFailure(TokenId id, const Failure& failure)
{
    rollBack();
    failNode(*this, id, failure);
}

} // namespace sluice
