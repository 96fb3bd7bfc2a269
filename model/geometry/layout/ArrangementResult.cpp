#include "model/geometry/Passage.h"
#include "model/geometry/layout/Arrangement.h"

#include <ranges>

namespace sluice::layout {
namespace {

/// Lets a way meet its ends from above or below, where that is clear and saves two corners.
class Straightener {
public:
    Straightener(const Obstacles& obstacles, std::size_t nodeCount) : m_obstacles(obstacles), m_uses(2 * nodeCount) {}

    Path pathOf(Way way, Cast::Ends nodes, const FlowEnd& from, const FlowEnd& to)
    {
        const Passage passage(from, to, m_obstacles);
        const double track = way.head.back().y();
        const auto straighten = [&](Path& part, const FlowEnd& end, std::size_t node, Use use) {
            const Side side = track < end.bounds.center().y() ? Side::Top : Side::Bottom;
            const QPointF edge = middleOf(end.bounds, side);
            Use& taken = m_uses[2 * node + (side == Side::Top ? 0 : 1)];
            if (!end.allows(side) || (track - edge.y()) * outward(side).y() < metrics::grid ||
                (taken != Use::None && taken != use))
                return;
            Path upright{edge, {edge.x(), track}};
            if (use == Use::Entry)
                std::ranges::reverse(upright);
            std::swap(part, upright);
            if (std::abs(way.head.back().x() - way.tail.front().x()) >= metrics::stub && passage.isClear(whole(way)))
                taken = use;
            else
                std::swap(part, upright);
        };
        if (way.isDetour)
            straighten(way.tail, to, nodes.to, Use::Entry);
        if (way.isDetour || from.side == Side::Bottom)
            straighten(way.head, from, nodes.from, Use::Exit);
        return whole(way);
    }

private:
    enum class Use : std::uint8_t { None, Exit, Entry };

    static Path whole(const Way& way)
    {
        Path path = way.head;
        path.insert(path.end(), way.tail.begin(), way.tail.end());
        return simplified(path);
    }

    const Obstacles& m_obstacles;
    /// Of each node's top and bottom, so that no two flows run against each other there.
    std::vector<Use> m_uses;
};

} // namespace

Diagram Arrangement::applyTo(Diagram diagram)
{
    for (Group& group : m_groups | std::views::reverse) {
        if (group.scope != none)
            group.origin += m_groups[m_groupOf[group.scope]].origin + m_bounds[group.scope].center();
    }
    for (std::size_t at = 0; at < m_notes.size(); ++at) {
        if (const NotePlace& place = m_notes[at]; place.group != none) {
            diagram.notes.change(m_cast.diagram.notes[at].id, [&](Annotation& note) {
                note.bounds = place.bounds.translated(m_groups[place.group].origin);
            });
        }
    }
    diagram.shapes = shapesFor(diagram);
    diagram.routes = routesFor(diagram);
    return diagram;
}

Collection<Shape> Arrangement::shapesFor(const Diagram& diagram)
{
    // Changing those that exist keeps the others shared, which lets views skip them.
    Collection<Shape> shapes = diagram.shapes;
    std::vector<Shape> added;
    for (std::size_t at = 0; at < m_bounds.size(); ++at) {
        throwIfStopped(m_stop);
        const Node& node = m_cast.node(at);
        const Shape* old = diagram.shapes.find(node.id);
        if (m_groupOf[at] == none) {
            m_bounds[at] = old ? boundsOf(node.kind, *old) : QRectF();
            continue;
        }
        m_bounds[at].translate(m_groups[m_groupOf[at]].origin);
        Shape shape = old ? *old : Shape{node.id};
        shape.centre = m_bounds[at].center();
        shape.label = {};
        if (shape.isCollapsed && m_scopeSizes[at].isValid())
            shape.size = m_scopeSizes[at];
        else if (m_bounds[at].size() != boundsOf(node.kind, shape).size())
            shape.size = m_bounds[at].size();
        if (!old)
            added.push_back(std::move(shape));
        else if (shape != *old)
            shapes.put(std::move(shape));
    }
    if (added.empty())
        return shapes;
    added.insert(added.begin(), shapes.begin(), shapes.end());
    return Collection(std::move(added));
}

Collection<Route> Arrangement::routesFor(const Diagram& diagram) const
{
    Obstacles obstacles;
    std::vector<bool> isHidden(m_bounds.size());
    for (const std::size_t at : m_cast.nesting.outsideIn) {
        const std::size_t parent = m_cast.nesting.parents[at];
        const Shape* around = parent == none ? nullptr : m_cast.shape(parent);
        isHidden[at] = parent != none && (isHidden[parent] || (around && around->isCollapsed));
        if (isHidden[at] || m_bounds[at].isNull())
            continue;
        obstacles.add(outlineOf(m_cast.node(at).kind, m_bounds[at]));
        if (const QRectF label = m_cast.labelOf(at, m_bounds).bounds; !label.isNull())
            obstacles.add(label);
    }
    for (const Annotation& note : diagram.notes) {
        if (!isFrame(note))
            obstacles.add(note.bounds);
    }

    std::vector<Route> routes;
    for (const Route& route : diagram.routes) {
        const std::size_t flow = m_cast.graph.flows.positionOf(route.id);
        const Cast::Ends ends = flow < m_cast.ends.size() ? m_cast.ends[flow] : Cast::Ends();
        if (ends.from == none || (m_groupOf[ends.from] == none && m_groupOf[ends.to] == none))
            routes.push_back(route);
    }
    Straightener straightener(obstacles, m_bounds.size());
    for (std::size_t flow = 0; flow < m_plans.size(); ++flow) {
        throwIfStopped(m_stop);
        Way way = m_plans[flow].way;
        if (way.head.size() + way.tail.size() <= 2)
            continue;
        for (Path* part : {&way.head, &way.tail}) {
            for (QPointF& point : *part)
                point += m_groups[m_plans[flow].group].origin;
        }
        const auto [from, to] = m_cast.flowEnds(flow, m_bounds);
        const bool isShown = !isHidden[m_cast.ends[flow].from];
        if (!isShown)
            way.isDetour = false;
        const Path path = straightener.pathOf(std::move(way), m_cast.ends[flow], from, to);
        // Bends stay put when a node is moved later, so a flow gets them only if it would not find this way itself.
        if (path.size() > 2 && (!isShown || path.size() > 4 || routeFlow(from, to, obstacles) != path))
            routes.push_back({m_cast.graph.flows[flow].id, {path.begin() + 1, path.end() - 1}});
    }
    return Collection(std::move(routes));
}

} // namespace sluice::layout
