#pragma once

#include <cstdint>

namespace sluice {

/// A position in one of the engine's tables. The aliases say which.
using Index = std::uint32_t;
constexpr Index none = UINT32_MAX;

// In a Program.
using Slot = Index;
using UnitIndex = Index;
using NodeIndex = Index;
using FlowIndex = Index;

// In a State. All but process ids are used again once they are free.
using ProcessId = Index;
using ContextId = Index;
using TokenId = Index;
using StoreId = Index;

/// Tells things apart for a whole run, and says which is older.
using Serial = std::uint64_t;

} // namespace sluice
