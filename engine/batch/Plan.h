#pragma once

#include "engine/batch/Run.h"

namespace sluice {

/// A request, with all else that it takes to go on with it from another folder, on another day.
struct Plan : RunRequest {
    Plan() = default;
    Plan(const RunRequest& request, bool hasJobs);
    static Plan from(const Value& stored);
    Value toValue() const;

    bool hasSameInput(const Plan& other) const;
    bool hasSameOutput(const Plan& other) const;
    /// Whether the input file is no longer the one that the run began on.
    bool hasInputChanged() const;
    /// Once the output file is in place; and whether that is still as it was then.
    void noteOutput();
    bool hasItsOutput() const;
    /// It routes only some of the rows, for a run on the grid, and leaves the rest to that.
    bool isPart() const { return lastRow > 0; }

    bool hasJobs = false;
    /// The files' sizes and times.
    Value inputStamp;
    Value outputStamp;
    /// Where results gather until they are complete. Empty if they go straight to the sink.
    QString spool;
    std::int64_t lastRow = 0;
};

} // namespace sluice
