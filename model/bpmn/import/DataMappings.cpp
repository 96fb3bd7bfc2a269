#include "model/bpmn/import/DataMappings.h"

#include "model/base/Text.h"
#include "model/bpmn/Definitions.h"
#include "model/bpmn/expressions/Translate.h"
#include "model/usage/Mentions.h"

namespace sluice::bpmn {
namespace {

void addRow(DataMapping& mapping, std::string_view field, const std::optional<std::string>& value)
{
    if (value)
        mapping.rows.emplace_back(Map{{"field", field}, {"value", *value}});
    mapping.isFaulty = mapping.isFaulty || !value;
}

std::optional<std::string> textOrJuel(std::string_view text)
{
    return text.find('{') == std::string_view::npos ? textLiteral(text) : translateExpression(text);
}

void addZeebeRows(DataMapping& mapping, const XmlElement& element, std::string_view name)
{
    for (const XmlElement* row : extensionsOf(element, name)) {
        const std::string_view source = row->get("source");
        const std::string_view target = row->get("target");
        // A path writes one member of a map, which no row does.
        if (target.find('.') != std::string_view::npos)
            mapping.isFaulty = true;
        else if (!target.empty())
            addRow(mapping, target, source.starts_with('=') ? translateExpression(source) : textLiteral(source));
    }
}

void addCamundaRows(DataMapping& mapping, const XmlElement& element, std::string_view name)
{
    for (const XmlElement* row : extensionsOf(element, name)) {
        const std::string_view text = trimmed(row->text);
        // A child is a script, a list or a map.
        if (row->first != nullptr || row->get("name").empty())
            mapping.isFaulty = true;
        else
            addRow(mapping, row->get("name"), text.empty() ? "null" : textOrJuel(text));
    }
}

bool hasAny(const DataMapping& mapping)
{
    return mapping.isFaulty || !mapping.rows.empty();
}

/// Inputs are variables of the node's own, which only the node and its outputs see.
bool readsInputs(const XmlElement& element, const List& rows)
{
    std::set<std::string_view> inputs;
    for (const XmlElement* input : extensionsOf(element, "inputParameter"))
        inputs.insert(input->get("name"));
    for (const XmlElement* input : extensionsOf(element, "input"))
        inputs.insert(input->get("target").substr(0, input->get("target").find('.')));
    return std::ranges::any_of(rows, [&](const Value& row) {
        return std::ranges::any_of(mentionsIn(row["value"].text(), false), [&](const Mention& mention) {
            return mention.role == Mention::Role::Name && inputs.contains(mention.name);
        });
    });
}

/// The rows, reading a name from a person's answer before they read it from the record.
List readingAnswer(List rows)
{
    std::set<std::string> written;
    for (Value& row : rows) {
        const std::string& source = row["value"].text();
        std::string text;
        std::size_t copied = 0;
        for (const Mention& mention : mentionsIn(source, false)) {
            if (mention.role != Mention::Role::Name || written.contains(mention.name))
                continue;
            const std::string name = nameLiteral(mention.name);
            text.append(source, copied, mention.begin - copied);
            text.append("ifNull(out.").append(name).append(", ifNull(").append(name).append(", null))");
            copied = mention.end;
        }
        written.insert(row["field"].text());
        row = row.with("value", text.append(source, copied));
    }
    return rows;
}

/// Whether it gives what it holds variables of its own, or gathers its items' results in a list.
bool mapsBesidesOutputs(const XmlElement& element, const Node& node)
{
    DataMapping inputs;
    if (node.kind == Kind::Scope) {
        addCamundaRows(inputs, element, "inputParameter");
        addZeebeRows(inputs, element, "input");
    }
    const XmlElement* loop = element.child(model, "multiInstanceLoopCharacteristics");
    return hasAny(inputs) || (loop != nullptr && std::ranges::any_of(extensionsOf(*loop, "loopCharacteristics"),
                                                                     [](const XmlElement* zeebe) {
                                                                         return !zeebe->get("outputCollection").empty();
                                                                     }));
}

} // namespace

std::vector<const XmlElement*> extensionsOf(const XmlElement& element, std::string_view name)
{
    std::vector<const XmlElement*> found;
    if (const XmlElement* extensions = element.child(model, "extensionElements")) {
        for (const XmlElement* at = extensions; at != nullptr; at = at->following(*extensions)) {
            if (at->name == name)
                found.push_back(at);
        }
    }
    return found;
}

DataMapping callMapping(const XmlElement& call, std::string_view name, std::string_view zeebeName)
{
    DataMapping mapping;
    for (const XmlElement* row : extensionsOf(call, name)) {
        const std::string_view expression = row->get("sourceExpression");
        mapping.isAll = mapping.isAll || row->get("variables") == "all";
        if (!row->get("target").empty())
            addRow(mapping, row->get("target"),
                   expression.empty() ? "ifNull(" + nameLiteral(row->get("source")) + ", null)"
                                      : textOrJuel(expression));
    }
    addZeebeRows(mapping, call, zeebeName);
    return mapping;
}

void importDataMapping(const XmlElement& element, Node& node)
{
    // A mock gives a placeholder's outputs.
    if (node.keys.contains("placeholder") || node.keys.contains("unsupported"))
        return;
    DataMapping outputs;
    if (node.kind != Kind::Connector)
        addZeebeRows(outputs, element, "output");
    const bool isZeebes = hasAny(outputs);
    addCamundaRows(outputs, element, "outputParameter");

    // Those of a repeated task write each item's own variables.
    const bool canRun = (node.kind == Kind::Task || node.kind == Kind::Manual) && !node.keys.contains("each") &&
                        !outputs.isFaulty && !readsInputs(element, outputs.rows);
    if (mapsBesidesOutputs(element, node) || (hasAny(outputs) && !canRun)) {
        node.keys.set("unsupported", "data");
    } else if (isZeebes && node.kind == Kind::Manual) {
        // In Zeebe, only what the mapping writes leaves the task.
        node.keys.set("writeTo", "form");
        node.keys.set("set", readingAnswer(std::move(outputs.rows)));
    } else if (hasAny(outputs)) {
        node.keys.set("set", std::move(outputs.rows));
    }
}

} // namespace sluice::bpmn
