#pragma once

#include "engine/run/Engine.h"

namespace sluice {

/// Takes a failure outward to the error boundary that catches it, or else makes incidents of it.
void failNode(Engine& engine, TokenId id, const Failure& failure);

/// Closes the token's incidents, and those that connectors got for the same failures.
void clearIncidents(Engine& engine, TokenId id);

} // namespace sluice
