#include "model/configure/Placement.h"

#include "model/edit/Arrange.h"
#include "model/edit/Placing.h"

namespace sluice {
namespace {

Refusal putDownIfAllowed(Project& project, const std::string& workflow, const Ids& ids, QPointF distance,
                         const Drop& drop)
{
    Refusal refusal = refuseMoving(*project.workflows.find(workflow), ids, drop);
    putDown(project, workflow, ids, distance, drop);
    return refusal;
}

} // namespace

Refusal moveIntoScope(Project& project, const std::string& workflow, const Ids& nodes, const std::string& scope)
{
    QPointF distance;
    {
        const Draft draft(project, workflow);
        QRectF all;
        for (const std::string& id : nodes)
            all |= boundsIn(draft, id);
        QRectF wanted = all;
        if (const QRectF room = boundsIn(draft, scope); !room.isNull() && !room.contains(all))
            wanted.moveTopLeft(room.topLeft() + QPointF(nodeGap / 2, nodeGap));
        distance = onGrid(freePlace(draft, wanted, scope, nodes).topLeft() - all.topLeft());
    }
    return putDownIfAllowed(project, workflow, nodes, distance, {.scope = scope});
}

Refusal moveOntoActivity(Project& project, const std::string& workflow, const std::string& event,
                         const std::string& activity)
{
    const Workflow& graph = *project.workflows.find(workflow);
    const Diagram& diagram = project.diagramOf(workflow);
    const QRectF own = boundsIn(graph, diagram, event);
    const auto neighbours = std::ranges::count_if(graph.nodes, [&](const Node& node) {
        return node.kind == Kind::Boundary && node.id != event && holderOf(node) == activity;
    });
    const QPointF seat = boundsIn(graph, diagram, activity).bottomRight() -
                         QPointF((own.width() + gridStep) * (double(neighbours) + 0.75), 0);
    const Node* host = graph.nodes.find(activity);
    return putDownIfAllowed(project, workflow, {event}, seat - own.center(),
                            {seat, host != nullptr ? host->parent() : "", activity});
}

} // namespace sluice
