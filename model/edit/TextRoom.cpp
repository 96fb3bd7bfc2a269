#include "model/edit/TextRoom.h"

#include "model/edit/Placing.h"
#include "model/geometry/Labels.h"

#include <cmath>

namespace sluice {
namespace {

double widthOfText(const Graph& graph, const Flow* flow)
{
    const Node* source = flow != nullptr ? graph.nodes.find(flow->from) : nullptr;
    return source != nullptr ? FlowText::of(*flow, *source, {}).bounds().width() : 0;
}

void makeRoomFor(Draft& draft, const Flow& flow, double width)
{
    const Node* target = draft.nodes.find(flow.to);
    const Route* route = draft.diagram.routes.find(flow.id);
    const QRectF from = boundsIn(draft, flow.from);
    const QRectF to = boundsIn(draft, flow.to);
    const bool hasOwnPlace = route != nullptr && !route->label.isNull();
    if (target == nullptr || hasOwnPlace || from.isNull() || to.isNull() || to.left() < from.right())
        return;
    const double trunk = draft.flowsFrom(flow.from).size() > 1 ? metrics::stub : 0;
    const double lacking = outlineOf(draft.nodes.find(flow.from)->kind, from).right() + trunk + width +
                           2 * metrics::flowTextInset - outlineOf(target->kind, to).left();
    if (lacking > 0)
        shiftBeyond(draft, Qt::Horizontal, to.left() - 1, std::ceil(lacking / gridStep) * gridStep);
}

} // namespace

void makeRoomForFlowTexts(Project& project, const Project& before)
{
    // An edit that reaches more, such as the rename of a field, should not rearrange the diagram.
    constexpr std::size_t mostFlows = 16;
    for (const std::string& workflow : changedIds(before.workflows, project.workflows)) {
        const Workflow* earlier = before.workflows.find(workflow);
        if (earlier == nullptr)
            continue;
        Draft draft(project, workflow);
        const Ids changed = changedIds(earlier->flows, draft.flows);
        if (changed.size() > mostFlows)
            continue;
        for (const std::string& id : changed) {
            const Flow* flow = draft.flows.find(id);
            // A node that is new has just been given its place.
            if (flow == nullptr || !earlier->nodes.contains(flow->from) || !earlier->nodes.contains(flow->to) ||
                earlier->nodes.find(flow->from)->kind == Kind::Table)
                continue;
            if (const double width = widthOfText(draft, flow); width > widthOfText(*earlier, earlier->flows.find(id)))
                makeRoomFor(draft, *flow, width);
        }
    }
}

} // namespace sluice
