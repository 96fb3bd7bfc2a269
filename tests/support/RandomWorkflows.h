#pragma once

#include "tests/support/Workflows.h"

#include <random>

namespace sluice::testing {

/// A small, valid project of most node kinds, unstructured and with loops. Its conditions read `n` and draw random
/// numbers.
std::shared_ptr<const Program> randomProgram(std::mt19937& random);

} // namespace sluice::testing
