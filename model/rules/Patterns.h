#pragma once

#include "model/project/Project.h"
#include "model/rules/RoutingRules.h"

#include <map>

namespace sluice {

/// A generic gateway's connected ports, each with the names of the nodes at the other ends of its flows.
struct Wiring {
    std::map<int, std::string> inputs;
    std::map<int, std::string> outputs;

    bool operator==(const Wiring&) const = default;
};

Wiring wiringOf(const Workflow& workflow, std::string_view gateway);

/// The usual jobs of a generic gateway.
enum class Pattern { ParallelSplit, ExclusiveSplit, InclusiveSplit, ParallelMerge, MergeOnData };

/// What a new gateway starts with: every token goes to every output.
RoutingRules blankRules();

Pattern proposePattern(const Wiring& wiring);
/// Rules to start from. Those that test data test `field` or, with none, the token's keys.
RoutingRules rulesForPattern(Pattern pattern, const Wiring& wiring, const std::optional<DomField>& field);

RoutingCondition anyToken(int input);
RoutingCondition equalityTest(int input, const std::optional<DomField>& field, std::string value);

} // namespace sluice
