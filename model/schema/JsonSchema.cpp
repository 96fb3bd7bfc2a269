#include "model/schema/JsonSchema.h"

#include "model/format/ProjectFile.h"
#include "model/schema/Kind.h"
#include "model/schema/ProjectKeys.h"
#include "model/value/Members.h"

#include <algorithm>

namespace sluice {
namespace {

Value ofType(Value type)
{
    return Map{{"type", std::move(type)}};
}

Value listOf(Value item)
{
    return ofType("array").with("items", std::move(item));
}

Value requiring(std::string_view name)
{
    return Map{{"required", List{name}}};
}

class SchemaBuilder {
public:
    Value build()
    {
        const Value project =
            object(projectKeys(), {{"format", Map{{"const", projectFormat}}}, {"workflows", listOf(workflow())}},
                   {"format", "workflows"});
        return withAll({{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Sluice project"}},
                       project.with("definitions", m_definitions).members());
    }

private:
    /// A reference to the schema, so that what many kinds share stands once.
    Value shared(std::string_view name, const Value& schema)
    {
        std::string unique(name);
        for (int number = 2; m_definitions.contains(unique) && m_definitions[unique] != schema; ++number)
            unique = std::string(name) + std::to_string(number);
        m_definitions.set(unique, schema);
        return Map{{"$ref", "#/definitions/" + unique}};
    }

    Value oneValue(const Key& key)
    {
        const Value source = ofType(List{"string", "number", "boolean"});
        switch (key.type) {
        case Key::Type::Text:
        case Key::Type::LongText:
            return ofType("string");
        case Key::Type::Expression:
        case Key::Type::Template:
            return key.takesList ? Value(Map{{"anyOf", List{source, listOf(source)}}}) : source;
        case Key::Type::Boolean:
            return ofType("boolean");
        case Key::Type::Integer:
        case Key::Type::Number: {
            const Value number = ofType(key.type == Key::Type::Integer ? "integer" : "number");
            return key.least ? number.with("minimum", *key.least) : number;
        }
        case Key::Type::Choice: {
            List values;
            std::ranges::transform(key.choices, std::back_inserter(values), &Key::Choice::value);
            return Map{{"enum", values}};
        }
        case Key::Type::Object: {
            List alternatives;
            std::ranges::transform(key.oneOf, std::back_inserter(alternatives), requiring);
            return alternatives.empty() ? object(key.members) : object(key.members).with("oneOf", alternatives);
        }
        case Key::Type::Data:
            break;
        }
        return Map();
    }

    Value property(const Key& key)
    {
        Value schema = oneValue(key);
        if (key.count != Key::Count::One)
            schema =
                key.count == Key::Count::List ? listOf(schema) : ofType("object").with("additionalProperties", schema);
        if (!key.help.isEmpty())
            schema = schema.with("description", key.help.english());
        if (key.count == Key::Count::One && !key.fallback.isNull() && key.fallback != "")
            schema = schema.with("default", key.fallback);
        return schema;
    }

    /// `own` are the properties that model/format reads itself: ids, what holds others, and geometry.
    Value object(const Keys& keys, Map own = {}, List required = {}, bool sharesProperties = false)
    {
        for (const Key& key : keys) {
            own.set(key.name, sharesProperties ? shared(key.name, property(key)) : property(key));
            if (key.isRequired && !key.condition)
                required.emplace_back(key.name);
        }
        const Value schema = ofType("object").with("properties", std::move(own)).with("additionalProperties", false);
        return required.empty() ? schema : schema.with("required", std::move(required));
    }

    Value points()
    {
        return shared("points", listOf(listOf(ofType("number")).with("minItems", 2).with("maxItems", 2)));
    }

    static Map place()
    {
        const Value number = ofType("number");
        return {{"id", ofType("string")}, {"x", number}, {"y", number}, {"width", number}, {"height", number}};
    }

    Value node()
    {
        const Map common = withAll(place(), {{"collapsed", ofType("boolean")},
                                             {"collapsedWidth", ofType("number")},
                                             {"collapsedHeight", ofType("number")},
                                             {"label", points()}});
        Map allowed{{"kind", true}};
        for (const auto& [name, schema] : common)
            allowed.set(name, true);
        List names;
        List byKind;
        for (const KindDescription& kind : kinds()) {
            names.emplace_back(kind.name);
            const Value isKind = requiring("kind").with("properties", Map{{"kind", Map{{"const", kind.name}}}});
            const Value keys = object(kind.keys, allowed, {}, true).with("description", kind.help.english());
            byKind.emplace_back(Map{{"if", isKind}, {"then", keys}});
        }
        return shared("node", object({}, withAll(common, {{"kind", Map{{"enum", names}}}}), {"id", "kind"})
                                  .without("additionalProperties")
                                  .with("allOf", byKind));
    }

    Map graph()
    {
        const Value id = ofType("string");
        const Map flow{{"id", id},          {"from", id},       {"to", id},
                       {"bends", points()}, {"ends", points()}, {"label", points()}};
        const Value annotations = shared("annotations", listOf(ofType("object").with("properties", place())));
        return {{"nodes", listOf(node())},
                {"flows", listOf(shared("flow", object(flowKeys(), flow, {"from", "to"})))},
                {"lanes", annotations},
                {"notes", annotations},
                {"artifacts", annotations}};
    }

    Value workflow()
    {
        const Map parts = graph();
        const Value versions = listOf(object(versionKeys(), parts));
        return shared("workflow", object(workflowKeys(),
                                         withAll(parts, {{"id", ofType("string")}, {"versions", versions}}), {"id"}));
    }

    Map m_definitions;
};

} // namespace

Value projectJsonSchema()
{
    return SchemaBuilder().build();
}

} // namespace sluice
