#include "views/document/Autosave.h"

#include "model/base/Error.h"
#include "model/base/Files.h"
#include "model/format/ProjectFile.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace sluice {
namespace {

constexpr int autosaveDelayMs = 1000;

QDir backupFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

/// Its own, so that a backup never queues behind a long check.
QThreadPool* backupThreads()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace

Backup::Backup() : Backup(backupFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

Backup::Backup(QString stem) : m_stem(std::move(stem)), m_lock(m_stem + ".lock")
{
    m_lock.setStaleLockTime(0); // Only the end of its holder frees a lock, never its age.
}

std::vector<std::shared_ptr<Backup>> Backup::abandoned()
{
    std::vector<std::shared_ptr<Backup>> backups;
    for (const QFileInfo& file : backupFolder().entryInfoList({"*.sluice"}, QDir::Files, QDir::Time)) {
        std::shared_ptr<Backup> backup(new Backup(file.dir().filePath(file.completeBaseName())));
        if (backup->m_lock.tryLock())
            backups.push_back(std::move(backup));
    }
    return backups;
}

QString Backup::origin() const
{
    QFile file(m_stem + ".origin");
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QDateTime Backup::time() const
{
    return QFileInfo(path()).lastModified();
}

void Backup::write(const Project& project, const QString& origin)
{
    if (!m_lock.isLocked()) {
        const QString folder = QFileInfo(m_stem).path();
        QDir().mkpath(folder);
        // The project's own file may be private, so its copy must be too.
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    writeFile(m_stem + ".origin", origin.toStdString());
    saveProject(project, path());
}

void Backup::discard()
{
    QFile::remove(path());
    QFile::remove(m_stem + ".origin");
    m_lock.unlock();
}

Autosave::Autosave(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(autosaveDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        // The disk may have room again soon, and the last edit would be left without a copy.
        if (!m_writing.result().isEmpty())
            schedule();
        Q_EMIT finished(m_writing.result());
    });
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { isClean ? discard() : schedule(); });
}

Autosave::~Autosave()
{
    m_writing.waitForFinished();
}

void Autosave::adopt(std::shared_ptr<Backup> backup)
{
    discard();
    m_backup = std::move(backup);
}

void Autosave::discard()
{
    m_delay.stop();
    m_writing.waitForFinished();
    m_backup->discard();
}

void Autosave::schedule()
{
    // Never restarted, or steady typing would put it off for ever.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    if (m_document.undoStack().isClean())
        return;
    if (m_writing.isRunning())
        return schedule();
    const auto work = [backup = m_backup.get(), project = m_document.project(), origin = m_document.path()] {
        try {
            backup->write(project, origin);
            return QString();
        } catch (const Error& error) {
            return error.message().translated();
        }
    };
    m_writing.setFuture(QtConcurrent::run(backupThreads(), work));
}

} // namespace sluice
