#include "model/geometry/Tidy.h"

#include "model/geometry/Pools.h"
#include "model/geometry/layout/Arrange.h"

namespace sluice {
namespace {

template <typename Arrange>
Diagram unlessCancelled(const Graph& graph, const Diagram& diagram, const Arrange& arrange)
{
    try {
        return arrange(layout::Cast(graph, diagram));
    } catch (const layout::Cancelled&) {
        return diagram;
    }
}

bool lacksShapes(const Graph& graph, const Diagram& diagram)
{
    return std::ranges::any_of(graph.nodes, [&](const Node& node) { return !diagram.shapes.contains(node.id); });
}

} // namespace

Diagram tidy(const Graph& graph, const Diagram& diagram, const std::stop_token& stop)
{
    return unlessCancelled(graph, diagram, [&](const layout::Cast& cast) { return arrangeWhole(cast, stop); });
}

Diagram tidy(const Graph& graph, const Diagram& diagram, const std::vector<std::string>& ids,
             const std::stop_token& stop)
{
    return unlessCancelled(graph, diagram, [&](const layout::Cast& cast) { return arrangeChosen(cast, ids, stop); });
}

Diagram placeMissing(const Graph& graph, const Diagram& diagram, const std::stop_token& stop)
{
    if (!lacksShapes(graph, diagram))
        return diagram;
    return unlessCancelled(graph, diagram, [&](const layout::Cast& cast) { return arrangeMissing(cast, stop); });
}

void placeMissing(Project& project, const std::stop_token& stop)
{
    const Collection<Workflow> workflows = project.workflows;
    std::set<std::string> fresh;
    for (const Workflow& workflow : workflows) {
        if (workflows.find(workflow.id) != &workflow)
            continue;
        if (Diagram diagram = project.diagramOf(workflow.id); lacksShapes(workflow, diagram)) {
            if (diagram.shapes.empty())
                fresh.insert(workflow.id);
            if (diagram.id.empty())
                diagram = {workflow.id, {workflow.id}};
            project.diagrams.put(placeMissing(workflow, diagram, stop));
        }
        if (std::ranges::any_of(workflow.versions, [](const Version& old) { return lacksShapes(old, old.diagram); })) {
            project.workflows.change(workflow.id, [&](Workflow& changed) {
                for (Version& version : changed.versions)
                    version.diagram = placeMissing(version, version.diagram, stop);
            });
        }
    }
    if (fresh.empty() && std::ranges::none_of(project.diagrams, hasUnplacedFigures))
        return;
    for (const Value& collaboration : project.keys["collaborations"].items())
        stackPools(project, collaboration, fresh);
}

} // namespace sluice
