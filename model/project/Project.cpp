#include "model/project/Project.h"

#include "model/base/Text.h"
#include "model/schema/ProjectKeys.h"

namespace sluice {
namespace {

const std::string& nameOr(const Map& keys, const std::string& id)
{
    const std::string& name = keys["name"].text();
    return name.empty() ? id : name;
}

} // namespace

const Value& Node::operator[](std::string_view key) const
{
    return valueOrDefault(describe(kind).keys, keys, key);
}

const std::string& Node::label() const
{
    return nameOr(keys, id);
}

const Value& Flow::operator[](std::string_view key) const
{
    return valueOrDefault(flowKeys(), keys, key);
}

bool Version::hasTag(std::string_view tag) const
{
    return std::ranges::count(keys["tags"].items(), tag, &Value::text) > 0;
}

const Value& Workflow::operator[](std::string_view key) const
{
    return valueOrDefault(workflowKeys(), keys, key);
}

const std::string& Workflow::label() const
{
    return nameOr(keys, id);
}

const Value& Project::operator[](std::string_view key) const
{
    return valueOrDefault(projectKeys(), keys, key);
}

const Diagram& Project::diagramOf(std::string_view workflow) const
{
    if (const Diagram* own = diagrams.find(workflow))
        return *own;
    for (const Diagram& diagram : diagrams) {
        if (std::ranges::count(diagram.workflows, workflow) > 0)
            return diagram;
    }
    static const Diagram none;
    return none;
}

const Value& entryNamed(const Value& list, std::string_view name)
{
    for (const Value& entry : list.items()) {
        if (entry["name"].text() == name)
            return entry;
    }
    static const Value none;
    return none;
}

std::optional<std::string> pairName(const Node& node)
{
    const std::string_view marker = trimmed(node["marker"].text());
    if (marker.empty() || !node["pair"].text().empty())
        return node["pair"].text();
    const std::size_t separator = std::min(marker.find_first_of(":;"), marker.size());
    const std::string_view wanted = node.kind == Kind::Split ? "RuleContext.SPLIT_RULE" : "RuleContext.JOIN_RULE";
    if (!equalsIgnoringCase(trimmed(marker.substr(0, separator)), wanted))
        return std::nullopt;
    return std::string(trimmed(marker.substr(std::min(separator + 1, marker.size()))));
}

List orderedOutputs(const Node& gateway)
{
    List outputs = gateway["outputs"].items();
    std::ranges::stable_sort(outputs, {}, [](const Value& output) { return output["order"].number(); });
    return outputs;
}

} // namespace sluice
