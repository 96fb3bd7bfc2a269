#include "engine/mapping/targets/FileLock.h"

#include "engine/mapping/Mapping.h"
#include "model/base/Error.h"

#include <QDir>
#include <QThread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sluice {

FileLock::FileLock(const QString& path, const std::stop_token& stop)
{
    const QFileInfo file(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path);
    m_path = file.dir().filePath(u'.' + file.fileName() + QStringLiteral(".lock"));
    while (!tryToLock()) {
        throwIfStopped(stop);
        QThread::msleep(2);
    }
}

#ifdef Q_OS_UNIX

// QLockFile cannot tell whether a holder on another node of a cluster still lives. The kernel's own lock needs no
// guess.
bool FileLock::tryToLock()
{
    const QByteArray name = QFile::encodeName(m_path);
    m_descriptor = ::open(name.constData(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    const bool isLocked = m_descriptor >= 0 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0;
    const int cause = errno;
    // The holder before us removes the file, so the one that we opened may no longer be the lock.
    struct stat held{};
    struct stat named{};
    if (isLocked && ::fstat(m_descriptor, &held) == 0 && ::stat(name.constData(), &named) == 0 &&
        held.st_ino == named.st_ino)
        return true;
    if (m_descriptor >= 0)
        ::close(m_descriptor);
    if (!isLocked && cause != EWOULDBLOCK && cause != EINTR)
        throw Error(Message::tr("It cannot be written: %1.").arg(qt_error_string(cause)), {}, m_path);
    return false;
}

FileLock::~FileLock()
{
    QFile::remove(m_path);
    ::close(m_descriptor);
}

#else

bool FileLock::tryToLock()
{
    m_file = std::make_unique<QLockFile>(m_path);
    if (!m_file->tryLock() && m_file->error() != QLockFile::LockFailedError)
        throw Error(Message::tr("It cannot be locked."), {}, m_path);
    return m_file->isLocked();
}

FileLock::~FileLock() = default;

#endif

} // namespace sluice
