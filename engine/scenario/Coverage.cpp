#include "engine/scenario/Coverage.h"

namespace sluice {

void Taken::add(const Taken& other)
{
    for (const auto& [flow, count] : other.flows)
        flows[flow] += count;
    for (const auto& [choice, count] : other.choices)
        choices[choice] += count;
}

void CoverageObserver::moved(TokenId /*token*/, FlowIndex flow)
{
    ++m_taken.flows[flow];
}

void CoverageObserver::testedOutput(NodeIndex gateway, Index output, bool holds)
{
    if (holds)
        ++m_taken.choices[{gateway, output}];
}

void CoverageObserver::testedRule(NodeIndex gateway, Index rule, RuleOutcome outcome, Index /*lane*/)
{
    testedOutput(gateway, rule, outcome == RuleOutcome::Matched);
}

Coverage coverageOf(const Program& program, const Taken& taken)
{
    using Type = Coverage::Gap::Type;
    Coverage coverage;
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        const Unit& unit = program.units[node.unit];
        if (unit.member != 0 || unit.version != nullptr)
            continue;
        const std::string& label = node.source->label();
        const auto count = [&](bool isTaken, Type type, const Message& message, const std::string& flow = {}) {
            ++coverage.total;
            if (!isTaken)
                coverage.gaps.push_back({type, unit.workflow->id, node.source->id, flow, message});
        };
        for (Index i = 0; node.kind == Kind::Expression && i < node.as<ExpressionGatewaySettings>().outputs.size(); ++i)
            count(taken.choices.contains({index, i}), Type::Output,
                  Message::tr("The output '%1' of '%2' is never true.")
                      .arg(node.as<ExpressionGatewaySettings>().outputs[i].name, label));
        for (Index i = 0; node.kind == Kind::Generic && i < node.as<GenericGatewaySettings>().rules.size(); ++i)
            count(taken.choices.contains({index, i}), Type::Rule,
                  Message::tr("Rule %1 of '%2' never matches.")
                      .arg(node.as<GenericGatewaySettings>().rules[i].sequenceId, label));
        for (const FlowIndex exit : node.exits) {
            const CompiledFlow& flow = program.flows[exit];
            count(taken.flows.contains(exit), Type::Flow,
                  Message::tr("No token goes from '%1' to '%2'.").arg(label, program.nodes[flow.to].source->label()),
                  flow.source->id);
        }
    }
    return coverage;
}

} // namespace sluice
