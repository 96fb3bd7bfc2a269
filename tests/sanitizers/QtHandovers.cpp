// The system's Qt is not instrumented, so the thread sanitizer cannot see its locks, and would take all that Qt hands
// from thread to thread for a race. The linker sends these calls of ours through here, to tell it of each handover.

#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace {

char postedCalls;
char futures;
char endedTasks;

/// A task begins after it was queued.
class QueuedTask : public QRunnable {
public:
    explicit QueuedTask(QRunnable* task) : m_task(task) {}

    void run() override
    {
        __tsan_acquire(this);
        m_task->run();
        delete m_task;
        __tsan_release(&endedTasks);
    }

private:
    QRunnable* m_task;
};

/// An event is handled after it was posted.
[[maybe_unused]] const bool watchesEvents =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** data) {
        if (const auto type = static_cast<QEvent*>(data[1])->type(); type == QEvent::MetaCall)
            __tsan_acquire(&postedCalls);
        else if (type == QEvent::FutureCallOut)
            __tsan_acquire(&futures);
        return false;
    });

} // namespace

#define SLUICE_WRAP(Result, name, symbol, ...)                                                                         \
    Result name(__VA_ARGS__) __asm__("__real_" symbol);                                                                \
    Result name##Told(__VA_ARGS__) __asm__("__wrap_" symbol);                                                          \
    Result name##Told(__VA_ARGS__)

SLUICE_WRAP(void, startTask, "_ZN11QThreadPool5startEP9QRunnablei", QThreadPool* pool, QRunnable* task, int priority)
{
    auto* queued = new QueuedTask(task);
    __tsan_release(queued);
    startTask(pool, queued, priority);
}

SLUICE_WRAP(bool, awaitTasks, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int milliseconds)
{
    const bool areDone = awaitTasks(pool, milliseconds);
    __tsan_acquire(&endedTasks);
    return areDone;
}

SLUICE_WRAP(void, finishFuture, "_ZN20QFutureInterfaceBase14reportFinishedEv", QFutureInterfaceBase* future)
{
    __tsan_release(&futures);
    finishFuture(future);
}

SLUICE_WRAP(void, awaitFuture, "_ZN18QFutureWatcherBase15waitForFinishedEv", void* watcher)
{
    awaitFuture(watcher);
    __tsan_acquire(&futures);
}

/// Whoever lets go of a future last destroys its result.
SLUICE_WRAP(bool, dropFuture, "_ZNK20QFutureInterfaceBase6derefTEv", QFutureInterfaceBase* future)
{
    void* shared = &future->mutex();
    __tsan_release(shared);
    const bool isStillHeld = dropFuture(future);
    __tsan_acquire(shared);
    return isStillHeld;
}

SLUICE_WRAP(bool, postCall,
            "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
            QObject* receiver, void* call, Qt::ConnectionType type, void* result)
{
    __tsan_release(&postedCalls);
    return postCall(receiver, call, type, result);
}
