#pragma once

#include "engine/batch/Run.h"
#include "engine/live/Desk.h"

namespace sluice {

/// Writes a finished run's results again, with the rows of its stored records as they stand now: to `output`, or with
/// none to the sink. The other rows come from the run's output file. Without that it tells so, and leaves them out.
/// Gives the figures of the rows, by status. Throws Error.
RunSummary exportResults(Desk& desk, std::int64_t run, const QString& output, const ResultSink& sink);

} // namespace sluice
