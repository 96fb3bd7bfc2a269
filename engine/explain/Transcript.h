#pragma once

#include "engine/explain/Story.h"
#include "engine/run/Engine.h"

namespace sluice {

/// "17", or for the second process that record 17 started, "17.2".
std::string processName(std::uint64_t row, ProcessId process);

/// One record's run as lines of text: each step with its reasons and writes, then where it stands, and why.
std::vector<Message> transcript(const Engine& engine, const std::vector<Story>& stories, std::uint64_t row);

} // namespace sluice
