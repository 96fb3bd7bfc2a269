#pragma once

#include "engine/consent/Effects.h"
#include "engine/queue/Queue.h"
#include "views/runs/LiveTask.h"

#include <QTimer>

namespace sluice {

class MainWindow;

/// Fires the timers of a project's stored processes as they come due, for as long as its window is open. It never
/// opens a dialog by itself: where jobs have not been allowed, it posts a notice, and leaves that run alone.
class TimerWatch : public QObject {
    Q_OBJECT

public:
    explicit TimerWatch(MainWindow& window);

    bool isFiring() const { return m_task.isBusy(); }
    bool isStopping() const { return m_task.isStopping(); }
    /// It is on unless a person has turned it off for this project.
    bool isOn() const;
    /// Turning it off stops what is under way.
    void setOn(bool isOn);
    /// Nothing if no timer is set.
    std::optional<Milliseconds> nextDue() const;

Q_SIGNALS:
    void changed();
    void fired();

private:
    struct DueRun {
        std::int64_t id = 0;
        std::vector<Effect> effects;
        Message fault;
    };

    /// A run whose first timer is still this one did not move, and is left alone for a while.
    struct Attempt {
        Milliseconds due = 0;
        Milliseconds at = 0;
        bool isRepeated = false;
    };

    void tick();
    void followProject();
    void readTimers();
    std::vector<std::int64_t> takeDueRuns();
    void survey(const std::vector<std::int64_t>& runs);
    void fireAllowed(const std::vector<DueRun>& runs);
    void fire(const std::vector<std::int64_t>& runs);
    void askForConsent(const DueRun& run);
    void tellOfFault(std::int64_t run, const Message& fault);

    MainWindow& m_window;
    QString m_project;
    QString m_store;
    QString m_stamp;
    /// By run: when its first timer is due.
    std::map<std::int64_t, Milliseconds> m_timers;
    std::map<std::int64_t, Attempt> m_attempts;
    /// Changes with the project and the store, so that what was read for others is dropped.
    int m_epoch = 0;
    bool m_isReading = false;
    Milliseconds m_nextReading = 0;
    QTimer m_tick;
    LiveTask m_task;
};

} // namespace sluice
