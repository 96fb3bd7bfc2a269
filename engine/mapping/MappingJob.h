#pragma once

#include "engine/jobs/Job.h"
#include "engine/mapping/Load.h"

namespace sluice {

/// The mapping that a job is to do, as of now.
Mapping mappingOf(const Job& job);

/// Runs it on Spark if it says `hadoop`, and else in this program. Throws Error or Failure.
MappingOutcome runMapping(const Mapping& mapping, const std::stop_token& stop = {});
/// The same as a job's result, whose message holds no secret. It throws nothing.
JobResult performMapping(const Mapping& mapping, const std::stop_token& stop,
                         const std::function<void(const Message&)>& tell = {});

/// A mapping as JSON that needs no project file and holds no secret, for another `sluice` to run.
Value describeMapping(const Mapping& mapping);
Mapping mappingDescribedBy(const Value& description);

/// Throws an Error for what is known to stop the mapping before anything runs.
void checkMappingJob(const Workspace::Member& member, const Node& node);

} // namespace sluice
