#include "model/bpmn/import/Import.h"

#include "model/base/Text.h"
#include "model/bpmn/expressions/Translate.h"
#include "model/format/ProjectFile.h"
#include "model/value/Json.h"

#include <QStringList>

#include <map>
#include <unordered_set>

namespace sluice::bpmn {
namespace {

/// Puts things, and their elements, in the order that `sluice:order` gives. Those that it does not name come last.
template <typename Thing>
void reorder(std::vector<Thing>& things, std::vector<XmlElement*>& elements, std::string_view order)
{
    if (order.empty())
        return;
    const QStringList ids = qs(order).split(u' ');
    std::unordered_map<std::string, qsizetype> ranks;
    for (const QString& id : ids)
        ranks.emplace(id.toStdString(), ranks.size());
    std::multimap<qsizetype, std::pair<Thing, XmlElement*>> ranked;
    for (std::size_t i = 0; i < things.size(); ++i) {
        const auto rank = ranks.find(std::string(elements[i]->get("id")));
        ranked.emplace(rank == ranks.end() ? ids.size() : rank->second, std::pair(std::move(things[i]), elements[i]));
    }
    std::size_t next = 0;
    for (auto& [rank, entry] : ranked) {
        std::tie(things[next], elements[next]) = std::move(entry);
        ++next;
    }
}

class ProcessReader {
public:
    ProcessReader(Definitions& definitions, Reading reading, ProcessOrigin& origin)
        : m_definitions(definitions), m_reading(reading), m_origin(origin)
    {
    }

    Workflow read(std::size_t number)
    {
        XmlElement& process = *m_origin.element;
        Workflow workflow;
        workflow.id = idOf(process).empty() ? "process" + std::to_string(number) : std::string(idOf(process));
        std::vector<Node> nodes;
        std::vector<Flow> flows;
        for (XmlElement* at = process.first; at != nullptr; at = at->following(process, !isSubProcess(*at))) {
            if (isFlow(*at)) {
                flows.push_back(flow(*at));
                m_origin.flows.push_back(at);
            } else if (isFlowNode(*at)) {
                nodes.push_back(node(*at));
                m_origin.nodes.push_back(at);
            }
        }
        putPlainStartFirst(nodes);
        reorder(nodes, m_origin.nodes, process.get("order", own));
        reorder(flows, m_origin.flows, process.get("order", own));
        workflow.nodes = Collection(std::move(nodes));
        workflow.flows = Collection(std::move(flows));
        importNameAndDescription(process, workflow.keys);
        if (endsImplicitly(workflow))
            workflow.keys.set("implicitEnds", true);
        applyExtension(m_definitions, process, m_reading, workflow.keys);
        takeVersions(workflow);
        return workflow;
    }

private:
    /// A workflow begins at its first start event, and a BPMN process at the one that has no trigger.
    void putPlainStartFirst(std::vector<Node>& nodes)
    {
        const auto isStart = [](const Node& node) { return node.kind == Kind::Start && node.parent().empty(); };
        const auto first = std::ranges::find_if(nodes, isStart);
        const auto plain = std::ranges::find_if(
            nodes, [&](const Node& node) { return isStart(node) && !node.keys.contains("event"); });
        if (plain == nodes.end() || plain == first)
            return;
        std::iter_swap(first, plain);
        std::swap(m_origin.nodes[std::size_t(first - nodes.begin())],
                  m_origin.nodes[std::size_t(plain - nodes.begin())]);
    }

    /// In BPMN a path may simply stop.
    static bool endsImplicitly(const Workflow& workflow)
    {
        std::unordered_set<std::string_view> sources(workflow.flows.size());
        for (const Flow& flow : workflow.flows)
            sources.insert(flow.from);
        return std::ranges::any_of(workflow.nodes, [&](const Node& node) {
            return node.kind != Kind::End && !sources.contains(node.id) && node.parent().empty() &&
                   !node.keys.contains("triggered");
        });
    }

    static void takeVersions(Workflow& workflow)
    {
        if (!workflow.keys.contains("versions"))
            return;
        const Map holder{{"id", workflow.id}, {"versions", workflow.keys["versions"]}};
        workflow.versions =
            projectFromValue(Map{{"format", projectFormat}, {"workflows", List{holder}}}).workflows[0].versions;
        workflow.keys.remove("versions");
    }

    std::string freshId(const std::string& stem)
    {
        std::string id = stem + std::to_string(++m_lastNumber);
        while (m_definitions.find(id) != nullptr)
            id = stem + std::to_string(++m_lastNumber);
        return id;
    }

    void finish(const XmlElement& element, Map& keys)
    {
        importNameAndDescription(element, keys);
        if (const std::vector<XmlElement*> pictures = m_definitions.picturesOf(element); !pictures.empty())
            importColours(pictures.front(), keys);
        applyExtension(m_definitions, element, m_reading, keys);
    }

