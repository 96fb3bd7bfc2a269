#include "model/edit/Add.h"

#include "model/edit/Defaults.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Links.h"
#include "model/edit/Names.h"
#include "model/edit/Placing.h"
#include "model/edit/Pools.h"
#include "model/geometry/Pools.h"

namespace sluice {
namespace {

std::string addNote(Draft& draft, Map keys, QPointF at)
{
    std::string id = draft.freshId(keys.contains("kind") ? keys["kind"].text() : "note");
    const QRectF bounds = centredAt(at, usualSize(keys));
    draft.diagram.notes.put({id, bounds, std::move(keys)});
    return id;
}

/// The first lane takes in what is there, or fills the pool. Later ones go below the others, and the pool grows.
std::string addLane(Draft& draft, Map keys, QPointF at)
{
    QRectF taken;
    for (const Annotation& lane : draft.diagram.lanes)
        taken |= lane.bounds;
    QRectF bounds(taken.bottomLeft(), QSizeF(taken.width(), metrics::laneSize.height()));
    const Annotation* pool = ownPoolOf(draft.diagram);
    if (pool != nullptr && taken.isNull()) {
        bounds = pool->bounds.adjusted(metrics::laneHeader, 0, 0, 0);
    } else if (pool != nullptr) {
        draft.changeAnnotation(std::string(pool->id), [&](Annotation& grows) { grows.bounds |= bounds; });
    } else if (taken.isNull()) {
        for (const Shape& shape : draft.diagram.shapes)
            taken |= boundsIn(draft, shape.id);
        taken = taken.isNull() ? centredAt(at, metrics::laneSize) : taken + QMarginsF(80, 48, 48, 48);
        bounds = {taken.topLeft(), taken.size().expandedTo({metrics::laneSize.width(), 0})};
    }
    std::string id = draft.freshId("lane");
    draft.diagram.lanes.put({id, bounds, std::move(keys)});
    return id;
}

std::string addNode(Project& project, Draft& draft, Kind kind, Map keys, bool isCopy, const Drop& drop)
{
    Node node{draft.freshId(kind == Kind::Unknown ? "node" : describe(kind).name), kind, std::move(keys)};
    if (const std::string name = node["name"].text(); isCopy && !name.empty())
        node.keys.set("name", NameGiver::ofNodes(draft).take(name));
    if (const Value profile = entryNamed(project["profiles"], node["profile"].text());
        isCopy && kind == Kind::Generic && !profile.isNull())
        node.keys.set("profile", adoptProfile(project, profile));
    supplyDefaults(project, node);
    if (!drop.scope.empty())
        node.keys.set("parent", drop.scope);
    draft.diagram.shapes.put({node.id, drop.at});
    draft.nodes.put(node);
    return node.id;
}

Ids addUnconnected(Project& project, Draft& draft, const Stencil& stencil, Drop drop)
{
    if (!drop.host.empty()) {
        Map keys = stencil.keys;
        // A person is more often late than in error.
        if (!keys.contains("event") &&
            (stencil.kind == Kind::Catch || draft.nodes.find(drop.host)->kind == Kind::Manual))
            keys.set("event", "timer");
        const std::string id = addNode(project, draft, Kind::Boundary, std::move(keys), stencil.isCopy, drop);
        attach(draft, id, drop.host, drop.at);
        return {id};
    }
    if (stencil.kind != Kind::Split && stencil.kind != Kind::Join)
        return {addNode(project, draft, stencil.kind, stencil.keys, stencil.isCopy, drop)};

    const std::string& wanted = stencil.keys["pair"].text();
    const std::string pair = NameGiver::ofPairs(draft).take(wanted.empty() ? "pair 1" : wanted);
    Ids halves;
    for (const Kind kind : {Kind::Split, Kind::Join}) {
        Map keys = kind == Kind::Split ? stencil.keys : stencil.joinKeys;
        keys.set("pair", pair);
        halves.push_back(addNode(project, draft, kind, std::move(keys), stencil.isCopy, drop));
        drop.at.rx() += pairSpan;
    }
    addFlow(draft, halves.front(), halves.back());
    return halves;
}

Ids settled(Draft& draft, Ids ids)
{
    for (const std::string& id : ids)
        growScopesAround(draft, id);
    return ids;
}

QRectF boundsOfAll(const Draft& draft, const Ids& ids)
{
    QRectF all;
    for (const std::string& id : ids)
        all |= boundsIn(draft, id);
    return all;
}

/// Chips and ports take up some of the way out of a gateway, and its flows need room to fan out.
double gapBehind(const Node& node)
{
    if (node.kind == Kind::Expression)
        return 3 * nodeGap;
    return describe(node.kind).figure == KindDescription::Figure::Gateway ? 1.5 * nodeGap : nodeGap;
}

/// Moves `next`, and all that lies past it, clear of the chain.
void clearWayTo(Draft& draft, const Ids& chain, const std::string& next)
{
    const QRectF ahead = boundsIn(draft, next);
    const double lacking =
        boundsOfAll(draft, chain).right() + gapBehind(*draft.nodes.find(chain.back())) - ahead.left();
    if (!ahead.isNull() && lacking > gridStep)
        shiftBeyond(draft, Qt::Horizontal, ahead.left() - 1, onGrid(lacking), familyOf(draft, chain));
}

QPointF freeSeatOn(const Draft& draft, const std::string& host)
{
    const auto seated = std::ranges::count_if(
        draft.nodes, [&](const Node& node) { return node.kind == Kind::Boundary && holderOf(node) == host; });
    return boundaryPosition(boundsIn(draft, host), std::size_t(seated), std::size_t(seated) + 1);
}

/// Stands the chain behind `source`, or below it if it hangs from there.
void placeBehind(Draft& draft, const Node& source, const Ids& chain, bool hangsBelow)
{
    const QRectF from = boundsIn(draft, source.id);
    const QRectF now = boundsOfAll(draft, chain);
    QRectF wanted = now;
    wanted.moveCenter(from.center());
    if (!hangsBelow)
        wanted.moveLeft(from.right() + gapBehind(source));
    if (hangsBelow || source.kind == Kind::Boundary)
        wanted.moveTop(from.bottom() + (hangsBelow ? 1.5 : 0.75) * nodeGap);
    if (!hangsBelow)
        wanted.moveCenter({onGrid(wanted.center().x()), wanted.center().y()});
    shiftTogether(draft, chain, freePlace(draft, wanted, scopeOf(draft, source), chain).center() - now.center());
}

Ids addOnFlow(Project& project, Draft& draft, const Stencil& stencil, const std::string& flow, QPointF at)
{
    const std::string scope = scopeOf(draft, *draft.nodes.find(draft.flows.find(flow)->from));
    Ids ids = addUnconnected(project, draft, stencil, {at, scope});
    insertOnFlow(draft, flow, ids);
    return settled(draft, std::move(ids));
}

Ids appendOnFlow(Project& project, Draft& draft, const Stencil& stencil, const Flow& flow)
{
    const QRectF from = boundsIn(draft, flow.from);
    const QRectF to = boundsIn(draft, flow.to);
    if (to.left() < from.right())
        return addOnFlow(project, draft, stencil, flow.id, (from.center() + to.center()) / 2);
    // A flow runs level with its target where it fans out, and with its source where it fans in.
    const double level = (draft.flowsFrom(flow.from).size() > 1 ? to : from).center().y();
    return addOnFlow(project, draft, stencil, flow.id, {onGrid(from.right()), level});
}

/// A note, a lane or one of BPMN's other figures. Of a new pool's workflow, this one has nothing.
Ids addFigure(Project& project, const std::string& workflow, const Stencil& stencil, QPointF at)
{
    if (stencil.keys["kind"].text() == "pool") {
        const Endpoint pool = addPool(project, workflow, stencil.keys["blackBox"].isTrue());
        return pool.workflow == workflow ? Ids{pool.id} : Ids();
    }
    const bool isLane = stencil.form == Stencil::Form::Lane;
    Ids ids;
    {
        Draft draft(project, workflow);
        ids = {(isLane ? addLane : addNote)(draft, stencil.keys, at)};
    }
    if (isLane)
        makeRoomForPool(project, workflow);
    return ids;
}

/// A note is tied to the node, a group lies around it, and data is what it writes.
Ids appendFigure(Project& project, const std::string& workflow, const std::string& source, Stencil stencil,
                 std::optional<QPointF> at)
{
    const Workflow& graph = *project.workflows.find(workflow);
    const QRectF bounds = boundsIn(graph, project.diagramOf(workflow), source);
    const std::string kind = stencil.keys["kind"].text();
    const bool isTied = stencil.form == Stencil::Form::Note && graph.nodes.contains(source);
    if (isTied && kind.empty())
        stencil.keys.set("on", source);
    const QPointF above =
        bounds.topRight() + QPointF(usualSize(stencil.keys).width() / 2 + 16, -metrics::noteSize.height());
    Ids ids = addFigure(project, workflow, stencil, at.value_or(kind == "group" ? bounds.center() : onGrid(above)));
    if (isTied && (kind == "data" || kind == "store"))
        addLink(project, {workflow, source}, {workflow, ids.front()});
    return ids;
}

Ids addAtDrop(Project& project, const std::string& workflow, const Stencil& stencil, const Drop& drop)
{
    if (stencil.form != Stencil::Form::Node && project.workflows.contains(workflow))
        return addFigure(project, workflow, stencil, drop.at);
    Draft draft(project, workflow);
    if (!project.workflows.contains(workflow) || refuseAdding(draft, stencil, drop))
        return {};
    if (!drop.flow.empty())
        return addOnFlow(project, draft, stencil, drop.flow, drop.at);
    return settled(draft, addUnconnected(project, draft, stencil, drop));
}

Ids addBehind(Project& project, const std::string& workflow, const std::string& source, const Stencil& stencil,
              std::optional<QPointF> at, const Value& port)
{
    if (stencil.form != Stencil::Form::Node && project.workflows.contains(workflow))
        return appendFigure(project, workflow, source, stencil, at);
    Draft draft(project, workflow);
    if (!project.workflows.contains(workflow) || refuseAppending(draft, source, stencil))
        return {};
    if (const Flow* flow = draft.flows.find(source))
        return appendOnFlow(project, draft, stencil, Flow(*flow));
    if (stencil.kind == Kind::Boundary)
        return addUnconnected(project, draft, stencil, {freeSeatOn(draft, source), {}, source});

    const Node from = *draft.nodes.find(source);
    const std::vector<Flow> exits = draft.flowsFrom(source);
    const Node* ownJoin = from.kind == Kind::Split ? otherHalf(draft, from) : nullptr;
    const bool passes = !at && passesThrough({{}, stencil.kind, stencil.keys}) && stencil.kind != Kind::Event;
    for (const Flow& exit : exits) {
        const Node* next = draft.nodes.find(exit.to);
        const bool endsBranch = ownJoin != nullptr
                                    ? next == ownJoin
                                    : exits.size() == 1 && next != nullptr && next->kind == Kind::Join &&
                                          (describe(from.kind).leavesByConditions || from.kind == Kind::Expression);
        if (passes && endsBranch)
            return appendOnFlow(project, draft, stencil, exit);
    }

    const std::string join = ownJoin != nullptr && passes ? ownJoin->id : "";
    const Ids ids = addUnconnected(project, draft, stencil, {at.value_or(QPointF()), scopeOf(draft, from)});
    const bool isTable = stencil.kind == Kind::Table;
    if (!at)
        placeBehind(draft, from, ids, isTable);
    addFlow(draft, isTable ? ids.front() : source, isTable ? source : ids.front(), port);
    if (!join.empty() && !refuseFlow(draft, ids.back(), join)) {
        addFlow(draft, ids.back(), join);
        clearWayTo(draft, ids, join);
    }
    return settled(draft, ids);
}

} // namespace

Ids add(Project& project, const std::string& workflow, const Stencil& stencil, const Drop& drop)
{
    Ids ids = addAtDrop(project, workflow, stencil, drop);
    if (!ids.empty())
        growPool(project, workflow);
    return ids;
}

Ids append(Project& project, const std::string& workflow, const std::string& source, const Stencil& stencil,
           std::optional<QPointF> at, const Value& port)
{
    Ids ids = addBehind(project, workflow, source, stencil, at, port);
    if (!ids.empty())
        growPool(project, workflow);
    return ids;
}

void attach(Draft& draft, const std::string& boundary, const std::string& host, QPointF at)
{
    draft.setNodeKey(boundary, "on", host);
    draft.setNodeKey(boundary, "parent", draft.nodes.find(host)->parent());
    const QPointF seat = nearestOnEdge(boundsIn(draft, host), at);
    draft.diagram.shapes.change(boundary, [seat](Shape& shape) { shape.centre = seat; });
}

void insertOnFlow(Draft& draft, const std::string& flow, const Ids& chain)
{
    const Flow cut = *draft.flows.find(flow);
    interpose(draft, flow, chain.front(), chain.back());
    const QRectF from = boundsIn(draft, cut.from);
    if (boundsIn(draft, cut.to).left() < from.right())
        return;
    const double lacking = from.right() + gapBehind(*draft.nodes.find(cut.from)) - boundsOfAll(draft, chain).left();
    if (lacking > gridStep)
        shiftTogether(draft, chain, {onGrid(lacking), 0});
    clearWayTo(draft, chain, cut.to);
}

} // namespace sluice
