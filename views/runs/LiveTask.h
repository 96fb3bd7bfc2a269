#pragma once

#include "engine/live/Control.h"

#include <QFutureWatcher>

namespace sluice {

/// Does one piece of live work at a time on another thread: a run, or something to stored processes.
class LiveTask : public QObject {
    Q_OBJECT

public:
    LiveTask();
    /// Stops the work, and waits until that has left the store in order.
    ~LiveTask() override;

    /// It gives `control` its stop token, `tell` and `showProgress`. `done` is told what `work` threw, if anything.
    void start(RunControl control, const std::function<void(const RunControl&)>& work,
               const std::function<void(const Message& fault)>& done);
    void stop();

    bool isBusy() const { return m_isBusy; }
    bool isStopping() const { return m_isBusy && m_stop.stop_requested(); }
    const RunProgress& progress() const { return m_progress; }

Q_SIGNALS:
    void changed();
    void told(const QString& text);

private:
    QFutureWatcher<Message> m_watcher;
    std::function<void(const Message&)> m_done;
    std::stop_source m_stop;
    RunProgress m_progress;
    bool m_isBusy = false;
};

} // namespace sluice
