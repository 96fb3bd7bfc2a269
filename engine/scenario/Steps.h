#pragma once

#include "engine/run/Engine.h"
#include "engine/scenario/NodeNames.h"

namespace sluice {

/// Gives the engine the input that a scenario's step describes. Throws Error if it cannot be done.
void performStep(Engine& engine, const NodeNames& names, const Value& step);

/// The step that does `action` ("complete", "fail", "choose", "restart", "skip" or "set") to just this token.
/// The caller adds the action's other keys.
Map stepForToken(const Engine& engine, const NodeNames& names, std::string_view action, TokenId id);
/// Whether a person can complete the token's task, or choose for it.
bool awaitsAnswer(const Engine& engine, TokenId id);
Map stepToSend(const KeptMessage& message);
/// The step that makes just this timer, message or signal come now.
Map stepToFire(const Engine& engine, const NodeNames& names, Index subscription);

} // namespace sluice
