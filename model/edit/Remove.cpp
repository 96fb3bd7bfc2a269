#include "model/edit/Remove.h"

#include "model/edit/Draft.h"
#include "model/edit/Family.h"
#include "model/edit/Links.h"
#include "model/edit/Ports.h"
#include "model/edit/Rules.h"

#include <set>

namespace sluice {
namespace {

/// The flows into chains of doomed nodes, led on to the node behind each chain.
std::vector<Flow> healedFlows(const Graph& graph, const IdSet& doomed)
{
    struct Passage {
        int entries = 0;
        int exits = 0;
        const Flow* exit = nullptr;
    };
    std::unordered_map<std::string_view, Passage> passages;
    std::set<std::pair<std::string_view, std::string_view>> joined;
    std::vector<const Flow*> entering;
    for (const Flow& flow : graph.flows) {
        const bool isFromDoomed = doomed.contains(flow.from);
        const bool isToDoomed = doomed.contains(flow.to);
        if (isFromDoomed) {
            ++passages[flow.from].exits;
            passages[flow.from].exit = &flow;
        }
        if (isToDoomed && !feedsLookup(graph, flow)) {
            ++passages[flow.to].entries;
            if (!isFromDoomed && !doomed.contains(flow.id))
                entering.push_back(&flow);
        }
        if (!isFromDoomed && !isToDoomed && !doomed.contains(flow.id))
            joined.emplace(flow.from, flow.to);
    }

    std::vector<Flow> healed;
    for (const Flow* first : entering) {
        // Each node on the way has one entry, so the walk cannot come round in a loop.
        const Flow* last = first;
        while (doomed.contains(last->to) && passages[last->to].entries == 1 && passages[last->to].exits == 1)
            last = passages[last->to].exit;
        const Node* from = graph.nodes.find(first->from);
        const Node* to = graph.nodes.find(last->to);
        if (doomed.contains(last->to) || doomed.contains(last->id) || from == nullptr || to == nullptr || from == to ||
            refuseEnds(graph, *from, *to) || (!joined.emplace(from->id, to->id).second && !allowsTwinFlows(*from, *to)))
            continue;
        Flow& flow = healed.emplace_back(Flow{first->id, first->from, last->to, first->keys});
        assignKey(flow.keys, {}, "in", last->keys["in"]);
    }
    return healed;
}

} // namespace

void removeElements(Project& project, const std::string& workflow, const Ids& ids)
{
    Draft draft(project, workflow);
    IdSet doomed = familyOf(draft, withOtherHalves(draft, ids));
    IdSet rerouted;
    for (Flow& flow : healedFlows(draft, doomed)) {
        rerouted.insert(flow.id);
        draft.flows.put(std::move(flow));
    }
    for (const Flow& flow : draft.flows) {
        if (doomed.contains(flow.from) || doomed.contains(flow.to))
            doomed.insert(flow.id);
    }
    for (const Annotation& note : draft.diagram.notes) {
        if (doomed.contains(note.keys["parent"].text()))
            doomed.insert(note.id);
    }
    removeLinks(project, workflow, doomed);
    const auto isDoomed = [&](const auto& thing) { return doomed.contains(thing.id); };
    draft.nodes.removeIf(isDoomed);
    draft.flows.removeIf(isDoomed);
    draft.diagram.shapes.removeIf(isDoomed);
    draft.diagram.routes.removeIf([&](const Route& route) { return isDoomed(route) || rerouted.contains(route.id); });
    draft.diagram.lanes.removeIf(isDoomed);
    draft.diagram.notes.removeIf(isDoomed);
    for (const Annotation& note : Collection(draft.diagram.notes)) {
        if (doomed.contains(note.keys["on"].text()))
            draft.changeAnnotation(note.id, [](Annotation& loose) { loose.keys.remove("on"); });
    }
}

} // namespace sluice
