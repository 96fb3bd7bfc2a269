#include "model/format/Combine.h"

#include "model/base/Error.h"

namespace sluice {
namespace {

List combinedList(std::string_view key, List items, const Project& second)
{
    const Value earlier = items;
    for (Value item : second.keys[key].items()) {
        // A scenario that names no workflow means its own project's first.
        if (key == "scenarios" && item["workflow"].isNull() && !second.workflows.empty())
            item = item.with("workflow", second.workflows[0].id);
        if (std::ranges::count(earlier.items(), item) > 0)
            continue;
        const std::string& name = item["name"].text();
        if (key != "scenarios" && !name.empty() && !entryNamed(earlier, name).isNull())
            throw Error(Message::tr("An earlier file has another '%1' among its \"%2\".").arg(name, key));
        items.push_back(std::move(item));
    }
    return items;
}

/// A BPMN file's call to a process of another file is marked as one that cannot run.
void unmarkFoundCallees(Project& project)
{
    for (Workflow workflow : Collection(project.workflows)) {
        for (const Node& node : Collection(workflow.nodes)) {
            if (node.keys["unsupported"].text() == "callee" && project.workflows.contains(node["workflow"].text()))
                workflow.nodes.change(node.id, [](Node& call) { call.keys.remove("unsupported"); });
        }
        project.workflows.put(std::move(workflow));
    }
}

} // namespace

Project combined(const Project& first, const Project& second)
{
    Project all = first;
    for (const Workflow& workflow : second.workflows) {
        if (all.workflows.contains(workflow.id))
            throw Error(Message::tr("An earlier file has a workflow '%1' too.").arg(workflow.id));
        all.workflows.put(workflow);
    }
    for (const Diagram& diagram : second.diagrams)
        all.diagrams.put(diagram);
    for (const auto& [key, value] : second.keys) {
        if (value.isList())
            all.keys.set(key, combinedList(key, first.keys[key].items(), second));
        else if (!all.keys.contains(key))
            all.keys.set(key, value);
    }
    unmarkFoundCallees(all);
    return all;
}

} // namespace sluice
