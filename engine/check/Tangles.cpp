#include "engine/check/Tangles.h"

#include "engine/check/search/Search.h"

#include <unordered_map>

namespace sluice {
namespace {

using Places = std::unordered_map<NodeIndex, Index>;

Places placesOf(std::span<const NodeIndex> nodes)
{
    Places places;
    for (const NodeIndex node : nodes)
        places.emplace(node, Index(places.size()));
    return places;
}

/// The nodes outside regions, scope by scope, and each in the order of its flows.
std::vector<NodeIndex> keptInOrder(const Terrain& terrain, const Reduction& reduction, UnitIndex unit)
{
    const Program& program = terrain.program;
    std::vector<NodeIndex> nodes;
    std::ranges::copy_if(terrain.nodesByRank(unit), std::back_inserter(nodes),
                         [&](NodeIndex node) { return reduction.isKept(node); });
    // An early end stands right behind its decision, so that its flow does not span all that follows.
    std::ranges::stable_sort(nodes, {}, [&](NodeIndex index) {
        const CompiledNode& node = program.nodes[index];
        const bool isLoneEnd = node.exits.empty() && node.entries.size() == 1;
        return std::pair(node.parent, terrain.rank(isLoneEnd ? program.flows[node.entries[0]].from : index));
    });
    return nodes;
}

/// Gives each stretch of the nodes that just one flow enters and one leaves.
template <typename Visit>
void forEachStretch(const Program& program, const Reduction& reduction, std::span<const NodeIndex> nodes,
                    const Visit& visit)
{
    /// What spans the gap behind a node. The flows are combined by exclusive or, which tells them where there is one.
    struct Gap {
        int spans = 0;
        FlowIndex exit = 0;
    };
    const Places places = placesOf(nodes);
    std::vector<Gap> changes(nodes.size());
    for (Index from = 0; from < nodes.size(); ++from) {
        std::size_t exits = 0;
        reduction.forEachNext(nodes[from], [&](NodeIndex next, FlowIndex flow) {
            const Index to = places.at(next);
            const FlowIndex exit = flow == none ? 0 : program.nodes[nodes[from]].exits[exits++];
            // Only a flow that leads on can be the one way through a gap.
            const int weight = flow != none && from < to && program.nodes[nodes[from]].kind != Kind::Event ? 1 : 2;
            for (const auto& [place, sign] : {std::pair(std::min(from, to), 1), {std::max(from, to), -1}})
                changes[place] = {changes[place].spans + sign * weight, changes[place].exit ^ exit};
        });
    }
    Gap gap;
    std::optional<std::pair<Index, FlowIndex>> begin;
    for (Index place = 0; place < nodes.size(); ++place) {
        gap = {gap.spans + changes[place].spans, gap.exit ^ changes[place].exit};
        if (gap.spans != 1)
            continue;
        if (begin)
            visit(nodes.subspan(begin->first, place + 1 - begin->first), Shortcut{begin->second, gap.exit});
        begin = {place + 1, reduction.across(gap.exit)};
    }
}

/// With nothing but these, a tangle that is sound for one token is so for any number.
bool choosesOrForks(const Terrain& terrain, const Reduction& reduction, NodeIndex index)
{
    const CompiledNode& node = terrain.program.nodes[index];
    const Decision::Spread spread = terrain.spread(index);
    return reduction.isPlain(index) && !node.entries.empty() && !node.exits.empty() && node.boundaries.empty() &&
           entriesInside(node).empty() && spread != Decision::Spread::Some && node.kind != Kind::Inclusive &&
           node.kind != Kind::Event && node.kind != Kind::Split && node.kind != Kind::Join &&
           (node.kind != Kind::Parallel || node.exits.size() == 1 || spread == Decision::Spread::All);
}

} // namespace

std::optional<Tangles::Shape> Tangles::shapeOf(const Terrain& terrain, const Reduction& reduction,
                                               std::span<const NodeIndex> nodes, Shortcut ends)
{
    const Program& program = terrain.program;
    if (nodes.size() < 3 ||
        !std::ranges::all_of(nodes, [&](NodeIndex node) { return choosesOrForks(terrain, reduction, node); }))
        return std::nullopt;
    const Places places = placesOf(nodes);
    if (!places.contains(program.flows[ends.first].to) || !places.contains(program.flows[ends.last].from))
        return std::nullopt;
    Shape shape{places.at(program.flows[ends.first].to)};
    std::size_t entries = 0;
    std::size_t exits = 0;
    for (const NodeIndex index : nodes) {
        const CompiledNode& node = program.nodes[index];
        Knot& knot =
            shape.knots.emplace_back(Knot{node.kind == Kind::Parallel, terrain.spread(index) == Decision::Spread::All});
        for (const FlowIndex exit : node.exits) {
            knot.next.push_back(exit == ends.last ? none : places.at(program.flows[reduction.across(exit)].to));
            // An inclusive join can make one token of two that have nothing to do with each other.
            if (exit != ends.last && std::ranges::any_of(reduction.nodesBehind(exit), [&](NodeIndex inner) {
                    return program.nodes[inner].kind == Kind::Inclusive;
                }))
                return std::nullopt;
        }
        entries += node.entries.size();
        exits += node.exits.size();
    }
    // Any further entry comes from a node that no token reaches.
    return entries == exits ? std::optional(std::move(shape)) : std::nullopt;
}

Project Tangles::projectOf(const Shape& shape)
{
    std::vector<Node> nodes{{"start", Kind::Start}, {"end", Kind::End}};
    std::vector<Flow> flows{{"first", "start", std::to_string(shape.entry)}};
    for (std::size_t i = 0; i < shape.knots.size(); ++i) {
        const Knot& knot = shape.knots[i];
        nodes.push_back({std::to_string(i), knot.awaitsAll  ? Kind::Parallel
                                            : knot.takesAll ? Kind::Task
                                                            : Kind::Exclusive});
        for (const Index next : knot.next)
            flows.push_back(
                {"f" + std::to_string(flows.size()), nodes.back().id, next == none ? "end" : std::to_string(next)});
    }
    Project project;
    project.workflows.put({{Collection(std::move(nodes)), Collection(std::move(flows))}, "tangle"});
    return project;
}

bool Tangles::isSound(const Shape& shape, std::int64_t effort, const std::stop_token& stop, std::size_t& states)
{
    const auto program = compile(Workspace(projectOf(shape)));
    if (!program->units[0].findings.empty())
        return false;
    const Terrain terrain(*program);
    Explorer explorer(terrain, Reduction(terrain, {}));
    const Exploration found = explorer.explore(program->units[0].start, effort, stop);
    states += found.states;
    const Sightings& seen = found.sightings;
    for (NodeIndex node = 0; node < program->nodes.size(); ++node) {
        if (explorer.reduction().isKept(node) && !seen.reached[node])
            return false;
    }
    return found.isComplete && found.deadlocks.empty() && found.runaways.empty() && seen.unsafeFlows.empty() &&
           seen.doubleEnds.empty();
}

Reduction Tangles::reduce(const Terrain& terrain, std::int64_t effort, const std::stop_token& stop, std::size_t& states)
{
    const Program& program = terrain.program;
    Reduction regions(terrain, {});
    std::map<Shape, bool> verdicts;
    std::vector<Shortcut> shortcuts;
    const auto judge = [&](std::span<const NodeIndex> nodes, Shortcut ends) {
        std::optional<Shape> shape = shapeOf(terrain, regions, nodes, ends);
        if (!shape)
            return;
        const auto [verdict, isNew] = verdicts.try_emplace(std::move(*shape));
        if (const auto known = m_verdicts.find(verdict->first); isNew)
            verdict->second =
                known != m_verdicts.end() ? known->second : isSound(verdict->first, effort / 8, stop, states);
        if (verdict->second)
            shortcuts.push_back(ends);
    };
    for (UnitIndex unit = 0; unit < program.units.size(); ++unit) {
        if (program.units[unit].findings.empty())
            forEachStretch(program, regions, keptInOrder(terrain, regions, unit), judge);
    }
    if (!stop.stop_requested())
        m_verdicts = std::move(verdicts);
    return shortcuts.empty() ? std::move(regions) : Reduction(terrain, {}, shortcuts);
}

} // namespace sluice
