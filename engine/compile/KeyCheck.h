#pragma once

#include "model/schema/Key.h"

#include <functional>

namespace sluice {

/// Reports each value that its key does not take, and each required key that is missing.
/// What an expression says, and whether a name leads anywhere, is left to the compiler.
void checkKeys(const Keys& keys, const Map& values, const std::function<void(Message)>& report);

} // namespace sluice
