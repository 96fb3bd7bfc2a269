#include "model/edit/ChangeKind.h"

#include "model/base/Text.h"
#include "model/edit/Defaults.h"
#include "model/edit/Draft.h"
#include "model/edit/Keys.h"
#include "model/edit/Names.h"
#include "model/edit/Ports.h"

namespace sluice {
namespace {

bool takesFirstExitOnly(const Node& node)
{
    return node.kind == Kind::Exclusive || (node.kind == Kind::Expression && node["exclusive"].isTrue());
}

Map keysFor(const Node& node, Kind kind)
{
    Map kept;
    for (const auto& [name, value] : node.keys) {
        const Key* was = findKey(describe(node.kind).keys, name);
        const Key* now = findKey(describe(kind).keys, name);
        const bool isForeign = was == nullptr && now == nullptr && name != "kind";
        const bool fits =
            now != nullptr && (was == nullptr || was->type == now->type) &&
            (now->type != Key::Type::Choice || std::ranges::count(now->choices, value.text(), &Key::Choice::value) > 0);
        if (isForeign || fits)
            kept.append(name, value);
    }
    return kept;
}

/// In an expression gateway that takes every true output, this says what a default flow does.
std::string noneOf(const std::vector<Flow>& exits)
{
    std::vector<std::string> terms;
    for (const Flow& exit : exits) {
        const std::string condition = sourceOf(exit["when"]);
        if (!exit["default"].isTrue())
            terms.push_back("not (" + (condition.empty() ? "true" : condition) + ")");
    }
    return joined(terms, " and ");
}

void conditionsToOutputs(Draft& draft, const Node& was)
{
    std::vector<Flow> exits = draft.flowsFrom(was.id);
    std::ranges::stable_partition(exits, [](const Flow& exit) { return !exit["default"].isTrue(); });
    const bool isExclusive = takesFirstExitOnly(was) || exits.size() < 2;
    NameGiver names;
    List outputs;
    for (const Flow& exit : exits) {
        const bool isDefaultFlow = exit["default"].isTrue();
        const std::string& label = exit["name"].text();
        const std::string name =
            label.empty() ? names.take(isDefaultFlow ? "otherwise" : "output", "") : names.take(label);
        Map output{{"name", name}, {"order", outputs.size() + 1}};
        if (!isDefaultFlow)
            assignKey(output, {}, "expression", exit.keys["when"]);
        else if (!isExclusive && was["defaultFlow"].text() != "always")
            output.set("expression", noneOf(exits));
        outputs.emplace_back(std::move(output));
        draft.setFlowKey(exit.id, "out", name);
        for (const std::string_view moved : {"when", "default", "name"})
            draft.setFlowKey(exit.id, moved, {});
    }
    if (outputs.empty())
        return;
    draft.setNodeKey(was.id, "outputs", std::move(outputs));
    draft.setNodeKey(was.id, "exclusive", isExclusive);
}

void outputsToConditions(Draft& draft, const Node& was)
{
    const List outputs = orderedOutputs(was);
    const auto rankOf = [&](const Flow& exit) {
        return std::ranges::find(outputs, exit["out"], [](const Value& output) { return output["name"]; }) -
               outputs.begin();
    };
    // Flows are tried in file order, so they go back in the order of their outputs.
    std::vector<Flow> exits = draft.flowsFrom(was.id);
    std::ranges::stable_sort(exits, {}, rankOf);
    draft.flows.removeIf([&](const Flow& flow) { return flow.from == was.id; });
    for (Flow& exit : exits) {
        const Value& expression = entryNamed(was["outputs"], exit["out"].text())["expression"];
        if (!sourceOf(expression).empty())
            exit.keys.set("when", expression);
        else if (takesFirstExitOnly(was) && &exit == &exits.back())
            exit.keys.set("default", true);
        if (exit["name"].text().empty())
            assignKey(exit.keys, {}, "name", Value(exit.keys["out"]));
        draft.flows.put(exit);
    }
}

} // namespace

std::vector<Kind> alternativeKinds(const Graph& graph, const Node& node)
{
    std::vector<std::pair<const Node*, const Node*>> links;
    for (const Flow& flow : graph.flows) {
        const Node* from = flow.from == node.id || flow.to == node.id ? graph.nodes.find(flow.from) : nullptr;
        if (from != nullptr && from->kind != Kind::Table && graph.nodes.contains(flow.to))
            links.emplace_back(from, graph.nodes.find(flow.to));
    }
    std::vector<Kind> found;
    for (const KindDescription& kind : kinds()) {
        if (kind.kind == node.kind || kind.figure != describe(node.kind).figure)
            continue;
        const Node candidate{node.id, kind.kind, keysFor(node, kind.kind)};
        const auto with = [&](const Node* end) -> const Node& { return end->id == node.id ? candidate : *end; };
        const auto breaks = [&](const auto& link) {
            return refuseEnds(graph, with(link.first), with(link.second)) &&
                   !refuseEnds(graph, *link.first, *link.second);
        };
        if (!isHalfOfPair(node) && !isHalfOfPair(candidate) && std::ranges::none_of(links, breaks))
            found.push_back(kind.kind);
    }
    return found;
}

std::vector<Message> lostWithKind(const Graph& graph, const Node& node)
{
    std::vector<Message> lost;
    if (node.kind != Kind::Expression)
        return lost;
    for (const Value& lookup : node["lookups"].items())
        lost.push_back(
            Message::tr("The lookup “%1”, which conditions can then no longer read").arg(lookup["name"].text()));
    for (const Value& row : node["set"].items())
        lost.push_back(Message::tr("The row that writes “%1”")
                           .arg(row["field"].text() + row["variable"].text() + row["key"].text()));
    for (const Value& output : orderedOutputs(node)) {
        const std::string expression = sourceOf(output["expression"]);
        const auto leavesByIt = [&](const Flow& flow) { return flow.from == node.id && flow["out"] == output["name"]; };
        if (!expression.empty() && std::ranges::none_of(graph.flows, leavesByIt))
            lost.push_back(Message::tr("The output “%1”, which has no flow: %2")
                               .arg(output["name"].text(), abbreviated(expression)));
    }
    return lost;
}

void changeKind(Project& project, const std::string& workflow, const std::string& node, Kind kind)
{
    Draft draft(project, workflow);
    const Node* found = draft.nodes.find(node);
    if (found == nullptr || std::ranges::count(alternativeKinds(draft, *found), kind) == 0)
        return;
    const Node was = *found;
    Node next{was.id, kind, keysFor(was, kind)};
    supplyDefaults(project, next);
    draft.nodes.put(std::move(next));

    if (was.kind == Kind::Expression) {
        outputsToConditions(draft, was);
        draft.flows.removeIf([&](const Flow& flow) { return flow.to == was.id && feedsLookup(draft, flow); });
        draft.diagram.routes.removeIf([&](const Route& route) {
            return project.workflows.find(workflow)->flows.contains(route.id) && !draft.flows.contains(route.id);
        });
    }
    const std::vector<Flow> exits = draft.flowsFrom(was.id);
    for (const Flow& exit : exits)
        draft.setFlowKey(exit.id, "out", {});
    if (kind == Kind::Expression)
        conditionsToOutputs(draft, was);
    if (kind != Kind::Generic && was.kind != Kind::Generic)
        return;
    const auto numberPorts = [&](const std::vector<Flow>& flows, Terminal end, int first) {
        for (std::size_t i = 0; i < flows.size(); ++i)
            draft.setFlowKey(flows[i].id, portKey(end),
                             kind == Kind::Generic ? Value(first + std::min(int(i), ports::count - 1)) : Value());
    };
    numberPorts(draft.flowsTo(was.id), Terminal::Target, ports::firstInput);
    if (kind == Kind::Generic)
        numberPorts(exits, Terminal::Source, ports::firstOutput);
}

} // namespace sluice
