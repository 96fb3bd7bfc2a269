#include "engine/check/search/Fingerprints.h"

#include "engine/check/search/Tokens.h"
#include "engine/run/Meetings.h"

namespace sluice {

Fingerprints::Fingerprints(const Terrain& terrain) : m_terrain(terrain), m_program(terrain.program)
{
    for (NodeIndex node = 0; node < m_program.nodes.size(); ++node) {
        if (m_program.nodes[node].kind != Kind::Generic || !terrain.joins(node))
            continue;
        for (const auto& [entry, partner] : m_program.nodes[node].as<GenericGatewaySettings>().partners)
            m_lastUseOfTag[partner] = std::max(m_lastUseOfTag[partner], terrain.stage(node));
    }
}

Digest Fingerprints::of(const State& state) const
{
    std::vector<ContextId> contexts;
    for (ContextId id = 0; id < state.contexts.size(); ++id) {
        if (state.contexts[id].type != Context::Type::Free)
            contexts.push_back(id);
    }
    // A context is younger than its holder's, so the youngest first is inside out. Sums make the order not count.
    std::ranges::sort(contexts, std::greater(), [&](ContextId id) { return state.contexts[id].number; });
    std::vector<Digest> extras = ofTags(state);
    std::vector<std::optional<bool>> starved(state.meetings.size());
    Digest all = 0;
    for (const ContextId id : contexts) {
        const Context& context = state.contexts[id];
        Digest tokens = 0;
        for (TokenId at = context.firstToken; at != none; at = state.tokens[at].next) {
            const Token& token = state.tokens[at];
            if (token.meeting != none && !starved[token.meeting]) {
                starved[token.meeting] = isStarved(state, state.meetings[token.meeting]);
                tokens += mixed(token.node, 0);
            }
            if (context.openTokens > 0 && (token.meeting == none || !*starved[token.meeting]))
                tokens += mixed(ofToken(state, token), extras[at]);
        }
        const Digest kind = mixed(std::uint64_t(context.type) * 2 + (context.hasArrived ? 1 : 0), context.entry);
        (context.holder == none ? all : extras[context.holder]) +=
            mixed(mixed(kind, std::hash<std::string>()(context.tag.text())), tokens);
    }
    for (const auto& [address, message] : state.keptMessages)
        all += mixed(std::get<0>(address), message.recipient);
    return all;
}

Digest Fingerprints::ofToken(const State& state, const Token& token) const
{
    const bool hasLane = m_terrain.joins(token.node) || m_program.nodes[token.node].kind == Kind::Generic;
    Digest digest = mixed(token.node, hasLane && token.via != none ? laneOf(m_program, token) : none);
    // In a loop, the flow that it came by tells whether it has gone round, and so whether another can join it there.
    if (m_terrain.isInLoop(token.node) &&
        (token.status == Token::Status::Ready || token.status == Token::Status::Parked))
        digest = mixed(digest, token.via);
    const bool waits = token.status == Token::Status::Waiting;
    digest = mixed(digest, (std::uint64_t(token.status) << 16U) + (waits ? std::uint64_t(token.wait) << 8U : 0) +
                               (token.isListener ? 4 : 0) + (token.isItem ? 2 : 0) + (token.opensWorkflow ? 1 : 0));
    if (token.fanOut != none)
        digest = mixed(digest, state.fanOuts[token.fanOut].total - state.fanOuts[token.fanOut].ended);
    for (Index at = token.subscriptions; at != none; at = state.subscriptions[at].next) {
        const Subscription& waiter = state.subscriptions[at];
        digest += mixed(mixed(waiter.node, waiter.channel), waiter.cycle.value_or(Cycle()).times.value_or(-1));
    }
    return digest;
}

std::int64_t Fingerprints::dropSpentTags(State& state) const
{
    std::int64_t seen = 0;
    for (const TokenId id : liveTokens(state)) {
        Token& token = state.tokens[id];
        if (!token.marks)
            continue;
        const auto isSpent = [&](const std::pair<NodeIndex, Serial>& tag) {
            const auto lastUse = m_lastUseOfTag.find(tag.first);
            return lastUse == m_lastUseOfTag.end() || m_terrain.stage(token.node) > lastUse->second;
        };
        seen += std::ssize(token.marks->tags);
        if (std::ranges::none_of(token.marks->tags, isSpent))
            continue;
        auto marks = std::make_shared<Marks>(*token.marks);
        std::erase_if(marks->tags, isSpent);
        token.marks = std::move(marks);
    }
    return seen;
}

std::vector<Digest> Fingerprints::ofTags(const State& state) const
{
    std::vector<Digest> digests(state.tokens.size());
    if (m_lastUseOfTag.empty())
        return digests;
    std::map<std::tuple<ContextId, NodeIndex, Serial>, std::vector<TokenId>> bearers;
    for (const TokenId id : liveTokens(state)) {
        const Token& token = state.tokens[id];
        if (!token.marks)
            continue;
        for (const auto& [gateway, tag] : token.marks->tags)
            bearers[{token.context, gateway, tag}].push_back(id);
    }
    for (const auto& [tag, ids] : bearers) {
        // A tag that all have sets none apart.
        if (ids.size() == state.contexts[std::get<0>(tag)].openTokens)
            continue;
        Digest company = 0;
        for (const TokenId id : ids)
            company += ofToken(state, state.tokens[id]);
        for (const TokenId id : ids)
            digests[id] += mixed(company, std::get<1>(tag));
    }
    return digests;
}

bool Fingerprints::isStarved(const State& state, const Meeting& meeting) const
{
    constexpr std::size_t wide = 6;
    const CompiledNode& join = m_program.nodes[meeting.key.node];
    if (join.kind != Kind::Parallel || join.entries.size() <= wide)
        return false;
    Index earliest = none;
    for (TokenId at = state.contexts[meeting.key.context].firstToken; at != none; at = state.tokens[at].next) {
        const Token& token = state.tokens[at];
        if (token.status != Token::Status::Parked && token.node == meeting.key.node)
            return false;
        if (token.node != meeting.key.node)
            earliest = std::min(earliest, m_terrain.stage(token.node));
    }
    return std::ranges::any_of(join.entries, [&](FlowIndex entry) {
        const CompiledFlow& flow = m_program.flows[entry];
        return meeting.lanes[flow.lane].first == none && m_terrain.stage(flow.from) < earliest;
    });
}

} // namespace sluice
