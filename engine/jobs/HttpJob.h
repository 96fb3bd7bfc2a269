#pragma once

#include "engine/jobs/Job.h"

namespace sluice {

JobResult runHttpJob(const Job& job);

/// Throws Error if the node's connection is missing or faulty, or its secret is not set.
void checkHttpJob(const Workspace::Member& member, const Node& node);

} // namespace sluice
