#include "tests/support/Hardship.h"

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sluice::testing {
namespace {

/// Root may write anywhere, so it steps down to this user.
constexpr uid_t nobody = 65534;
constexpr rlim_t bytesLeftOnDisk = 16;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr rlim_t littleMemory = RLIM_INFINITY;
#else
constexpr rlim_t littleMemory = rlim_t(1) << 30U;
#endif

/// Gives the earlier limit.
rlim_t setLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    const rlim_t earlier = std::exchange(limit.rlim_cur, value);
    setrlimit(resource, &limit);
    return earlier;
}

/// In a child, before its program starts.
void impose(Hardship hardship, int seconds)
{
    std::array<int, 2> ends{};
    bool isDone = true;
    switch (hardship) {
    case Hardship::None:
        break;
    case Hardship::LittleMemory:
        setLimit(RLIMIT_AS, littleMemory);
        setLimit(RLIMIT_CPU, seconds > 0 ? seconds : 60);
        break;
    case Hardship::FullDisk:
    case Hardship::FillingDisk:
        std::signal(SIGXFSZ, SIG_IGN);
        setLimit(RLIMIT_FSIZE, hardship == Hardship::FullDisk ? bytesLeftOnDisk : 300'000);
        break;
    case Hardship::ReadOnlyFolder:
        isDone = getuid() != 0 || setuid(nobody) == 0;
        break;
    case Hardship::ClosedPipe:
        isDone = pipe(ends.data()) == 0 && close(ends[0]) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0;
        break;
    case Hardship::FullOutput:
        isDone = dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO) >= 0;
        break;
    }
    if (!isDone)
        std::abort();
}

class ReadOnly {
public:
    explicit ReadOnly(const QString& folder) : m_folder(QFile::encodeName(folder)) { chmod(m_folder, 0555); }
    ~ReadOnly() { chmod(m_folder, 0755); }
    Q_DISABLE_COPY_MOVE(ReadOnly)

private:
    QByteArray m_folder;
};

} // namespace

void endure(Hardship hardship, const QString& folder, const std::function<void()>& work)
{
    if (hardship == Hardship::FullDisk) {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlim_t usual = setLimit(RLIMIT_FSIZE, bytesLeftOnDisk);
        work();
        setLimit(RLIMIT_FSIZE, usual);
        return;
    }
    const ReadOnly readOnly(folder);
    const bool isRoot = getuid() == 0;
    QVERIFY(!isRoot || seteuid(nobody) == 0);
    work();
    QVERIFY(!isRoot || seteuid(0) == 0);
}

Workplace::Result Workplace::run(const QStringList& arguments, Hardship hardship, const QString& program) const
{
    QProcessEnvironment environment;
    for (const char* name : {"PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS"})
        environment.insert(name, qEnvironmentVariable(name));
    environment.insert("HOME", m_home.path());
    environment.insert("XDG_RUNTIME_DIR", m_home.path());
    environment.insert("LANG", "C");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path({}));
    process.setProgram(programPath(program));
    process.setArguments(arguments);
    process.setChildProcessModifier(
        [hardship, seconds = qEnvironmentVariableIntValue("SLUICE_LIMIT_SECONDS")] { impose(hardship, seconds); });
    std::optional<ReadOnly> readOnly;
    if (hardship == Hardship::ReadOnlyFolder) {
        // Another user may have no way into the checkout.
        process.setProgram(m_home.filePath(program));
        QFile::copy(programPath(program), process.program());
        chmod(QFile::encodeName(m_home.path()), 0777);
        readOnly.emplace(path({}));
    }
    process.start();
    return process.waitForStarted() ? resultOf(process) : Result{-1, {}, process.errorString()};
}

} // namespace sluice::testing
