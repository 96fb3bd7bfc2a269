#pragma once

#include "engine/explain/Story.h"
#include "engine/run/Engine.h"

namespace sluice {

/// One record's run as lines of text: each step with its reasons and writes, then where it stands, and why.
std::vector<Message> transcript(const Engine& engine, const std::vector<Story>& stories, std::uint64_t row);

} // namespace sluice
