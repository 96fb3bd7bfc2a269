#pragma once

#include "engine/check/logic/Conditions.h"

namespace sluice {

/// The subject's constants, and a value from each stretch before, between and after them. The plainest come first.
List sampleValues(const Conditions::Subject& subject, bool admitsNull);

/// A harmless value of the type. With no type, it is 1, which is both a number and true.
Value plainSample(std::optional<Value::Type> type);

} // namespace sluice
