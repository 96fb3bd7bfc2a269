#pragma once

#include "engine/batch/Summary.h"
#include "engine/live/Control.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// Takes the results, as text, where there is no output file.
using ResultSink = std::function<void(std::string_view)>;

/// What `sluice run` is asked to do.
struct RunRequest {
    std::string workflow;
    std::uint64_t seed = 1;
    /// A file of records; with none, the one `record`.
    QString input;
    Value record = Map();
    char decimalMark = 0;
    RecordHints::DateOrder dateOrder = RecordHints::DateOrder::Unknown;
    /// It is put in place once it is complete.
    QString output;

    std::size_t threads = 1;
    /// The number of Slurm jobs to spread the records over; 0 to stay on this machine.
    std::size_t grid = 0;
    /// The record, from 1, whose path the summary is to tell.
    std::int64_t explain = 0;
};

/// Routes each record, does its jobs, and stores it if it waits or fails. It returns when all have come to rest, or
/// after a stop. Throws Error if it cannot run or go on.
RunSummary runRecords(const std::shared_ptr<const Program>& program, const RunRequest& request,
                      const RunControl& control, const ResultSink& sink = {});

} // namespace sluice
