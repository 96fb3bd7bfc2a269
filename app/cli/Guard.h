#pragma once

namespace sluice::cli {

/// Makes a closed pipe and a file that grows too large into errors of the write, and has any thread that runs out of
/// memory say so. By default each would end the program without a word.
void guardProcess();

[[noreturn]] void endForLackOfMemory();

} // namespace sluice::cli
