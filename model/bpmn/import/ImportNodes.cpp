#include "model/base/Text.h"
#include "model/bpmn/expressions/Translate.h"
#include "model/bpmn/import/DataMappings.h"
#include "model/bpmn/import/Import.h"
#include "model/expression/Lexer.h"

namespace sluice::bpmn {
namespace {

/// Vendors take a field's bare name, or an expression.
std::optional<std::string> nameOrExpression(std::string_view text)
{
    text = trimmed(text);
    return text.find_first_of("{=") == std::string_view::npos ? nameLiteral(text) : translateExpression(text);
}

void importCall(const Definitions& definitions, const XmlElement& element, Node& node)
{
    DataMapping in = callMapping(element, "in", "input");
    DataMapping out = callMapping(element, "out", "output");
    std::string_view callee = trimmed(element.get("calledElement"));
    in.isAll = in.isAll || isTrue(vendorAttribute(element, "inheritVariables"));
    for (const XmlElement* zeebe : extensionsOf(element, "calledElement")) {
        callee = zeebe->get("processId");
        in.isAll = zeebe->get("propagateAllParentVariables") != "false";
        out.isAll = zeebe->get("propagateAllChildVariables") != "false" && out.rows.empty();
    }
    const XmlElement* target = definitions.find(callee);
    if (target != nullptr && target->name.starts_with("global")) {
        node.kind = target->name == "globalUserTask" ? Kind::Manual : Kind::Task;
        if (target->name == "globalScriptTask" || target->name == "globalBusinessRuleTask")
            node.keys.set("placeholder", target->name == "globalScriptTask" ? "script" : "rule");
        return;
    }
    node.keys = {{"workflow", target != nullptr ? idOf(*target) : callee.substr(callee.find(':') + 1)},
                 {"errorHandling", true},
                 {"useInputMessageInErrorBranch", true},
                 {"map", in.rows}};
    if (!in.isAll)
        node.keys.set("pass", "mapped");
    if (out.isAll && out.rows.empty() && !in.isAll)
        node.keys.set("returnsAll", true);
    else if (!out.rows.empty() || (in.isAll && !out.isAll))
        node.keys.set("returns", out.rows);
    if (in.isFaulty || out.isFaulty || (out.isAll && !out.rows.empty()))
        node.keys.set("unsupported", "mapping");
    else if (target == nullptr || target->name != "process")
        node.keys.set("unsupported", "callee");
}

/// The list to go through, and the field for its item.
Map collectionOf(const Definitions& definitions, const XmlElement& loop)
{
    std::string_view items = vendorAttribute(loop, "collection");
    std::string_view item = vendorAttribute(loop, "elementVariable");
    for (const XmlElement* zeebe : extensionsOf(loop, "loopCharacteristics")) {
        items = zeebe->get("inputCollection");
        item = zeebe->get("inputElement");
    }
    if (items.empty()) {
        items = childText(loop, "loopDataInputRef");
        if (const XmlElement* data = definitions.find(items); data != nullptr && !data->get("name").empty())
            items = data->get("name");
    }
    if (const XmlElement* data = loop.child(model, "inputDataItem"); data != nullptr && item.empty())
        item = data->get(data->get("name").empty() ? "id" : "name");
    const auto list = trimmed(items).empty() ? std::nullopt : nameOrExpression(items);
    return list ? Map{{"in", *list}, {"as", item}} : Map();
}

bool importMultiInstance(const Definitions& definitions, const XmlElement& loop, Node& node)
{
    Map each = collectionOf(definitions, loop);
    if (const auto times = expressionIn(definitions, loop.child(model, "loopCardinality")); times && each.empty())
        each.set("times", *times);
    const auto until = expressionIn(definitions, loop.child(model, "completionCondition"));
    if (each.empty() || (!until && !childText(loop, "completionCondition").empty()))
        return false;
    if (until)
        each.set("until", *until);
    each.set("sequential", isTrue(loop.get("isSequential")));
    each.set("merge", Map{{"*", "last"}});
    each.set("counters", true);
    node.keys.set("each", std::move(each));
    return true;
}

bool importStandardLoop(const Definitions& definitions, const XmlElement& loop, Node& node)
{
    const auto condition = expressionIn(definitions, loop.child(model, "loopCondition"));
    const qlonglong most = qs(loop.get("loopMaximum")).toLongLong();
    if (!condition && (most <= 0 || !childText(loop, "loopCondition").empty()))
        return false;
    Map keys{{"testFirst", isTrue(loop.get("testBefore"))}};
    if (condition)
        keys.set("while", *condition);
    if (most > 0)
        keys.set("max", most);
    node.keys.set("loop", std::move(keys));
    return true;
}

void importActivity(const Definitions& definitions, const XmlElement& element, Node& node)
{
    const XmlElement* instances = element.child(model, "multiInstanceLoopCharacteristics");
    const XmlElement* loop = element.child(model, "standardLoopCharacteristics");
    const bool isRead = instances != nullptr ? importMultiInstance(definitions, *instances, node)
                                             : loop == nullptr || importStandardLoop(definitions, *loop, node);
    if (isTrue(element.get("isForCompensation"))) {
        node.keys.set("unsupported", "compensation");
    } else if (!isRead && !node.keys.contains("unsupported")) {
        node.keys.set("unsupported", unsupported::repetition);
        node.keys.set("original", instances == nullptr                     ? "loop"
                                  : isTrue(instances->get("isSequential")) ? "sequential"
                                                                           : "parallel");
    }
}

Node plainNode(const Definitions& definitions, const XmlElement& element)
{
    static const std::unordered_map<std::string_view, Node> byName{
        {"startEvent", {{}, Kind::Start}},
        {"endEvent", {{}, Kind::End}},
        {"intermediateCatchEvent", {{}, Kind::Catch}},
        {"intermediateThrowEvent", {{}, Kind::Throw}},
        {"implicitThrowEvent", {{}, Kind::Throw}},
        {"boundaryEvent", {{}, Kind::Boundary}},
        {"userTask", {{}, Kind::Manual}},
        {"receiveTask", {{}, Kind::Manual}},
        {"serviceTask", {{}, Kind::Task, {{"placeholder", "service"}}}},
        {"scriptTask", {{}, Kind::Task, {{"placeholder", "script"}}}},
        {"businessRuleTask", {{}, Kind::Task, {{"placeholder", "rule"}}}},
        {"sendTask", {{}, Kind::Task, {{"placeholder", "send"}}}},
        {"callActivity", {{}, Kind::Connector}},
        {"subProcess", {{}, Kind::Scope}},
        {"transaction", {{}, Kind::Scope}},
        {"adHocSubProcess", {{}, Kind::Scope, {{"unsupported", "adHoc"}}}},
        {"exclusiveGateway", {{}, Kind::Exclusive}},
        {"parallelGateway", {{}, Kind::Parallel}},
        {"inclusiveGateway", {{}, Kind::Inclusive}},
        {"eventBasedGateway", {{}, Kind::Event}},
        {"complexGateway", {{}, Kind::Inclusive, {{"unsupported", "complex"}}}},
    };
    if (element.name == "receiveTask" && (!element.get("messageRef").empty() || definitions.isMessageTarget(element)))
        return {{}, Kind::Catch};
    const auto found = byName.find(element.name);
    return found == byName.end() ? Node() : found->second;
}

} // namespace

std::string_view vendorAttribute(const XmlElement& element, std::string_view name)
{
    const auto found = std::ranges::find(element.attributes, name, &XmlAttribute::name);
    return found == element.attributes.end() ? std::string_view() : found->value;
}

std::optional<std::string> expressionIn(const Definitions& definitions, const XmlElement* element)
{
    if (element == nullptr || trimmed(element->text).empty())
        return std::nullopt;
    const std::string_view language = element->get("language");
    return translateExpression(trimmed(element->text),
                               language.empty() ? definitions.xml.root().get("expressionLanguage") : language);
}

Node importNode(const Definitions& definitions, const XmlElement& element)
{
    Node node = plainNode(definitions, element);
    node.id = idOf(element);
    if (findKey(describe(node.kind).keys, "event") != nullptr)
        importEvent(definitions, element, node);
    else if (node.kind == Kind::Connector)
        importCall(definitions, element, node);
    else if (node.kind == Kind::Scope && isTrue(element.get("triggeredByEvent")))
        node.keys.set("triggered", true);
    else if (node.kind == Kind::Event && element.get("eventGatewayType") == "Parallel")
        node.keys.set("unsupported", "multiple");
    if (!element.name.ends_with("Event") && !element.name.ends_with("Gateway"))
        importActivity(definitions, element, node);
    importDataMapping(element, node);
    return node;
}

} // namespace sluice::bpmn
