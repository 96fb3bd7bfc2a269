#include "model/base/Text.h"
#include "model/bpmn/export/Export.h"
#include "model/bpmn/expressions/Translate.h"

namespace sluice::bpmn {
namespace {

/// The order in which the schema wants an element's children, as far as Sluice adds any.
int rankOf(std::string_view parent, std::string_view name)
{
    static const std::vector<std::vector<std::string_view>> order{
        {"documentation", "import", "extension"},
        {"extensionElements"},
        {"auditing", "monitoring", "categoryValueRef", "supportedInterfaceRef"},
        {"incoming"},
        {"outgoing"},
        {"ioSpecification", "ioBinding", "participant", "loopCardinality", "partitionElement"},
        {"property", "messageFlow", "flowNodeRef"},
        {"dataInput", "dataOutput", "dataInputAssociation"},
        {"dataOutputAssociation"},
        {"inputSet", "outputSet", "resourceRole", "performer", "humanPerformer", "potentialOwner"},
        {"multiInstanceLoopCharacteristics", "standardLoopCharacteristics"},
        {"laneSet"},
        {}, // Flow elements, event definitions, top-level elements.
        {"association", "group", "textAnnotation", "BPMNDiagram"},
        {"completionCondition", "relationship", "correlationSubscription", "supports"}};
    constexpr int roles = 9;
    constexpr int others = 12;
    constexpr int last = 14;
    static const auto ranks = [] {
        std::unordered_map<std::string_view, int> byName;
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            for (const std::string_view each : order[rank])
                byName.emplace(each, int(rank));
        }
        return byName;
    }();
    const auto found = ranks.find(name);
    if (found == ranks.end())
        return parent == "collaboration" ? last : others;
    return parent == "process" && found->second == roles ? last : found->second;
}

} // namespace

Editor::Editor(Definitions& definitions) : definitions(definitions), xml(definitions.xml)
{
    XmlElement& root = xml.root();
    for (XmlElement* at = &root; at != nullptr; at = at->following(root)) {
        if (at->is(model, "flowNodeRef"))
            m_laneEntries.emplace(definitions.find(trimmed(at->text)), at);
        else if (at->is(model, "incoming") || at->is(model, "outgoing"))
            m_flowEntries.emplace(definitions.find(trimmed(at->text)), at);
        else if (at->is(model, "conditionExpression") && m_sampleCondition.empty())
            m_sampleCondition = trimmed(at->text);
        if (at->parent != &root)
            continue;
        const std::string name(at->name);
        const bool hasCode = name == "error" || name == "escalation";
        m_rootElements.emplace(std::pair(name, at->get(hasCode ? name + "Code" : "name")), at);
    }
}

XmlElement* Editor::placeFor(const XmlElement& parent, std::string_view name)
{
    const int rank = rankOf(parent.name, name);
    const auto comesLater = [&](const XmlElement* at) { return at != nullptr && rankOf(parent.name, at->name) > rank; };
    if (!comesLater(parent.last))
        return nullptr;
    // Each of many flows goes in front of the same artifacts, which need not be passed again.
    XmlElement*& before = m_lastPlaces[{&parent, rank}];
    if (before == nullptr || before->parent != &parent || !comesLater(before))
        before = parent.last;
    while (comesLater(before->previous))
        before = before->previous;
    return before;
}

XmlElement& Editor::add(XmlElement& parent, std::string_view name)
{
    return xml.add(parent, model, name, placeFor(parent, name));
}

XmlElement& Editor::add(XmlElement& parent, std::string_view name, const std::string& id)
{
    XmlElement& element = add(parent, name);
    if (definitions.giveId(element, id) != id)
        xml.set(element, "id", id, own);
    return element;
}

void Editor::move(XmlElement& element, XmlElement& parent)
{
    if (element.parent != &parent)
        xml.move(element, parent, placeFor(parent, element.name));
}

void Editor::erase(XmlElement& element)
{
    for (XmlElement* at = &element; at != nullptr; at = at->following(element)) {
        for (XmlElement* picture : definitions.picturesOf(*at))
            xml.remove(*picture);
        setLanes(*at, {});
        for (auto [entry, end] = m_flowEntries.equal_range(at); entry != end; ++entry)
            xml.remove(*entry->second);
        if (!isSubProcess(*at) && at->name != "process" && at->name != "collaboration")
            continue;
        for (XmlElement& diagram : xml.root()) {
            const XmlElement* plane = diagram.name == "BPMNDiagram" ? diagram.child(bpmndi, "BPMNPlane") : nullptr;
            if (plane != nullptr && definitions.find(plane->get("bpmnElement")) == at)
                xml.remove(diagram);
        }
    }
    xml.remove(element);
}

