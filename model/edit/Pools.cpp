#include "model/edit/Pools.h"

#include "model/edit/Arrange.h"
#include "model/edit/Links.h"
#include "model/edit/Placing.h"
#include "model/edit/Workflows.h"
#include "model/geometry/Pools.h"

namespace sluice {
namespace {

std::string putPool(Project& project, const std::string& workflow, const QRectF& bounds, Map keys)
{
    Draft draft(project, workflow);
    std::string id = draft.freshId("pool");
    keys.set("kind", "pool");
    draft.diagram.notes.put({id, bounds, std::move(keys)});
    return id;
}

std::string encloseInPool(Project& project, const std::string& id)
{
    const Workflow workflow = *project.workflows.find(id);
    const Diagram& diagram = project.diagramOf(id);
    QRectF inside;
    for (const Annotation& lane : diagram.lanes)
        inside |= lane.bounds;
    if (inside.isNull()) {
        const QRectF contents = grown(extentOfWorkflow(workflow, diagram), nodeGap);
        inside = centredAt(contents.center(), contents.size().expandedTo(metrics::laneSize));
        inside.moveLeft(contents.left());
    }
    std::string pool =
        putPool(project, id, inside.adjusted(-metrics::laneHeader, 0, 0, 0), {{"text", workflow.label()}});
    joinCollaboration(project, id, id);
    makeRoomForPool(project, id);
    return pool;
}

} // namespace

Endpoint addPool(Project& project, const std::string& workflow, bool isBlackBox)
{
    if (ownPoolOf(project.diagramOf(workflow)) == nullptr) {
        const std::string pool = encloseInPool(project, workflow);
        if (!isBlackBox)
            return {workflow, pool};
    }
    joinCollaboration(project, workflow, workflow);
    const Map keys = (isBlackBox ? Stencil::blackBox() : Stencil::artifact("pool")).keys;
    const QRectF bounds = nextPoolBounds(project, workflow, usualSize(keys).height());
    if (isBlackBox)
        return {workflow, putPool(project, workflow, bounds, keys)};
    const std::string partner = addWorkflow(project, Message::tr("Pool").translated().toStdString());
    joinCollaboration(project, partner, workflow);
    moveElements(project, partner, {"start"}, onGrid({bounds.left() + 2 * nodeGap, bounds.center().y()}));
    return {partner, putPool(project, partner, bounds, {{"text", project.workflows.find(partner)->label()}})};
}

void growPool(Project& project, const std::string& workflow)
{
    const Diagram diagram = project.diagramOf(workflow);
    const Annotation* pool = ownPoolOf(diagram);
    if (pool == nullptr)
        return;
    const Workflow& graph = *project.workflows.find(workflow);
    QRectF bounds = pool->bounds;
    for (const Node& node : graph.nodes) {
        if (const QRectF own = holderOf(node).empty() ? boundsIn(graph, diagram, node.id) : QRectF();
            !own.isNull() && !pool->bounds.contains(own))
            bounds |= grown(own, metrics::scopePadding).adjusted(-2 * metrics::laneHeader, 0, 0, 0);
    }
    if (bounds == pool->bounds)
        return;
    {
        Draft draft(project, workflow);
        setBounds(draft, pool->id, bounds);
        const auto follows = [](double edge, double old, double now) { return std::abs(edge - old) < 2 ? now : edge; };
        for (const Annotation& lane : diagram.lanes) {
            setBounds(draft, lane.id,
                      {QPointF(lane.bounds.left() + bounds.left() - pool->bounds.left(),
                               follows(lane.bounds.top(), pool->bounds.top(), bounds.top())),
                       QPointF(follows(lane.bounds.right(), pool->bounds.right(), bounds.right()),
                               follows(lane.bounds.bottom(), pool->bounds.bottom(), bounds.bottom()))});
        }
    }
    if (bounds.height() > pool->bounds.height())
        settlePools(project, workflow);
}

void settlePools(Project& project, const std::string& workflow)
{
    const Project before = project;
    makeRoomForPool(project, workflow);
    straightenLinks(project, workflow, [&](const Endpoint& end) {
        return end.workflow == workflow || &project.diagramOf(end.workflow) != &before.diagramOf(end.workflow);
    });
}

} // namespace sluice
