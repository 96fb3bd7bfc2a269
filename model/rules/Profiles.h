#pragma once

#include "model/project/DeclaredFields.h"
#include "model/rules/RoutingRules.h"

// The project's `PA GW` profiles, and the gateways that use them.

namespace sluice {

struct GatewayPlace {
    std::string workflow;
    std::string node;

    bool operator==(const GatewayPlace&) const = default;
};

std::vector<GatewayPlace> gatewaysUsing(const Project& project, std::string_view profile);

/// Nothing if the profile is missing or its rules are malformed.
std::optional<RoutingRules> readableRules(const Value& profile);
/// The rules as the profile holds them, well-formed or not.
std::string rulesText(const Value& profile);

/// Gives the profile of this name these rules, and makes it if there is none.
void putProfile(Project& project, const std::string& name, const RoutingRules& rules);
/// Gives back the name of the copy.
std::string copyProfile(Project& project, std::string_view name);

/// Makes the `SequenceId`s follow the order of the rules. The same numbers stay in use, if they are distinct.
void renumber(RoutingRules& rules);

/// The GUIDs in the rules that name no field, each once.
std::vector<DomField> unknownFields(const Project& project, const RoutingRules& rules);
/// Declares a field, and if need be a section, for each of them.
void declareUnknownFields(Project& project, const RoutingRules& rules);

} // namespace sluice
