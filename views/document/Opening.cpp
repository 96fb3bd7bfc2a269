#include "views/document/Opening.h"

#include "model/base/Error.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "views/document/Workers.h"

#include <QDir>
#include <QtConcurrentRun>

namespace sluice {
namespace {

/// Reading this much takes about one frame.
constexpr qint64 largeFileBytes = 100'000;

} // namespace

Project openProject(const QString& path)
{
    Project project = loadProject(path);
    placeMissing(project);
    return project;
}

QStringList examplePaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.sluice"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

bool isExample(const QString& path)
{
    return path.startsWith(":/");
}

Opener::Opener(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressTextChanged, this, [this](const QString& activity) {
        if (isBusy())
            Q_EMIT progressed(activity, m_watcher.progressValue());
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (isBusy() && !m_watcher.isCanceled())
            deliver(m_watcher.result());
    });
}

void Opener::open(const QString& path, Receiver receive)
{
    cancel();
    m_receive = std::move(receive);
    const QFileInfo file(path);
    const auto work = [path, name = file.fileName(), stop = m_stop.get_token()](QPromise<Outcome>& promise) {
        promise.setProgressRange(0, 100);
        try {
            Project project = loadProject(path);
            if (promise.isCanceled())
                return;
            promise.setProgressValueAndText(60, tr("Laying out %1…").arg(name));
            placeMissing(project, stop);
            promise.addResult(std::move(project));
        } catch (const Error& error) {
            promise.addResult(error.message().translated());
        } catch (const std::bad_alloc&) {
            promise.addResult(tr("There is not enough memory to open %1.").arg(name));
        }
    };
    if (file.size() < largeFileBytes) {
        QPromise<Outcome> promise;
        promise.start();
        work(promise);
        deliver(promise.future().result());
    } else {
        Q_EMIT progressed(tr("Reading %1…").arg(file.fileName()), 15);
        m_watcher.setFuture(QtConcurrent::run(workers(), work));
    }
}

void Opener::cancel()
{
    m_watcher.cancel();
    std::exchange(m_stop, {}).request_stop();
    if (std::exchange(m_receive, {}))
        Q_EMIT ended();
}

void Opener::deliver(Outcome outcome)
{
    const Receiver receive = std::exchange(m_receive, {});
    m_watcher.setFuture({});
    Q_EMIT ended();
    if (auto* project = std::get_if<Project>(&outcome))
        receive(std::move(*project));
    else
        Q_EMIT failed(std::get<QString>(outcome));
}

} // namespace sluice
