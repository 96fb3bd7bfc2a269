#include "views/document/Waiting.h"

#include "views/widgets/Label.h"

#include <QBoxLayout>
#include <QDialog>
#include <QEventLoop>
#include <QProgressBar>
#include <QThread>
#include <QTimer>

#include <future>

namespace sluice {
namespace {

constexpr int frameMs = 16;
constexpr int patienceMs = 400;

class BusyDialog : public QDialog {
public:
    BusyDialog(const QString& activity, QWidget* parent) : QDialog(parent)
    {
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setAccessibleName(activity);
        auto* lines = new QVBoxLayout(this);
        lines->addWidget(new Label(activity));
        lines->addWidget(bar);
        setMinimumWidth(320);
    }

    void reject() override {}
};

} // namespace

void waitFor(QWidget* window, const QString& activity, const std::function<void()>& work)
{
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    const std::unique_ptr<QThread> thread(QThread::create(std::move(task)));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    if (!thread->wait(frameMs)) {
        // What is typed during a short wait is held back, and arrives afterwards.
        QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (!thread->isFinished()) {
        BusyDialog dialog(activity, window);
        QObject::connect(thread.get(), &QThread::finished, &dialog, &QDialog::accept);
        if (!thread->isFinished())
            dialog.exec();
    }
    thread->wait();
    outcome.get();
}

} // namespace sluice
