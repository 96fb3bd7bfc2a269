#include "engine/check/search/Tokens.h"
#include "engine/check/search/Repeats.h"

namespace sluice {
namespace {

/// A row fails with a code of the user's only by calling `error`.
bool rowsCanFailWith(const Rows& rows, const std::string& code)
{
    bool canRaise = code.empty() || code == "TypeError" || code == "UnknownField" || code == "DivideByZero";
    for (const Row& row : rows) {
        forEachPart(row.value, [&](const Expression& part) {
            canRaise = canRaise || (part.code == Expression::Code::Call && part.function == Function::Error);
        });
    }
    return canRaise;
}

/// By process.
std::vector<bool> findStalled(const Program& program, const State& state)
{
    std::vector<bool> isStalled;
    isStalled.reserve(state.processes.size());
    for (const Process& process : state.processes)
        isStalled.push_back(process.status() == Process::Status::Stuck || process.status() == Process::Status::Waiting);
    for (const TokenId id : liveTokens(state)) {
        const Token& token = state.tokens[id];
        bool mayGoOn =
            token.status == Token::Status::Waiting && (token.wait != Token::Wait::Event || token.subscriptions == none);
        for (Index at = token.subscriptions; at != none; at = state.subscriptions[at].next) {
            const CompiledNode& event = program.nodes[state.subscriptions[at].node];
            mayGoOn = mayGoOn || !(event.awaitsPool || repeatsForEver(event));
        }
        if (mayGoOn)
            isStalled[state.contexts[token.context].process] = false;
    }
    return isStalled;
}

std::vector<FlowIndex> flowsIntoSenders(const Program& program, const State& state, TokenId waiter)
{
    std::vector<FlowIndex> flows;
    const auto isAwaited = [&](NodeIndex event) { return subscriptionOf(state, waiter, event) != none; };
    for (const CompiledNode& node : program.nodes) {
        if (std::ranges::any_of(node.recipients, isAwaited))
            std::ranges::copy(node.entries, std::back_inserter(flows));
    }
    return flows;
}

} // namespace

bool isWithin(const State& state, TokenId id, TokenId holder)
{
    while (id != none && id != holder)
        id = holderOf(state, id);
    return id != none;
}

bool canFire(const Program& program, const Subscription& subscription)
{
    return !program.nodes[subscription.node].awaitsPool && !(subscription.cycle && subscription.cycle->times == 0);
}

bool canAct(const Program& program, const State& state, TokenId id)
{
    const Token& token = state.tokens[id];
    if (state.processes[state.contexts[token.context].process].halts > 0)
        return false;
    for (Index at = token.subscriptions; at != none; at = state.subscriptions[at].next) {
        if (canFire(program, state.subscriptions[at]))
            return true;
    }
    return token.status == Token::Status::Ready ||
           (token.status == Token::Status::Waiting && token.wait != Token::Wait::Event);
}

Index subscriptionOf(const State& state, TokenId id, NodeIndex event)
{
    Index subscription = state.tokens[id].subscriptions;
    while (subscription != none && state.subscriptions[subscription].node != event)
        subscription = state.subscriptions[subscription].next;
    return subscription;
}

std::vector<std::string> failuresThatMatter(const Program& program, const State& state, TokenId id)
{
    const std::string anyCode = "Failed";
    const CompiledNode& failing = program.nodes[state.tokens[id].node];
    std::vector<std::string> codes;
    // A bot task is done at once, so only an incident gives its timers time to fire.
    if (isBotTask(failing) && failing.armsBoundaries)
        codes.push_back(anyCode);
    const auto addCodeOf = [&](NodeIndex catcher) {
        const EventSettings& event = *eventAt(program.nodes[catcher]);
        if (event.type == EventSettings::Type::Error &&
            (!isBotTask(failing) || rowsCanFailWith(rowsAt(failing), event.code)))
            codes.push_back(event.code.empty() ? anyCode : event.code);
    };
    for (TokenId at = id; at != none; at = holderOf(state, at)) {
        std::ranges::for_each(program.nodes[state.tokens[at].node].boundaries, addCodeOf);
        for (const NodeIndex handler : program.nodes[state.contexts[state.tokens[at].context].entry].handlers)
            addCodeOf(program.nodes[handler].start);
    }
    std::ranges::sort(codes);
    codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
    return codes;
}

bool isStuck(const State& state, TokenId id)
{
    return state.processes[state.contexts[state.tokens[id].context].process].status() == Process::Status::Stuck;
}

std::vector<TokenId> stuckTokens(const Terrain& terrain, const State& state)
{
    const std::vector<bool> isStalled = findStalled(terrain.program, state);
    std::vector<TokenId> ids;
    std::set<NodeIndex> nodes;
    for (const TokenId id : liveTokens(state)) {
        const Token& token = state.tokens[id];
        if ((token.meeting != none || token.status == Token::Status::Waiting) &&
            isStalled[state.contexts[token.context].process] && nodes.insert(token.node).second)
            ids.push_back(id);
    }
    std::ranges::sort(ids, {}, [&](TokenId id) {
        const Token& token = state.tokens[id];
        return std::tuple(~state.contexts[token.context].number, terrain.stage(token.node),
                          terrain.program.nodes[token.node].kind == Kind::Inclusive, terrain.rank(token.node));
    });
    return ids;
}

std::vector<FlowIndex> lackingFlows(const Program& program, const State& state, TokenId parked)
{
    if (state.tokens[parked].meeting == none)
        return flowsIntoSenders(program, state, parked);
    const Meeting& meeting = state.meetings[state.tokens[parked].meeting];
    const CompiledNode& join = program.nodes[meeting.key.node];
    const auto isAwaited = [&](Index lane) {
        return join.kind != Kind::Generic ||
               std::ranges::any_of(join.as<GenericGatewaySettings>().rules,
                                   [&](const auto& rule) { return (rule.namedLanes & (1U << lane)) != 0; });
    };
    std::vector<FlowIndex> flows;
    std::ranges::copy_if(join.entries, std::back_inserter(flows), [&](FlowIndex entry) {
        const Index lane = program.flows[entry].lane;
        return meeting.lanes[lane].first == none && isAwaited(lane);
    });
    return flows;
}

} // namespace sluice
