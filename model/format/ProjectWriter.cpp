#include "model/base/Files.h"
#include "model/bpmn/BpmnFile.h"
#include "model/format/ProjectFile.h"
#include "model/project/Points.h"
#include "model/schema/ProjectKeys.h"
#include "model/value/Json.h"
#include "model/value/Members.h"

namespace sluice {
namespace {

void addGeometry(Map& map, QPointF centre, QSizeF size)
{
    setAll(map, {{"x", coordinateValue(centre.x())}, {"y", coordinateValue(centre.y())}});
    if (size.isValid())
        setAll(map, {{"width", coordinateValue(size.width())}, {"height", coordinateValue(size.height())}});
}

/// Puts those of these keys that it has at its end, in this order.
void putLast(Map& map, std::span<const std::string_view> keys)
{
    for (const std::string_view key : keys) {
        if (const Value* found = map.find(key)) {
            Value value = *found;
            map.remove(key);
            map.append(std::string(key), std::move(value));
        }
    }
}

/// Geometry that made no sense, such as half a place, was kept among the unknown keys, and is now mixed with the rest.
void orderGeometry(Map& map, const Map& keys)
{
    static constexpr std::array<std::string_view, 10> geometry{
        "x", "y", "width", "height", "collapsed", "collapsedWidth", "collapsedHeight", "bends", "ends", "label"};
    if (std::ranges::any_of(keys, [](const Map::Entry& key) { return std::ranges::count(geometry, key.first) > 0; }))
        putLast(map, geometry);
}

void addLabel(Map& map, const QRectF& label)
{
    if (!label.isNull())
        map.set("label", pointsValue({label.topLeft(), label.bottomRight()}));
}

Value nodeValue(const Node& node, const Shape* shape)
{
    const KindDescription& kind = describe(node.kind);
    Map map{{"id", node.id}};
    if (const Value name = node.kind == Kind::Unknown ? node.keys["kind"] : Value(kind.name); !name.isNull())
        map.set("kind", name);
    setAll(map, canonical(kind.keys, node.keys));
    if (shape != nullptr) {
        addGeometry(map, shape->centre, shape->size);
        if (shape->isCollapsed)
            map.set("collapsed", true);
        if (const QSizeF size = shape->collapsedSize; size.isValid())
            setAll(map, {{"collapsedWidth", coordinateValue(size.width())},
                         {"collapsedHeight", coordinateValue(size.height())}});
        addLabel(map, shape->label);
    }
    orderGeometry(map, node.keys);
    return map;
}

Value flowValue(const Flow& flow, const Route* route)
{
    Map map{{"id", flow.id}, {"from", flow.from}, {"to", flow.to}};
    setAll(map, canonical(flowKeys(), flow.keys));
    if (route != nullptr && !route->bends.empty())
        map.set("bends", pointsValue(route->bends));
    if (route != nullptr && !route->ends.empty()) {
        map.set("ends", pointsValue(route->ends));
        addLabel(map, route->label);
    }
    orderGeometry(map, flow.keys);
    return map;
}

List annotationValues(const Collection<Annotation>& annotations)
{
    List values;
    for (const Annotation& annotation : annotations) {
        Map map{{"id", annotation.id}};
        setAll(map, annotation.keys);
        addGeometry(map, annotation.bounds.center(), annotation.bounds.normalized().size());
        orderGeometry(map, annotation.keys);
        values.emplace_back(std::move(map));
    }
    return values;
}

void addGraph(Map& map, const Graph& graph, const Diagram& diagram)
{
    List nodes;
    List flows;
    for (const Node& node : graph.nodes)
        nodes.push_back(nodeValue(node, graph.nodes.find(node.id) == &node ? diagram.shapes.find(node.id) : nullptr));
    for (const Flow& flow : graph.flows)
        flows.push_back(flowValue(flow, graph.flows.find(flow.id) == &flow ? diagram.routes.find(flow.id) : nullptr));
    setAll(map, {{"nodes", std::move(nodes)}, {"flows", std::move(flows)}});
    if (!diagram.lanes.empty())
        map.set("lanes", annotationValues(diagram.lanes));
    List notes;
    List artifacts;
    for (Value& note : annotationValues(diagram.notes))
        (note["kind"].isNull() ? notes : artifacts).push_back(std::move(note));
    if (!notes.empty())
        map.set("notes", std::move(notes));
    if (!artifacts.empty())
        map.set("artifacts", std::move(artifacts));
}

Value workflowValue(const Workflow& workflow, const Diagram& diagram)
{
    Map map{{"id", workflow.id}};
    setAll(map, canonical(workflowKeys(), workflow.keys));
    addGraph(map, workflow, diagram);
    List versions;
    for (const Version& version : workflow.versions) {
        Map frozen = canonical(versionKeys(), version.keys);
        addGraph(frozen, version, version.diagram);
        versions.emplace_back(std::move(frozen));
    }
    if (!versions.empty())
        map.set("versions", std::move(versions));
    return map;
}

/// The lists whose items take several lines. In any other list of objects, each takes one.
bool holdsBlocks(std::string_view key)
{
    return key == "workflows" || key == "versions" || key == "sections" || key == "scenarios" || key == "profiles" ||
           key == "collaborations" || key == "bpmn";
}

void appendBlock(std::string& out, const Map& block, std::size_t indent);

void appendMember(std::string& out, std::string_view key, const Value& value, std::size_t indent)
{
    if ((key == "parameters" || key == "PA GW RoutingRules") && !value.members().empty()) {
        appendBlock(out, value.members(), indent);
    } else if (std::ranges::any_of(value.items(), &Value::isMap) || (key == "xml" && !value.items().empty())) {
        out += '[';
        for (const Value& item : value.items()) {
            out.append(&item == value.items().data() ? "\n" : ",\n").append(indent + 2, ' ');
            if (holdsBlocks(key) && !item.members().empty())
                appendBlock(out, item.members(), indent + 2);
            else
                appendJson(out, item, JsonStyle::Line);
        }
        out.append("\n").append(indent, ' ').append("]");
    } else {
        appendJson(out, value, JsonStyle::Line);
    }
}

void appendBlock(std::string& out, const Map& block, std::size_t indent)
{
    std::string_view separator = "{\n";
    for (const auto& [key, value] : block) {
        out.append(std::exchange(separator, ",\n")).append(indent + 2, ' ');
        appendJsonText(out, key);
        out += ": ";
        appendMember(out, key, value, indent + 2);
    }
    out.append("\n").append(indent, ' ').append("}");
}

} // namespace

Value projectValue(const Project& project)
{
    Map map{{"format", projectFormat}};
    setAll(map, canonical(projectKeys(), project.keys));
    List workflows;
    for (const Workflow& workflow : project.workflows) {
        // Matching by position first keeps apart the diagrams of workflows that repeat an id.
        const std::size_t position = workflows.size();
        const bool isAligned = position < project.diagrams.size() && project.diagrams[position].id == workflow.id;
        workflows.push_back(
            workflowValue(workflow, isAligned ? project.diagrams[position] : project.diagramOf(workflow.id)));
    }
    map.set("workflows", std::move(workflows));
    putLast(map, std::array<std::string_view, 3>{"collaborations", "scenarios", "bpmn"});
    return map;
}

std::string projectText(const Project& project)
{
    std::string out;
    appendBlock(out, projectValue(project).members(), 0);
    out += '\n';
    return out;
}

void saveProject(const Project& project, const QString& path)
{
    writeFile(path, isBpmnPath(path) ? bpmnText(project) : projectText(withCurrentSource(project)));
}

} // namespace sluice
