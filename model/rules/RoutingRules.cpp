#include "model/rules/RoutingRules.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"
#include "model/value/Members.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace sluice {
namespace {

/// An object of the vendor's JSON, which knows its place in the text, if there is a text.
class VendorObject {
public:
    VendorObject(Value value, std::string_view text, std::string path)
        : m_value(std::move(value)), m_others(m_value.members()), m_text(text), m_path(std::move(path))
    {
        if (!m_value.isMap())
            fail({}, Message::tr("An object, in braces, should stand here."));
    }

    [[noreturn]] void fail(std::string_view key, const Message& cause) const
    {
        if (!m_text.empty())
            throw Error(cause, locateInJson(m_text, m_path + "/" + spelling(key)));
        throw Error(m_path.empty() ? cause : Message::tr("%1: %2").arg(m_path.substr(1), cause));
    }

    const Value& take(std::string_view key)
    {
        m_others.remove(spelling(key));
        return m_value[spelling(key)];
    }

    const Value& need(std::string_view key)
    {
        const Value& value = take(key);
        if (value.isNull())
            fail(key, Message::tr("\"%1\" is missing here.").arg(key));
        return value;
    }

    Value ofType(std::string_view key, const Value& value, Value::Type type) const
    {
        const auto converted = value.isText() && type == Value::Type::List ? std::nullopt : convert(value, type);
        if (!converted)
            fail(key, Message::tr("\"%1\" must be %2.").arg(key, describeType(type)));
        return *converted;
    }

    std::optional<std::string> text(std::string_view key)
    {
        const Value value = ofType(key, take(key), Value::Type::Text);
        return value.isNull() ? std::nullopt : std::optional(value.text());
    }

    /// Whether the key has the second of its two values.
    bool choice(std::string_view key, std::string_view first, std::string_view second)
    {
        const Value& value = need(key);
        const bool isSecond = equalsIgnoringCase(trimmed(value.text()), second);
        if (!isSecond && !equalsIgnoringCase(trimmed(value.text()), first))
            fail(key,
                 Message::tr("\"%1\" must be \"%2\" or \"%3\", not %4.").arg(key, first, second, describeValue(value)));
        return isSecond;
    }

    std::string guid(std::string_view key)
    {
        static const RE2 shape("[[:alnum:]]{8}(-[[:alnum:]]{4}){3}-[[:alnum:]]{12}");
        const Value& value = need(key);
        if (!RE2::FullMatch(trimmed(value.text()), shape))
            fail(key, Message::tr("\"%1\" must be a GUID, not %2.").arg(key, describeValue(value)));
        return qs(trimmed(value.text())).toLower().toStdString();
    }

    VendorObject child(const Value& value, std::string_view key, const std::string& below = {}) const
    {
        return {value, m_text, m_path + "/" + spelling(key) + below};
    }

    std::vector<VendorObject> children(std::string_view key, const Value& list) const
    {
        std::vector<VendorObject> all;
        const Value checked = ofType(key, list, Value::Type::List);
        for (const Value& item : checked.items())
            all.push_back(child(item, key, "/" + std::to_string(all.size())));
        return all;
    }

    const Map& others() const { return m_others; }

private:
    /// A key in another letter case must not pass for an absent one.
    std::string spelling(std::string_view key) const
    {
        for (const auto& [name, value] : m_value.members()) {
            if (equalsIgnoringCase(name, key))
                return name;
        }
        return std::string(key);
    }

