#include "model/geometry/Tidy.h"

#include "model/geometry/Metrics.h"

namespace sluice {

Diagram tidy(const Graph& graph, const Diagram& diagram, const std::stop_token& stop)
{
    Diagram bare = diagram;
    bare.shapes = {};
    bare.routes = {};
    return placeMissing(graph, bare, stop);
}

Diagram tidy(const Graph& graph, const Diagram& diagram, const std::vector<std::string>& ids,
             const std::stop_token& stop)
{
    Diagram bare = diagram;
    const std::unordered_set<std::string> chosen(ids.begin(), ids.end());
    bare.shapes.removeIf([&](const Shape& shape) { return chosen.contains(shape.id); });
    return placeMissing(graph, bare, stop);
}

Diagram placeMissing(const Graph& graph, const Diagram& diagram, const std::stop_token& stop)
{
    QRectF taken;
    for (const Node& node : graph.nodes)
        taken |= boundsOf(graph, diagram, node.id);
    Diagram result = diagram;
    double x = 0;
    for (const Node& node : graph.nodes) {
        if (result.shapes.contains(node.id))
            continue;
        const double width = usualSize(node.kind).width();
        result.shapes.put({node.id, {x + width / 2, taken.bottom() + 128}});
        x += width + 2 * metrics::stub;
    }
    return stop.stop_requested() ? diagram : result;
}

void placeMissing(Project& project, const std::stop_token& stop)
{
    for (const Workflow& workflow : project.workflows) {
        if (const Diagram& diagram = project.diagramOf(workflow.id); diagram.shapes.size() < workflow.nodes.size())
            project.diagrams.put(placeMissing(workflow, diagram, stop));
    }
}

} // namespace sluice
