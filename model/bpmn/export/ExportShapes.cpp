#include "model/bpmn/export/Export.h"
#include "model/geometry/Drawing.h"
#include "model/geometry/Lines.h"
#include "model/geometry/Nesting.h"
#include "model/geometry/Pools.h"
#include "model/geometry/Tidy.h"
#include "model/project/Points.h"
#include "model/value/Json.h"

namespace sluice::bpmn {
namespace {

/// Whether it stands where opening the file would put it anyway.
bool isAsBefore(const ProcessExport& process, const Node& node)
{
    return isNear(boundsOf(*process.workflow, process.diagram, node.id),
                  boundsOf(process.before, process.placedBefore, node.id));
}

bool hasOwnLayout(const ProcessExport& process)
{
    for (const auto figures : {&Diagram::lanes, &Diagram::notes}) {
        for (const Annotation& figure : process.diagram.*figures) {
            const Annotation* before = (process.placedBefore.*figures).find(figure.id);
            if (!isUnplaced(figure) && (before == nullptr || !isNear(before->bounds, figure.bounds)))
                return true;
        }
    }
    return std::ranges::any_of(process.workflow->nodes, [&](const Node& node) {
        return process.diagram.shapes.contains(node.id) && !isAsBefore(process, node);
    });
}

class ShapeWriter {
public:
    ShapeWriter(Export& context, ProcessExport& process)
        : m_context(context), m_editor(context.editor), m_process(process), m_workflow(*process.workflow)
    {
    }

    void write()
    {
        XmlElement& element = *m_process.origin.element;
        m_drawsAll = m_process.diagramBefore.shapes.empty();
        const bool sharesSheet = m_process.origin.collaboration != nullptr && m_drawsAll;
        m_process.sheets[&element] = m_context.sheetOf(sharesSheet ? *m_process.origin.collaboration : element);
        const Nesting nesting(m_workflow);
        for (const std::size_t i : nesting.outsideIn)
            writeNode(*m_process.nodes[i], m_workflow.nodes[i]);
        for (std::size_t i = 0; i < m_workflow.flows.size(); ++i)
            writeFlow(*m_process.flows[i], m_workflow.flows[i]);
    }

private:
    /// The sheet of its container. Its picture on another, where it was before, is taken away.
    Sheet sheetFor(const XmlElement& element, const std::string& parentBefore)
    {
        const Sheet sheet = m_process.sheets[element.parent];
        const std::size_t scope = m_process.before.nodes.positionOf(parentBefore);
        const XmlElement* container =
            scope < m_process.origin.nodes.size() ? m_process.origin.nodes[scope] : m_process.origin.element;
        const XmlElement* plane = m_context.before.sheets[container].plane;
        if (XmlElement* old = m_editor.definitions.pictureOf(element, plane); old != nullptr && plane != sheet.plane)
            m_editor.xml.move(*old, *sheet.plane);
        return sheet;
    }

    void writeNode(XmlElement& element, const Node& node)
    {
        const auto old = m_process.oldNodes.find(&element);
        const bool isNew = old == m_process.oldNodes.end();
        const Sheet sheet = sheetFor(element, isNew ? "" : old->second->parent());
        if (isSubProcess(element))
            m_process.sheets[&element] = sheet;
        const Shape* found = m_process.diagram.shapes.find(node.id);
        if (found == nullptr || (m_workflow.nodes.find(node.id) != &node && !isNew))
            return;
        Shape shape = *found;
        const Shape* before = isNew ? nullptr : m_process.diagramBefore.shapes.find(node.id);
        if (!isNew && before == nullptr && !m_drawsAll && isAsBefore(m_process, node))
            return;
        if (before != nullptr && before->isCollapsed) {
            // Contents that are drawn apart stay where they are when their scope moves.
            const Sheet inner = m_context.before.sheets[&element];
            shape.isCollapsed = shape.isCollapsed || inner.plane != sheet.plane;
            if (shape.isCollapsed && !m_process.isOwn)
                m_process.sheets[&element] = {inner.plane, inner.offset + shape.centre - before->centre};
        }
        if (drawShape(m_editor, element, sheet, boundsOf(node.kind, shape)))
            m_process.redrawn.insert(&element);
        XmlElement& picture = *m_editor.definitions.pictureOf(element, sheet.plane);
        if (before == nullptr)
            drawColours(m_editor, element, {}, node.keys);
        if (before == nullptr && element.name == "exclusiveGateway")
            m_editor.xml.set(picture, "isMarkerVisible", "true");
        if (node.kind == Kind::Scope)
            writeFolding(picture, before, shape);
    }

