#include "model/edit/Changes.h"

namespace sluice {

Ids changedIds(const Project& before, const Project& after, const std::string& workflow)
{
    const auto graphIn = [&](const Project& project) {
        const Graph* graph = project.workflows.find(workflow);
        return graph != nullptr ? *graph : Graph();
    };
    const Graph oldGraph = graphIn(before);
    const Graph graph = graphIn(after);
    const Diagram& oldDiagram = before.diagramOf(workflow);
    const Diagram& diagram = after.diagramOf(workflow);
    Ids all;
    for (const Ids& ids : {changedIds(oldGraph.nodes, graph.nodes), changedIds(oldGraph.flows, graph.flows),
                           changedIds(oldDiagram.shapes, diagram.shapes), changedIds(oldDiagram.routes, diagram.routes),
                           changedIds(oldDiagram.lanes, diagram.lanes), changedIds(oldDiagram.notes, diagram.notes)})
        all.insert(all.end(), ids.begin(), ids.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace sluice
