#pragma once

#include "engine/explain/Reason.h"
#include "engine/run/Observer.h"

// The words for what gateways and connectors test. Each Reason starts out as not reached.

namespace sluice {

Reason flowReason(const Program& program, FlowIndex flow);
Reason outputReason(const Program& program, NodeIndex gateway, Index output);
Reason ruleReason(const Program& program, NodeIndex gateway, Index rule);

Message describeCondition(const Names& fields, const GenericGatewaySettings::Condition& condition, const Value* seen,
                          bool holds);
Message describeLookup(const ExpressionGatewaySettings::Lookup& lookup, const List& keys, const Value& rows);
Message describeErrorRoute(Observer::ErrorRoute route);

} // namespace sluice
