#pragma once

#include "engine/jobs/Job.h"

// `runOn: grid`. The two sides meet in a folder: one writes an order there, and the other a result.

namespace sluice {

/// The hidden command of `sluice` that calls `carryOutGridOrder`.
constexpr const char* gridMappingCommand = "grid-mapping";

/// Has a Slurm job do the mapping, and waits for it.
JobResult runMappingOnGrid(const Job& job);

/// Throws Error if there is no Slurm, or its connection is faulty.
void checkGrid(const Workspace::Member& member);

/// The node's side. It gives up, and adds no rows, on `stop` or when the order is taken away. Throws Error.
void carryOutGridOrder(const QString& folder, const std::stop_token& stop);

} // namespace sluice
