#include "model/geometry/layout/Arrange.h"
#include "model/geometry/layout/Arrangement.h"
#include "model/geometry/layout/Partition.h"

#include <map>
#include <ranges>

namespace sluice::layout {
namespace {

/// Finds room for groups among the nodes that stay where they are.
class FreeSpace {
public:
    FreeSpace(const Cast& cast, const Diagram& diagram, const std::vector<bool>& moves)
        : m_cast(cast), m_bounds(moves.size()), m_siblings(moves.size() + 1)
    {
        for (const std::size_t node : cast.nesting.outsideIn) {
            const Shape* shape = diagram.shapes.find(cast.node(node).id);
            if (moves[node] || !shape)
                continue;
            // The children of a collapsed scope keep their places for when it is expanded.
            m_bounds[node] = boundsOf(cast.node(node).kind, *shape);
            take(cast.nesting.parents[node], m_bounds[node] | cast.labelOf(node, m_bounds).bounds);
        }
        for (const Annotation& note : diagram.notes) {
            const std::size_t on = cast.graph.nodes.positionOf(note.keys["on"].text());
            if (!isFrame(note) && (on == moves.size() || !moves[on]))
                take(on == moves.size() ? none : cast.nesting.parents[on], note.bounds);
        }
    }

    /// Null for a node that moves.
    const QRectF& boundsOfFixed(std::size_t node) const { return m_bounds[node]; }
    const QRectF& taken(std::size_t parent) { return siblingsIn(parent).all; }

    /// Moves a group from its origin to the nearest free place that is below it or to its right.
    void settle(Arrangement::Group& group, std::size_t parent)
    {
        const QRectF wish = group.bounds.translated(group.origin);
        const QPointF down = pushed(wish, parent, Side::Bottom);
        const QPointF right = pushed(wish, parent, Side::Right);
        const bool keepsLane = parent != none || m_cast.lanes.empty() ||
                               wish.bottom() + down.y() <= m_cast.lanes[m_cast.laneAt(wish.top())]->bounds.bottom();
        // Further along a row, a group would seem to follow the nodes that it was pushed past.
        group.origin += keepsLane && down.y() <= 3 * right.x() ? down : right;
        take(parent, group.bounds.translated(group.origin));
    }

private:
    struct Siblings {
        Obstacles obstacles;
        QRectF all;
    };

    Siblings& siblingsIn(std::size_t parent) { return parent == none ? m_siblings.back() : m_siblings[parent]; }

    void take(std::size_t parent, const QRectF& box)
    {
        siblingsIn(parent).obstacles.add(box);
        siblingsIn(parent).all |= box;
    }

    QPointF pushed(const QRectF& wish, std::size_t parent, Side side)
    {
        constexpr int mostPushes = 24;
        const Siblings& siblings = siblingsIn(parent);
        QPointF shift;
        for (int pushes = 0; const auto box = siblings.obstacles.find(grown(wish.translated(shift), metrics::grid));
             ++pushes) {
            const QPointF past = (pushes < mostPushes ? *box : siblings.all).bottomRight() - wish.topLeft();
            if (side == Side::Bottom)
                shift.setY(roundedUp(past.y() + 2 * metrics::grid, metrics::grid));
            else
                shift.setX(roundedUp(past.x() + 2 * metrics::stub, metrics::grid));
        }
        return shift;
    }

