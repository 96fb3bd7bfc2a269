#include "views/runs/LiveTask.h"

#include "views/document/Background.h"

namespace sluice {

LiveTask::LiveTask()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isBusy = false;
        std::exchange(m_done, {})(m_watcher.result());
        Q_EMIT changed();
    });
}

LiveTask::~LiveTask()
{
    m_stop.request_stop();
    m_watcher.waitForFinished();
}

void LiveTask::start(RunControl control, const std::function<void(const RunControl&)>& work,
                     const std::function<void(const Message&)>& done)
{
    m_isBusy = true;
    m_progress = {};
    m_stop = {};
    control.stop = m_stop.get_token();
    control.tell = [this](const Message& message) {
        QMetaObject::invokeMethod(this, [this, message] { Q_EMIT told(message.translated()); });
    };
    control.showProgress = [this](const RunProgress& progress) {
        QMetaObject::invokeMethod(this, [this, progress] {
            m_progress = progress;
            Q_EMIT changed();
        });
    };
    m_done = done;
    m_watcher.setFuture(QtConcurrent::run(workers(), [control, work] { return faultOf([&] { work(control); }); }));
    Q_EMIT changed();
}

void LiveTask::stop()
{
    m_stop.request_stop();
    Q_EMIT changed();
}

} // namespace sluice
