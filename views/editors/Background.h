#pragma once

#include "views/document/Workers.h"

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace sluice {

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
