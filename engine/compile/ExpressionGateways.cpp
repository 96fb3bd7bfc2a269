#include "engine/compile/UnitBuilder.h"
#include "model/value/Conversion.h"

#include <ranges>

namespace sluice {
namespace {

void compileLookups(UnitBuilder& builder, NodeIndex index, const NameScope& scope, ExpressionGatewaySettings& gateway)
{
    for (const Value& entry : builder.source(index)["lookups"].items()) {
        ExpressionGatewaySettings::Lookup lookup{entry["name"].text()};
        if (lookup.name == scope.input || std::ranges::count(gateway.lookups, lookup.name, &decltype(lookup)::name) > 0)
            builder.report("duplicate-id", Message::tr("Two inputs are called '%1'.").arg(lookup.name), {index});
        // In its own match, a lookup's name is the field of that name.
        NameScope others = scope;
        others.lookups[gateway.lookups.size()].clear();
        for (const Value& match : entry["match"].items()) {
            lookup.columns.push_back(match["column"].text());
            lookup.keys.push_back(builder.requiredExpression(
                match["value"], {index, Message::tr("The lookup '%1'").arg(lookup.name)}, others));
        }
        gateway.lookups.push_back(std::move(lookup));
    }
}

void connectInputs(UnitBuilder& builder, NodeIndex index, const NameScope& scope, ExpressionGatewaySettings& gateway)
{
    const auto [first, last] = builder.lookupFlows.equal_range(index);
    for (const auto& [table, flow] : std::ranges::subrange(first, last) | std::views::values) {
        const Value& name = (*flow)["in"];
        const auto lookup = std::ranges::find(gateway.lookups, name.text(), &ExpressionGatewaySettings::Lookup::name);
        if (lookup == gateway.lookups.end())
            builder.report("bad-port", Message::tr("It has no lookup %1.").arg(describeValue(name)), {index, table},
                           flow);
        else if (std::exchange(lookup->table, table) != none)
            builder.report("bad-port", Message::tr("Two tables feed the lookup '%1'.").arg(lookup->name), {index},
                           flow);
    }
    for (const auto& lookup : gateway.lookups) {
        if (lookup.table == none)
            builder.report("bad-port", Message::tr("No table feeds the lookup '%1'.").arg(lookup.name), {index});
    }
    for (const FlowIndex entry : builder.program.nodes[index].entries) {
        const Flow& flow = *builder.program.flows[entry].source;
        if (!flow["in"].isNull() && flow["in"].text() != scope.input)
            builder.report(
                "bad-port",
                Message::tr("Its driving input is '%1', not %2.").arg(scope.input, describeValue(flow["in"])), {index},
                &flow);
    }
}

void compileOutputs(UnitBuilder& builder, NodeIndex index, const NameScope& scope, ExpressionGatewaySettings& gateway)
{
    std::unordered_map<std::string, std::size_t> byName;
    for (const Value& entry : orderedOutputs(builder.source(index))) {
        const std::string& name = entry["name"].text();
        if (!byName.emplace(name, gateway.outputs.size()).second)
            builder.report("duplicate-id", Message::tr("Two outputs are called '%1'.").arg(name), {index});
        gateway.outputs.push_back(
            {name, builder.expression(entry["expression"], {index, Message::tr("The output '%1'").arg(name)}, scope)});
    }
    for (const FlowIndex exit : builder.program.nodes[index].exits) {
        const CompiledFlow& flow = builder.program.flows[exit];
        const auto output = byName.find(toText((*flow.source)["out"]));
        if (output != byName.end())
            gateway.outputs[output->second].flows.push_back(exit);
        else
            builder.report(
                "bad-port",
                Message::tr("The flow to '%1' leaves by none of its outputs.").arg(builder.source(flow.to).label()),
                {index}, flow.source);
    }
}

} // namespace

ExpressionGatewaySettings compileExpressionGateway(UnitBuilder& builder, NodeIndex node)
{
    const Node& source = builder.source(node);
    NameScope scope{source["input"].text()};
    for (const Value& lookup : source["lookups"].items())
        scope.lookups.push_back(lookup["name"].text());
    ExpressionGatewaySettings gateway{source["exclusive"].isTrue()};
    compileLookups(builder, node, scope, gateway);
    connectInputs(builder, node, scope, gateway);
    compileOutputs(builder, node, scope, gateway);
    gateway.rows = builder.rows(source["set"], node, scope);
    return gateway;
}

} // namespace sluice
