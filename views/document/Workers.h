#pragma once

#include <QThreadPool>

namespace sluice {

/// The threads for all slow work. Qt 6.4 paints with the global pool and waits for it, so slow work there freezes the
/// window.
inline QThreadPool* workers()
{
    static QThreadPool pool;
    // A long simulation must not keep a file from opening, however few cores there are.
    constexpr int leastThreads = 6;
    if (pool.maxThreadCount() < leastThreads)
        pool.setMaxThreadCount(leastThreads);
    return &pool;
}

} // namespace sluice
