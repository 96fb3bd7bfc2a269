#include "engine/check/Terrain.h"

#include <ranges>

namespace sluice {

const EventSettings* eventAt(const CompiledNode& node)
{
    return std::get_if<EventSettings>(node.settings.get());
}

const Rows& rowsAt(const CompiledNode& node)
{
    static const Rows noRows;
    if (const auto* gateway = std::get_if<ExpressionGatewaySettings>(node.settings.get()))
        return gateway->rows;
    const auto* task = std::get_if<TaskSettings>(node.settings.get());
    return task != nullptr ? task->rows : noRows;
}

std::vector<NodeIndex> entriesInside(const CompiledNode& node)
{
    std::vector<NodeIndex> entries;
    if (node.start != none)
        entries.push_back(node.start);
    if (node.kind == Kind::Connector) {
        entries.push_back(node.as<ConnectorSettings>().untagged.entry);
        for (const auto& [tag, target] : node.as<ConnectorSettings>().tagged)
            entries.push_back(target.entry);
        std::erase(entries, none);
    }
    return entries;
}

bool endsAbruptly(const CompiledNode& node)
{
    return node.kind == Kind::End &&
           (eventAt(node)->type == EventSettings::Type::Error || eventAt(node)->type == EventSettings::Type::Terminate);
}

bool canFail(const CompiledNode& node)
{
    return node.kind == Kind::Manual || node.isJob() || std::ranges::any_of(rowsAt(node), [](const Row& row) {
               return row.value.code != Expression::Code::Constant;
           });
}

std::vector<NodeIndex> inclusiveJoinsInBranches(const Terrain& terrain, UnitIndex unit)
{
    const Program& program = terrain.program;
    const std::vector<NodeIndex>& nodes = terrain.nodesByRank(unit);
    const auto joinsAs = [&](Kind kind) {
        return [&, kind](NodeIndex node) { return program.nodes[node].kind == kind && terrain.joins(node); };
    };
    if (std::ranges::none_of(nodes, joinsAs(Kind::Inclusive)) || std::ranges::none_of(nodes, joinsAs(Kind::Parallel)))
        return {};
    std::vector<NodeIndex> starts;
    std::ranges::copy_if(nodes, std::back_inserter(starts),
                         [&](NodeIndex node) { return program.nodes[node].kind == Kind::Start; });
    const std::vector<NodeIndex> dominator = terrain.paths(unit).dominance(starts).dominator;
    std::vector<NodeIndex> found;
    Index earliestFork = none;
    for (const NodeIndex node : nodes | std::views::reverse) {
        const NodeIndex fork = dominator[node - program.units[unit].firstNode];
        if (joinsAs(Kind::Parallel)(node) && fork != none)
            earliestFork = std::min(earliestFork, terrain.rank(fork));
        else if (joinsAs(Kind::Inclusive)(node) && earliestFork < terrain.rank(node))
            found.push_back(node);
    }
    return found;
}

Terrain::Terrain(const Program& program)
    : program(program), m_decisions(program.nodes.size()), m_isLive(program.flows.size(), true),
      m_places(program.nodes.size()), m_talks(program.nodes.size()), m_isGuarded(program.nodes.size())
{
    std::set<std::string> groups;
    const auto addGroups = [&](const Map& keys) {
        for (const Value& group : keys["access"].items())
            groups.insert(group.text());
    };
    for (UnitIndex unit = 0; unit < program.units.size(); ++unit) {
        m_paths.emplace_back(program, program.units[unit]);
        rankNodes(unit);
        addGroups(program.units[unit].workflow->keys);
    }
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        if (Decision::isNeededFor(program, index))
            addDecision(index);
        if (node.checksAccess || node.kind == Kind::Manual)
            addGroups(node.source->keys);
        std::ranges::copy_if(entriesInside(node), std::back_inserter(m_modules),
                             [&](NodeIndex entry) { return program.nodes[entry].kind != Kind::Start; });
    }
    m_groups = List(groups.begin(), groups.end());
    findTalk();
    findGuards();
}

