#include "model/base/Error.h"
#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/bpmn/export/Export.h"
#include "model/geometry/Nesting.h"
#include <set>

namespace sluice::bpmn {
namespace {

class GraphWriter {
public:
    GraphWriter(Export& context, ProcessExport& process)
        : m_context(context), m_editor(context.editor), m_xml(m_editor.xml), m_process(process),
          m_workflow(*process.workflow)
    {
        m_listsFlows =
            process.origin.nodes.empty() || std::ranges::any_of(process.origin.nodes, [](const XmlElement* node) {
                return node->child(model, "incoming") != nullptr || node->child(model, "outgoing") != nullptr;
            });
    }

    void write()
    {
        m_editor.setNameAndDescription(*m_process.origin.element, m_process.before.keys, m_workflow.keys);
        adopt(m_process.before.nodes, m_workflow.nodes, m_process.origin.nodes, m_process.nodes, m_process.oldNodes);
        adopt(m_process.before.flows, m_workflow.flows, m_process.origin.flows, m_process.flows, m_process.oldFlows);
        placeNodes();
        placeFlows();
        for (XmlElement* flow : m_process.origin.flows) {
            if (m_process.oldFlows.contains(flow))
                continue;
            unhook(*flow, "sourceRef", "outgoing");
            unhook(*flow, "targetRef", "incoming");
            m_editor.erase(*flow);
        }
        for (XmlElement* node : m_process.origin.nodes) {
            if (!m_process.oldNodes.contains(node))
                m_editor.erase(*node);
        }
        for (std::size_t i = 0; i < m_workflow.nodes.size(); ++i) {
            const auto old = m_process.oldNodes.find(m_process.nodes[i]);
            exportNode(m_context, m_process, *m_process.nodes[i],
                       old == m_process.oldNodes.end() ? nullptr : old->second, m_workflow.nodes[i]);
        }
        for (std::size_t i = 0; i < m_workflow.flows.size(); ++i)
            writeFlow(*m_process.flows[i], m_workflow.flows[i]);
    }

private:
    template <typename Thing>
    static void adopt(const Collection<Thing>& before, const Collection<Thing>& now,
                      const std::vector<XmlElement*>& had, std::vector<XmlElement*>& elements,
                      std::unordered_map<const XmlElement*, const Thing*>& old)
    {
        for (const std::size_t match : matchById(before, now)) {
            elements.push_back(match < before.size() ? had[match] : nullptr);
            if (match < before.size())
                old[had[match]] = &before[match];
        }
    }

    void placeNodes()
    {
        const Nesting nesting(m_workflow);
        std::vector<std::size_t> order = nesting.outsideIn;
        std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(nesting.depths[i], i); });
        for (const std::size_t i : order) {
            if (m_process.nodes[i] != nullptr && m_workflow.nodes[i].kind == Kind::Scope)
                m_keptScopes.insert(m_process.nodes[i]);
        }
        for (const std::size_t i : order) {
            const Node& node = m_workflow.nodes[i];
            XmlElement& container =
                nesting.parents[i] == Nesting::none ? *m_process.origin.element : *m_process.nodes[nesting.parents[i]];
            XmlElement*& element = m_process.nodes[i];
            // The file must open again. The process stands above a node, and its own parts below it.
            constexpr std::size_t otherLevels = 10;
            if (element == nullptr && nesting.depths[i] + otherLevels > limits::xmlNesting)
                throw Error(Message::tr("Elements are nested more than %1 deep.").arg(limits::xmlNesting));
            if (element == nullptr)
                element = &m_editor.add(container, elementNameOf(node), node.id);
            else if (m_process.oldNodes[element]->parent() != node.parent() ||
                     m_process.oldNodes[element]->keys["on"] != node.keys["on"] || isInsideDoomed(*element))
                m_editor.move(*element, container);
        }
    }

    /// Its container is to be erased, or to become a node that holds nothing.
    bool isInsideDoomed(const XmlElement& element) const
    {
        return element.parent != m_process.origin.element && !m_keptScopes.contains(element.parent);
    }

