#pragma once

#include "engine/jobs/Job.h"

namespace sluice {

JobResult runCommandJob(const Job& job);

} // namespace sluice
