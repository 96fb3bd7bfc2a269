#include "model/edit/Keys.h"

#include "model/configure/Unconfigured.h"
#include "model/edit/Draft.h"
#include "model/edit/Links.h"
#include "model/edit/Ports.h"
#include "model/edit/Workflows.h"
#include "model/geometry/Metrics.h"
#include "model/usage/Usages.h"

namespace sluice {
namespace {

bool showsPairName(const Node& node)
{
    return isHalfOfPair(node) && node["name"].text().empty();
}

void renameIfFree(Project& project, const Symbol& symbol, const std::string& name)
{
    if (renameFault(project, symbol, name).isEmpty())
        renameSymbol(project, symbol, name);
}

/// Routing rules read a manual task's form by the task's name, or else by its id.
void keepRulesOnForm(Project& project, const std::string& workflow, const std::string& id, const std::string& name)
{
    const Workflow* graph = project.workflows.find(workflow);
    const Node* task = graph != nullptr ? graph->nodes.find(id) : nullptr;
    const auto isNamesake = [&](const Node& node) {
        return node.kind == Kind::Manual && node.label() == task->label();
    };
    if (task != nullptr && task->kind == Kind::Manual && std::ranges::count_if(graph->nodes, isNamesake) == 1)
        renameSymbol(project, {Symbol::Type::Form, task->label(), workflow, id}, name.empty() ? id : name);
}

/// A table is often connected first and named after. Its lookups follow until their gateway has an expression.
void nameLookupsAfterTable(Project& project, const std::string& workflow, const std::string& id,
                           const std::string& name)
{
    const Workflow* found = project.workflows.find(workflow);
    const Node* table = found != nullptr ? found->nodes.find(id) : nullptr;
    if (table == nullptr || table->kind != Kind::Table)
        return;
    const Graph graph = *found;
    const std::string before = lookupNameFor(table->label());
    const auto isUnmatched = [](const Value& lookup) { return lookup["match"].items().empty(); };
    for (const Flow& flow : graph.flows) {
        const Node* gateway = flow.from == id ? graph.nodes.find(flow.to) : nullptr;
        // A lookup lags behind a name that is being typed while that spells one which is taken.
        if (gateway != nullptr && before.starts_with(flow["in"].text()) && isUnconfigured(project, *gateway) &&
            std::ranges::all_of((*gateway)["lookups"].items(), isUnmatched))
            renameIfFree(project, {Symbol::Type::Input, flow["in"].text(), workflow, flow.to},
                         lookupNameFor(name.empty() ? id : name));
    }
}

/// A workflow that is called as its pool is goes on being so.
void renameFigure(Project& project, const std::string& workflow, const std::string& id, const std::string& text)
{
    const Annotation* note = project.diagramOf(workflow).notes.find(id);
    if (note != nullptr && isOwnPool(*note) && !text.empty() &&
        note->keys["text"].text() == project.workflows.find(workflow)->label())
        nameWorkflow(project, workflow, text);
    setAnnotationKey(project, workflow, id, note != nullptr ? "text" : "name", text);
}

} // namespace

void setNodeKey(Project& project, const std::string& workflow, const std::string& node, std::string_view key,
                const Value& value)
{
    if (key == "name") {
        keepRulesOnForm(project, workflow, node, value.text());
        nameLookupsAfterTable(project, workflow, node, value.text());
    }
    if (key == "pair")
        renamePair(project, workflow, node, value.text());
    else
        Draft(project, workflow).setNodeKey(node, key, value);
}

void setFlowKey(Project& project, const std::string& workflow, const std::string& flow, std::string_view key,
                const Value& value)
{
    Draft draft(project, workflow);
    const Flow* found = draft.flows.find(flow);
    if (found != nullptr && key == "default" && value.isTrue()) {
        for (const Flow& sibling : draft.flowsFrom(found->from)) {
            if (sibling.id != flow)
                draft.setFlowKey(sibling.id, key, {});
        }
    }
    draft.setFlowKey(flow, key, value);
}

void setAnnotationKey(Project& project, const std::string& workflow, const std::string& id, std::string_view key,
                      const Value& value)
{
    Draft(project, workflow).changeAnnotation(id, [&](Annotation& annotation) {
        assignKey(annotation.keys, {}, key, value);
    });
}

bool isHalfOfPair(const Node& node)
{
    return node.kind == Kind::Split || node.kind == Kind::Join;
}

const Node* otherHalf(const Graph& graph, const Node& half)
{
    const auto name = isHalfOfPair(half) ? pairName(half) : std::nullopt;
    if (!name)
        return nullptr;
    const auto found = std::ranges::find_if(graph.nodes, [&](const Node& node) {
        return isHalfOfPair(node) && node.kind != half.kind && pairName(node) == name;
    });
    return found != graph.nodes.end() ? &*found : nullptr;
}

bool isNameOfOtherPair(const Graph& graph, const Node& half, const std::string& name)
{
    return pairName(half) != name && std::ranges::any_of(graph.nodes, [&](const Node& node) {
               return node.kind == half.kind && pairName(node) == name;
           });
}

void renamePair(Project& project, const std::string& workflow, const std::string& half, const std::string& name)
{
    Draft draft(project, workflow);
    const Node* node = draft.nodes.find(half);
    if (node == nullptr || !isHalfOfPair(*node) || pairName(*node) == name || isNameOfOtherPair(draft, *node, name))
        return;
    const Node* other = otherHalf(draft, *node);
    for (const std::string& id : {half, other != nullptr ? other->id : half}) {
        draft.setNodeKey(id, "marker", {});
        draft.setNodeKey(id, "pair", name);
    }
}

std::string captionOf(const Project& project, const std::string& workflow, const std::string& id)
{
    const Workflow* graph = project.workflows.find(workflow);
    if (graph == nullptr)
        return {};
    if (const Node* node = graph->nodes.find(id))
        return showsPairName(*node) ? pairName(*node).value_or("") : (*node)["name"].text();
    if (const Flow* flow = graph->flows.find(id))
        return (*flow)[leavesByOutput(*graph, *flow) ? "out" : "name"].text();
    const Diagram& diagram = project.diagramOf(workflow);
    if (const Annotation* note = diagram.notes.find(id))
        return note->keys["text"].text();
    if (const auto link = findLink(project, workflow, id))
        return link->keys["name"].text();
    const Annotation* lane = diagram.lanes.find(id);
    return lane != nullptr ? lane->keys["name"].text() : "";
}

Refusal refuseCaption(const Graph& graph, const std::string& id, const std::string& text)
{
    if (const Node* node = graph.nodes.find(id); node != nullptr && showsPairName(*node)) {
        if (isNameOfOtherPair(graph, *node, text))
            return Message::tr("Another Split and Join are called “%1”.").arg(text);
    } else if (const Flow* flow = graph.flows.find(id); flow != nullptr && leavesByOutput(graph, *flow)) {
        if (text.empty())
            return Message::tr("An output needs a name.");
        if (text != (*flow)["out"].text() && std::ranges::count(portsFor(graph, *flow, Terminal::Source), text) > 0)
            return Message::tr("Another output is called “%1”.").arg(text);
    }
    return {};
}

void rename(Project& project, const std::string& workflow, const std::string& id, const std::string& text)
{
    const Workflow* graph = project.workflows.find(workflow);
    if (graph == nullptr)
        return;
    if (const Node* node = graph->nodes.find(id))
        setNodeKey(project, workflow, id, showsPairName(*node) ? "pair" : "name", text);
    else if (const Flow* flow = graph->flows.find(id); flow != nullptr && leavesByOutput(*graph, *flow))
        renameIfFree(project, {Symbol::Type::Output, captionOf(project, workflow, id), workflow, flow->from}, text);
    else if (flow != nullptr)
        setFlowKey(project, workflow, id, "name", text);
    else if (findLink(project, workflow, id))
        setLinkKey(project, workflow, id, "name", text.empty() ? Value() : Value(text));
    else
        renameFigure(project, workflow, id, text);
}

} // namespace sluice