    Node node(const XmlElement& element)
    {
        Node node = importNode(m_definitions, element);
        if (node.id.empty())
            node.id = freshId("node");
        if (isSubProcess(element))
            m_scopeIds[&element] = node.id;
        if (element.parent != m_origin.element)
            node.keys.set("parent", m_scopeIds[element.parent]);
        finish(element, node.keys);
        if (const Value* kind = node.keys.find("kind")) {
            node.kind = kindNamed(kind->text());
            if (node.kind != Kind::Unknown || kind->text().empty())
                node.keys.remove("kind");
        }
        return node;
    }

    std::string endOf(const XmlElement& flow, std::string_view attribute)
    {
        const XmlElement* end = m_definitions.find(flow.get(attribute));
        if (end == nullptr)
            m_definitions.warn(flow,
                               Message::tr("The flow '%1' names a node that does not exist: '%2'.")
                                   .arg(abbreviated(flow.get("id")), abbreviated(flow.get(attribute))),
                               BpmnWarning::Topic::Graph);
        return std::string(end != nullptr ? idOf(*end) : flow.get(attribute));
    }

    Flow flow(const XmlElement& element)
    {
        Flow flow{std::string(idOf(element)), endOf(element, "sourceRef"), endOf(element, "targetRef")};
        const XmlElement* source = m_definitions.find(element.get("sourceRef"));
        if (flow.id.empty())
            flow.id = freshId("flow");
        else if (source != nullptr && trimmed(source->get("default")) == element.get("id"))
            flow.keys.set("default", true);
        const XmlElement* condition = element.child(model, "conditionExpression");
        if (const std::string_view text = childText(element, "conditionExpression"); !text.empty()) {
            if (const auto when = expressionIn(m_definitions, condition))
                flow.keys.set("when", *when);
            if (condition->get("language") != sluiceLanguage)
                flow.keys.set("original", text);
        }
        finish(element, flow.keys);
        for (const auto& [key, end] : {std::pair("from", &flow.from), std::pair("to", &flow.to)}) {
            if (flow.keys.contains(key))
                *end = flow.keys[key].text();
            flow.keys.remove(key);
        }
        return flow;
    }

    Definitions& m_definitions;
    Reading m_reading;
    ProcessOrigin& m_origin;
    std::unordered_map<const XmlElement*, std::string> m_scopeIds;
    std::size_t m_lastNumber = 0;
};

} // namespace

void importNameAndDescription(const XmlElement& element, Map& keys)
{
    if (const std::string_view name = element.get("name"); !name.empty())
        keys.set("name", name);
    if (const XmlElement* first = element.first;
        first != nullptr && first->is(model, "documentation") && !first->text.empty())
        keys.set("description", trimmed(first->text));
}

void importColours(const XmlElement* picture, Map& keys)
{
    for (const XmlAttribute& each : picture != nullptr ? picture->attributes : std::span<XmlAttribute>()) {
        if (each.uri != colour.uri && each.uri != bioColour.uri)
            continue;
        if (each.name == "border-color" || each.name == "stroke")
            keys.set("stroke", each.value);
        else if ((each.name == "background-color" || each.name == "fill") && picture->name == "BPMNShape")
            keys.set("fill", each.value);
    }
}

void applyExtension(Definitions& definitions, const XmlElement& element, Reading reading, Map& keys)
{
    const std::string_view json = element.get("keys", own);
    if (json.empty() || reading == Reading::Plain)
        return;
    try {
        refuseCrowdedJson(json);
        const Value extension = parseJson(json);
        for (const auto& [name, value] : extension.members())
            value.isNull() ? keys.remove(name) : keys.set(name, value);
    } catch (const Error& error) {
        definitions.warn(element, Message::tr("Its sluice:keys cannot be read: %1").arg(error.cause()));
    }
}

Import importDefinitions(Definitions& definitions, Reading reading)
{
    Import import;
    std::vector<Workflow> workflows;
    XmlElement& root = definitions.xml.root();
    for (XmlElement& child : root) {
        if (child.is(model, "process"))
            import.processes.push_back({&child});
    }
    // Some tools write an empty process before the real ones, and the first is the one that opens and runs.
    if (root.get("exporter") != "Sluice")
        std::ranges::stable_partition(import.processes, [](const ProcessOrigin& process) {
            return process.element->child(model, "sequenceFlow") != nullptr;
        });
    workflows.reserve(import.processes.size());
    for (ProcessOrigin& process : import.processes)
        workflows.push_back(ProcessReader(definitions, reading, process).read(workflows.size() + 1));
    importNameAndDescription(root, import.project.keys);
    importDiagrams(definitions, reading, workflows, import);
    applyExtension(definitions, root, reading, import.project.keys);
    import.project.workflows = Collection(std::move(workflows));
    return import;
}

} // namespace sluice::bpmn
