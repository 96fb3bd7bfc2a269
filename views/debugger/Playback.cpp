#include "views/debugger/Playback.h"

#include <QDeadlineTimer>
#include <QLocale>
#include <QSettings>

namespace sluice {
namespace {

constexpr auto speedSetting = "debugger/speed";

std::uint64_t readyCount(const State& state)
{
    std::uint64_t count = 0;
    for (const TokenQueue& queue : state.ready)
        count += queue.entries.size() - queue.head;
    return count;
}

} // namespace

Playback::Playback() : m_speed(std::clamp(QSettings().value(speedSetting, usualSpeed).toInt(), 0, fullSpeed))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::runSlice);
}

void Playback::start(Session& session, Order order)
{
    m_session = &session;
    m_order = std::move(order);
    m_movesLeftInBeat = 0;
    runSlice();
}

void Playback::stop()
{
    m_timer.stop();
    m_session = nullptr;
}

void Playback::setSpeed(int speed)
{
    if (std::exchange(m_speed, speed) == speed)
        return;
    QSettings().setValue(speedSetting, speed);
    m_movesLeftInBeat = 0;
    if (isRunning())
        m_timer.start(isPaced() ? std::min(m_timer.remainingTime(), beatMilliseconds()) : 0);
    Q_EMIT speedChanged();
}

QString Playback::speedName() const
{
    return m_speed == fullSpeed ? tr("Max") : tr("%1×").arg(QLocale().toString(std::ldexp(1, m_speed - usualSpeed)));
}

int Playback::beatMilliseconds() const
{
    constexpr int slowestBeat = 1600;
    return slowestBeat >> m_speed;
}

Session::Halt Playback::runSome()
{
    constexpr std::uint64_t movesBetweenLooksAtTheClock = 256;
    const std::uint64_t budget = std::min(m_movesLeftInBeat, movesBetweenLooksAtTheClock);
    m_movesLeftInBeat -= budget;
    const Session::Halt halt = m_session->run(budget, m_order.goal);
    if (halt != Session::Halt::Breakpoint || !m_order.passesBreakpoints)
        return halt;
    return m_order.goal(m_session->player()) ? Session::Halt::Goal : Session::Halt::OutOfBudget;
}

void Playback::runSlice()
{
    constexpr int sliceMilliseconds = 8;
    if (m_movesLeftInBeat == 0) {
        m_movesLeftInBeat = isPaced() ? std::max<std::uint64_t>(readyCount(m_session->engine().state), 1) : UINT64_MAX;
        m_beat.start();
    }
    const QDeadlineTimer deadline(sliceMilliseconds, Qt::PreciseTimer);
    do {
        if (const Session::Halt halt = runSome(); halt != Session::Halt::OutOfBudget) {
            stop();
            Q_EMIT halted(halt);
            return;
        }
    } while (m_movesLeftInBeat > 0 && !deadline.hasExpired());
    m_timer.start(m_movesLeftInBeat > 0 ? 0 : std::max(0, beatMilliseconds() - int(m_beat.elapsed())));
    Q_EMIT advanced();
}

} // namespace sluice
