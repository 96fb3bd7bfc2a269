#pragma once

#include "tests/views/random/SteeredTime.h"

#include <QEventLoop>
#include <QLoggingCategory>
#include <QRandomGenerator>

#include <deque>
#include <functional>

class QWidget;
class QWindow;

namespace sluice {
class MainWindow;
}

namespace sluice::testing {

/// QT_LOGGING_RULES=sluice.monkey.debug=true tells each act.
Q_DECLARE_LOGGING_CATEGORY(monkeyLog)

/// Uses a window at random. Its input enters where the window system's does, so menus, shortcuts and modal dialogs take
/// it as they would a person's, and it acts from the event loop, so it goes on inside a dialog that blocks.
/// The seed also decides how much time passes between two events, and when background work ends.
class Monkey : public QObject {
public:
    Monkey(MainWindow& window, SteeredTime& time, quint32 seed) : m_window(window), m_time(time), m_random(seed) {}

    /// Calls `between` after each act that leaves no dialog blocking. At the end all dialogs are closed.
    void play(int acts, const std::function<void()>& between);

private:
    template <typename Things>
    auto anyOf(const Things& things)
    {
        return things[m_random.bounded(int(std::size(things)))];
    }
    bool oneIn(int chances) { return m_random.bounded(chances) == 0; }

    void tick();
    void planAct();
    void planClick(QWidget& top, QPoint point);
    void planDrag(QWidget& top, QPoint from, QPoint to);
    void planKeys();
    void planCommand(const QString& menu);
    void planMouse(QWidget& top, const std::function<void(QWindow*)>& send);
    QPoint pointOnControl(QWidget& top);
    QPoint pointOnCanvas();
    Qt::KeyboardModifiers anyModifier();
    /// The popup or dialog in front, or else the window.
    QWidget& front();

    MainWindow& m_window;
    SteeredTime& m_time;
    QRandomGenerator m_random;
    QEventLoop m_loop;
    std::function<void()> m_between;
    int m_actsLeft = 0;
    /// The single events of the act in hand.
    std::deque<std::function<void()>> m_events;
    /// The depths of event loop at which an event is still being handled.
    std::vector<int> m_busyLevels;
};

} // namespace sluice::testing
