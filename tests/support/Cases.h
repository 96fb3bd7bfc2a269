#pragma once

#include "tests/support/Testing.h"

#include <set>

namespace sluice::testing {

/// Adds a column "path", and a row for each case and example that has this key, such as "scenarios".
void addCaseRows(std::string_view key);

} // namespace sluice::testing
