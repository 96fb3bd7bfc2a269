#include "engine/compile/KeyCheck.h"
#include "engine/compile/UnitBuilder.h"
#include "model/project/Collaboration.h"
#include "model/schema/ProjectKeys.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

void addNodes(UnitBuilder& builder)
{
    Program& program = builder.program;
    const Graph& graph = builder.unit().graph();
    builder.unit().firstNode = NodeIndex(program.nodes.size());
    builder.unit().endNode = NodeIndex(program.nodes.size() + graph.nodes.size());
    for (const Node& node : graph.nodes) {
        const auto index = NodeIndex(program.nodes.size());
        program.nodes.push_back({.kind = node.kind, .unit = builder.index, .source = &node});
        if (graph.nodes.find(node.id) != &node)
            builder.report("duplicate-id", Message::tr("Another node has the id %1 too.").arg(node.id), {index});
        if (node.kind == Kind::Unknown)
            builder.report("bad-value", Message::tr("There is no kind of node %1.").arg(describeValue(node["kind"])),
                           {index});
        const std::string_view lacking = unsupportedPartOf(builder, node);
        program.nodes.back().isUnsupported =
            !lacking.empty() && lacking != unsupported::trigger && lacking != unsupported::repetition;
        if (program.nodes.back().isUnsupported || lacking == unsupported::trigger)
            continue;
        checkKeys(describe(node.kind).keys, node.keys,
                  [&](const Message& fault) { builder.report("bad-value", fault, {index}); });
    }
}

void nestInScope(UnitBuilder& builder, NodeIndex index)
{
    const std::string& id = builder.source(index).parent();
    if (id.empty())
        return;
    const NodeIndex parent = builder.unit().findNode(id);
    if (parent == none || builder.program.nodes[parent].kind != Kind::Scope)
        builder.report("bad-value", Message::tr("Its parent, %1, is not a scope.").arg(id), {index});
    else
        builder.program.nodes[index].parent = parent;
}

void breakScopeCycles(UnitBuilder& builder)
{
    const Unit& unit = builder.unit();
    std::vector<CompiledNode>& nodes = builder.program.nodes;
    std::vector<NodeIndex> firstSeenFrom(unit.endNode - unit.firstNode, none);
    for (NodeIndex origin = unit.firstNode; origin < unit.endNode; ++origin) {
        NodeIndex at = origin;
        for (; at != none && firstSeenFrom[at - unit.firstNode] == none; at = nodes[at].parent)
            firstSeenFrom[at - unit.firstNode] = origin;
        if (at != none && firstSeenFrom[at - unit.firstNode] == origin) {
            builder.report("bad-value", Message::tr("This scope lies inside itself."), {at});
            nodes[at].parent = none;
        }
    }
}

bool canHost(const CompiledNode& host, bool isError)
{
    if (host.kind == Kind::Boundary || host.kind == Kind::Table)
        return false;
    // Any node can fail, but tokens that are parked at a gateway are not a node that is busy.
    return isError || describe(host.kind).figure != KindDescription::Figure::Gateway;
}

void attachBoundary(UnitBuilder& builder, NodeIndex index)
{
    const Node& source = builder.source(index);
    const NodeIndex hostIndex = builder.unit().findNode(source["on"].text());
    const bool isError = source["event"].text() == "error";
    if (hostIndex == none || !canHost(builder.program.nodes[hostIndex], isError)) {
        if (!source["on"].text().empty())
            builder.report("bad-value", Message::tr("%1 is not a node that it can sit on.").arg(source["on"].text()),
                           {index});
        return;
    }
    CompiledNode& host = builder.program.nodes[hostIndex];
    host.boundaries.push_back(index);
    host.armsBoundaries = host.armsBoundaries || !isError;
    builder.program.nodes[index].host = hostIndex;
    builder.program.nodes[index].parent = host.parent;
}

void findStarts(UnitBuilder& builder)
{
    Unit& unit = builder.unit();
    std::vector<CompiledNode>& nodes = builder.program.nodes;
    std::set<NodeIndex> filledScopes;
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
        const NodeIndex parent = nodes[index].parent;
        NodeIndex& start = parent == none ? unit.start : nodes[parent].start;
        if (nodes[index].kind == Kind::Start && start == none)
            start = index;
        if (parent != none)
            filledScopes.insert(parent);
    }
    const bool isEmptyPool =
        unit.firstNode == unit.endNode && !collaborationOf(builder.project(), unit.workflow->id).isNull();
    if (unit.start == none && !isEmptyPool)
        builder.report("no-start", Message::tr("The workflow has no start event."));
    for (const NodeIndex scope : filledScopes) {
        if (nodes[scope].start == none && !nodes[scope].isUnsupported)
            builder.report("no-start", Message::tr("This scope has no start event."), {scope});
    }
}

