#pragma once

#include <QtGlobal>

#include <chrono>
#include <future>

namespace sluice::testing {

/// While it lives, time stands still for this thread and `workers()` wait, until either is told to go on. What a window
/// does then depends on its input alone, and not on how fast the machine is. The clock is steered only on Linux.
class SteeredTime {
public:
    SteeredTime();
    ~SteeredTime();
    Q_DISABLE_COPY_MOVE(SteeredTime)

    /// The timers that this makes due fire in the next round of events.
    void advance(std::chrono::milliseconds time);
    /// Lets the work that has been asked for be done, one piece at a time, and waits for that.
    void finishWork();

private:
    int m_reservedThreads;
    /// The one thread that is not reserved waits for this.
    std::promise<void> m_gate;
    std::future<void> m_isAtGate;
};

} // namespace sluice::testing
