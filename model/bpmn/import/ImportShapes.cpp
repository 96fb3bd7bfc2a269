#include "model/bpmn/import/ImportShapes.h"

#include "model/base/Text.h"
#include "model/geometry/Metrics.h"
#include "model/project/Points.h"
#include "model/value/Json.h"

#include <map>

namespace sluice::bpmn {
namespace {

std::vector<QPointF> pointsInAttribute(const XmlElement& picture, std::string_view name)
{
    try {
        const std::string_view json = picture.get(name, own);
        return json.empty() ? std::vector<QPointF>() : pointsIn(parseJson(json));
    } catch (const Error&) {
        return {};
    }
}

QSizeF unlessUsual(QSizeF size, Kind kind)
{
    return size == usualSize(kind) ? QSizeF() : size;
}

/// A collapsed subprocess's contents are drawn apart, often in a diagram of their own. Here they lie under it.
Sheet collapseIfDue(const Definitions& definitions, const XmlElement& scope, const XmlElement& picture,
                    const Sheet& outer, Shape& shape)
{
    const QRectF bounds = boundsIn(&picture);
    const std::vector<QPointF> ownSize = pointsInAttribute(picture, "expanded");
    XmlElement* plane = planeShowing(definitions, scope);
    const bool isApart = plane != nullptr && plane != outer.plane;
    if (isTrue(picture.get("isExpanded")) && !isApart)
        return outer;
    const QRectF contents = contentsOf(definitions, scope, plane);
    if (plane == outer.plane && ownSize.empty() && bounds.contains(contents))
        return outer;
    shape.isCollapsed = true;
    shape.collapsedSize = unlessUsual(bounds.size(), Kind::Task);
    shape.size = {};
    if (!ownSize.empty() && !isApart) {
        shape.size = unlessUsual({ownSize[0].x(), ownSize[0].y()}, Kind::Scope);
        return outer;
    }
    if (plane == nullptr)
        return outer;
    const QRectF around = scopeAround(contents);
    shape.size = around.size();
    return {plane, shape.centre - around.center()};
}

std::optional<Route> routeOf(const std::string& id, const XmlElement& edge, QPointF offset)
{
    std::vector<QPointF> points = waypointsIn(&edge);
    if (const std::string_view mark = edge.get("routed", own); !mark.empty() && mark == fingerprintOf(points)) {
        std::vector<QPointF> bends = pointsInAttribute(edge, "bends");
        for (QPointF& bend : bends)
            bend += offset;
        return bends.empty() ? std::nullopt : std::optional(Route{id, std::move(bends)});
    }
    if (points.size() < 2)
        return std::nullopt;
    for (QPointF& point : points)
        point += offset;
    const QRectF label = boundsIn(edge.child(bpmndi, "BPMNLabel"));
    return Route{id,
                 {points.begin() + 1, points.end() - 1},
                 {points.front(), points.back()},
                 label.isNull() ? label : label.translated(offset)};
}

} // namespace

XmlElement* planeShowing(const Definitions& definitions, const XmlElement& container)
{
    constexpr std::size_t enough = 200;
    std::map<XmlElement*, std::size_t> counts;
    XmlElement* best = nullptr;
    for (const XmlElement& child : container) {
        for (const XmlElement* picture : definitions.picturesOf(child)) {
            if (picture->name == "BPMNShape" &&
                ++counts[picture->parent] > (best == picture->parent ? 0 : counts[best]))
                best = picture->parent;
        }
        if (counts[best] > enough)
            break;
    }
    return best;
}

QRectF contentsOf(const Definitions& definitions, const XmlElement& container, const XmlElement* plane)
{
    QRectF all;
    for (const XmlElement* at = container.first; at != nullptr; at = at->following(container, at->name != "laneSet"))
        all |= boundsIn(definitions.pictureOf(*at, plane));
    return all;
}

void warnOfWaypoints(Definitions& definitions, const XmlElement& where, std::string_view id)
{
    definitions.warn(where, Message::tr("The line '%1' lacks waypoints, so it finds its own way.").arg(abbreviated(id)),
                     BpmnWarning::Topic::Waypoints);
}

void importShapes(Definitions& definitions, const Workflow& workflow, const ProcessOrigin& origin, Import& import,
                  Diagram& diagram)
{
    std::unordered_map<const XmlElement*, const Node*> nodeOf(origin.nodes.size());
    for (std::size_t i = 0; i < origin.nodes.size(); ++i)
        nodeOf[origin.nodes[i]] = &workflow.nodes[i];
    std::vector<Shape> shapes;
    const XmlElement& process = *origin.element;
    // In the document's order, a subprocess comes before what it holds.
    for (const XmlElement* at = process.first; at != nullptr; at = at->following(process, !isSubProcess(*at))) {
        const auto node = nodeOf.find(at);
        if (node == nodeOf.end())
            continue;
        const Kind kind = node->second->kind;
        Sheet sheet = import.sheets[at->parent];
        const XmlElement* picture = definitions.pictureOf(*at, sheet.plane);
        if (const QRectF bounds = boundsIn(picture); !bounds.isNull()) {
            Shape shape{node->second->id, bounds.center() + sheet.offset, unlessUsual(bounds.size(), kind)};
            const QRectF label = boundsIn(picture->child(bpmndi, "BPMNLabel"));
            if (!label.isNull() && !describe(kind).isActivity() && at->name != "receiveTask")
                shape.label = label.translated(-bounds.center());
            if (isSubProcess(*at))
                sheet = collapseIfDue(definitions, *at, *picture, sheet, shape);
            shapes.push_back(std::move(shape));
        }
        if (isSubProcess(*at))
            import.sheets[at] = sheet;
    }
    std::vector<Route> routes;
    const bool isOwnFile = definitions.xml.root().get("exporter") == "Sluice";
    for (std::size_t i = 0; i < origin.flows.size(); ++i) {
        const Sheet& sheet = import.sheets[origin.flows[i]->parent];
        const XmlElement* edge = definitions.pictureOf(*origin.flows[i], sheet.plane);
        const auto isDrawn = [&](std::string_view end) {
            const XmlElement* node = definitions.find(origin.flows[i]->get(end));
            return node != nullptr && definitions.pictureOf(*node, sheet.plane) != nullptr;
        };
        if (auto route = edge != nullptr ? routeOf(workflow.flows[i].id, *edge, sheet.offset) : std::nullopt)
            routes.push_back(std::move(*route));
        else if (edge != nullptr ? edge->get("routed", own).empty()
                                 : !isOwnFile && isDrawn("sourceRef") && isDrawn("targetRef"))
            warnOfWaypoints(definitions, edge != nullptr ? *edge : *origin.flows[i], workflow.flows[i].id);
    }
    diagram.shapes = Collection(std::move(shapes));
    diagram.routes = Collection(std::move(routes));
}

} // namespace sluice::bpmn
