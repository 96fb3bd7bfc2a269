#include "model/bpmn/export/Export.h"

namespace sluice::bpmn {
namespace {

bool isActivityName(std::string_view name)
{
    return !name.ends_with("Event") && !name.ends_with("Gateway") && name != "dataStoreReference";
}

/// Writes what differs between two versions of a node.
class NodeWriter {
public:
    NodeWriter(Export& context, XmlElement& element, Node before, const Node& node)
        : m_context(context), m_editor(context.editor), m_xml(m_editor.xml), m_element(element),
          m_before(std::move(before)), m_node(node)
    {
    }

    void write(const ProcessExport& process)
    {
        m_editor.setNameAndDescription(m_element, m_before.keys, m_node.keys);
        drawColours(m_editor, m_element, m_before.keys, m_node.keys);
        if (const std::string_view name = elementNameOf(m_node);
            name != elementNameOf(m_before) && name != m_element.name)
            turnInto(name);
        if (m_element.name.ends_with("Event"))
            writeEvent(process);
        else if (m_element.name == "receiveTask" && differs({"ref"}))
            refer(m_element, "message", "name", m_node["ref"].text());
        else if (m_element.name == "subProcess" && differs({"triggered"}))
            m_xml.assign(m_element, "triggeredByEvent", m_node["triggered"].isTrue() ? "true" : "");
        else if (m_node.kind == Kind::Connector && differs({"workflow"}))
            writeCallee();
        else if (m_node.kind == Kind::Table)
            m_xml.set(m_element, "role", "node", own);
        if (isActivityName(m_element.name))
            writeRepetition();
    }

private:
    bool differs(std::initializer_list<std::string_view> keys) const
    {
        return std::ranges::any_of(keys, [&](std::string_view key) { return m_before.keys[key] != m_node.keys[key]; });
    }

    /// Keeps what the new element can hold.
    void turnInto(std::string_view name)
    {
        const bool staysActivity = isActivityName(name) && isActivityName(m_element.name);
        static const std::set<std::string_view> ofAll{"id",       "name",       "documentation",   "extensionElements",
                                                      "auditing", "monitoring", "categoryValueRef"};
        static const std::set<std::string_view> ofActivities{"default",
                                                             "startQuantity",
                                                             "completionQuantity",
                                                             "isForCompensation",
                                                             "ioSpecification",
                                                             "property",
                                                             "dataInputAssociation",
                                                             "dataOutputAssociation",
                                                             "performer",
                                                             "humanPerformer",
                                                             "potentialOwner",
                                                             "multiInstanceLoopCharacteristics",
                                                             "standardLoopCharacteristics"};
        const auto stays = [&](std::string_view part) {
            if (part == "incoming" || part == "outgoing")
                return name != "dataStoreReference";
            return ofAll.contains(part) || (staysActivity && ofActivities.contains(part));
        };
        for (const XmlAttribute& each : std::vector(m_element.attributes.begin(), m_element.attributes.end())) {
            if (each.uri.empty() && !stays(each.name))
                m_xml.unset(m_element, each.name);
        }
        for (XmlElement& child : m_element) {
            if (!stays(child.name) && !(name == "subProcess" && (isFlowNode(child) || child.name == "sequenceFlow")))
                m_editor.erase(child);
        }
        m_xml.rename(m_element, name);
        m_before.keys = staysActivity ? Map{{"each", m_before.keys["each"]}, {"loop", m_before.keys["loop"]}} : Map();
    }

    void refer(XmlElement& from, const std::string& type, std::string_view attribute, const std::string& value)
    {
        m_xml.assign(from, type + "Ref",
                     value.empty() ? "" : m_editor.referenceTo(m_editor.rootElement(type, attribute, value)));
    }

    void writeCallee()
    {
        const std::string& id = m_node["workflow"].text();
        const ProcessExport* callee = m_context.processOf(id);
        m_xml.assign(m_element, "calledElement",
                     callee != nullptr ? m_editor.referenceTo(*callee->origin.element) : xmlNameLike(id));
    }

    void writeEvent(const ProcessExport& process)
    {
        const bool isBoundary = m_node.kind == Kind::Boundary;
        if (isBoundary && (differs({"on"}) || m_element.get("attachedToRef").empty())) {
            XmlElement* host = process.elementOf(m_node["on"].text());
            m_xml.set(m_element, "attachedToRef",
                      host != nullptr ? m_editor.referenceTo(*host) : xmlNameLike(m_node["on"].text()));
        }
        if (differs({"interrupting"}) && (isBoundary || m_node.kind == Kind::Start))
            m_xml.assign(m_element, isBoundary ? "cancelActivity" : "isInterrupting",
                         m_node["interrupting"].isTrue() ? "" : "false");
        if (!differs({"event", "ref", "code", "after", "at", "every", "when"}))
            return;
        static const std::set<std::string_view> types{"error",  "terminate", "timer",      "message",
                                                      "signal", "link",      "escalation", "conditional"};
        const std::string type = m_node["event"].text() == "condition" ? "conditional" : m_node["event"].text();
        for (XmlElement& child : m_element) {
            if (child.name == "eventDefinitionRef" ||
                (child.name.ends_with("EventDefinition") && child.name != type + "EventDefinition"))
                m_editor.erase(child);
        }
        if (types.contains(type))
            writeTrigger(m_editor.childOf(m_element, type + "EventDefinition"), type);
    }

