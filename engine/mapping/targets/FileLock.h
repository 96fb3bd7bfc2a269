#pragma once

#include <QLockFile>

#include <memory>
#include <stop_token>

namespace sluice {

/// Makes the threads and programs that change one file take turns. It ends with its holder, however that ends.
class FileLock {
public:
    /// Waits for its turn. Throws Error if it cannot have one, or is stopped.
    FileLock(const QString& path, const std::stop_token& stop);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

private:
    bool tryToLock();

    QString m_path;
#ifdef Q_OS_UNIX
    int m_descriptor = -1;
#else
    std::unique_ptr<QLockFile> m_file;
#endif
};

} // namespace sluice
