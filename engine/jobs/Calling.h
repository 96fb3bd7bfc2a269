#pragma once

#include "engine/jobs/Job.h"

#include <chrono>

// What commands and HTTP calls have in common.

namespace sluice {

/// The most that a program may print, or a server answer. It becomes a value of the process.
constexpr std::size_t mostAnswerMegabytes = 16;
constexpr std::size_t mostAnswerBytes = mostAnswerMegabytes << 20U;

/// The job's `timeout`, if it has one. Throws Error if its template gave no duration.
std::optional<std::chrono::milliseconds> timeoutOf(const Job& job);

/// What `out.json` is: null unless the whole answer is JSON.
Value jsonIn(std::string_view answer);

JobResult failedJob(Map outputs, const Message& cause);

} // namespace sluice
