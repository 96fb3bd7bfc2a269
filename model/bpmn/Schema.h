#pragma once

#include "model/bpmn/Definitions.h"

#include <span>

namespace sluice::bpmn {

/// Warns of what BPMN's schema forbids: unknown, misplaced and missing elements and attributes, and malformed ids,
/// references, numbers and truth values. Vendors' extensions, choreographies and conversations are not looked into.
void checkSchema(Definitions& definitions);

/// What an element may hold besides what its base may, as lists of words.
struct ElementRule {
    std::string_view name;
    std::string_view base;
    /// `!` in front marks one that is required. At the end, `?` asks for a truth value, `#` for a number and `@` for a
    /// reference. A lone `*` leaves the element unchecked.
    std::string_view attributes;
    /// In their order, each with `?`, `*` or `+` unless it stands just once. `a=b` has the name a and the rule b.
    std::string_view children;
};
/// Each comes after its base.
std::span<const ElementRule> elementRules();

} // namespace sluice::bpmn
