#include "model/geometry/Pools.h"
#include "model/geometry/layout/Arrange.h"
#include "model/geometry/layout/Arrangement.h"

namespace sluice::layout {
namespace {

/// A node stays in the lane that it is in. One without a place goes with the node before it.
Indices lanesOfTopLevel(const Cast& cast)
{
    if (cast.lanes.empty())
        return {};
    Indices laneOf(cast.members.size(), none);
    Indices known;
    for (std::size_t lane = 0; lane < cast.lanes.size(); ++lane) {
        for (const Value& id : cast.lanes[lane]->keys[unplacedKey].items()) {
            if (const std::size_t node = cast.graph.nodes.positionOf(id.text()); node < laneOf.size())
                laneOf[known.emplace_back(node)] = lane;
        }
    }
    for (std::size_t node = 0; node < laneOf.size(); ++node) {
        if (const Shape* shape = cast.shape(cast.carrierOf(node))) {
            laneOf[node] = cast.laneAt(shape->centre.y());
            known.push_back(node);
        }
    }
    for (std::size_t at = 0; at < known.size(); ++at) {
        for (const std::size_t flow : cast.members[known[at]].outgoing) {
            if (const std::size_t next = cast.ends[flow].to; laneOf[next] == none) {
                laneOf[next] = laneOf[known[at]];
                known.push_back(next);
            }
        }
    }
    Indices lanes;
    for (const std::size_t node : cast.topLevel)
        lanes.push_back(laneOf[node] == none ? 0 : laneOf[node]);
    return lanes;
}

/// Notes on no node stay where they are, unless that is now taken: those go in a row above.
void clearLooseNotes(const Cast& cast, const QRectF& taken, Diagram& diagram)
{
    QRectF all = taken;
    std::vector<Annotation> displaced;
    for (const Annotation& note : cast.diagram.notes) {
        if (cast.graph.nodes.contains(subjectOf(note)) || isFrame(note))
            continue;
        if (note.bounds.isEmpty() || isUnplaced(note) || overlap(note.bounds, grown(taken, metrics::grid)))
            displaced.push_back(note);
        else
            all |= note.bounds;
    }
    double x = taken.left();
    for (Annotation& note : displaced) {
        if (note.bounds.isEmpty())
            note.bounds.setSize(metrics::noteSize);
        note.bounds.moveBottomLeft({x, all.top() - metrics::stub});
        x = note.bounds.right() + metrics::stub;
        diagram.notes.put(std::move(note));
    }
}

void fitPool(const QRectF& contents, Diagram& diagram)
{
    QRectF inside = diagram.lanes.empty() ? grown(contents, metrics::stub) : QRectF();
    for (const Annotation& lane : diagram.lanes)
        inside |= lane.bounds;
    for (Annotation note : Collection(diagram.notes)) {
        if (!isOwnPool(note))
            continue;
        note.bounds = inside.adjusted(-metrics::laneHeader, 0, 0, 0);
        note.keys.remove("vertical");
        diagram.notes.put(std::move(note));
    }
}

} // namespace

Diagram arrangeWhole(const Cast& cast, const std::stop_token& stop)
{
    if (cast.topLevel.empty())
        return cast.diagram;
    Arrangement arrangement(cast, stop);
    Arrangement::Group& group = arrangement.add(cast.topLevel, lanesOfTopLevel(cast));
    Diagram diagram = cast.diagram;
    if (cast.lanes.empty()) {
        // The first node stays where it was, so the view does not jump.
        const Shape* first = cast.shape(group.first);
        group.origin = onGrid(first ? first->centre - group.start : -group.bounds.topLeft());
    } else {
        const QPointF corner = cast.lanes.front()->bounds.topLeft();
        group.origin = onGrid(corner + QPointF(metrics::laneHeader + 2 * metrics::grid - group.bounds.left(), 0));
        const double right = roundedUp(group.origin.x() + group.bounds.right() + metrics::stub, metrics::grid);
        for (std::size_t at = 0; at < cast.lanes.size(); ++at) {
            Annotation lane = *cast.lanes[at];
            lane.bounds = {QPointF(corner.x(), group.origin.y() + group.laneTops[at]),
                           QPointF(right, group.origin.y() + group.laneTops[at + 1])};
            lane.keys.remove(unplacedKey);
            diagram.lanes.put(std::move(lane));
        }
    }
    clearLooseNotes(cast, group.bounds.translated(group.origin), diagram);
    fitPool(group.bounds.translated(group.origin), diagram);
    diagram = arrangement.applyTo(std::move(diagram));
    for (const Annotation& note : cast.diagram.notes) {
        if (isUnplaced(note) && !note.keys["blackBox"].isTrue())
            diagram.notes.change(note.id, [](Annotation& placed) { placed.keys.remove(unplacedKey); });
    }
    return diagram;
}

} // namespace sluice::layout
