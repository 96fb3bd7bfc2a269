#pragma once

#include "model/base/Error.h"
#include "views/document/Workers.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace sluice {

/// Does the work, and gives why it failed: an Error, or lack of memory. Empty if it did not.
template <typename Work>
Message faultOf(const Work& work)
{
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message::tr("There is not enough memory.");
    }
}

/// Runs `work` on another thread, and hands its result to `done` on this one, unless `owner` is gone by then.
template <typename Work, typename Done>
void inBackground(QObject* owner, Work work, Done done)
{
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(workers(), std::move(work)));
}

} // namespace sluice
