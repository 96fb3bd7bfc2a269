#pragma once

#include "model/schema/Kind.h"

namespace sluice {

/// Makes the keys for a kind's description. Read them through `describe(kind).keys`.
Keys nodeKeys(Kind kind);

// Keys that nodes share with flows and workflows.
Key nameKey();
Key descriptionKey();
Key accessKey();
Key strokeKey();
/// The text of a condition or timer, as another tool wrote it.
Key originalKey();

} // namespace sluice
