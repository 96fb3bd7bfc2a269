#pragma once

#include "engine/mapping/RowMapper.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// What a mapping tells the reader of its source: the names that it reads, and which of them it takes for numbers or
/// dates, so that 1.234,50 and 31.01.2030 are understood there.
RecordHints sourceHints(const Mapping& mapping, RowMapper& mapper);

} // namespace sluice
