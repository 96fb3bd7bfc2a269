#include "engine/batch/Spool.h"

#include "engine/store/Runs.h"
#include "model/base/Text.h"

#include <QDir>

#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sluice {

QString Spool::pathFor(const QString& output, const std::string& runKey)
{
    const QString name = ".sluice-" + qs(runKey) + ".partial";
    return (output.isEmpty() ? QDir::temp() : QFileInfo(storedPath(output)).dir()).filePath(name);
}

Spool::Spool(const QString& path, std::int64_t keptBytes, QString output) : m_file(path), m_output(std::move(output))
{
    const QFileInfo old(m_output);
    // Renaming over a device or a pipe would remove it.
    if (old.exists() && !old.isFile())
        throw Error(Message::tr("It is not a file."), {}, m_output);
    if (old.exists() && !old.isWritable())
        throw Error(Message::tr("It is read-only."), {}, m_output);
    if (m_file.size() < keptBytes)
        throw Error(Message::tr("The results so far were in this file, which is gone or cut short."), {}, path);
    check(m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
    if (old.exists() || m_output.isEmpty())
        m_file.setPermissions(old.exists() ? old.permissions() : QFile::ReadOwner | QFile::WriteOwner);
    check(m_file.resize(keptBytes) && m_file.seek(keptBytes));
}

void Spool::check(bool isDone) const
{
    if (!isDone)
        throw Error(Message::tr("It cannot be written: %1.").arg(m_file.errorString()), {},
                    m_output.isEmpty() ? m_file.fileName() : m_output);
}

void Spool::write(std::string_view bytes)
{
    check(m_file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()));
}

void Spool::sync()
{
#ifdef Q_OS_WIN
    const int status = _commit(m_file.handle());
#else
    const int status = fsync(m_file.handle());
#endif
    if (status != 0)
        throw Error(Message::tr("It cannot be written: %1.").arg(qt_error_string()), {}, m_file.fileName());
}

void Spool::copy(std::int64_t from, std::int64_t to, const ResultSink& sink)
{
    constexpr std::int64_t pieceBytes = 1U << 16U;
    check(m_file.seek(from));
    while (from < to) {
        const QByteArray bytes = m_file.read(std::min(pieceBytes, to - from));
        check(!bytes.isEmpty());
        sink({bytes.constData(), std::size_t(bytes.size())});
        from += bytes.size();
    }
}

void Spool::becomeOutput()
{
    sync();
    m_file.close();
    std::error_code error;
    std::filesystem::rename(m_file.filesystemFileName(), QFileInfo(storedPath(m_output)).filesystemFilePath(), error);
    if (error)
        throw Error(Message::tr("It cannot be written: %1.").arg(error.message()), {}, m_output);
}

} // namespace sluice
