#pragma once

#include "engine/consent/Effects.h"
#include "engine/queue/Queue.h"
#include "views/debugger/dialogs/StepDialog.h"
#include "views/runs/LiveTask.h"

namespace sluice {

class MainWindow;

/// What may come of moving a process that `reach` admits, or of finishing a run. Slow, and throws Error.
std::vector<Effect> effectsWithin(const QString& path, const QueueFilter& reach);
/// "2 completed, 1 waiting".
QString movedCounts(const QueueOutcome& outcome);

/// Does things to a project's stored processes, one at a time and on another thread. Whatever moves a process may
/// lead to jobs, so it first has those allowed, as they were when its run began.
class QueueWork : public QObject {
    Q_OBJECT

public:
    using Deed = std::function<QueueOutcome(Queue&)>;

    explicit QueueWork(MainWindow& window) : m_window(window) {}

    LiveTask& task() { return m_task; }
    bool isBusy() const { return m_isPreparing || m_task.isBusy(); }
    /// The file of the project's run store.
    QString store() const;
    /// All the project's processes, or those of one of its runs.
    QueueFilter everything(std::int64_t run = 0) const;

    /// `reach` admits the processes that the deed can move. A refusal goes to `verdict`, or with none to a notice.
    void perform(const QueueFilter& reach, const Deed& deed, const StepDialog::Verdict& verdict = {});
    void act(ProcessRef process, const QueueAction& action, const StepDialog::Verdict& verdict = {});
    /// It moves nothing, and so needs no consent.
    void exportResults(std::int64_t run, const QString& path);

Q_SIGNALS:
    void busyChanged();
    void finished();

private:
    void tellOfFault(const Message& fault);
    void start(const QString& store, const Deed& deed, const StepDialog::Verdict& verdict);
    void report(const QueueOutcome& outcome);

    MainWindow& m_window;
    LiveTask m_task;
    bool m_isPreparing = false;
};

} // namespace sluice