    void writeFolding(XmlElement& picture, const Shape* before, const Shape& shape)
    {
        const bool isChanged = before == nullptr || before->isCollapsed != shape.isCollapsed;
        if (isChanged)
            m_editor.xml.set(picture, "isExpanded", shape.isCollapsed ? "false" : "true");
        const QSizeF size = shape.size.isEmpty() ? usualSize(Kind::Scope) : shape.size;
        if (isChanged || picture.attribute("expanded", own) != nullptr)
            m_editor.xml.assign(picture, "expanded",
                                shape.isCollapsed ? toJson(pointsValue({{size.width(), size.height()}})) : "", own);
    }

    /// Empty if one of its ends is not drawn.
    Path pathOf(const Flow& flow)
    {
        if (!m_drawing)
            m_drawing.emplace(m_workflow, m_process.diagram);
        const FlowDrawing* drawn = m_drawing->flow(flow.id);
        if (drawn == nullptr && !m_unfolded) {
            Diagram unfolded = m_process.diagram;
            for (const Shape& shape : m_process.diagram.shapes) {
                if (shape.isCollapsed)
                    unfolded.shapes.put({shape.id, shape.centre, shape.size});
            }
            m_unfolded.emplace(m_workflow, unfolded);
        }
        drawn = drawn != nullptr ? drawn : m_unfolded->flow(flow.id);
        return drawn != nullptr ? drawn->path : Path();
    }

    bool needsDrawing(const XmlElement& element, const Flow& flow, const Route* route) const
    {
        const auto old = m_process.oldFlows.find(&element);
        if (m_drawsAll || old == m_process.oldFlows.end() || old->second->from != flow.from ||
            old->second->to != flow.to || m_process.redrawn.contains(m_process.elementOf(flow.from)) ||
            m_process.redrawn.contains(m_process.elementOf(flow.to)))
            return true;
        // Inside a collapsed scope that has moved, the route has moved with the sheet.
        const QPointF shift =
            m_process.sheets.at(element.parent).offset - m_context.before.sheets[element.parent].offset;
        const auto pointsOf = [](const Route* given, QPointF by) {
            Path points = given == nullptr ? Path() : given->ends.empty() ? given->bends : sluice::pathOf(*given);
            for (QPointF& point : points)
                point += by;
            return points;
        };
        return !isNear(pointsOf(route, {}), pointsOf(m_process.placedBefore.routes.find(flow.id), shift));
    }

    void writeFlow(XmlElement& element, const Flow& flow)
    {
        const Route* route = m_process.diagram.routes.find(flow.id);
        if (!needsDrawing(element, flow, route))
            return;
        const Node* sourceBefore = m_process.before.nodes.find(flow.from);
        const Sheet sheet = sheetFor(element, sourceBefore != nullptr ? sourceBefore->parent() : "");
        const Path path = pathOf(flow);
        if (path.size() < 2)
            return;
        XmlElement& edge = drawEdge(m_editor, element, sheet, path);
        if (m_drawsAll || !m_process.oldFlows.contains(&element))
            drawColours(m_editor, element, {}, flow.keys);
        const bool isRouted = m_process.isOwn && (route == nullptr || route->ends.empty());
        m_editor.xml.assign(edge, "routed", isRouted ? fingerprintOf(waypointsIn(&edge)) : "", own);
        m_editor.xml.assign(edge, "bends", isRouted && route != nullptr ? toJson(pointsValue(route->bends)) : "", own);
    }

    Export& m_context;
    Editor& m_editor;
    ProcessExport& m_process;
    const Workflow& m_workflow;
    bool m_drawsAll = false;
    std::optional<Drawing> m_drawing;
    std::optional<Drawing> m_unfolded;
};

} // namespace

void placeProcesses(Export& context)
{
    Project before = context.before.project;
    placeMissing(before);
    std::set<const XmlElement*> newlyDrawn;
    for (ProcessExport& process : context.processes) {
        const bool isFirstOfId = context.processOf(process.workflow->id) == &process;
        process.placedBefore =
            placeMissing(process.before, isFirstOfId ? before.diagramOf(process.before.id) : process.diagramBefore);
        process.isDrawn = !process.diagramBefore.shapes.empty();
        if (!process.isDrawn && (process.isOwn || hasOwnLayout(process))) {
            process.isDrawn = true;
            newlyDrawn.insert(process.origin.collaboration);
        }
    }
    newlyDrawn.erase(nullptr);
    std::optional<Project> now;
    for (ProcessExport& process : context.processes) {
        // Pools that are first drawn are drawn together.
        if (hasUnplacedFigures(process.diagramBefore) && newlyDrawn.contains(process.origin.collaboration))
            process.isDrawn = true;
        if (!process.isDrawn)
            continue;
        if (process.diagram.shapes.empty() && process.origin.collaboration != nullptr) {
            if (!now)
                placeMissing(now.emplace(context.project));
            process.diagram = now->diagramOf(process.workflow->id);
        }
        process.diagram = placeMissing(*process.workflow, process.diagram);
    }
}

void exportShapes(Export& context, ProcessExport& process)
{
    if (process.isDrawn)
        ShapeWriter(context, process).write();
}

} // namespace sluice::bpmn
