#include "tests/views/random/SteeredTime.h"

#include "views/document/Workers.h"

#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace sluice::testing {
namespace {

using namespace std::chrono_literals;

struct SteeredClock {
    std::chrono::nanoseconds now{};
    int readings = 0;
    bool isOn = false;

    std::chrono::nanoseconds read()
    {
        // A loop that runs until a deadline must come to an end.
        constexpr int mostFreeReadings = 1000;
        return ++readings > mostFreeReadings ? now += 100us : now;
    }
};

constinit thread_local SteeredClock steeredClock;

} // namespace

SteeredTime::SteeredTime() : m_reservedThreads(workers()->maxThreadCount() - 1)
{
    // It runs far ahead of the system's, so that no wait for another thread times out.
    const auto start =
        std::max<std::chrono::nanoseconds>(std::chrono::steady_clock::now().time_since_epoch() + 24h, steeredClock.now);
    steeredClock = {std::chrono::ceil<std::chrono::hours>(start), 0, true};
    workers()->waitForDone();
    for (int thread = 0; thread < m_reservedThreads; ++thread)
        workers()->reserveThread();
    finishWork();
}

SteeredTime::~SteeredTime()
{
    steeredClock.isOn = false;
    m_gate.set_value();
    for (int thread = 0; thread < m_reservedThreads; ++thread)
        workers()->releaseThread();
}

void SteeredTime::advance(std::chrono::milliseconds time)
{
    steeredClock = {std::chrono::floor<std::chrono::milliseconds>(steeredClock.now) + time, 0, true};
}

void SteeredTime::finishWork()
{
    // Only work that would go on for minutes, such as a huge simulation, is left running.
    if (m_isAtGate.valid() && m_isAtGate.wait_for(0s) != std::future_status::ready)
        return;
    std::promise<void> earlierGate = std::exchange(m_gate, {});
    const auto arrival = std::make_shared<std::promise<void>>();
    m_isAtGate = arrival->get_future();
    workers()->start([arrival, gate = m_gate.get_future().share()] {
        arrival->set_value();
        gate.wait();
    });
    earlierGate.set_value();
    m_isAtGate.wait_until(std::chrono::system_clock::now() + 30s);
}

} // namespace sluice::testing

#ifdef Q_OS_LINUX
/// Takes the place of the C library's, from which Qt's timers, deadlines and animations all have the time.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" Q_DECL_EXPORT int clock_gettime(clockid_t clock, timespec* time) noexcept
{
    if (clock != CLOCK_MONOTONIC || !sluice::testing::steeredClock.isOn)
        return int(syscall(SYS_clock_gettime, clock, time));
    const auto [seconds, nanoseconds] = std::lldiv(sluice::testing::steeredClock.read().count(), std::nano::den);
    *time = {seconds, nanoseconds};
    return 0;
}
#endif