    void placeFlows()
    {
        for (std::size_t i = 0; i < m_workflow.flows.size(); ++i) {
            const Flow& flow = m_workflow.flows[i];
            const std::size_t position = m_workflow.nodes.positionOf(flow.from);
            const Node* from = position < m_workflow.nodes.size() ? &m_workflow.nodes[position] : nullptr;
            const XmlElement* source = from != nullptr ? m_process.nodes[position] : nullptr;
            XmlElement& container = source != nullptr ? *source->parent : *m_process.origin.element;
            XmlElement*& element = m_process.flows[i];
            if (element == nullptr) {
                // A flow from a table carries no tokens.
                const bool isLookup = from != nullptr && from->kind == Kind::Table;
                element = &m_editor.add(container, isLookup ? "association" : "sequenceFlow", flow.id);
                m_xml.assign(*element, "role", isLookup ? "flow" : "", own);
                continue;
            }
            const Node* sourceBefore = m_process.before.nodes.find(m_process.oldFlows[element]->from);
            if (isInsideDoomed(*element) ||
                (from != nullptr && sourceBefore != nullptr && from->parent() != sourceBefore->parent()))
                m_editor.move(*element, container);
        }
    }

    void unhook(const XmlElement& flow, std::string_view attribute, std::string_view list)
    {
        XmlElement* node = m_editor.definitions.find(flow.get(attribute));
        if (node == nullptr || flow.get("id").empty())
            return;
        m_editor.unlist(flow, list);
        if (list == "outgoing" && node->get("default") == flow.get("id"))
            m_xml.unset(*node, "default");
    }

    void hook(XmlElement& flow, const std::string& id, std::string_view attribute, std::string_view list)
    {
        unhook(flow, attribute, list);
        const std::size_t position = m_workflow.nodes.positionOf(id);
        XmlElement* node = position < m_process.nodes.size() ? m_process.nodes[position] : nullptr;
        m_xml.set(flow, attribute, node != nullptr ? m_editor.referenceTo(*node) : xmlNameLike(id));
        if (node != nullptr && m_listsFlows && flow.name == "sequenceFlow" && node->name != "dataStoreReference")
            m_xml.setText(m_editor.add(*node, list), m_editor.referenceTo(flow));
        for (XmlElement* edge : m_editor.definitions.picturesOf(flow))
            m_xml.unset(*edge, list == "outgoing" ? "sourceElement" : "targetElement");
    }

    /// To other tools, an expression gateway's output is the condition of its flows.
    static std::string conditionOf(const Graph& graph, const Flow& flow)
    {
        const Node* from = graph.nodes.find(flow.from);
        if (from != nullptr && from->kind == Kind::Expression)
            return sourceOf(entryNamed((*from)["outputs"], flow["out"].text())["expression"]);
        return sourceOf(flow["when"]);
    }

    void writeFlow(XmlElement& element, const Flow& flow)
    {
        static const Flow nothing;
        const auto old = m_process.oldFlows.find(&element);
        const bool isNew = old == m_process.oldFlows.end();
        const Flow& before = isNew ? nothing : *old->second;
        if (isNew || before.from != flow.from)
            hook(element, flow.from, "sourceRef", "outgoing");
        if (isNew || before.to != flow.to)
            hook(element, flow.to, "targetRef", "incoming");
        if (element.name != "sequenceFlow")
            return;
        m_editor.setNameAndDescription(element, before.keys, flow.keys);
        drawColours(m_editor, element, before.keys, flow.keys);
        if (const std::string condition = conditionOf(m_workflow, flow);
            condition != conditionOf(m_process.before, before))
            m_editor.setExpression(element, "conditionExpression", condition);
        const bool concernsDefault = flow["default"].isTrue() || before["default"].isTrue();
        XmlElement* source = concernsDefault ? m_process.elementOf(flow.from) : nullptr;
        if (source == nullptr || source->name.ends_with("Event") || source->name == "parallelGateway" ||
            source->name == "eventBasedGateway" || source->name == "dataStoreReference")
            return;
        if (flow["default"].isTrue())
            m_xml.set(*source, "default", m_editor.referenceTo(element));
        else if (before["default"].isTrue() && source->get("default") == element.get("id"))
            m_xml.unset(*source, "default");
    }

    Export& m_context;
    Editor& m_editor;
    XmlDocument& m_xml;
    ProcessExport& m_process;
    const Workflow& m_workflow;
    std::set<const XmlElement*> m_keptScopes;
    /// Whether this process's nodes name their `incoming` and `outgoing` flows.
    bool m_listsFlows = false;
};

} // namespace

void exportGraph(Export& context, ProcessExport& process)
{
    GraphWriter(context, process).write();
}

XmlElement* ProcessExport::elementOf(std::string_view id) const
{
    if (const std::size_t node = workflow->nodes.positionOf(id); node < nodes.size())
        return nodes[node];
    if (const std::size_t flow = workflow->flows.positionOf(id); flow < flows.size())
        return flows[flow];
    const auto figure = figures.find(std::string(id));
    return figure == figures.end() ? nullptr : figure->second;
}

} // namespace sluice::bpmn
