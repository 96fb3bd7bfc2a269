#pragma once

#include "model/base/Files.h"
#include "model/records/RecordReader.h"

namespace sluice {

void readCsv(InputFile& file, const RecordHints& hints, const RecordHandler& handler);

} // namespace sluice
