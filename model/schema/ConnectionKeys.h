#pragma once

#include "model/schema/Key.h"

namespace sluice {

/// The keys of an entry in the project's `connections`. Most apply to some kinds only.
const Keys& connectionKeys();

} // namespace sluice
