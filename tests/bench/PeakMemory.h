#pragma once

#include <sys/resource.h>

namespace sluice {

/// The most memory that this process has held so far.
inline int peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return int(usage.ru_maxrss / 1024);
}

} // namespace sluice
