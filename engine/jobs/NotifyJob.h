#pragma once

#include "engine/jobs/Job.h"

namespace sluice {

JobResult runNotifyJob(const Job& job);

/// Throws Error if the mail server's connection is missing or faulty, or its password is not set.
void checkNotifyJob(const Workspace::Member& member, const Node& node);

} // namespace sluice
