#include "model/edit/Placing.h"

#include <cmath>

namespace sluice {
namespace {

constexpr double branchPitch = 96;

bool isOpenScope(const Draft& draft, const Node& node)
{
    const Shape* shape = draft.diagram.shapes.find(node.id);
    return node.kind == Kind::Scope && shape != nullptr && !shape->isCollapsed;
}

/// From the innermost outward. Parents that form a loop, which is a fault, end the list.
Ids scopesFrom(const Graph& graph, const std::string& scope)
{
    Ids scopes;
    IdSet seen;
    for (const Node* node = graph.nodes.find(scope); node != nullptr && seen.insert(node->id).second;
         node = graph.nodes.find(node->parent()))
        scopes.push_back(node->id);
    return scopes;
}

} // namespace

double onGrid(double coordinate)
{
    return std::round(coordinate / gridStep) * gridStep + 0.0; // Adding zero turns -0 into 0.
}

QPointF onGrid(QPointF point)
{
    return {onGrid(point.x()), onGrid(point.y())};
}

QRectF boundsIn(const Graph& graph, const Diagram& diagram, const std::string& id)
{
    if (graph.nodes.contains(id))
        return boundsOf(graph, diagram, id);
    const Annotation* annotation = (diagram.notes.contains(id) ? diagram.notes : diagram.lanes).find(id);
    return annotation != nullptr ? annotation->bounds : QRectF();
}

QRectF boundsIn(const Draft& draft, const std::string& id)
{
    return boundsIn(draft, draft.diagram, id);
}

IdSet movingWith(const Graph& graph, const Diagram& diagram, Ids ids)
{
    std::vector<QRectF> lanes;
    for (const std::string& id : ids) {
        if (const Annotation* lane = diagram.lanes.find(id))
            lanes.push_back(lane->bounds);
        else if (const Annotation* pool = diagram.notes.find(id); pool != nullptr && isOwnPool(*pool))
            lanes.push_back(pool->bounds);
    }
    for (const QRectF& lane : lanes) {
        for (const Shape& shape : diagram.shapes) {
            const Node* node = lane.contains(shape.centre) ? graph.nodes.find(shape.id) : nullptr;
            if (node != nullptr && holderOf(*node).empty())
                ids.push_back(shape.id);
        }
        for (const Annotation& note : diagram.notes) {
            if (lane.contains(note.bounds.center()) && note.keys["kind"].text() != "pool")
                ids.push_back(note.id);
        }
        for (const Annotation& inner : diagram.lanes) {
            if (grown(lane, 2).contains(inner.bounds))
                ids.push_back(inner.id);
        }
    }
    IdSet family = familyOf(graph, ids);
    for (const Annotation& note : diagram.notes) {
        if (family.contains(note.keys["parent"].text()))
            family.insert(note.id);
    }
    return family;
}

void shift(Draft& draft, const Shifts& shifts)
{
    for (const auto& [id, distance] : shifts) {
        if (distance.isNull())
            continue;
        const QPointF by = distance;
        draft.diagram.shapes.change(id, [by](Shape& shape) { shape.centre += by; });
        draft.changeAnnotation(id, [by](Annotation& annotation) { annotation.bounds.translate(by); });
    }
    for (const Route& route : Collection(draft.diagram.routes)) {
        const Flow* flow = draft.flows.find(route.id);
        const auto from = flow != nullptr ? shifts.find(flow->from) : shifts.end();
        const auto to = flow != nullptr ? shifts.find(flow->to) : shifts.end();
        if (from == shifts.end() || to == shifts.end() || from->second != to->second || from->second.isNull())
            continue;
        Route moved = route;
        moved.translate(from->second);
        draft.diagram.routes.put(std::move(moved));
    }
}

IdSet shiftTogether(Draft& draft, const Ids& ids, QPointF distance)
{
    IdSet moving = movingWith(draft, draft.diagram, ids);
    Shifts shifts;
    for (const std::string& id : moving)
        shifts.emplace(id, distance);
    shift(draft, shifts);
    return moving;
}

void setBounds(Draft& draft, const std::string& id, const QRectF& bounds)
{
    const QRectF before = boundsIn(draft, id);
    if (before == bounds)
        return;
    draft.changeAnnotation(id, [&](Annotation& annotation) { annotation.bounds = bounds; });
    draft.diagram.shapes.change(id, [&](Shape& shape) {
        shape.centre = bounds.center();
        shape.size = bounds.size();
    });
    reseatBoundaries(draft, id, before);
}

void reseatBoundaries(Draft& draft, const std::string& host, const QRectF& before)
{
    const QRectF now = boundsIn(draft, host);
    if (before.isEmpty())
        return;
    for (const Node& node : draft.nodes) {
        if (node.kind != Kind::Boundary || holderOf(node) != host)
            continue;
        draft.diagram.shapes.change(node.id, [&](Shape& shape) {
            const QPointF offset = shape.centre - before.center();
            shape.centre = now.center() + QPointF(offset.x() * now.width() / before.width(),
                                                  offset.y() * now.height() / before.height());
        });
    }
}

void growScopesAround(Draft& draft, const std::string& node)
{
    const Node* inner = draft.nodes.find(node);
    if (inner == nullptr || inner->kind == Kind::Boundary)
        return;
    QRectF held = boundsIn(draft, node);
    for (const std::string& scope : scopesFrom(draft, inner->parent())) {
        const QRectF bounds = boundsIn(draft, scope);
        if (held.isNull() || !isOpenScope(draft, *draft.nodes.find(scope)) || bounds.contains(held))
            return;
        held = bounds | scopeAround(held);
        setBounds(draft, scope, held);
    }
}

void shiftBeyond(Draft& draft, Qt::Orientation direction, double line, double amount, const IdSet& spared)
{
    const bool isAcross = direction == Qt::Horizontal;
    const QPointF distance = isAcross ? QPointF(amount, 0) : QPointF(0, amount);
    const auto isBeyond = [&](QPointF point) { return (isAcross ? point.x() : point.y()) > line; };
    const auto isCut = [&](const QRectF& bounds) {
        return !isBeyond(bounds.topLeft()) && isBeyond(bounds.bottomRight());
    };
    Ids moved;
    Ids stretched;
    const auto sort = [&](const std::string& id, bool stretches) {
        const QRectF bounds = boundsIn(draft, id);
        if (spared.contains(id) || bounds.isNull())
            return;
        if (stretches && isCut(bounds))
            stretched.push_back(id);
        else if (isBeyond(bounds.center()))
            moved.push_back(id);
    };
    Ids closed;
    for (const Node& node : draft.nodes) {
        if (node.kind == Kind::Scope && !isOpenScope(draft, node))
            closed.push_back(node.id);
    }
    // What a collapsed scope hides goes where the scope goes, wherever it lies itself.
    const IdSet folded = familyOf(draft, closed);
    for (const Node& node : draft.nodes) {
        if (node.kind != Kind::Boundary && !folded.contains(node.parent()))
            sort(node.id, isOpenScope(draft, node));
    }
    for (const Annotation& lane : draft.diagram.lanes)
        sort(lane.id, true);
    for (const Annotation& note : draft.diagram.notes)
        sort(note.id, isFrame(note));

    Shifts shifts;
    for (const std::string& id : familyOf(draft, moved))
        shifts.emplace(id, distance);
    const Collection<Route> routes = draft.diagram.routes;
    shift(draft, shifts);
    for (const Route& route : routes) {
        const Flow* flow = draft.flows.find(route.id);
        if (flow == nullptr || (shifts.contains(flow->from) && shifts.contains(flow->to)) ||
            spared.contains(flow->from) || std::ranges::none_of(route.bends, isBeyond))
            continue;
        Route bent = route;
        for (QPointF& bend : bent.bends)
            bend += isBeyond(bend) ? distance : QPointF();
        draft.diagram.routes.put(std::move(bent));
    }
    for (const std::string& id : stretched) {
        const QRectF bounds = boundsIn(draft, id).adjusted(0, 0, distance.x(), distance.y());
        setBounds(draft, id, {bounds.topLeft(), bounds.size().expandedTo({nodeGap, nodeGap})});
    }
}

QRectF freePlace(const Draft& draft, QRectF wanted, const std::string& scope, const Ids& ignored)
{
    const double margin = 2 * gridStep;
    std::vector<QRectF> column;
    for (const Node& node : draft.nodes) {
        const QRectF taken = boundsIn(draft, node.id).adjusted(-margin, -margin, margin, margin);
        if (node.parent() == scope && taken.right() > wanted.left() && taken.left() < wanted.right() &&
            draft.diagram.shapes.contains(node.id) && std::ranges::count(ignored, node.id) == 0)
            column.push_back(taken);
    }
    std::ranges::sort(column, {}, &QRectF::top);
    for (const QRectF& taken : column) {
        if (taken.intersects(wanted))
            wanted.translate(0, std::ceil((taken.bottom() - wanted.top()) / branchPitch) * branchPitch);
    }
    return wanted;
}

} // namespace sluice