void Editor::unlist(const XmlElement& flow, std::string_view list)
{
    for (auto [entry, end] = m_flowEntries.equal_range(&flow); entry != end; ++entry) {
        if (entry->second->name == list)
            xml.remove(*entry->second);
    }
}

XmlElement& Editor::childOf(XmlElement& parent, std::string_view name)
{
    XmlElement* child = parent.child(model, name);
    return child != nullptr ? *child : add(parent, name);
}

std::string_view Editor::referenceTo(XmlElement& element)
{
    return element.get("id").empty() ? definitions.giveId(element, element.name) : element.get("id");
}

XmlElement& Editor::rootElement(std::string_view name, std::string_view attribute, const std::string& value)
{
    XmlElement*& element = m_rootElements[{std::string(name), value}];
    if (element == nullptr) {
        element = &add(xml.root(), name);
        definitions.giveId(*element, std::string(name) + "_" + value);
        xml.set(*element, attribute, value);
    }
    return *element;
}

void Editor::setExpression(XmlElement& parent, std::string_view name, const std::string& text, bool isOwnLanguage)
{
    XmlElement& expression = childOf(parent, name);
    if (text.empty())
        return xml.remove(expression);
    const auto foreign = isOwnLanguage ? translateBack(text, m_sampleCondition) : std::nullopt;
    xml.set(expression, "type", xml.qualified(expression, model, "tFormalExpression"), xsi);
    xml.assign(expression, "language", isOwnLanguage && !foreign ? sluiceLanguage : "");
    xml.setText(expression, foreign.value_or(text));
}

void Editor::setNameAndDescription(XmlElement& element, const Map& before, const Map& now)
{
    if (before["name"].text() != now["name"].text())
        xml.assign(element, "name", now["name"].text());
    const std::string& description = now["description"].text();
    if (before["description"].text() == description || element.parent == nullptr)
        return;
    XmlElement& documentation = childOf(element, "documentation");
    description.empty() ? xml.remove(documentation) : xml.setText(documentation, description);
}

void Editor::setLanes(XmlElement& node, const std::vector<XmlElement*>& lanes)
{
    std::vector<XmlElement*> lacking = lanes;
    for (auto [at, end] = m_laneEntries.equal_range(&node); at != end; ++at) {
        if (std::erase(lacking, at->second->parent) == 0)
            xml.remove(*at->second);
    }
    for (XmlElement* lane : lacking) {
        XmlElement& entry = add(*lane, "flowNodeRef");
        xml.setText(entry, referenceTo(node));
        m_laneEntries.emplace(&node, &entry);
    }
}

void mergeInto(XmlDocument& first, XmlDocument& later)
{
    Definitions known(first);
    const Definitions incoming(later);
    XmlElement& root = later.root();
    std::unordered_map<std::string_view, std::string> renamed;
    for (XmlElement* at = root.first; at != nullptr; at = at->following(root)) {
        const std::string_view id = at->get("id");
        if (id.empty() || known.find(id) == nullptr)
            continue;
        std::string free(id);
        while (known.find(free) != nullptr || incoming.find(free) != nullptr)
            free += "_2";
        renamed.emplace(id, free);
        if (at->uri == model.uri)
            later.set(*at, "id", idOf(*at), own);
    }
    for (XmlElement* at = root.first; at != nullptr && !renamed.empty(); at = at->following(root)) {
        for (const XmlAttribute each : at->attributes) {
            const bool refers = each.name == "id" || each.name == "default" || each.name.ends_with("Ref") ||
                                each.name.ends_with("Element");
            if (const auto found = renamed.find(each.value); found != renamed.end() && refers && each.uri.empty())
                later.set(*at, each.name, found->second);
        }
        const bool refers =
            at->name.find("Ref") != std::string_view::npos || at->name == "incoming" || at->name == "outgoing";
        if (const auto found = renamed.find(trimmed(at->text)); found != renamed.end() && refers)
            later.setText(*at, found->second);
    }
    Editor editor(known);
    while (root.first != nullptr)
        editor.move(*root.first, first.root());
}

} // namespace sluice::bpmn
