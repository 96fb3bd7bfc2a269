#include "views/document/DiskWatch.h"

#include <QFileInfo>

namespace sluice {

DiskWatch::Stamp DiskWatch::Stamp::of(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

DiskWatch::DiskWatch(QObject* parent) : QObject(parent)
{
    // A writer takes several steps, and only the last state matters.
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
}

void DiskWatch::watch(const QString& path, const Stamp& known)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty())
        m_watcher.removePaths(watched);
    m_path = path;
    m_known = m_reported = known;
    if (path.isEmpty())
        return m_settling.stop();
    // The folder tells when a file that was removed comes back.
    m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
    m_settling.start();
}

bool DiskWatch::holdsOthersWork() const
{
    return QFileInfo::exists(m_path) && Stamp::of(m_path) != m_known;
}

void DiskWatch::look()
{
    if (m_path.isEmpty())
        return;
    const Stamp now = Stamp::of(m_path);
    if (now.modified.isValid() && m_watcher.files().empty())
        m_watcher.addPath(m_path);
    if (std::exchange(m_reported, now) == now)
        return;
    if (now.modified.isValid())
        Q_EMIT changed();
    else
        Q_EMIT removed();
}

} // namespace sluice
