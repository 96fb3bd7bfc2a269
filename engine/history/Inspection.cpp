#include "engine/history/Inspection.h"

namespace sluice {
namespace {

/// The shown token with the least rank. One that `rankOf` gives no rank is passed over.
template <typename RankOf>
TokenId firstTokenBy(const Engine& engine, const RankOf& rankOf)
{
    TokenId first = none;
    std::invoke_result_t<RankOf, const Token&> least;
    for (TokenId id = 0; id < engine.state.tokens.size(); ++id) {
        if (!isShown(engine, id))
            continue;
        if (const auto rank = rankOf(engine.state.tokens[id]); rank && (!least || rank < least)) {
            least = rank;
            first = id;
        }
    }
    return first;
}

} // namespace

Focus focusOnToken(const State& state, TokenId id)
{
    return {state.contexts[state.tokens[id].context].process, id};
}

Focus focusOnProcess(const Engine& engine, ProcessId process)
{
    using enum Token::Status;
    constexpr std::array byNeed{Failed, Ready, Waiting, Parked, Busy};
    return {process, firstTokenBy(engine, [&](const Token& token) {
                const std::pair rank(std::ranges::find(byNeed, token.status), token.since);
                return engine.state.contexts[token.context].process == process ? std::optional(rank) : std::nullopt;
            })};
}

Focus focusAtNode(const Engine& engine, NodeIndex node, Focus current)
{
    const State& state = engine.state;
    if (current.token != none && state.tokens[current.token].node == node)
        return current;
    const TokenId there = firstTokenBy(engine, [&](const Token& token) {
        const std::pair rank(state.contexts[token.context].process != current.process, token.since);
        return token.node == node ? std::optional(rank) : std::nullopt;
    });
    return there != none ? focusOnToken(state, there) : current;
}

Focus focusAfterMove(const Session& session, bool goesDeeper)
{
    const State& state = session.engine().state;
    if (state.processes.empty())
        return {};
    const std::uint64_t position = session.position();
    const ProcessId mover = session.moves()[position - 1].process;
    const Serial before = position > 1 ? Serial(session.moves()[position - 2].lastSerial) : 0;
    const TokenId moved = firstTokenBy(session.engine(), [&](const Token& token) {
        const Context& context = state.contexts[token.context];
        const bool isNewCall = context.number > before && context.holder == none && mover != none;
        const std::tuple rank(token.status == Token::Status::Busy, isNewCall != goesDeeper, context.process != mover,
                              token.since);
        return token.since > before ? std::optional(rank) : std::nullopt;
    });
    return moved != none ? focusOnToken(state, moved) : focusOnProcess(session.engine(), mover != none ? mover : 0);
}

ProcessId firstOpenProcess(const State& state, ProcessId preferred)
{
    const auto open = std::ranges::find_if(state.processes, &Process::tokens);
    return state.processes[preferred].tokens > 0 || open == state.processes.end()
               ? preferred
               : ProcessId(open - state.processes.begin());
}

bool isShown(const Engine& engine, TokenId id)
{
    const Token& token = engine.state.tokens[id];
    return token.status != Token::Status::Free &&
           (token.status != Token::Status::Busy || engine.nodeOf(id).kind != Kind::Join);
}

std::vector<TokenId> shownTokens(const Engine& engine)
{
    const State& state = engine.state;
    std::vector<std::tuple<ProcessId, Serial, Serial, TokenId>> order;
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        if (!isShown(engine, id))
            continue;
        const Context& context = state.contexts[state.tokens[id].context];
        order.emplace_back(context.process, context.number, state.tokens[id].number, id);
    }
    std::ranges::sort(order);
    std::vector<TokenId> ids(order.size());
    std::ranges::transform(order, ids.begin(), [](const auto& entry) { return std::get<3>(entry); });
    return ids;
}

TokenId tokenOnBreakpoint(const Session& session)
{
    const auto stop = session.stopHere();
    const Engine::Upcoming& next = session.player().upcoming();
    const bool isBeforeNode = stop &&
                              session.breakpoints()[stop->breakpoint].breakpoint.type == Breakpoint::Type::Node &&
                              stop->hit.node == next.node;
    return isBeforeNode ? next.token : none;
}

std::vector<TokenId> callStackOf(const State& state, TokenId id)
{
    std::vector<TokenId> stack{id};
    while (id != none) {
        const Context& context = state.contexts[state.tokens[id].context];
        id = context.holder;
        if (context.type == Context::Type::Call && id != none)
            stack.push_back(id);
    }
    return stack;
}

const Context& strandOf(const State& state, TokenId id)
{
    const Context* context = &state.contexts[state.tokens[id].context];
    while (context->holder != none)
        context = &state.contexts[state.tokens[context->holder].context];
    return *context;
}

Message describeBranch(const State& state, TokenId id)
{
    const Context& context = state.contexts[state.tokens[id].context];
    if (context.type != Context::Type::Branch && context.type != Context::Type::Item)
        return {};
    return Message::tr("%1 of %2").arg(context.branch + 1, state.fanOuts[state.tokens[context.holder].fanOut].total);
}

Message describeStatus(Process::Status status)
{
    const std::array words{Message::tr("under way"), Message::tr("cancelled"), Message::tr("failed"),
                           Message::tr("waiting"),   Message::tr("stuck"),     Message::tr("dropped"),
                           Message::tr("completed")};
    return words[std::size_t(status)];
}

StoreId storeInView(const State& state, Focus focus, bool isVariables)
{
    const auto storeOf = [&](const auto& owner) { return isVariables ? owner.variables : owner.record; };
    return focus.token != none ? storeOf(state.contexts[state.tokens[focus.token].context])
                               : storeOf(state.processes[focus.process]);
}

Sandbox sandboxOf(const Engine& engine, Focus focus)
{
    if (focus.process == none)
        return {.now = engine.now()};
    const State& state = engine.state;
    return {.record = state.stores[storeInView(state, focus, false)].toMap(engine.vocabulary.fields),
            .variables = state.stores[storeInView(state, focus, true)].toMap(engine.vocabulary.variables),
            .now = engine.now()};
}

} // namespace sluice
