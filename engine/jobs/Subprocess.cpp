#include "engine/jobs/Subprocess.h"

#include "engine/jobs/ProcessTree.h"
#include "model/base/Error.h"
#include "model/base/Text.h"

#include <QProcess>
#include <QStandardPaths>

#include <condition_variable>
#include <thread>

namespace sluice {
namespace {

using End = SubprocessResult::End;

/// Ends a process when its time is up or it is told to. It has a thread of its own, because QProcess does not come
/// back from a wait, whatever its deadline, while output keeps arriving.
class Watchdog {
public:
    Watchdog(qint64 process, const Subprocess& limits) : m_thread([this, process, &limits] { watch(process, limits); })
    {
    }

    /// The first reason stands.
    void decide(End reason)
    {
        const std::lock_guard lock(m_mutex);
        m_end = m_end.value_or(reason);
        m_decided.notify_one();
    }

    /// Why the process ended, once it has.
    End finish()
    {
        decide(End::Exited);
        m_thread.join();
        return *m_end;
    }

private:
    void watch(qint64 process, const Subprocess& limits)
    {
        constexpr std::chrono::milliseconds forever = std::chrono::years(100);
        std::unique_lock lock(m_mutex);
        if (!m_decided.wait_for(lock, limits.stop, std::min(limits.timeout.value_or(forever), forever),
                                [this] { return m_end.has_value(); }))
            m_end = limits.stop.stop_requested() ? End::Stopped : End::TimedOut;
        const bool hasExited = m_end == End::Exited;
        lock.unlock();
        if (!hasExited)
            endProcessTree(process);
    }

    std::mutex m_mutex;
    std::condition_variable_any m_decided;
    std::optional<End> m_end;
    std::jthread m_thread;
};

void startProcess(QProcess& process, const Subprocess& subprocess)
{
    const QString path = QStandardPaths::findExecutable(subprocess.program);
    if (path.isEmpty())
        throw Error(Message::tr("The program '%1' was not found, or may not be run.").arg(subprocess.program));
    process.setWorkingDirectory(subprocess.folder);
    process.setProcessEnvironment(subprocess.environment);
    makeRootOfProcessTree(process);
    process.start(path, subprocess.arguments);
    if (!process.waitForStarted(-1))
        throw Error(
            Message::tr("The program '%1' could not be started: %2").arg(subprocess.program, process.errorString()));
}

} // namespace

SubprocessResult runSubprocess(const Subprocess& subprocess)
{
    if (subprocess.stop.stop_requested())
        return {End::Stopped};
    QByteArray output;
    QByteArray errors;
    QProcess process;
    startProcess(process, subprocess);
    Watchdog watchdog(process.processId(), subprocess);
    const auto read = [&] {
        constexpr qsizetype keptErrorBytes = 64 << 10;
        errors = (errors + process.readAllStandardError()).right(keptErrorBytes);
        const QByteArray more = process.readAllStandardOutput();
        if (std::size_t(output.size()) <= subprocess.mostOutputBytes)
            output += more;
        if (std::size_t(output.size()) > subprocess.mostOutputBytes)
            watchdog.decide(End::TooMuchOutput);
    };
    QObject::connect(&process, &QProcess::channelReadyRead, read);
    process.write(subprocess.input.data(), qint64(subprocess.input.size()));
    process.closeWriteChannel();
    process.waitForFinished(-1);
    read();

    SubprocessResult result{watchdog.finish()};
    if (result.end == End::Exited && process.exitStatus() == QProcess::CrashExit)
        result.end = End::Crashed;
    if (result.end == End::Exited)
        result.exitCode = process.exitCode();
    if (result.end != End::TooMuchOutput)
        result.output = QString::fromUtf8(output).toStdString();
    result.errors = QString::fromUtf8(errors).toStdString();
    return result;
}

std::string lastWords(std::string_view output)
{
    constexpr qsizetype mostLines = 5;
    constexpr qsizetype mostCharacters = 600;
    const QString lines = qs(trimmed(output)).section(u'\n', -mostLines).simplified();
    // A cut falls between words, so that it leaves no half of a secret, which could not be masked.
    const qsizetype cut = lines.size() > mostCharacters ? lines.indexOf(u' ', -mostCharacters) : 0;
    return cut == 0 ? lines.toStdString() : "…" + (cut < 0 ? "" : lines.sliced(cut).toStdString());
}

} // namespace sluice
