#include "engine/check/example/Blame.h"

#include "engine/check/search/Tokens.h"
#include "engine/scenario/Stage.h"

namespace sluice {
namespace {

/// Notes each place at which a token could have gone another way, since the join last fired.
class ForkLog : public Observer {
public:
    struct Entry {
        std::uint64_t movesBefore;
        NodeIndex node;
        std::vector<FlowIndex> flows;
        std::vector<std::pair<std::string, Value>> data;
    };

    ForkLog(const Terrain& terrain, Engine& engine, NodeIndex join)
        : m_terrain(terrain), m_program(terrain.program), m_engine(engine), m_join(join)
    {
        wantsReads = true;
        engine.observer = this;
    }

    std::vector<Entry> entries;
    std::uint64_t moves = 0;
    bool hasFired = false;

    void finishMove()
    {
        ++moves;
        m_reads.clear();
    }

    void visited(TokenId /*token*/, NodeIndex node) override
    {
        const bool fires = node == m_join && m_terrain.joins(node);
        hasFired = hasFired || fires;
        if (fires)
            entries.clear();
        else if (m_program.nodes[node].kind == Kind::Boundary)
            entryFor(node);
    }
    void moved(TokenId /*token*/, FlowIndex flow) override
    {
        const NodeIndex from = m_program.flows[flow].from;
        if (m_program.nodes[from].exits.size() > 1 && m_terrain.spread(from) != Decision::Spread::All)
            entryFor(from).flows.push_back(flow);
    }
    void dropped(TokenId token) override { entryFor(m_engine.token(token).node); }
    void read(const Expression& name, const Value& value) override { note(nameReadBy(m_program, name), value); }
    void testedCondition(TokenId /*token*/, const GenericGatewaySettings::Condition& condition, const Value* seen,
                         bool /*holds*/) override
    {
        using Test = GenericGatewaySettings::Condition::Test;
        if (condition.test != Test::AnyKey)
            note((condition.test == Test::Key ? "@" : "") + condition.name, seen != nullptr ? *seen : Value());
    }

private:
    void note(std::string name, const Value& value)
    {
        if (std::ranges::count(m_reads, name, &Map::Entry::first) == 0)
            m_reads.emplace_back(std::move(name), value);
    }

    Entry& entryFor(NodeIndex node)
    {
        if (entries.empty() || entries.back().node != node || entries.back().movesBefore != moves)
            entries.push_back({moves, node, {}, std::exchange(m_reads, {})});
        return entries.back();
    }

    const Terrain& m_terrain;
    const Program& m_program;
    Engine& m_engine;
    NodeIndex m_join;
    std::vector<std::pair<std::string, Value>> m_reads;
};

/// By node: whether a path leads from it to one of these flows, other than through their join.
std::vector<bool> nodesLeadingTo(const Terrain& terrain, const std::vector<FlowIndex>& flows, NodeIndex join)
{
    const Program& program = terrain.program;
    std::vector<bool> leads(program.nodes.size());
    std::vector<NodeIndex> pending;
    std::ranges::transform(flows, std::back_inserter(pending),
                           [&](FlowIndex flow) { return program.flows[flow].from; });
    while (!pending.empty()) {
        const NodeIndex node = pending.back();
        pending.pop_back();
        if (node != join && !leads[node])
            std::ranges::copy(terrain.paths(program.nodes[node].unit).predecessors(node), std::back_inserter(pending));
        leads[node] = node != join;
    }
    return leads;
}

Blame::Cause causeIn(const Program& program, const ForkLog::Entry& entry, FlowIndex lacking,
                     const std::vector<bool>& leads)
{
    const CompiledNode& node = program.nodes[entry.node];
    if (node.kind == Kind::Boundary && entry.flows.empty())
        return eventAt(node)->isInterrupting && leads[node.host] && !leads[entry.node] ? Blame::Cause::Interrupts
                                                                                       : Blame::Cause::Unknown;
    if (!leads[entry.node] || std::ranges::any_of(entry.flows, [&](FlowIndex flow) {
            return flow == lacking || leads[program.flows[flow].to];
        }))
        return Blame::Cause::Unknown;
    return entry.flows.empty() ? Blame::Cause::Drops : Blame::Cause::TurnsAway;
}

Blame blameIn(const Terrain& terrain, const ForkLog& log, const std::vector<FlowIndex>& lacking, NodeIndex join)
{
    constexpr std::size_t mostTried = 8;
    const Program& program = terrain.program;
    const auto blameOn = [](const ForkLog::Entry& entry, FlowIndex missed, Blame::Cause cause) {
        return Blame{missed,           cause, entry.node, entry.flows.empty() ? none : entry.flows.front(), entry.data,
                     entry.movesBefore};
    };
    for (const FlowIndex missed : lacking | std::views::take(mostTried)) {
        const std::vector<bool> leads = nodesLeadingTo(terrain, {missed}, join);
        for (const ForkLog::Entry& entry : log.entries | std::views::reverse) {
            if (const Blame::Cause cause = causeIn(program, entry, missed, leads); cause != Blame::Cause::Unknown)
                return blameOn(entry, missed, cause);
        }
    }
    const FlowIndex missed = lacking.empty() ? none : lacking.front();
    const std::vector<bool> leads = nodesLeadingTo(terrain, program.nodes[join].entries, join);
    for (const ForkLog::Entry& entry : log.entries) {
        if (log.hasFired && leads[entry.node] && entry.flows.size() == 1)
            return blameOn(entry, missed, Blame::Cause::ComesAgain);
    }
    return {.lacking = missed, .movesBefore = log.moves};
}

} // namespace

std::optional<Blame> replayAndBlame(const std::shared_ptr<const Program>& program, const Terrain& terrain,
                                    const Value& scenario, NodeIndex join)
{
    constexpr std::uint64_t mostMoves = 1'000'000;
    try {
        Stage stage(program, scenario);
        Engine& engine = stage.engine();
        ForkLog log(terrain, engine, join);
        for (const Value& step : scenario["steps"].items()) {
            stage.perform(step);
            do {
                log.finishMove();
            } while (log.moves < mostMoves && engine.step());
        }
        for (const TokenId id : stuckTokens(terrain, engine.state)) {
            if (engine.token(id).node == join)
                return blameIn(terrain, log, lackingFlows(*program, engine.state, id), join);
        }
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace sluice
