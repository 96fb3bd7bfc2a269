#include "model/rules/Patterns.h"

#include "model/geometry/Metrics.h"
#include "model/usage/Glossary.h"

namespace sluice {
namespace {

/// The connected ports; with none, the first `usual`.
std::vector<int> portsOf(const std::map<int, std::string>& connected, int first, int usual)
{
    std::vector<int> numbers;
    numbers.reserve(ports::count);
    for (const auto& [port, name] : connected)
        numbers.push_back(port);
    for (int port = first; connected.empty() && port < first + usual; ++port)
        numbers.push_back(port);
    return numbers;
}

} // namespace

Wiring wiringOf(const Workflow& workflow, std::string_view gateway)
{
    Wiring wiring;
    const auto add = [&](std::string& names, const std::string& id) {
        names += (names.empty() ? "" : ", ") + labelOf(workflow, id);
    };
    for (const Flow& flow : workflow.flows) {
        if (flow.to == gateway)
            add(wiring.inputs[inputPortOf(flow)], flow.from);
        if (flow.from == gateway)
            add(wiring.outputs[outputPortOf(flow)], flow.to);
    }
    return wiring;
}

Pattern proposePattern(const Wiring& wiring)
{
    if (wiring.inputs.size() > 1 && wiring.outputs.size() <= 1)
        return Pattern::ParallelMerge;
    return wiring.outputs.size() == 1 ? Pattern::ParallelSplit : Pattern::ExclusiveSplit;
}

RoutingCondition anyToken(int input)
{
    return {.input = input};
}

RoutingCondition equalityTest(int input, const std::optional<DomField>& field, std::string value)
{
    return {input, RoutingCondition::Operation::Equal, std::nullopt, std::move(value), field};
}

RoutingRules rulesForPattern(Pattern pattern, const Wiring& wiring, const std::optional<DomField>& field)
{
    const bool isMerge = pattern == Pattern::ParallelMerge || pattern == Pattern::MergeOnData;
    const std::vector<int> inputs = portsOf(wiring.inputs, ports::firstInput, isMerge ? 2 : 1);
    const std::vector<int> outputs = portsOf(wiring.outputs, ports::firstOutput, isMerge ? 1 : 2);
    RoutingRules result{.firesAllMatching = isMerge || pattern == Pattern::InclusiveSplit};
    if (pattern == Pattern::ParallelSplit) {
        result.rules.push_back({.conditions = {anyToken(ports::anyInput)}, .tagsTokens = true});
    } else if (isMerge) {
        RoutingRule& rule = result.rules.emplace_back(RoutingRule{.outputs = outputs});
        for (const int input : inputs)
            rule.conditions.push_back(pattern == Pattern::MergeOnData ? equalityTest(input, field, "")
                                                                      : anyToken(input));
    } else {
        const int input = inputs.size() == 1 ? inputs.front() : ports::anyInput;
        for (const int output : outputs)
            result.rules.push_back({.sequenceId = std::int64_t(result.rules.size()) + 1,
                                    .conditions = {equalityTest(input, field, "")},
                                    .outputs = {output}});
    }
    return result;
}

RoutingRules blankRules()
{
    return {.rules = {{.conditions = {anyToken(ports::anyInput)}}}};
}

} // namespace sluice
