#include "model/usage/Glossary.h"

#include "model/project/DeclaredFields.h"
#include "model/schema/ProjectKeys.h"
#include "model/usage/Mentions.h"

namespace sluice {
namespace {

void forEachTextOf(const Workflow& workflow, const std::function<void(const KeyText&)>& visit)
{
    forEachText(workflowKeys(), workflow.keys, visit);
    for (const Node& node : workflow.nodes)
        forEachText(describe(node.kind).keys, node.keys, visit);
}

void addNames(NameSet& names, const Map& map)
{
    for (const auto& [name, value] : map)
        names.insert(name);
}

NameSet outputsOf(const Node& node)
{
    switch (node.kind) {
    case Kind::Command:
        return {"exitCode", "stdout", "json"};
    case Kind::Http:
        return {"status", "text", "json"};
    case Kind::Mapping:
        return {"sourceRows", "targetRows", "errorRows"};
    case Kind::Manual: {
        NameSet names{"_by"};
        for (const std::string_view key : {"form", "optional"}) {
            for (const Value& field : node[key].items())
                names.insert(field.text());
        }
        return names;
    }
    default:
        return {};
    }
}

Value plainExample(std::optional<Value::Type> type)
{
    switch (type.value_or(Value::Type::Null)) {
    case Value::Type::Boolean:
        return false;
    case Value::Type::Number:
        return 0;
    case Value::Type::Text:
        return "";
    case Value::Type::List:
        return List();
    case Value::Type::Map:
        return Map();
    default:
        return {};
    }
}

} // namespace

Glossary glossaryAt(const Project& project, std::string_view workflowId, std::string_view nodeId)
{
    Glossary words;
    addNames(words.fields, sampleRecord(project, workflowId));
    const Workflow* workflow = project.workflows.find(workflowId);
    if (workflow == nullptr)
        return words;
    forEachTextOf(*workflow, [&](const KeyText& found) {
        if (found.names(Key::Meaning::Field) && !found.text.empty() && found.text != "*")
            words.fields.insert(found.text);
        else if (found.names(Key::Meaning::Variable) && !found.text.empty())
            words.variables.insert(found.text);
        else if (found.isSource() && found.text.find('=') != std::string::npos)
            for (const Mention& mention : mentionsIn(found.text, found.isTemplate())) {
                if (mention.role == Mention::Role::Variable && lexAt(found.text, mention.end).text == "=")
                    words.variables.insert(mention.name);
            }
    });
    if (std::ranges::any_of(workflow->nodes, [](const Node& node) { return node["event"].text() == "error"; }))
        words.variables.insert({"ISErrorKey", "ISErrorString", "ISErrorOutputs"});

    const Node* node = workflow->nodes.find(nodeId);
    words.groups[node != nullptr && node->kind == Kind::Expression ? (*node)["input"].text() : "in"] = words.fields;
    if (node == nullptr)
        return words;
    if (NameSet outputs = outputsOf(*node); !outputs.empty())
        words.groups["out"] = std::move(outputs);
    for (const Value& lookup : (*node)["lookups"].items()) {
        NameSet& columns = words.groups[lookup["name"].text()];
        if (const Node* table = tableOfLookup(*workflow, nodeId, lookup["name"].text())) {
            for (const std::string& column : columnsOf((*table)["rows"].items()))
                columns.insert(column);
        }
    }
    return words;
}

NameSet namesInUse(const Project& project, Key::Meaning meaning)
{
    NameSet names;
    switch (meaning) {
    case Key::Meaning::Profile:
        return entryNames(project["profiles"]);
    case Key::Meaning::Team:
        return entryNames(project["teams"]);
    case Key::Meaning::Connection:
        return entryNames(project["connections"]);
    case Key::Meaning::Field:
        for (const DeclaredField& field : declaredFields(project))
            names.insert(field.name);
        break;
    default:
        break;
    }
    for (const Workflow& workflow : project.workflows) {
        forEachTextOf(workflow, [&](const KeyText& found) {
            if (found.names(meaning) && !found.text.empty())
                names.insert(found.text);
        });
    }
    return names;
}

NameSet tokenKeys(const Workflow& workflow)
{
    NameSet names;
    forEachTextOf(workflow, [&](const KeyText& found) {
        if (found.key.name == "key" && !found.text.empty())
            names.insert(found.text);
    });
    return names;
}

std::vector<std::string> columnsOf(const List& rows)
{
    std::vector<std::string> columns;
    NameSet seen;
    for (const Value& row : rows) {
        for (const auto& [name, value] : row.members()) {
            if (seen.insert(name).second)
                columns.push_back(name);
        }
    }
    return columns;
}

const Node* tableOfLookup(const Workflow& workflow, std::string_view gateway, std::string_view lookup)
{
    for (const Flow& flow : workflow.flows) {
        const Node* from = flow.to == gateway && flow["in"].text() == lookup ? workflow.nodes.find(flow.from) : nullptr;
        if (from != nullptr && from->kind == Kind::Table)
            return from;
    }
    return nullptr;
}

Map sampleRecord(const Project& project, std::string_view workflow)
{
    Map record;
    for (const DeclaredField& field : declaredFields(project))
        record.set(field.name, plainExample(field.type));
    for (const Value& scenario : project["scenarios"].items()) {
        const std::string& named = scenario["workflow"].text();
        if (named.empty() ? project.workflows.positionOf(workflow) != 0 : named != workflow)
            continue;
        for (const Value& step : scenario["steps"].items()) {
            const Value& start = step["start"].items().empty() ? step["start"] : step["start"].items().front();
            for (const auto& [name, value] : start.members())
                record.set(name, value);
            if (start.isMap())
                return record;
        }
    }
    return record;
}

std::string labelOf(const Node& node)
{
    const bool isHalf = node.kind == Kind::Split || node.kind == Kind::Join;
    if (!isHalf || !node["name"].text().empty() || pairName(node).value_or("").empty())
        return node.label();
    return describe(node.kind).label.english() + " " + *pairName(node);
}

std::string labelOf(const Graph& graph, const std::string& node)
{
    const Node* found = graph.nodes.find(node);
    return found != nullptr ? labelOf(*found) : node;
}

NameSet entryNames(const Value& list)
{
    NameSet names;
    for (const Value& entry : list.items())
        names.insert(entry["name"].text());
    return names;
}

} // namespace sluice
