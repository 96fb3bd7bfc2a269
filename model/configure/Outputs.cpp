#include "model/configure/Outputs.h"

#include "model/edit/Add.h"
#include "model/edit/Draft.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Names.h"
#include "model/edit/Placing.h"
#include "model/edit/Ports.h"
#include "model/edit/Remove.h"
#include "model/usage/Glossary.h"

namespace sluice {
namespace {

const Node& gatewayIn(const Project& project, const std::string& workflow, const std::string& gateway)
{
    static const Node none{{}, Kind::Expression};
    const Workflow* owner = project.workflows.find(workflow);
    const Node* node = owner != nullptr ? owner->nodes.find(gateway) : nullptr;
    return node != nullptr ? *node : none;
}

/// Takes an entry out of `entries`, and with it the flows for which `isOnIt` holds, unless another has its name.
void removePort(Project& project, const std::string& workflow, List& entries, std::size_t index,
                const std::function<bool(const Flow&, const Value& name)>& isOnIt)
{
    const Value name = entries[index]["name"];
    entries.erase(entries.begin() + index);
    if (entryNames(entries).contains(name.text()))
        return;
    std::vector<std::string> flows;
    for (const Flow& flow : project.workflows.find(workflow)->flows) {
        if (isOnIt(flow, name))
            flows.push_back(flow.id);
    }
    removeElements(project, workflow, flows);
}

} // namespace

std::size_t addOutput(Project& project, const std::string& workflow, const std::string& gateway)
{
    const Node before = gatewayIn(project, workflow, gateway);
    if (before.id.empty())
        return 0;
    Draft draft(project, workflow);
    const Value name = addOutput(draft, before);
    const List& outputs = (*draft.nodes.find(gateway))["outputs"].items();
    return std::size_t(std::ranges::find(outputs, entryNamed(outputs, name.text())) - outputs.begin());
}

void moveOutput(Project& project, const std::string& workflow, const std::string& gateway, std::size_t from,
                std::size_t to)
{
    const List outputs = orderedOutputs(gatewayIn(project, workflow, gateway));
    if (from < outputs.size() && to < outputs.size() && from != to)
        setNodeKey(project, workflow, gateway, "outputs", numbered(withMoved(outputs, from, to)));
}

void setOutputKey(Project& project, const std::string& workflow, const std::string& gateway, std::size_t index,
                  std::string_view key, const Value& value)
{
    List outputs = orderedOutputs(gatewayIn(project, workflow, gateway));
    if (index >= outputs.size())
        return;
    outputs[index] = value.isNull() ? outputs[index].without(key) : outputs[index].with(key, value);
    setNodeKey(project, workflow, gateway, "outputs", outputs);
}

void removeOutput(Project& project, const std::string& workflow, const std::string& gateway, std::size_t index)
{
    List outputs = orderedOutputs(gatewayIn(project, workflow, gateway));
    if (index >= outputs.size())
        return;
    removePort(project, workflow, outputs, index,
               [&](const Flow& flow, const Value& name) { return flow.from == gateway && flow["out"] == name; });
    setNodeKey(project, workflow, gateway, "outputs", numbered(outputs));
}

void moveExit(Project& project, const std::string& workflow, const std::string& node, std::size_t from, std::size_t to)
{
    Draft draft(project, workflow);
    const std::vector<Flow> exits = draft.flowsFrom(node);
    if (from >= exits.size() || to >= exits.size() || from == to)
        return;
    const std::vector<Flow> moved = withMoved(exits, from, to);
    auto next = moved.begin();
    std::vector<Flow> flows;
    for (const Flow& flow : draft.flows)
        flows.push_back(flow.from == node ? *next++ : flow);
    draft.flows = Collection(std::move(flows));
}

void addLookup(Project& project, const std::string& workflow, const std::string& gateway)
{
    List lookups = gatewayIn(project, workflow, gateway)["lookups"].items();
    lookups.emplace_back(Map{{"name", NameGiver(lookups).take("lookup", "")}});
    setNodeKey(project, workflow, gateway, "lookups", lookups);
}

std::string addTableForLookup(Project& project, const std::string& workflow, const std::string& gateway,
                              const std::string& lookup)
{
    const std::string scope = gatewayIn(project, workflow, gateway).parent();
    const QPointF at = [&] {
        const Draft draft(project, workflow);
        const QRectF room(0, 0, 3 * nodeGap, 1.5 * nodeGap);
        const QPointF below = boundsIn(draft, gateway).center() + QPointF(0, 2.5 * nodeGap);
        return freePlace(draft, room.translated(below - room.center()), scope).center();
    }();
    const Ids added = add(project, workflow, Stencil::blank(Kind::Table), {.at = at, .scope = scope});
    if (added.empty())
        return {};
    connectNodes(project, workflow, added.front(), gateway, {}, lookup);
    return added.front();
}

void removeLookup(Project& project, const std::string& workflow, const std::string& gateway, std::size_t index)
{
    List lookups = gatewayIn(project, workflow, gateway)["lookups"].items();
    if (index >= lookups.size())
        return;
    removePort(project, workflow, lookups, index,
               [&](const Flow& flow, const Value& name) { return flow.to == gateway && flow["in"] == name; });
    setNodeKey(project, workflow, gateway, "lookups", lookups);
}

} // namespace sluice
