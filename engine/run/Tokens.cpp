#include "engine/behaviours/Behaviours.h"
#include "engine/run/Engine.h"
#include "engine/run/Incidents.h"
#include "engine/run/Meetings.h"
#include "engine/run/Subscriptions.h"

namespace sluice {
namespace {

inline void changeStatus(State& state, Token& token, Token::Status status)
{
    token.since = ++state.lastSerial;
    if (token.status == status)
        return;
    Process& process = state.processes[state.contexts[token.context].process];
    --process.tokensByStatus[std::size_t(token.status)];
    ++process.tokensByStatus[std::size_t(status)];
    token.status = status;
}

inline void addToQueue(State& state, TokenId id, Token& token)
{
    changeStatus(state, token, Token::Status::Ready);
    state.ready[state.contexts[token.context].priorityRank].entries.push_back({id, token.since});
}

} // namespace

TokenId Engine::addToken(ContextId context, NodeIndex node, SharedMarks marks)
{
    const TokenId id = state.tokens.add();
    Context& home = state.contexts[context];
    std::destroy_at(&token(id));
    Token& added = *std::construct_at(&token(id));
    added.status = Token::Status::Ready;
    added.node = node;
    added.context = context;
    added.number = nextSerial();
    added.marks = std::move(marks);
    added.next = std::exchange(home.firstToken, id);
    if (added.next != none)
        token(added.next).previous = id;
    ++home.openTokens;
    Process& process = state.processes[home.process];
    ++process.tokens;
    ++process.tokensByStatus[std::size_t(Token::Status::Ready)];
    return id;
}

void Engine::setStatus(TokenId id, Token::Status status)
{
    changeStatus(state, token(id), status);
}

void Engine::enqueue(TokenId id)
{
    addToQueue(state, id, token(id));
}

void Engine::beginWait(TokenId id, Token::Wait wait)
{
    commit();
    setStatus(id, Token::Status::Waiting);
    token(id).wait = wait;
    tell(&Observer::beganWaiting, id);
}

void Engine::standForInside(TokenId id)
{
    setStatus(id, Token::Status::Busy);
    tell(&Observer::opened, id);
}

void Engine::relocate(TokenId id, NodeIndex node)
{
    clearWaits(id);
    token(id).node = node;
    token(id).via = none;
    countAt(*this, id, program.nodes[node].watches);
}

/// Forgets all that held only while the token was at its node.
inline void Engine::clearWaits(TokenId id)
{
    Token& leaving = token(id);
    if (leaving.subscriptions != none) [[unlikely]]
        unsubscribeAll(*this, id);
    if (leaving.holdsWorker) [[unlikely]]
        releaseWorker(*this, id);
    if (!leaving.jobOutputs.isNull()) [[unlikely]]
        leaving.jobOutputs = {};
    leaving.retries = 0;
    leaving.jobNumber = 0;
    leaving.opensWorkflow = false;
    leaving.hasBadInput = false;
    leaving.hasJoined = false;
    leaving.hasArmedBoundaries = false;
}

void Engine::send(TokenId id, FlowIndex flow)
{
    const CompiledFlow& along = program.flows[flow];
    Token& moving = token(id);
    clearWaits(id);
    moving.node = along.to;
    moving.via = flow;
    if (moving.watches != along.watches)
        recount(*this, id, along.watches);
    addToQueue(state, id, moving);
    tell(&Observer::moved, id, flow);
}

/// Removes a token that stands for nothing any more.
void Engine::detach(TokenId id)
{
    tell(&Observer::ending, id);
    clearWaits(id);
    if (!state.incidents.empty())
        clearIncidents(*this, id);
    Token& leaving = token(id);
    Context& context = contextOf(id);
    const bool isOpen = (leaving.status != Token::Status::Parked || leaving.meeting != none) && !leaving.isListener;
    if (leaving.meeting != none)
        abandonMeeting(*this, id);
    countAt(*this, id, 0);
    (leaving.previous == none ? context.firstToken : token(leaving.previous).next) = leaving.next;
    if (leaving.next != none)
        token(leaving.next).previous = leaving.previous;
    if (isOpen && --context.openTokens == 0)
        later({FollowUp::Type::EndContext, leaving.context, context.number});
    --processOf(id).tokens;
    changeStatus(state, leaving, Token::Status::Free);
    leaving.marks.reset();
    state.tokens.release(id);
}

void Engine::removeToken(TokenId id)
{
    if (token(id).inner != none || token(id).fanOut != none)
        discardInside(id);
    detach(id);
}

void Engine::discardInside(TokenId id)
{
    std::vector<ContextId> doomed;
    const auto takeContextsOf = [&](Token& holder) {
        if (holder.inner != none)
            doomed.push_back(std::exchange(holder.inner, none));
        if (holder.fanOut == none)
            return;
        std::ranges::copy_if(state.fanOuts[holder.fanOut].branches, std::back_inserter(doomed),
                             [](ContextId branch) { return branch != none; });
        state.fanOuts.release(std::exchange(holder.fanOut, none));
    };
    takeContextsOf(token(id));
    while (!doomed.empty()) {
        const ContextId context = doomed.back();
        doomed.pop_back();
        while (state.contexts[context].firstToken != none) {
            takeContextsOf(token(state.contexts[context].firstToken));
            detach(state.contexts[context].firstToken);
        }
        releaseContext(context);
    }
}

void Engine::discardTokens(ContextId id)
{
    while (state.contexts[id].firstToken != none)
        removeToken(state.contexts[id].firstToken);
}

ContextId Engine::addContext(Context::Type type, TokenId holder)
{
    const ContextId id = state.contexts.add();
    Context& added = state.contexts[id] = contextOf(holder);
    added.type = type;
    added.isTopLevel = added.isTopLevel && (type == Context::Type::Branch || type == Context::Type::Item);
    added.hasArrived = false;
    added.holder = holder;
    added.firstToken = none;
    added.openTokens = 0;
    added.number = nextSerial();
    added.steps = {};
    ++state.processes[added.process].contexts;
    return id;
}

void Engine::releaseContext(ContextId id)
{
    Context& context = state.contexts[id];
    // A root's data belongs to its process, and outlives it.
    if (context.type != Context::Type::Root && context.type != Context::Type::Scope)
        releaseStore(context.record);
    if (context.type == Context::Type::Call)
        releaseStore(context.variables);
    --state.processes[context.process].contexts;
    context.type = Context::Type::Free;
    context.number = 0;
    state.contexts.release(id);
}

StoreId Engine::addStore(Store store)
{
    const StoreId id = state.stores.add();
    state.stores[id] = std::move(store);
    return id;
}

StoreId Engine::addStore()
{
    const StoreId id = state.stores.add();
    state.stores[id].clear();
    return id;
}

void Engine::releaseStore(StoreId id)
{
    state.stores[id].clear();
    state.stores.release(id);
}

void Engine::checkRoomFor(TokenId id, std::uint64_t moreTokens)
{
    if (processOf(id).tokens + moreTokens > program.limits.tokens) [[unlikely]]
        throw Failure("TokenLimit",
                      Message::tr("The process would have more than %1 tokens.").arg(program.limits.tokens),
                      Failure::Reach::Halt);
}

void Engine::countVisit(TokenId id)
{
    ++state.visits;
    tell(&Observer::visited, id, token(id).node);
}

} // namespace sluice
