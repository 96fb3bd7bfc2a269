#pragma once

#include "engine/history/Session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sluice {

/// Runs a session a few milliseconds at a time, so that the window stays alive and Pause answers at once.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Order {
        Session::Goal goal;
        /// At the chosen speed, and not as fast as it goes.
        bool isPaced = false;
        bool passesBreakpoints = false;
    };

    /// Speeds count from 0, each twice the one before. The last has no limit.
    static constexpr int usualSpeed = 2;
    static constexpr int fullSpeed = 7;

    Playback();

    /// The first moves are made before it returns. The session must live until it halts or is stopped.
    void start(Session& session, Order order);
    void stop();
    bool isRunning() const { return m_session != nullptr; }
    /// Whether moves come too fast to be followed by eye.
    bool isRacing() const { return isRunning() && !isPaced(); }

    int speed() const { return m_speed; }
    void setSpeed(int speed);
    QString speedName() const;
    /// In each beat, every token that is ready takes a step.
    int beatMilliseconds() const;

Q_SIGNALS:
    void advanced();
    void halted(sluice::Session::Halt halt);
    void speedChanged();

private:
    bool isPaced() const { return m_order.isPaced && m_speed != fullSpeed; }
    void runSlice();
    Session::Halt runSome();

    Session* m_session = nullptr;
    Order m_order;
    std::uint64_t m_movesLeftInBeat = 0;
    int m_speed = usualSpeed;
    QTimer m_timer;
    QElapsedTimer m_beat;
};

} // namespace sluice
