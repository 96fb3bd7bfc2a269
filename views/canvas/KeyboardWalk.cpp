#include "views/canvas/KeyboardWalk.h"

#include "model/edit/Arrange.h"
#include "model/edit/Placing.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"

#include <QKeyEvent>

namespace sluice {
namespace {

QPointF directionOf(int key)
{
    return {double(int(key == Qt::Key_Right) - int(key == Qt::Key_Left)),
            double(int(key == Qt::Key_Down) - int(key == Qt::Key_Up))};
}

/// Keeps the id that was offered at the least cost.
struct Cheapest {
    std::string id;
    double cost = std::numeric_limits<double>::max();

    void offer(const std::string& candidate, double itsCost)
    {
        if (itsCost < cost)
            *this = {candidate, itsCost};
    }
};

} // namespace

bool KeyboardWalk::uses(const QKeyEvent& event)
{
    const int key = event.key();
    return !directionOf(key).isNull() || key == Qt::Key_Home ||
           ((key == Qt::Key_Return || key == Qt::Key_Enter) && (event.modifiers() & ~Qt::KeypadModifier) == 0);
}

bool KeyboardWalk::press(const QKeyEvent& event)
{
    if (!uses(event))
        return false;
    const QPointF direction = directionOf(event.key());
    const bool hasShift = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool hasAlt = event.modifiers().testFlag(Qt::AltModifier);
    Ids ids = m_view.selection();
    const std::string current = ids.empty() ? "" : ids.back();
    const std::string& workflow = m_view.workflow();

    std::string next = current;
    if (event.key() == Qt::Key_Home || ids.empty()) {
        next = m_view.scene().beginning();
    } else if (direction.isNull()) {
        CanvasCommands(m_view).open(current);
        return true;
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF step = direction * (hasShift ? 1 : gridStep);
        m_view.edit(tr("Move"), [&](Project& project) { moveElements(project, workflow, ids, step); }, "nudge");
    } else if (hasAlt && hasShift) {
        const QRectF bounds =
            m_view.scene().bounds(current).adjusted(0, 0, direction.x() * metrics::grid, direction.y() * metrics::grid);
        m_view.edit(tr("Resize"), [&](Project& project) { resize(project, workflow, current, bounds); }, "resize");
    } else {
        next = nextFrom(current, direction, hasAlt);
    }
    if (!next.empty() && next != current) {
        std::erase_if(ids, [&](const std::string& id) { return !hasShift || id == next; });
        ids.push_back(next);
        m_view.select(std::move(ids));
    }
    m_view.reveal(next);
    return true;
}

std::string KeyboardWalk::nextFrom(const std::string& id, QPointF direction, bool stopsOnFlow) const
{
    const Graph& graph = m_view.scene().graph();
    const bool isForward = direction.x() > 0;
    if (graph.flows.contains(id) && direction.x() == 0)
        return flowBeside(id, direction);
    const Flow* flow =
        graph.flows.find(graph.flows.contains(id) || direction.x() == 0 ? id : straightestFlow(id, isForward));
    if (flow == nullptr)
        return nearestTowards(id, direction);
    if (stopsOnFlow && flow->id != id)
        return flow->id;
    return isForward ? flow->to : flow->from;
}

std::string KeyboardWalk::flowBeside(const std::string& flow, QPointF direction) const
{
    const Scene& scene = m_view.scene();
    const Flow& current = *scene.graph().flows.find(flow);
    std::vector<const Flow*> siblings;
    for (const auto end : {&Flow::from, &Flow::to}) {
        if (siblings.size() > 1)
            break;
        siblings.clear();
        for (const Flow& other : scene.graph().flows) {
            if (other.*end == current.*end)
                siblings.push_back(&other);
        }
    }
    std::ranges::stable_sort(siblings, {}, [&](const Flow* one) { return scene.bounds(one->id).center().y(); });
    const auto place = std::ranges::find(siblings, &current) - siblings.begin();
    return siblings[std::size_t(place + std::ssize(siblings) + int(direction.y())) % siblings.size()]->id;
}

std::string KeyboardWalk::straightestFlow(const std::string& node, bool isOutgoing) const
{
    const Scene& scene = m_view.scene();
    Cheapest best;
    for (const Flow& flow : scene.graph().flows) {
        if ((isOutgoing ? flow.from : flow.to) != node || flow.from == flow.to || scene.flow(flow.id) == nullptr)
            continue;
        const QPointF way = scene.bounds(flow.to).center() - scene.bounds(flow.from).center();
        // A flow that runs back comes last, or the walk would never leave a loop.
        best.offer(flow.id, std::abs(way.y()) + (way.x() <= 0 ? 1e9 : 0));
    }
    return best.id;
}

std::string KeyboardWalk::nearestTowards(const std::string& id, QPointF direction) const
{
    const Scene& scene = m_view.scene();
    const QPointF from = scene.bounds(id).center();
    Cheapest best;
    const auto offer = [&](const std::string& other, const QRectF& bounds) {
        const QPointF way = bounds.center() - from;
        const double ahead = QPointF::dotProduct(way, direction);
        if (other != id && (ahead > 0 || (way.isNull() && (other > id) == (direction.x() + direction.y() > 0))))
            best.offer(other, ahead + 2 * (way - direction * ahead).manhattanLength());
    };
    for (const Scene::NodeItem& item : scene.nodes())
        offer(item.id, item.drawing.bounds);
    for (const auto* annotations : {&scene.diagram().notes, &scene.diagram().lanes}) {
        for (const Annotation& annotation : *annotations) {
            const bool isLane = annotations == &scene.diagram().lanes;
            offer(annotation.id,
                  isLane ? QRectF(annotation.bounds.topLeft(), annotation.bounds.bottomLeft()) : annotation.bounds);
        }
    }
    return best.id;
}

} // namespace sluice
