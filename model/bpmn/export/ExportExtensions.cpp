#include "model/base/Text.h"
#include "model/bpmn/export/Export.h"
#include "model/edit/Draft.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Pools.h"
#include "model/schema/ProjectKeys.h"
#include "model/value/Json.h"
#include "model/value/Members.h"

// The document is read back as plain BPMN, and whatever that leaves out or gets wrong is written beside it.
// So a project comes back exactly, whichever keys it has.

namespace sluice::bpmn {
namespace {

Map keysOf(const Node& node)
{
    const KindDescription& kind = describe(node.kind);
    return withAll({{"kind", kind.name}}, canonical(kind.keys, node.keys));
}

Map keysOf(const Flow& flow)
{
    Map keys = canonical(flowKeys(), flow.keys);
    keys.set("from", flow.from);
    keys.set("to", flow.to);
    return keys;
}

Map keysOf(const Workflow& workflow)
{
    Map keys = canonical(workflowKeys(), workflow.keys);
    keys.remove("associations");
    if (!workflow.versions.empty()) {
        Workflow frozen;
        frozen.versions = workflow.versions;
        keys.set("versions", projectValue({{}, Collection(std::vector{frozen})})["workflows"].items()[0]["versions"]);
    }
    return keys;
}

Map keysOf(const Project& project)
{
    Map keys = canonical(projectKeys(), project.keys);
    keys.remove("bpmn");
    keys.remove("collaborations");
    return keys;
}

void writeDifference(XmlDocument& xml, XmlElement& element, const Map& plain, const Map& exact)
{
    Map extension;
    for (const auto& [name, value] : exact) {
        if (value != plain[name])
            extension.append(name, value);
    }
    for (const auto& [name, value] : plain) {
        if (!exact.contains(name))
            extension.append(name, {});
    }
    if (extension.empty())
        return xml.unset(element, "keys", own);
    const std::string json = toJson(std::move(extension), JsonStyle::Line);
    // JSON can spell the two characters that XML cannot.
    xml.set(element, "keys",
            QByteArray::fromStdString(json)
                .replace("\xEF\xBF\xBE", "\\uFFFE")
                .replace("\xEF\xBF\xBF", "\\uFFFF")
                .toStdString(),
            own);
}

template <typename Thing>
void extendAll(XmlDocument& xml, const ProcessExport& process, const Collection<Thing>& things,
               const std::vector<XmlElement*>& elements, const Collection<Thing>& plainThings,
               const std::vector<XmlElement*>& plainElements)
{
    std::unordered_map<const XmlElement*, const Thing*> plainOf(plainThings.size());
    for (std::size_t i = 0; i < plainThings.size(); ++i)
        plainOf[plainElements[i]] = &plainThings[i];
    for (std::size_t i = 0; i < things.size(); ++i) {
        const auto found = plainOf.find(elements[i]);
        Map plain = found != plainOf.end() ? keysOf(*found->second) : Map();
        Map exact = keysOf(things[i]);
        // An edit leaves no stamp in another tool's file, and the text that a condition once had is of no more use.
        if (!process.isOwn && elements[i]->get("keys", own).find("\"audit\"") == std::string_view::npos)
            exact.remove("audit");
        if (!process.isOwn && exact.contains("when"))
            assignKey(exact, {}, "original", plain["original"]);
        // Whether a callee is missing is for the document to say.
        if (!process.isOwn && (plain["unsupported"] == Value("callee") || exact["unsupported"] == Value("callee")))
            assignKey(exact, {}, "unsupported", plain["unsupported"]);
        // The second bearer of an id has its place among its keys, and the document has that already.
        if (!process.isOwn && things.find(things[i].id) != &things[i]) {
            for (const std::string_view key : {"bends", "ends", "label"})
                exact.remove(key);
        }
        writeDifference(xml, *elements[i], plain, exact);
    }
}

/// The order of the flows from one node, and of the start events, bears on a run.
std::map<std::string, std::vector<std::string>> orderThatCounts(const Graph& graph)
{
    std::map<std::string, std::vector<std::string>> lists;
    for (const Flow& flow : graph.flows)
        lists["from " + flow.from].push_back(flow.to);
    for (const Node& node : graph.nodes) {
        if (node.kind == Kind::Start)
            lists["in " + node.parent()].push_back(node.id);
    }
    return lists;
}

void extendProcess(Editor& editor, const ProcessExport& process, const Workflow& plain, const ProcessOrigin& origin,
                   const Diagram& plainDiagram)
{
    const Workflow& workflow = *process.workflow;
    XmlDocument& xml = editor.xml;
    Map keys = keysOf(workflow);
    // In another tool's file, whether a path may simply stop is for its flows to say.
    if (!process.isOwn)
        assignKey(keys, {}, "implicitEnds", plain.keys["implicitEnds"]);
    if (!process.isOwn && origin.element->get("name").empty())
        assignKey(keys, {}, "name", plain.keys["name"]);
    writeDifference(xml, *origin.element, keysOf(plain), keys);
    extendAll(xml, process, workflow.nodes, process.nodes, plain.nodes, origin.nodes);
    extendAll(xml, process, workflow.flows, process.flows, plain.flows, origin.flows);
    for (const auto figures : {&Diagram::lanes, &Diagram::notes}) {
        for (const Annotation& figure : plainDiagram.*figures) {
            if (const Annotation* exact = (process.diagram.*figures).find(figure.id))
                writeDifference(xml, *origin.figures.at(figure.id), Value(figure.keys).without(unplacedKey).members(),
                                Value(exact->keys).without(unplacedKey).members());
        }
    }
    if ((process.nodes == origin.nodes && process.flows == origin.flows) ||
        (!process.isOwn && orderThatCounts(plain) == orderThatCounts(workflow)))
        return;
    std::vector<std::string> ids;
    for (const auto* elements : {&process.nodes, &process.flows}) {
        for (XmlElement* element : *elements)
            ids.emplace_back(editor.referenceTo(*element));
    }
    xml.set(*origin.element, "order", joined(ids, " "), own);
}

} // namespace

void exportExtensions(Export& context)
{
    XmlDocument& xml = context.editor.xml;
    Definitions definitions(xml);
    definitions.takesUndrawnFigures = context.editor.definitions.takesUndrawnFigures;
    const Import plain = importDefinitions(definitions, Reading::Plain);
    writeDifference(xml, xml.root(), keysOf(plain.project), keysOf(context.project));
    for (const ProcessExport& process : context.processes) {
        const auto i = std::size_t(std::ranges::find(plain.processes, process.origin.element, &ProcessOrigin::element) -
                                   plain.processes.begin());
        extendProcess(context.editor, process, plain.project.workflows[i], plain.processes[i],
                      plain.project.diagrams[i]);
    }
}

} // namespace sluice::bpmn
