#include "model/edit/Arrange.h"

#include "model/edit/Add.h"
#include "model/edit/Placing.h"

namespace sluice {
namespace {

constexpr QSizeF leastSize(64, 32);

struct Placed {
    std::string id;
    QRectF bounds;
};

/// Those of the ids that can be moved each by itself.
std::vector<Placed> independent(const Draft& draft, const Ids& ids)
{
    std::vector<Placed> found;
    for (const Node* node : headsOf(draft, familyOf(draft, ids))) {
        if (node->kind != Kind::Boundary && draft.diagram.shapes.contains(node->id))
            found.push_back({node->id, boundsIn(draft, node->id)});
    }
    for (const std::string& id : ids) {
        if (const Annotation* note = draft.diagram.notes.find(id))
            found.push_back({id, note->bounds});
    }
    return found;
}

/// Each head takes its family along.
void shiftFamilies(Draft& draft, const Shifts& heads)
{
    Ids ids;
    for (const auto& head : heads)
        ids.push_back(head.first);
    Shifts all = heads;
    for (const std::string& id : familyOf(draft, ids)) {
        const Node* node = draft.nodes.find(id);
        while (node != nullptr && !all.contains(node->id))
            node = draft.nodes.find(holderOf(*node));
        if (node != nullptr)
            all.emplace(id, all.at(node->id));
    }
    shift(draft, all);
    std::ranges::sort(ids);
    for (const std::string& id : ids)
        growScopesAround(draft, id);
}

void becomeKind(Draft& draft, const std::string& id, Kind kind)
{
    if (draft.nodes.find(id)->kind == kind)
        return;
    draft.nodes.change(id, [kind](Node& node) {
        node.kind = kind;
        for (const std::string_view key : {"on", "interrupting"})
            node.keys.remove(key);
        if (const Value cycle = node.keys["every"]; kind == Kind::Catch && !cycle.isNull()) {
            node.keys.set("after", cycle.text().substr(cycle.text().rfind('/') + 1));
            node.keys.remove("every");
        }
    });
    draft.diagram.shapes.change(id, [](Shape& shape) { shape.size = {}; });
}

} // namespace

void moveElements(Project& project, const std::string& workflow, const Ids& ids, QPointF distance)
{
    Draft draft(project, workflow);
    for (const Node* head : headsOf(draft, shiftTogether(draft, ids, distance))) {
        const QRectF host = head->kind == Kind::Boundary ? boundsIn(draft, holderOf(*head)) : QRectF();
        if (!host.isNull())
            draft.diagram.shapes.change(head->id,
                                        [&](Shape& shape) { shape.centre = nearestOnEdge(host, shape.centre); });
        growScopesAround(draft, head->id);
    }
}

void putDown(Project& project, const std::string& workflow, const Ids& ids, QPointF distance, const Drop& drop)
{
    Draft draft(project, workflow);
    if (refuseMoving(draft, ids, drop))
        return;
    shiftTogether(draft, ids, distance);
    const Graph before = draft;
    if (ids.size() == 1 && draft.nodes.contains(ids.front())) {
        const std::string& only = ids.front();
        if (!drop.host.empty()) {
            becomeKind(draft, only, Kind::Boundary);
            attach(draft, only, drop.host, boundsIn(draft, only).center());
            return;
        }
        if (draft.nodes.find(only)->kind == Kind::Boundary)
            becomeKind(draft, only, Kind::Catch);
    }
    IdSet heads;
    for (const Node* head : headsOf(before, familyOf(before, ids))) {
        heads.insert(head->id);
        draft.setNodeKey(head->id, "parent", drop.scope);
        growScopesAround(draft, head->id);
    }
    for (const Node& node : before.nodes) {
        if (node.kind == Kind::Boundary && heads.contains(holderOf(node)) && scopeOf(before, node) != drop.scope)
            draft.setNodeKey(node.id, "parent", drop.scope);
    }
    if (!drop.flow.empty() && ids.size() == 1 && !heads.empty())
        insertOnFlow(draft, drop.flow, ids);
}

void align(Project& project, const std::string& workflow, const Ids& ids, Qt::AlignmentFlag side)
{
    Draft draft(project, workflow);
    const std::vector<Placed> things = independent(draft, ids);
    QRectF all;
    for (const Placed& thing : things)
        all |= thing.bounds;
    const auto anchor = [side](const QRectF& bounds) {
        if (side == Qt::AlignHCenter || side == Qt::AlignVCenter)
            return bounds.center();
        return side == Qt::AlignLeft || side == Qt::AlignTop ? bounds.topLeft() : bounds.bottomRight();
    };
    Shifts shifts;
    for (const Placed& thing : things) {
        const QPointF way = anchor(all) - anchor(thing.bounds);
        shifts[thing.id] = (side & Qt::AlignHorizontal_Mask) != 0 ? QPointF(way.x(), 0) : QPointF(0, way.y());
    }
    shiftFamilies(draft, shifts);
}

void distribute(Project& project, const std::string& workflow, const Ids& ids, Qt::Orientation direction)
{
    Draft draft(project, workflow);
    std::vector<Placed> things = independent(draft, ids);
    if (things.size() < 3)
        return;
    const QPointF axis = direction == Qt::Horizontal ? QPointF(1, 0) : QPointF(0, 1);
    const auto along = [axis](QPointF point) { return QPointF::dotProduct(point, axis); };
    const auto length = [&](const Placed& thing) { return along(thing.bounds.bottomRight() - thing.bounds.topLeft()); };
    std::ranges::stable_sort(things, {}, [&](const Placed& thing) { return along(thing.bounds.center()); });
    double next = along(things.front().bounds.topLeft());
    double free = along(things.back().bounds.bottomRight()) - next;
    for (const Placed& thing : things)
        free -= length(thing);
    Shifts shifts;
    for (const Placed& thing : things) {
        shifts[thing.id] = axis * std::round(next - along(thing.bounds.topLeft()));
        next += length(thing) + free / double(things.size() - 1);
    }
    shiftFamilies(draft, shifts);
}

void makeSpace(Project& project, const std::string& workflow, Qt::Orientation direction, double line, double amount)
{
    Draft draft(project, workflow);
    if (amount != 0)
        shiftBeyond(draft, direction, line, amount);
}

bool isResizable(const Graph& graph, const Diagram& diagram, const std::string& id)
{
    const Node* node = graph.nodes.find(id);
    if (node == nullptr)
        return diagram.lanes.contains(id) || diagram.notes.contains(id);
    const Shape* shape = diagram.shapes.find(id);
    return shape != nullptr && !shape->isCollapsed && (describe(node->kind).isActivity() || node->kind == Kind::Table);
}

void resize(Project& project, const std::string& workflow, const std::string& id, const QRectF& bounds)
{
    Draft draft(project, workflow);
    if (!isResizable(draft, draft.diagram, id))
        return;
    const QRectF before = boundsIn(draft, id);
    QRectF next(bounds.topLeft(), bounds.size().expandedTo(leastSize));
    if (bounds.right() == before.right())
        next.moveRight(before.right());
    if (bounds.bottom() == before.bottom())
        next.moveBottom(before.bottom());
    for (const Node& node : draft.nodes) {
        if (node.kind != Kind::Boundary && node.parent() == id && draft.diagram.shapes.contains(node.id))
            next |= boundsIn(draft, node.id).adjusted(-gridStep, -gridStep, gridStep, gridStep);
    }
    if (draft.diagram.lanes.contains(id)) {
        Ids above;
        Ids below;
        for (const Annotation& lane : Collection(draft.diagram.lanes)) {
            if (lane.id == id || lane.bounds.left() != before.left() || lane.bounds.right() != before.right())
                continue;
            (lane.bounds.top() < before.top() ? above : below).push_back(lane.id);
            setBounds(draft, lane.id, {next.left(), lane.bounds.top(), next.width(), lane.bounds.height()});
        }
        shiftTogether(draft, above, {0, next.top() - before.top()});
        shiftTogether(draft, below, {0, next.bottom() - before.bottom()});
    }
    setBounds(draft, id, next);
    growScopesAround(draft, id);
}

void setCollapsed(Project& project, const std::string& workflow, const std::string& scope, bool isCollapsed)
{
    Draft draft(project, workflow);
    const Node* node = draft.nodes.find(scope);
    const Shape* shape = draft.diagram.shapes.find(scope);
    if (node == nullptr || node->kind != Kind::Scope || shape == nullptr || shape->isCollapsed == isCollapsed)
        return;
    const QRectF before = boundsIn(draft, scope);
    draft.diagram.shapes.change(scope, [&](Shape& changed) { changed.isCollapsed = isCollapsed; });
    reseatBoundaries(draft, scope, before);

    const QRectF now = boundsIn(draft, scope);
    const auto isCovered = [&](const Node& other) {
        return &other != node && other.kind != Kind::Boundary && other.parent() == node->parent() &&
               now.intersects(boundsIn(draft, other.id));
    };
    if (!isCollapsed && std::ranges::any_of(draft.nodes, isCovered)) {
        // Neighbours have closed in, so it opens to the right and pushes them aside.
        const IdSet family = familyOf(draft, {scope});
        shiftBeyond(draft, Qt::Horizontal, before.left(), now.width() - before.width(), family);
        shiftTogether(draft, {scope}, {before.left() - now.left(), 0});
    }
    growScopesAround(draft, scope);
}

} // namespace sluice
