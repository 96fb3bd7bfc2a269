#pragma once

#include "app/cli/Commands.h"
#include "engine/batch/Summary.h"
#include "engine/live/Control.h"

// What the commands that really run something share: progress, Ctrl+C, and the summary.

namespace sluice::cli {

/// From now on, Ctrl+C and SIGTERM ask for a clean stop. A second one ends the program at once.
RunControl controlFor(const StoreArguments& arguments);

/// The options by which a later command finds the same store, with a space before them.
std::string storeOption(const StoreArguments& arguments);
Status statusOf(const RunSummary& summary);
Status reportRun(const RunSummary& summary, const StoreArguments& arguments);

} // namespace sluice::cli
