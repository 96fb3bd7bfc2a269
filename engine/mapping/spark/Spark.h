#pragma once

#include "engine/mapping/Load.h"

namespace sluice {

/// Sluice reads the source and adds to the target as it always does, and Spark evaluates the filter and the columns.
/// Throws Error or Failure.
MappingOutcome runOnSpark(const Mapping& mapping, const std::stop_token& stop);

/// What in the mapping's expressions has no exact translation; empty if all has.
Message whyNotOnSpark(const Node& node);
/// Throws Error if there is none.
QString findSparkSubmit(const Workspace::Member& member);

} // namespace sluice
