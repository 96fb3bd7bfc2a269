#include "model/rules/Profiles.h"

#include "model/base/Text.h"
#include "model/edit/Names.h"
#include "model/usage/Glossary.h"
#include "model/value/Json.h"

namespace sluice {

std::vector<GatewayPlace> gatewaysUsing(const Project& project, std::string_view profile)
{
    std::vector<GatewayPlace> places;
    for (const Workflow& workflow : project.workflows) {
        for (const Node& node : workflow.nodes) {
            if (node.kind == Kind::Generic && node["profile"].text() == profile)
                places.push_back({workflow.id, node.id});
        }
    }
    return places;
}

std::optional<RoutingRules> readableRules(const Value& profile)
{
    try {
        return rulesOfProfile(profile);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string rulesText(const Value& profile)
{
    const Value& rules = profile["parameters"][rulesParameter];
    return rules.isText() || rules.isNull() ? rules.text() : toJson(rules, JsonStyle::Indented);
}

void putProfile(Project& project, const std::string& name, const RoutingRules& rules)
{
    List profiles = project["profiles"].items();
    auto found = std::ranges::find(profiles, name, [](const Value& profile) { return profile["name"].text(); });
    if (found == profiles.end())
        found = profiles.insert(found, Map{{"name", name}});
    *found = profileWithRules(*found, rules);
    project.keys.set("profiles", profiles);
}

std::string copyProfile(Project& project, std::string_view name)
{
    std::string copy = NameGiver(project["profiles"].items()).take(std::string(name));
    List profiles = project["profiles"].items();
    profiles.push_back(entryNamed(project["profiles"], name).with("name", copy));
    project.keys.set("profiles", profiles);
    return copy;
}

void renumber(RoutingRules& rules)
{
    std::set<std::int64_t> numbers;
    for (const RoutingRule& rule : rules.rules)
        numbers.insert(rule.sequenceId);
    const bool areDistinct = numbers.size() == rules.rules.size();
    auto next = numbers.begin();
    std::int64_t count = 0;
    for (RoutingRule& rule : rules.rules)
        rule.sequenceId = areDistinct ? *next++ : ++count;
}

std::vector<DomField> unknownFields(const Project& project, const RoutingRules& rules)
{
    const std::vector<DeclaredField> fields = declaredFields(project);
    std::vector<DomField> unknown;
    NameSet seen;
    for (const RoutingRule& rule : rules.rules) {
        for (const RoutingCondition& condition : rule.conditions) {
            const auto& field = condition.field;
            if (field && findField(fields, field->sectionId, field->fieldId) == nullptr &&
                seen.insert(field->sectionId + field->fieldId).second)
                unknown.push_back({field->fieldId, field->sectionId});
        }
    }
    return unknown;
}

void declareUnknownFields(Project& project, const RoutingRules& rules)
{
    constexpr std::size_t firstGroup = 8;
    NameGiver names;
    for (const std::string& name : namesInUse(project, Key::Meaning::Field))
        names.take(name);
    for (const DomField& field : unknownFields(project, rules)) {
        List sections = project["sections"].items();
        auto section = std::ranges::find_if(sections, [&](const Value& candidate) {
            return equalsIgnoringCase(trimmed(candidate["id"].text()), field.sectionId);
        });
        if (section == sections.end())
            section = sections.insert(
                section, Map{{"id", field.sectionId}, {"name", "Section " + field.sectionId.substr(0, firstGroup)}});
        const std::string name = names.take("field_" + field.fieldId.substr(0, firstGroup), "_");
        List fields = (*section)["fields"].items();
        fields.emplace_back(Map{{"id", field.fieldId}, {"name", name}, {"type", "text"}});
        *section = section->with("fields", fields);
        project.keys.set("sections", sections);
    }
}

} // namespace sluice
