#pragma once

#include "model/value/Value.h"

// Comparing as expressions do: text that reads as a number, a date, or true or false is converted when it meets one.

namespace sluice {

bool equals(const Value& a, const Value& b);

/// `unordered` if the two have no order, which includes any null.
std::partial_ordering order(const Value& a, const Value& b);

/// Values for which `equals` holds have the same hash.
std::size_t equalityHash(const Value& value);

} // namespace sluice
