#include "engine/check/Reading.h"

#include "engine/check/Terrain.h"

namespace sluice {

void forEachRow(const CompiledNode& node, const std::function<void(const Row&)>& visit)
{
    std::ranges::for_each(rowsAt(node), visit);
    if (node.kind != Kind::Connector)
        return;
    const auto& connector = node.as<ConnectorSettings>();
    std::ranges::for_each(connector.map, visit);
    if (connector.returns)
        std::ranges::for_each(*connector.returns, visit);
}

void forEachExpression(const Program& program, NodeIndex index, const std::function<void(const Expression&)>& visit)
{
    const CompiledNode& node = program.nodes[index];
    const auto visitGiven = [&](const auto&... expressions) { ((expressions ? visit(*expressions) : void()), ...); };
    for (const FlowIndex exit : node.exits)
        visitGiven(program.flows[exit].when);
    if (node.each) {
        visit(node.each->items);
        visitGiven(node.each->until, node.each->whileHolds);
    }
    if (!node.settings)
        return;
    forEachRow(node, [&](const Row& row) { visit(row.value); });
    if (const EventSettings* event = eventAt(node)) {
        visitGiven(event->message, event->after, event->at, event->every, event->correlate, event->when);
    } else if (const auto* task = std::get_if<TaskSettings>(node.settings.get())) {
        visit(task->inputs);
        visitGiven(task->exclude, task->duration);
    } else if (const auto* gateway = std::get_if<ExpressionGatewaySettings>(node.settings.get())) {
        for (const auto& lookup : gateway->lookups)
            std::ranges::for_each(lookup.keys, visit);
        for (const auto& output : gateway->outputs)
            visitGiven(output.condition);
    }
}

std::string nameWrittenBy(const Row& row)
{
    if (row.target == Row::Target::Property)
        return {};
    return (row.target == Row::Target::Variable ? "$" : row.target == Row::Target::Key ? "@" : "") + row.name;
}

void addNamesRead(const Program& program, const Expression& expression, std::set<std::string>& names)
{
    forEachPart(expression, [&](const Expression& part) {
        if (part.code == Expression::Code::Field || part.code == Expression::Code::Variable)
            names.insert(nameReadBy(program, part));
    });
}

void addNamesRead(const Program& program, NodeIndex node, std::set<std::string>& names)
{
    using Test = GenericGatewaySettings::Condition::Test;
    forEachExpression(program, node, [&](const Expression& expression) { addNamesRead(program, expression, names); });
    if (program.nodes[node].kind != Kind::Generic)
        return;
    for (const auto& rule : program.nodes[node].as<GenericGatewaySettings>().rules) {
        for (const auto& condition : rule.conditions) {
            if (condition.test == Test::Field || condition.test == Test::Form)
                names.insert(condition.name);
            else if (condition.test != Test::Always)
                names.insert(condition.test == Test::Key ? "@" + condition.name : "@");
        }
    }
}

void addNamesWritten(const Program& program, NodeIndex index, std::set<std::string>& names)
{
    const CompiledNode& node = program.nodes[index];
    forEachRow(node, [&](const Row& row) { names.insert(nameWrittenBy(row)); });
    forEachExpression(program, index, [&](const Expression& expression) {
        forEachPart(expression, [&](const Expression& part) {
            if (part.code == Expression::Code::Assign)
                names.insert("$" + program.vocabulary.variables[part.slot]);
        });
    });
    if (node.each && node.each->itemField != none)
        names.insert(program.vocabulary.fields[node.each->itemField]);
    if (node.each && node.each->givesCounters)
        names.insert({"loopCounter", "nrOfInstances", "nrOfCompletedInstances", "nrOfActiveInstances"});
    if (node.kind != Kind::Manual)
        return;
    for (const std::string_view key : {"form", "optional"}) {
        for (const Value& field : (*node.source)[key].items())
            names.insert(field.text());
    }
}

} // namespace sluice
