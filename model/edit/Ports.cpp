#include "model/edit/Ports.h"

#include "model/base/Text.h"
#include "model/edit/Draft.h"
#include "model/edit/Names.h"

namespace sluice {
namespace {

const std::string& nodeAt(const Flow& flow, Terminal end)
{
    return end == Terminal::Source ? flow.from : flow.to;
}

bool isKind(const Graph& graph, const std::string& id, Kind kind)
{
    const Node* node = graph.nodes.find(id);
    return node != nullptr && node->kind == kind;
}

std::string addLookup(Draft& draft, const Node& gateway, const Node& table)
{
    List lookups = gateway["lookups"].items();
    std::string name = NameGiver(lookups).take(lookupNameFor(table.label()), "");
    lookups.emplace_back(Map{{"name", name}});
    draft.setNodeKey(gateway.id, "lookups", std::move(lookups));
    return name;
}

} // namespace

std::string lookupNameFor(const std::string& table)
{
    QString wanted;
    for (const QChar letter : qs(table).toLower()) {
        if (letter.isLetter() || (!wanted.isEmpty() && letter.isDigit()))
            wanted += letter;
        else if (!wanted.isEmpty() && letter == u' ')
            wanted += u'_';
    }
    return wanted.isEmpty() ? "lookup" : wanted.toStdString();
}

std::string_view portKey(Terminal end)
{
    return end == Terminal::Source ? "out" : "in";
}

bool leavesByOutput(const Graph& graph, const Flow& flow)
{
    return isKind(graph, flow.from, Kind::Expression);
}

bool feedsLookup(const Graph& graph, const Flow& flow)
{
    return isKind(graph, flow.from, Kind::Table);
}

List portsFor(const Graph& graph, const Flow& flow, Terminal end)
{
    List found;
    const Node* node = graph.nodes.find(nodeAt(flow, end));
    if (node != nullptr && node->kind == Kind::Generic) {
        for (int i = 0; i < ports::count; ++i)
            found.emplace_back(i + (end == Terminal::Source ? ports::firstOutput : ports::firstInput));
    } else if (node != nullptr && node->kind == Kind::Expression &&
               (end == Terminal::Source || feedsLookup(graph, flow))) {
        for (const Value& entry : end == Terminal::Source ? orderedOutputs(*node) : (*node)["lookups"].items())
            found.push_back(entry["name"]);
    }
    return found;
}

void pickPort(Draft& draft, const std::string& flow, Terminal end)
{
    const Flow current = *draft.flows.find(flow);
    const Node* found = draft.nodes.find(nodeAt(current, end));
    if (found == nullptr || (found->kind != Kind::Generic && found->kind != Kind::Expression)) {
        draft.setFlowKey(flow, portKey(end), {});
        return;
    }
    const Node node = *found;
    const List all = portsFor(draft, current, end);
    List free = all;
    for (const Flow& other : end == Terminal::Source ? draft.flowsFrom(node.id) : draft.flowsTo(node.id)) {
        const Value& port = other[portKey(end)];
        if (other.id != flow)
            std::erase(free, port.isNull() && node.kind == Kind::Generic ? all.front() : port);
    }
    Value port;
    if (!free.empty())
        port = free.front();
    else if (node.kind == Kind::Generic)
        port = all.back(); // Flows may share a port.
    else if (end == Terminal::Source)
        port = addOutput(draft, node);
    else if (feedsLookup(draft, current))
        port = addLookup(draft, node, *draft.nodes.find(current.from));
    draft.setFlowKey(flow, portKey(end), port);
}

List numbered(List outputs)
{
    int order = 0;
    for (Value& output : outputs)
        output = output.with("order", ++order);
    return outputs;
}

std::string addOutput(Draft& draft, const Node& gateway)
{
    List outputs = orderedOutputs(gateway);
    std::string name = NameGiver(outputs).take("output", "");
    const bool endsWithCatchAll = !outputs.empty() && sourceOf(outputs.back()["expression"]).empty();
    outputs.insert(outputs.end() - (endsWithCatchAll ? 1 : 0), Map{{"name", name}});
    draft.setNodeKey(gateway.id, "outputs", numbered(std::move(outputs)));
    return name;
}

} // namespace sluice
