#pragma once

#include "engine/results/ResultLog.h"

namespace sluice {

/// A run's results, with those that waited, failed or were stuck as the store has them now. Null if none of them has
/// moved, or if it is stopped. Throws Error.
std::shared_ptr<ResultLog> updatedResults(const ResultLog& log, std::int64_t run, const RunControl& control);

} // namespace sluice
