#pragma once

#include "engine/program/Program.h"

#include <stop_token>

namespace sluice {

/// A table node that has a `connection` and a `query`.
bool isDatabaseTable(const CompiledNode& node);
/// Its rows, as a list of maps. Throws Error.
Value queryRows(const Program& program, NodeIndex table, const std::stop_token& stop = {});

} // namespace sluice
