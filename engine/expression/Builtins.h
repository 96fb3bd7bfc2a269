#pragma once

#include "engine/expression/Expression.h"

#include "engine/expression/Budget.h"
#include <span>

// The functions that depend on nothing but their arguments. All of these throw Failure.

namespace sluice {

Value callBuiltin(const Expression& call, std::span<const Value> arguments, Budget& budget);

std::shared_ptr<const re2::RE2> compilePattern(const std::string& pattern);

/// A date, or text that spells one.
Date dateOf(const Value& value);
/// Such as 'days'.
Duration timeUnitNamed(const Value& name);
Decimal numberOf(const Value& value);

} // namespace sluice
