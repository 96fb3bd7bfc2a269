#pragma once

#include "model/value/Value.h"

namespace sluice {

/// A JSON Schema (draft 7) of the project file, for text editors. resources/sluice.schema.json holds it.
Value projectJsonSchema();

} // namespace sluice