void findHandlers(UnitBuilder& builder)
{
    const Unit& unit = builder.unit();
    std::vector<CompiledNode>& nodes = builder.program.nodes;
    std::map<NodeIndex, std::vector<NodeIndex>> handlersIn;
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
        const CompiledNode& node = nodes[index];
        if (node.kind == Kind::Scope && node.start != none && node.source->keys["triggered"].isTrue())
            handlersIn[node.parent].push_back(index);
    }
    for (NodeIndex index = unit.firstNode; index < unit.endNode && !handlersIn.empty(); ++index) {
        if (nodes[index].kind == Kind::Start)
            nodes[index].handlers = handlersIn[nodes[index].parent];
    }
}

/// Whether tokens or rows can go along the flow, as far as its two ends tell.
bool checkEnds(UnitBuilder& builder, const Flow& flow, NodeIndex from, NodeIndex to)
{
    if (from == none || to == none) {
        const Message fault = Message::tr("The flow %1 names a node that does not exist: '%2'.");
        builder.report("dangling-flow", fault.arg(flow.id, from == none ? flow.from : flow.to),
                       from == to ? std::vector<NodeIndex>() : std::vector{std::min(from, to)}, &flow);
        return false;
    }
    const CompiledNode& source = builder.program.nodes[from];
    const CompiledNode& target = builder.program.nodes[to];
    const auto refuse = [&](std::string_view code, const Message& message, const std::vector<NodeIndex>& nodes) {
        builder.report(code, message, nodes, &flow);
        return false;
    };
    if (source.kind == Kind::Table)
        return target.kind == Kind::Expression ||
               refuse("bad-port", Message::tr("A table feeds only expression gateways."), {from, to});
    if (source.parent != target.parent)
        return refuse("dangling-flow",
                      Message::tr("Its flow to '%1' crosses the edge of a scope.").arg(target.source->label()),
                      {from, to});
    if (!describe(source.kind).givesFlows)
        return refuse("bad-port", Message::tr("No flow can leave it."), {from, to});
    if (!describe(target.kind).takesFlows)
        return refuse("bad-port", Message::tr("No flow can enter it."), {to, from});
    const auto hasPorts = [](Kind kind) { return kind == Kind::Generic || kind == Kind::Expression; };
    if (!hasPorts(source.kind) && !flow["out"].isNull())
        return refuse("bad-port", Message::tr("It has no output %1.").arg(describeValue(flow["out"])), {from});
    if (!hasPorts(target.kind) && !flow["in"].isNull())
        return refuse("bad-port", Message::tr("It has no input %1.").arg(describeValue(flow["in"])), {to});
    return true;
}

void addFlow(UnitBuilder& builder, const Flow& flow)
{
    Program& program = builder.program;
    const Graph& graph = builder.unit().graph();
    const NodeIndex from = builder.unit().findNode(flow.from);
    const NodeIndex to = builder.unit().findNode(flow.to);
    const std::vector<NodeIndex> place = from == none ? std::vector<NodeIndex>() : std::vector{from};
    if (graph.flows.find(flow.id) != &flow || graph.nodes.contains(flow.id))
        builder.report("duplicate-id", Message::tr("The id of the flow %1 is used twice.").arg(flow.id), place, &flow);
    checkKeys(flowKeys(), flow.keys, [&](const Message& fault) { builder.report("bad-value", fault, place, &flow); });
    if (!checkEnds(builder, flow, from, to))
        return;
    CompiledNode& source = program.nodes[from];
    CompiledNode& target = program.nodes[to];
    if (source.kind == Kind::Table) {
        builder.lookupFlows.emplace(to, std::pair(from, &flow));
        return;
    }
    CompiledFlow compiled{.from = from, .to = to, .lane = Index(target.entries.size()), .source = &flow};
    if (describe(source.kind).leavesByConditions && !flow.keys.empty()) {
        compiled.isDefault = flow["default"].isTrue();
        const UnitBuilder::Site site{from, Message::tr("The condition to '%1'").arg(target.source->label()), &flow};
        // Most nodes ask a person in place of testing such a condition. The others must not take it for true.
        const Value condition =
            isUntranslated(flow) ? "error('Untranslated', 'A condition could not be translated.')" : flow["when"];
        source.asksPerson = source.asksPerson || isUntranslated(flow);
        if (auto when = compiled.isDefault ? std::nullopt : builder.expression(condition, site))
            compiled.when = std::make_unique<Expression>(std::move(*when));
    }
    source.exits.push_back(FlowIndex(program.flows.size()));
    target.entries.push_back(FlowIndex(program.flows.size()));
    program.flows.push_back(std::move(compiled));
}

} // namespace

void wireGraph(UnitBuilder& builder)
{
    addNodes(builder);
    const Unit& unit = builder.unit();
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index)
        nestInScope(builder, index);
    breakScopeCycles(builder);
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
        if (builder.program.nodes[index].kind == Kind::Boundary)
            attachBoundary(builder, index);
    }
    findStarts(builder);
    findHandlers(builder);
    for (const Flow& flow : unit.graph().flows)
        addFlow(builder, flow);
}

} // namespace sluice