void Terrain::addDecision(NodeIndex node)
{
    m_decisions[node] = std::make_unique<Decision>(program, node);
    for (const FlowIndex exit : program.nodes[node].exits)
        m_isLive[exit] = false;
    for (const Decision::Way& way : m_decisions[node]->ways()) {
        for (const FlowIndex flow : way.flows)
            m_isLive[flow] = m_isLive[flow] || way.canBeTaken;
    }
}

void Terrain::rankNodes(UnitIndex index)
{
    const NodeIndex first = program.units[index].firstNode;
    const std::vector<Paths::Position> positions = paths(index).positions();
    std::vector<NodeIndex>& order = m_nodesByRank.emplace_back(positions.size());
    for (NodeIndex node = first; node < program.units[index].endNode; ++node) {
        const auto [stage, rank] = positions[node - first];
        order[rank] = node;
        Place& place = m_places[node] = {rank, stage};
        for (const NodeIndex earlier : paths(index).predecessors(node)) {
            place.isInLoop = place.isInLoop || positions[earlier - first].component == stage;
            place.beginsLoop = place.beginsLoop || positions[earlier - first].rank >= rank;
        }
    }
}

void Terrain::findTalk()
{
    struct Channel {
        std::vector<NodeIndex> throwers;
        std::vector<NodeIndex> catchers;
    };
    std::map<std::pair<EventSettings::Type, std::string_view>, Channel> channels;
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        const EventSettings* event = eventAt(node);
        m_talks[index] = node.awaitsPool || !node.recipients.empty();
        if (event == nullptr ||
            (event->type != EventSettings::Type::Message && event->type != EventSettings::Type::Signal &&
             event->type != EventSettings::Type::Escalation))
            continue;
        Channel& channel = channels[{event->type, event->ref}];
        (node.kind == Kind::Throw || node.kind == Kind::End ? channel.throwers : channel.catchers).push_back(index);
    }
    for (const auto& [name, channel] : channels) {
        if (channel.throwers.empty() || channel.catchers.empty())
            continue;
        m_caught.insert(name.second);
        for (const auto* nodes : {&channel.throwers, &channel.catchers}) {
            for (const NodeIndex node : *nodes)
                m_talks[node] = true;
        }
    }
    m_hasTalk = std::ranges::count(m_talks, true) > 0;
}

void Terrain::findGuards()
{
    std::vector<NodeIndex> inside;
    const auto catchesErrors = [&](NodeIndex event) {
        return event != none && eventAt(program.nodes[event])->type == EventSettings::Type::Error;
    };
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        if (std::ranges::any_of(node.boundaries, catchesErrors))
            std::ranges::copy(entriesInside(node), std::back_inserter(inside));
        if (std::ranges::any_of(node.handlers, catchesErrors,
                                [&](NodeIndex scope) { return program.nodes[scope].start; }))
            inside.push_back(index);
    }
    markOnwards(std::move(inside), m_isGuarded);
}

void Terrain::markOnwards(std::vector<NodeIndex> from, std::vector<bool>& marks) const
{
    while (!from.empty()) {
        const NodeIndex node = from.back();
        from.pop_back();
        if (marks[node])
            continue;
        marks[node] = true;
        forEachNext(node, [&](NodeIndex next) { from.push_back(next); });
        std::ranges::copy(entriesInside(program.nodes[node]), std::back_inserter(from));
    }
}

Decision::Spread Terrain::spread(NodeIndex node) const
{
    if (m_decisions[node])
        return m_decisions[node]->spread();
    const CompiledNode& leaving = program.nodes[node];
    return leaving.kind == Kind::Exclusive || leaving.kind == Kind::Event || leaving.exits.size() < 2
               ? Decision::Spread::One
           : leaving.asksPerson ? Decision::Spread::Some
                                : Decision::Spread::All;
}

bool Terrain::joins(NodeIndex node) const
{
    const CompiledNode& entered = program.nodes[node];
    if (entered.kind == Kind::Generic)
        return entered.entries.size() > 1 && mergesTokens(entered.as<GenericGatewaySettings>());
    return entered.entries.size() > 1 && (entered.kind == Kind::Parallel || entered.kind == Kind::Inclusive);
}

} // namespace sluice
