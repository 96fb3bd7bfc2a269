#include "model/geometry/Lines.h"

#include "model/project/Points.h"

#include <QLineF>

#include <cmath>

namespace sluice {
namespace {

/// Tools differ on where a line meets an outline.
constexpr double slack = 8;

bool isOnEdge(const QRectF& box, QPointF point)
{
    return grown(box, slack).contains(point) &&
           (std::min(box.width(), box.height()) <= 2 * slack || !grown(box, -slack).contains(point));
}

bool isOnOutline(const Node& node, const QRectF& bounds, QPointF point)
{
    const KindDescription::Figure figure = figureOf(node);
    const bool isRound = figure == KindDescription::Figure::Event || figure == KindDescription::Figure::Boundary;
    if (!isRound && figure != KindDescription::Figure::Gateway)
        return isOnEdge(bounds, point);
    const QPointF away = point - bounds.center();
    const double reach = isRound ? std::hypot(away.x(), away.y()) : away.manhattanLength();
    return grown(bounds, slack / 2).contains(point) && reach >= std::min(bounds.width(), bounds.height()) / 3;
}

/// Where a line from `point` meets the box: squarely if it can, and else on its way to the centre.
QPointF docked(const QRectF& box, QPointF point)
{
    const bool isAboveOrBelow = box.left() < point.x() && point.x() < box.right();
    if (isAboveOrBelow)
        return {point.x(), point.y() < box.center().y() ? box.top() : box.bottom()};
    if (box.top() < point.y() && point.y() < box.bottom())
        return {point.x() < box.center().x() ? box.left() : box.right(), point.y()};
    return middleOf(box, nearestSide(box, point));
}

} // namespace

bool stillFits(const Route& route, const Node& from, const QRectF& fromBounds, const Node& to, const QRectF& toBounds)
{
    return route.ends.size() == 2 && isOnOutline(from, fromBounds, route.ends[0]) &&
           isOnOutline(to, toBounds, route.ends[1]);
}

Path pathOf(const Route& route)
{
    Path path = route.ends;
    path.insert(path.begin() + 1, route.bends.begin(), route.bends.end());
    return path;
}

QPointF middleOf(const Path& path)
{
    return path.empty() ? QPointF() : (path[(path.size() - 1) / 2] + path[path.size() / 2]) / 2;
}

Path linePath(const Value& line, const QRectF& from, const QRectF& to, bool isMessage)
{
    Path path = pointsIn(line["points"]);
    const auto& [narrower, wider] = to.width() < from.width() ? std::pair(to, from) : std::pair(from, to);
    const bool isInLine = wider.left() < narrower.center().x() && narrower.center().x() < wider.right();
    if (path.size() < 2 && isMessage && !isInLine && (from.bottom() < to.top() || to.bottom() < from.top())) {
        const QPointF begin = middleOf(from, from.top() < to.top() ? Side::Bottom : Side::Top);
        const QPointF end = middleOf(to, from.top() < to.top() ? Side::Top : Side::Bottom);
        // Close to its end, the step is likely to fall between two pools.
        const double level = std::round(end.y() + std::clamp((begin.y() - end.y()) / 2, -64.0, 64.0));
        return {begin, {begin.x(), level}, {end.x(), level}, end};
    }
    if (path.size() < 2)
        path = {from.center(), to.center()};
    // The smaller figure has less choice, so a straight line begins there.
    const bool isTurned = to.width() < from.width();
    if (isTurned)
        std::ranges::reverse(path);
    const bool isStraight = path.size() == 2;
    const bool isFirstLoose = !isOnEdge(narrower, path.front());
    if (isFirstLoose)
        path.front() = docked(narrower, isStraight ? docked(wider, narrower.center()) : path[1]);
    if (!isOnEdge(wider, path.back()) || (isFirstLoose && isStraight))
        path.back() = docked(wider, path[path.size() - 2]);
    if (isTurned)
        std::ranges::reverse(path);
    return path;
}

std::optional<QRectF> figureBounds(const Project& project, std::string_view workflow, std::string_view id)
{
    const Workflow* graph = project.workflows.find(workflow);
    if (graph == nullptr)
        return std::nullopt;
    const Diagram& diagram = project.diagramOf(workflow);
    if (const QRectF node = boundsOf(*graph, diagram, id); !node.isNull())
        return node;
    for (const Collection<Annotation>* figures : {&diagram.notes, &diagram.lanes}) {
        if (const Annotation* figure = figures->find(id))
            return figure->bounds;
    }
    const Flow* flow = graph->flows.find(id);
    if (flow == nullptr)
        return std::nullopt;
    const Route* route = diagram.routes.find(id);
    const Path way = route != nullptr && !route->ends.empty() ? pathOf(*route)
                                                              : Path{boundsOf(*graph, diagram, flow->from).center(),
                                                                     boundsOf(*graph, diagram, flow->to).center()};
    return centredAt(middleOf(way), {1, 1});
}

} // namespace sluice