    const Cast& m_cast;
    std::vector<QRectF> m_bounds;
    /// By parent; the top level is last.
    std::vector<Siblings> m_siblings;
};

/// Marks all that the marked nodes hold and carry, and returns the outermost of them.
Indices spreadInward(const Cast& cast, std::vector<bool>& moves)
{
    Indices roots;
    for (const std::size_t node : cast.nesting.outsideIn) {
        const std::size_t parent = cast.nesting.parents[node];
        if (cast.carrierOf(node) != node)
            moves[node] = moves[cast.carrierOf(node)];
        else if (parent != none && moves[parent])
            moves[node] = true;
        else if (moves[node])
            roots.push_back(node);
    }
    std::ranges::sort(roots);
    return roots;
}

QRectF expandedBounds(Kind kind, Shape shape)
{
    shape.isCollapsed = false;
    return boundsOf(kind, shape);
}

/// Adds to a collection in one go, since each single addition takes time for the whole.
void addShapes(Diagram& diagram, std::vector<Shape> added)
{
    if (added.empty())
        return;
    added.insert(added.begin(), diagram.shapes.begin(), diagram.shapes.end());
    diagram.shapes = Collection(std::move(added));
}

/// Makes the marked scopes, and those around them, enclose their children. One without a shape gets it here.
void encloseChildren(const Cast& cast, std::vector<bool> isMarked, Diagram& diagram)
{
    std::vector<QRectF> contents(isMarked.size());
    std::vector<Shape> added;
    for (const std::size_t node : cast.nesting.outsideIn | std::views::reverse) {
        const Node& keys = cast.node(node);
        const Shape* old = diagram.shapes.find(keys.id);
        QRectF bounds = old ? boundsOf(keys.kind, *old) : QRectF();
        const QRectF frame = old ? expandedBounds(keys.kind, *old) : QRectF();
        const bool grows = isMarked[node] && !contents[node].isNull() && !frame.contains(contents[node]);
        if (grows && !(old && old->isCollapsed)) {
            bounds = frame | scopeAround(contents[node]);
            Shape shape{keys.id, bounds.center(), bounds.size()};
            old ? diagram.shapes.put(std::move(shape)) : added.push_back(std::move(shape));
        }
        if (const std::size_t parent = cast.nesting.parents[node]; parent != none) {
            contents[parent] |= bounds;
            isMarked[parent] = isMarked[parent] || grows;
        }
    }
    addShapes(diagram, std::move(added));
}

void seatMissingBoundaries(const Cast& cast, Diagram& diagram)
{
    std::vector<Shape> added;
    for (std::size_t host = 0; host < cast.members.size(); ++host) {
        const Indices& events = cast.members[host].boundaries;
        const QRectF bounds = events.empty() ? QRectF() : boundsOf(cast.graph, diagram, cast.node(host).id);
        for (std::size_t at = 0; at < events.size() && !bounds.isNull(); ++at) {
            if (!cast.shape(events[at]))
                added.push_back({cast.node(events[at]).id, boundaryPosition(bounds, at, events.size())});
        }
    }
    addShapes(diagram, std::move(added));
}

/// Those of the roots that flows connect, within one parent.
std::map<std::size_t, Indices> connectedGroups(const Cast& cast, const Indices& roots, const std::vector<bool>& moves)
{
    Partition partition(moves.size());
    for (const auto [from, to] : cast.ends) {
        if (from != none && moves[from] && moves[to] && cast.nesting.parents[from] == cast.nesting.parents[to])
            partition.unite(cast.carrierOf(from), cast.carrierOf(to));
    }
    std::map<std::size_t, Indices> groups;
    for (const std::size_t root : roots)
        groups[partition.setOf(root)].push_back(root);
    return groups;
}

/// Behind a node that leads into the group, else before one that it leads to, else below all.
QPointF originNearNeighbours(const Cast& cast, const Indices& nodes, const Arrangement::Group& group, FreeSpace& space)
{
    const std::size_t parent = cast.nesting.parents[nodes.front()];
    for (const bool isBehind : {true, false}) {
        for (const std::size_t node : nodes) {
            for (const std::size_t flow : isBehind ? cast.members[node].incoming : cast.members[node].outgoing) {
                const std::size_t other = isBehind ? cast.ends[flow].from : cast.ends[flow].to;
                const QRectF& near = space.boundsOfFixed(other);
                if (near.isNull() || cast.nesting.parents[other] != parent)
                    continue;
                const double x = isBehind ? near.right() + 2 * metrics::stub - group.bounds.left()
                                          : near.left() - 2 * metrics::stub - group.bounds.right();
                const double drop = cast.carrierOf(other) == other ? 0 : 4 * metrics::grid;
                return {std::round(x), near.center().y() + drop - group.start.y()};
            }
        }
    }
    const QRectF& taken = space.taken(parent);
    if (taken.isNull() && parent != none) {
        const QRectF frame = space.boundsOfFixed(parent);
        return frame.topLeft() - scopeAround(group.bounds).topLeft();
    }
    return onGrid(taken.bottomLeft() + QPointF(0, 2 * metrics::stub) - group.bounds.topLeft());
}

} // namespace

Diagram arrangeChosen(const Cast& cast, const std::vector<std::string>& ids, const std::stop_token& stop)
{
    std::vector<bool> moves(cast.members.size());
    for (const std::string& id : ids) {
        if (const std::size_t node = cast.graph.nodes.positionOf(id); node < moves.size())
            moves[node] = true;
    }
    while (true) {
        const Indices roots = spreadInward(cast, moves);
        if (std::ranges::all_of(cast.topLevel, [&](std::size_t node) { return moves[node]; }))
            return arrangeWhole(cast, stop);
        std::map<std::pair<std::size_t, std::size_t>, Indices> byPlace;
        for (const std::size_t root : roots) {
            const std::size_t parent = cast.nesting.parents[root];
            const Shape* shape = cast.shape(root);
            byPlace[{parent, shape && parent == none ? cast.laneAt(shape->centre.y()) : 0}].push_back(root);
        }
        Arrangement arrangement(cast, stop);
        FreeSpace space(cast, cast.diagram, moves);
        bool hasOutgrownScope = false;
        for (const auto& [place, nodes] : byPlace) {
            const std::size_t parent = place.first;
            Arrangement::Group& group = arrangement.add(nodes);
            const Shape* first = cast.shape(group.first);
            group.origin = first ? first->centre - group.start : originNearNeighbours(cast, nodes, group, space);
            space.settle(group, parent);
            if (parent != none && !space.boundsOfFixed(parent).contains(group.bounds.translated(group.origin))) {
                moves[parent] = true;
                hasOutgrownScope = true;
            }
        }
        if (!hasOutgrownScope)
            return arrangement.applyTo(cast.diagram);
    }
}

Diagram arrangeMissing(const Cast& cast, const std::stop_token& stop)
{
    const auto missingIn = [&cast](const Diagram& diagram) {
        std::vector<bool> isMissing;
        for (const Node& node : cast.graph.nodes)
            isMissing.push_back(!diagram.shapes.contains(node.id));
        return isMissing;
    };
    std::vector<bool> moves = missingIn(cast.diagram);
    if (std::ranges::count(moves, false) == 0)
        return arrangeWhole(cast, stop);
    Diagram diagram = cast.diagram;
    encloseChildren(cast, moves, diagram);
    seatMissingBoundaries(cast, diagram);
    moves = missingIn(diagram);

    const Indices roots = spreadInward(cast, moves);
    Arrangement arrangement(cast, stop);
    FreeSpace space(cast, diagram, moves);
    std::vector<bool> hasNewChildren(moves.size());
    for (const auto& [leader, nodes] : connectedGroups(cast, roots, moves)) {
        const std::size_t parent = cast.nesting.parents[nodes.front()];
        Arrangement::Group& group = arrangement.add(nodes);
        group.origin = originNearNeighbours(cast, nodes, group, space);
        space.settle(group, parent);
        if (parent != none)
            hasNewChildren[parent] = true;
    }
    diagram = arrangement.applyTo(std::move(diagram));
    encloseChildren(cast, std::move(hasNewChildren), diagram);
    return diagram;
}

} // namespace sluice::layout
