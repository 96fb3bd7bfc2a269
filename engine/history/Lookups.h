#pragma once

#include "engine/history/Inspection.h"

namespace sluice {

/// The lookups that a watch can name, each with its gateway: those of the workflow that the focus is in.
/// Where names clash, the gateway at which the token stands comes first, then a field, then the other gateways.
std::vector<std::pair<NodeIndex, Index>> lookupsInView(const Engine& engine, Focus focus);
const ExpressionGatewaySettings::Lookup& lookupAt(const Program& program, std::pair<NodeIndex, Index> place);

/// An expression's value on the data in view. A lookup gives the rows that its gateway would find for that data.
/// Assignments change nothing in the run. Throws Error.
Value valueInView(const Engine& engine, Focus focus, std::string_view source);

} // namespace sluice
