#pragma once

#include "engine/program/Program.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// The names and types that a project's records are read by.
RecordHints recordHints(const Program& program);
/// The same for a run's input, whose other columns only pass through.
RecordHints inputHints(const Program& program, char decimalMark, RecordHints::DateOrder dateOrder);

/// All that a run of the workflow can reach, by calls or by signals.
std::vector<UnitIndex> unitsInPlay(const Program& program, UnitIndex unit);
/// The nodes among them that act on the outside world.
std::vector<NodeIndex> jobsOf(const Program& program, UnitIndex unit);
/// Why the workflow cannot run outside a test, though it is valid; empty if it can.
Message whyNotRunnable(const Program& program, UnitIndex unit);

} // namespace sluice
