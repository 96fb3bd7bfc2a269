#include "model/base/Text.h"
#include "model/bpmn/expressions/Translate.h"
#include "model/bpmn/import/Import.h"

#include <QStringList>

namespace sluice::bpmn {
namespace {

/// The first of these attributes that the element referred to has. A reference that leads nowhere stands for itself.
std::string_view referredName(const Definitions& definitions, std::string_view reference,
                              std::initializer_list<std::string_view> attributes)
{
    if (const XmlElement* target = definitions.find(reference)) {
        for (const std::string_view attribute : attributes) {
            if (const std::string_view name = trimmed(target->get(attribute)); !name.empty())
                return name;
        }
    }
    return trimmed(reference);
}

template <typename Parsed>
bool setTime(Map& keys, std::string_view key, std::string_view text)
{
    const auto time = translateTemplate(text);
    const bool fits = time && (time->find("{{") != std::string::npos || Parsed::parse(*time));
    if (fits)
        keys.set(key, *time);
    return fits;
}

/// "R3/PT1H", or with its first date "R3/2030-01-31T09:00/PT1H". A catch event fires only once.
bool setCycle(Node& node, std::string_view cycle)
{
    const QStringList parts = qs(cycle).split(u'/');
    if (parts.size() == 3) {
        const std::string period = (parts[0] + u'/' + parts[2]).toStdString();
        return Cycle::parse(period) && setTime<Date>(node.keys, "at", parts[1].toStdString()) &&
               (node.kind == Kind::Catch || setTime<Cycle>(node.keys, "every", period));
    }
    return node.kind == Kind::Catch ? setTime<Duration>(node.keys, "after", parts.last().toStdString())
                                    : setTime<Cycle>(node.keys, "every", cycle);
}

void noteTrigger(Node& node, std::string_view original, bool isTranslated, bool isVerbatim)
{
    if (!isTranslated)
        node.keys.set("unsupported", unsupported::trigger);
    if (!original.empty() && !(isTranslated && isVerbatim))
        node.keys.set("original", original);
}

void importTimer(const XmlElement& definition, Node& node)
{
    std::string_view text = childText(definition, "timeDuration");
    bool isRead = false;
    if (!text.empty())
        isRead = setTime<Duration>(node.keys, "after", text);
    else if (text = childText(definition, "timeDate"); !text.empty())
        isRead = setTime<Date>(node.keys, "at", text);
    else if (text = childText(definition, "timeCycle"); !text.empty())
        isRead = setCycle(node, text);
    noteTrigger(node, text, isRead, translateTemplate(text) == text);
}

void importTrigger(const Definitions& definitions, const XmlElement& element, const XmlElement& definition, Node& node)
{
    const std::string type(definition.name.substr(0, definition.name.find("EventDefinition")));
    const std::string event = type == "conditional" ? "condition" : type;
    const std::vector<Key::Choice>& choices = findKey(describe(node.kind).keys, "event")->choices;
    if (std::ranges::count(choices, event, &Key::Choice::value) == 0) {
        node.keys.set("unsupported", type == "compensate" ? "compensation" : type == "cancel" ? "cancel" : "event");
        return;
    }
    node.keys.set("event", event);
    const std::string_view reference = definition.get(type + "Ref");
    if (type == "timer") {
        importTimer(definition, node);
    } else if (type == "conditional") {
        const auto when = expressionIn(definitions, definition.child(model, "condition"));
        if (when)
            node.keys.set("when", *when);
        noteTrigger(node, childText(definition, "condition"), when.has_value(),
                    when == childText(definition, "condition"));
    } else if (type == "error" || type == "escalation") {
        if (!trimmed(reference).empty())
            node.keys.set("code", referredName(definitions, reference, {type + "Code", "id"}));
    } else if (type == "terminate") {
        if (isTrue(vendorAttribute(definition, "terminateAll")))
            node.keys.set("wholeProcess", true);
        else if (isTrue(vendorAttribute(definition, "terminateMultiInstance")))
            node.keys.set("unsupported", "event");
    } else {
        // A link's two ends may know each other only by reference.
        const XmlElement* landing = type == "link" ? definitions.find(childText(definition, "target")) : nullptr;
        const XmlElement& named = landing != nullptr && landing->name == definition.name ? *landing : definition;
        const XmlElement& owner = &named == &definition ? element : *named.parent;
        std::string_view ref =
            type == "link" ? trimmed(named.get("name")) : referredName(definitions, reference, {"name", "id"});
        for (const std::string_view fallback : {trimmed(owner.get("name")), owner.get("id"), std::string_view(node.id)})
            ref = ref.empty() ? fallback : ref;
        node.keys.set("ref", ref);
    }
}

} // namespace

void importEvent(const Definitions& definitions, const XmlElement& element, Node& node)
{
    if (element.name == "receiveTask") {
        const std::string_view ref = referredName(definitions, element.get("messageRef"), {"name", "id"});
        node.keys = {{"event", "message"}, {"ref", ref.empty() ? node.id : ref}, {"asTask", true}};
        return;
    }
    std::vector<const XmlElement*> triggers;
    for (const XmlElement& child : element) {
        const XmlElement* trigger = child.name == "eventDefinitionRef" ? definitions.find(child.text) : &child;
        if (trigger != nullptr && trigger->name.ends_with("EventDefinition") && trigger->uri == model.uri)
            triggers.push_back(trigger);
    }
    const bool beginsWorkflow = node.kind == Kind::Start && !isTrue(element.parent->get("triggeredByEvent"));
    if (triggers.size() == 1)
        importTrigger(definitions, element, *triggers.front(), node);
    else if (triggers.size() > 1)
        node.keys.set("unsupported", beginsWorkflow ? unsupported::trigger : "multiple");
    else if (node.kind == Kind::Catch || node.kind == Kind::Boundary)
        node.keys.set("unsupported", unsupported::trigger);
    if (node.kind == Kind::Boundary) {
        const XmlElement* host = definitions.find(element.get("attachedToRef"));
        node.keys.set("on", host != nullptr ? idOf(*host) : element.get("attachedToRef"));
    }
    const std::string_view interrupts = element.get(node.kind == Kind::Boundary ? "cancelActivity" : "isInterrupting");
    if (!interrupts.empty() && !isTrue(interrupts) && !beginsWorkflow)
        node.keys.set("interrupting", false);
}

} // namespace sluice::bpmn