    void writeTrigger(XmlElement& definition, const std::string& type)
    {
        if (type == "timer") {
            bool isSet = false;
            for (const auto& [key, name] :
                 {std::pair("every", "timeCycle"), {"after", "timeDuration"}, {"at", "timeDate"}}) {
                const std::string time = isSet ? "" : sourceOf(m_node[key]);
                m_editor.setExpression(definition, name, time, false);
                isSet = isSet || !time.empty();
            }
        } else if (type == "conditional") {
            m_editor.setExpression(definition, "condition", sourceOf(m_node["when"]));
            m_editor.childOf(definition, "condition"); // The schema wants one, be it empty.
        } else if (type == "error" || type == "escalation") {
            refer(definition, type, type + "Code", m_node["code"].text());
        } else if (type == "link") {
            m_xml.set(definition, "name", m_node["ref"].text());
        } else if (type != "terminate") {
            refer(definition, type, "name", m_node["ref"].text());
        }
    }

    void writeRepetition()
    {
        if (!differs({"each", "loop"}))
            return;
        const std::string_view key = m_node.keys["each"].isMap() ? "each" : "loop";
        const Value& now = m_node.keys[key];
        const std::string_view wanted = !now.isMap()    ? ""
                                        : key == "each" ? "multiInstanceLoopCharacteristics"
                                                        : "standardLoopCharacteristics";
        for (XmlElement& child : m_element) {
            if (child.name.ends_with("LoopCharacteristics") && child.name != wanted)
                m_editor.erase(child);
        }
        if (wanted.empty())
            return;
        XmlElement& loop = m_editor.childOf(m_element, wanted);
        const auto isChanged = [&](std::string_view member) { return now[member] != m_before.keys[key][member]; };
        if (isChanged("in") || isChanged("times"))
            m_editor.setExpression(loop, "loopCardinality",
                                   now["times"].isNull() ? "countElements(" + sourceOf(now["in"]) + ")"
                                                         : sourceOf(now["times"]));
        for (const auto& [member, name] : {std::pair("until", "completionCondition"), {"while", "loopCondition"}}) {
            if (isChanged(member))
                m_editor.setExpression(loop, name, sourceOf(now[member]));
        }
        for (const auto& [member, name] : {std::pair("sequential", "isSequential"), {"testFirst", "testBefore"}}) {
            if (isChanged(member))
                m_xml.assign(loop, name, now[member].isTrue() ? "true" : "");
        }
        if (isChanged("max"))
            m_xml.assign(loop, "loopMaximum", now["max"].integer() ? sourceOf(now["max"]) : "");
    }

    Export& m_context;
    Editor& m_editor;
    XmlDocument& m_xml;
    XmlElement& m_element;
    Node m_before;
    const Node& m_node;
};

std::string_view taskNameOf(const Node& task)
{
    static const std::map<std::string_view, std::string_view> names{
        {"service", "serviceTask"}, {"script", "scriptTask"}, {"rule", "businessRuleTask"}, {"send", "sendTask"}};
    const auto found = names.find(task["placeholder"].text());
    return found != names.end() ? found->second : task["set"].items().empty() ? "task" : "scriptTask";
}

Node canonicalNode(const Node& node)
{
    return {node.id, node.kind, canonical(describe(node.kind).keys, node.keys)};
}

} // namespace

std::string_view elementNameOf(const Node& node)
{
    switch (node.kind) {
    case Kind::Start:
        return "startEvent";
    case Kind::End:
        return "endEvent";
    case Kind::Catch:
        return node["asTask"].isTrue() ? "receiveTask" : "intermediateCatchEvent";
    case Kind::Throw:
        return "intermediateThrowEvent";
    case Kind::Boundary:
        return "boundaryEvent";
    case Kind::Task:
        return taskNameOf(node);
    case Kind::Manual:
        return "userTask";
    case Kind::Command:
    case Kind::Http:
    case Kind::Mapping:
        return "serviceTask";
    case Kind::Notify:
        return "sendTask";
    case Kind::Exclusive:
        return "exclusiveGateway";
    case Kind::Expression:
        return node["exclusive"].isTrue() ? "exclusiveGateway" : "inclusiveGateway";
    case Kind::Inclusive:
        return node["unsupported"].text() == "complex" ? "complexGateway" : "inclusiveGateway";
    case Kind::Parallel:
    case Kind::Split:
    case Kind::Join:
        return "parallelGateway";
    case Kind::Event:
        return "eventBasedGateway";
    case Kind::Generic:
        return "complexGateway";
    case Kind::Connector:
        return "callActivity";
    case Kind::Scope:
        return "subProcess";
    case Kind::Table:
        return "dataStoreReference";
    case Kind::Unknown:
        break;
    }
    return "task";
}

void exportNode(Export& context, const ProcessExport& process, XmlElement& element, const Node* before,
                const Node& node)
{
    const Node now = canonicalNode(node);
    Node old = before != nullptr ? canonicalNode(*before) : Node{{}, node.kind};
    if (old != now)
        NodeWriter(context, element, std::move(old), now).write(process);
}

} // namespace sluice::bpmn