    Value m_value;
    Map m_others;
    std::string_view m_text;
    std::string m_path;
};

std::optional<std::int64_t> wholeNumber(const Value& value)
{
    return convert(value, Value::Type::Number).value_or(Value()).integer();
}

RoutingCondition readCondition(VendorObject& object)
{
    RoutingCondition condition;
    const auto input = wholeNumber(object.need("IncomingInterfaceId")).value_or(0);
    if (input != ports::anyInput && (input < ports::firstInput || input >= ports::firstInput + ports::count))
        object.fail("IncomingInterfaceId", Message::tr("An input is 1 to 5, or -1 for any."));
    condition.input = int(input);
    if (object.choice("Operation", "any", "equal"))
        condition.operation = RoutingCondition::Operation::Equal;
    condition.keyName = object.text("IncomingGatewayKeyName");
    condition.value = object.text("Value");
    if (const Value& value = object.take("DomField"); !value.isNull()) {
        VendorObject field = object.child(value, "DomField");
        condition.field = {field.guid("FieldDescriptorId"), field.guid("SectionDefinitionId"),
                           field.text("UserDomInstance").value_or(""), field.others()};
    }
    condition.others = object.others();
    return condition;
}

RoutingRule readRule(VendorObject& object)
{
    RoutingRule rule;
    const auto sequenceId = wholeNumber(object.need("SequenceId"));
    if (!sequenceId)
        object.fail("SequenceId", Message::tr("\"%1\" must be a whole number.").arg("SequenceId"));
    rule.sequenceId = *sequenceId;
    rule.description = object.text("Description").value_or("");
    for (VendorObject& condition : object.children("Conditions", object.take("Conditions")))
        rule.conditions.push_back(readCondition(condition));
    constexpr std::string_view outputsKey = "OutgoingInterfaceIds";
    const Value outputs = object.ofType(outputsKey, object.need(outputsKey), Value::Type::List);
    for (const Value& item : outputs.items()) {
        const auto output = wholeNumber(item).value_or(0);
        if (output < ports::firstOutput || output >= ports::firstOutput + ports::count)
            object.fail(outputsKey, Message::tr("An output is 11 to 15, not %1.").arg(describeValue(item)));
        rule.outputs.push_back(int(output));
    }
    rule.tagsTokens = object.ofType("DoTagTokens", object.take("DoTagTokens"), Value::Type::Boolean).isTrue();
    rule.others = object.others();
    return rule;
}

RoutingRules readRules(VendorObject root)
{
    RoutingRules result;
    result.firesAllMatching = root.choice("Evaluation", "First Matching", "All Matching");
    std::set<std::int64_t> used;
    for (VendorObject& object : root.children("Rules", root.need("Rules"))) {
        const RoutingRule& rule = result.rules.emplace_back(readRule(object));
        if (!used.insert(rule.sequenceId).second)
            object.fail("SequenceId", Message::tr("Two rules have the SequenceId %1.").arg(rule.sequenceId));
    }
    std::ranges::sort(result.rules, {}, &RoutingRule::sequenceId);
    result.others = root.others();
    return result;
}

Value conditionValue(const RoutingCondition& condition)
{
    const auto nullable = [](const std::optional<std::string>& text) { return text ? Value(*text) : Value(); };
    Map map;
    if (const auto& field = condition.field) {
        Map ids{{"FieldDescriptorId", field->fieldId}, {"SectionDefinitionId", field->sectionId}};
        if (!field->form.empty())
            ids.set("UserDomInstance", field->form);
        map.set("DomField", withAll(ids, field->others));
    }
    map.set("IncomingGatewayKeyName", nullable(condition.keyName));
    map.set("Value", nullable(condition.value));
    map.set("Operation", condition.operation == RoutingCondition::Operation::Any ? "any" : "equal");
    map.set("IncomingInterfaceId", condition.input);
    return withAll(map, condition.others);
}

Value ruleValue(const RoutingRule& rule)
{
    Map map{{"SequenceId", rule.sequenceId}};
    if (!rule.description.empty())
        map.set("Description", rule.description);
    List conditions;
    std::ranges::transform(rule.conditions, std::back_inserter(conditions), conditionValue);
    map.set("Conditions", conditions);
    map.set("OutgoingInterfaceIds", List(rule.outputs.begin(), rule.outputs.end()));
    map.set("DoTagTokens", rule.tagsTokens);
    return withAll(map, rule.others);
}

} // namespace

RoutingRules parseRoutingRules(std::string_view text)
{
    refuseCrowdedJson(text);
    return readRules({parseJson(text), text, {}});
}

Value routingRulesValue(const RoutingRules& rules)
{
    List values;
    std::ranges::transform(rules.rules, std::back_inserter(values), ruleValue);
    return withAll({{"Evaluation", rules.firesAllMatching ? "All Matching" : "First Matching"}, {"Rules", values}},
                   rules.others);
}

RoutingRules rulesOfProfile(const Value& profile)
{
    const Value& rules = profile["parameters"][rulesParameter];
    if (rules.isNull())
        throw Error(Message::tr("\"%1\" is missing here.").arg(rulesParameter));
    return rules.isText() ? parseRoutingRules(rules.text()) : readRules({rules, {}, {}});
}

Value profileWithRules(const Value& profile, const RoutingRules& rules)
{
    const Value value = routingRulesValue(rules);
    const Value& parameters = profile["parameters"];
    return profile.with("definition", "PA GW")
        .with("parameters",
              parameters.with(rulesParameter, parameters[rulesParameter].isText() ? toJson(value) : value));
}

} // namespace sluice
