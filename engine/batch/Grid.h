#pragma once

#include "model/value/Value.h"

// A run on the grid cuts its rows into parts. Each is a small interrupted run in a store of its own, which a Slurm job
// resumes. The run then takes the parts over one by one, as if they were its own checkpoints.
//
// Its progress is {"folder", "gathered": N, "parts": [{"last": ROW, "job": ID, "code", "message"}]}. A part has a code
// once it has been taken over unfinished: its remaining rows fail with that.

namespace sluice {

bool hasSubmittedParts(const Value& gridProgress);
/// Cancels their jobs, and removes their files.
void abandonParts(const Value& gridProgress);

} // namespace sluice
