#pragma once

#include "model/schema/Key.h"

namespace sluice {

/// The name by which a mapping's filter and columns, whose fields are its source's, reach the process's record.
constexpr std::string_view processRecordName = "_record";

/// The types that a field or a column can be given.
std::vector<Key::Choice> typeChoices();

/// Those that no other job has.
Keys mappingKeys();

} // namespace sluice
