#pragma once

#include "model/schema/Kind.h"

// DataMiner's routing rules, which a generic gateway's profile holds. `others` are keys that the vendor's schema
// does not have; they are given back on export.

namespace sluice {

constexpr std::string_view rulesParameter = "PA GW RoutingRules";

struct DomField {
    std::string fieldId; ///< GUIDs, in small letters.
    std::string sectionId;
    std::string form; ///< `UserDomInstance`: the name of the manual task whose form is read, in place of the record.
    Map others;

    bool operator==(const DomField&) const = default;
};

struct RoutingCondition {
    enum class Operation { Any, Equal };

    int input = ports::anyInput;
    Operation operation = Operation::Any;
    std::optional<std::string> keyName = "*";
    std::optional<std::string> value = "*";
    std::optional<DomField> field;
    Map others;

    bool testsAnyKey() const { return !keyName || keyName == "*"; }
    bool operator==(const RoutingCondition&) const = default;
};

struct RoutingRule {
    std::int64_t sequenceId = 1;
    std::string description;
    std::vector<RoutingCondition> conditions;
    std::vector<int> outputs; ///< None means every connected output.
    bool tagsTokens = false;
    Map others;

    bool operator==(const RoutingRule&) const = default;
};

struct RoutingRules {
    bool firesAllMatching = false;
    std::vector<RoutingRule> rules; ///< By ascending `sequenceId`.
    Map others;

    bool operator==(const RoutingRules&) const = default;
};

/// Throws an Error with the line, the column and the cause.
RoutingRules parseRoutingRules(std::string_view text);
/// The vendor's JSON, in its exact spelling.
Value routingRulesValue(const RoutingRules& rules);

/// The rules in an entry of `profiles`, kept there as an object or as a string. Throws an Error.
RoutingRules rulesOfProfile(const Value& profile);
/// The profile with these rules, kept in the form that it had.
Value profileWithRules(const Value& profile, const RoutingRules& rules);

} // namespace sluice
