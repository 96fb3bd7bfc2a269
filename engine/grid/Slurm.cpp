#include "engine/grid/Slurm.h"

#include "engine/jobs/Subprocess.h"
#include "model/base/Error.h"
#include "model/base/Text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>

#include <thread>

namespace sluice {
namespace {

using namespace std::chrono_literals;
using SlurmState = Slurm::Status::State;

std::string askSlurm(const QString& program, const QStringList& arguments, std::string input = {})
{
    Subprocess client{program, arguments, std::move(input)};
    client.timeout = 2min;
    // These would filter what squeue lists and scancel ends, and make sbatch wait or submit several.
    for (const QString& name : client.environment.keys()) {
        if (name.startsWith("SQUEUE_") || name.startsWith("SCANCEL_") || name == "SBATCH_WAIT" ||
            name == "SBATCH_ARRAY_INX")
            client.environment.remove(name);
    }
    SubprocessResult result = runSubprocess(client);
    if (!result.succeeded())
        throw Error(Message::tr("Slurm's %1 failed: %2").arg(program, lastWords(result.errors)));
    return std::move(result.output);
}

SlurmState slurmStateNamed(const QString& name)
{
    static const std::map<QString, SlurmState> states{
        {"PENDING", SlurmState::Pending},     {"COMPLETED", SlurmState::Completed},
        {"FAILED", SlurmState::Failed},       {"OUT_OF_MEMORY", SlurmState::Failed},
        {"CANCELLED", SlurmState::Cancelled}, {"PREEMPTED", SlurmState::Cancelled},
        {"NODE_FAIL", SlurmState::NodeLost},  {"BOOT_FAIL", SlurmState::NodeLost},
        {"TIMEOUT", SlurmState::TimedOut},    {"DEADLINE", SlurmState::TimedOut}};
    const auto found = states.find(name);
    return found == states.end() ? SlurmState::Running : found->second;
}

/// It registers no callback, since the stop may be asked for in a signal handler.
void pauseUnlessStopped(std::chrono::milliseconds time, const std::stop_token& stop)
{
    constexpr std::chrono::milliseconds slice(50);
    for (; time.count() > 0 && !stop.stop_requested(); time -= slice)
        std::this_thread::sleep_for(std::min(time, slice));
}

std::string endOfLog(const QString& path)
{
    constexpr qint64 mostBytes = 64 << 10;
    QFile log(path);
    if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(0, log.size() - mostBytes)))
        return {};
    return lastWords(log.readAll().toStdString());
}

} // namespace

Slurm::Slurm(const Workspace::Member& member) : m_connection(Connection::firstOfKind(member, "slurm")) {}

QString Slurm::makeFolder(const QString& name) const
{
    const QString folder = QDir(m_connection.path("folder")).absoluteFilePath(name);
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(Message::tr("The folder %1 cannot be made.").arg(folder));
    return folder;
}

void Slurm::removeFolder(const QString& folder)
{
    QDir(folder).removeRecursively();
}

Slurm::JobId Slurm::submit(const QStringList& arguments, const QString& log) const
{
    QStringList line{"--job-name=sluice"};
    if (const std::string& partition = m_connection["partition"].text(); !partition.empty())
        line << "--partition=" + qs(partition);
    for (const Value& option : m_connection["options"].items())
        line << qs(option.text());
    line << "--parsable" << "--no-requeue" << "--output=" + QDir().absoluteFilePath(log).replace("%", "%%");
    const std::string& program = m_connection["program"].text();
    // Slurm runs only on Linux. The designer has `sluice` beside it.
    const QDir ownFolder = QFileInfo(QFile::symLinkTarget("/proc/self/exe")).dir();
    // The script is always the same, so no shell ever reads an argument.
    line << "/dev/stdin" << (program.empty() ? ownFolder.filePath("sluice") : qs(program));
    const QString answer = qs(askSlurm("sbatch", line + arguments, "#!/bin/sh\nexec \"$@\"\n")).trimmed();
    const JobId job = answer.section(u'\n', -1).section(u';', 0, 0).toLongLong();
    if (job == 0)
        throw Error(Message::tr("Slurm's %1 failed: %2").arg("sbatch", answer));
    return job;
}

std::map<Slurm::JobId, Slurm::Status> Slurm::poll(const std::vector<JobId>& jobs)
{
    std::map<JobId, Status> statuses;
    for (const JobId job : jobs)
        statuses[job] = {};
    // Asking by id would fail for a job that Slurm has forgotten.
    const QString listing =
        qs(askSlurm("squeue", {"--me", "--all", "--states=all", "--noheader", "--format=%i|%T|%r"}));
    for (const QString& line : listing.split(u'\n')) {
        const QStringList fields = line.split(u'|');
        const auto found = statuses.find(fields[0].toLongLong());
        if (found == statuses.end() || fields.size() < 3)
            continue;
        const QString words = fields[2] == "None" ? fields[1] : fields[1] + " (" + fields[2] + ")";
        found->second = {slurmStateNamed(fields[1]), words.toStdString()};
    }
    return statuses;
}

void Slurm::cancel(const std::vector<JobId>& jobs)
{
    QStringList ids;
    for (const JobId job : jobs)
        ids << QString::number(job);
    try {
        if (!ids.isEmpty())
            askSlurm("scancel", ids);
    } catch (const Error& error) {
        qWarning("%s", qUtf8Printable(error.message().translated()));
    }
}

void Slurm::await(std::vector<JobId> jobs, const std::stop_token& stop,
                  const std::function<void(JobId, const Status&)>& ended,
                  const std::function<void(const Message&)>& tell)
{
    constexpr auto patience = 5min;
    constexpr std::chrono::milliseconds longestPause = 5s;
    const auto cancelRest = qScopeGuard([&] { cancel(jobs); });
    QDeadlineTimer giveUp(patience);
    for (auto pause = 100ms; !jobs.empty(); pause = std::min(pause * 5 / 4, longestPause)) {
        pauseUnlessStopped(pause, stop);
        if (stop.stop_requested())
            return;
        std::map<JobId, Status> statuses;
        try {
            statuses = poll(jobs);
            giveUp.setRemainingTime(patience);
        } catch (const Error& error) {
            if (giveUp.hasExpired())
                throw;
            tell(error.message());
        }
        for (const auto& [job, status] : statuses) {
            if (status.hasEnded()) {
                std::erase(jobs, job);
                ended(job, status);
            } else if (status.state == SlurmState::Pending && pause == longestPause) {
                tell(Message::tr("A job is waiting in Slurm's queue: %1.").arg(status.words));
            }
        }
    }
}

Failure Slurm::whyEnded(JobId job, const Status& status, const QString& log)
{
    switch (status.state) {
    case SlurmState::NodeLost:
        return {"GridNodeLost", Message::tr("The node that ran Slurm job %1 was lost.").arg(job)};
    case SlurmState::Cancelled:
        return {"GridCancelled", Message::tr("Slurm job %1 was cancelled.").arg(job)};
    case SlurmState::TimedOut:
        return {"GridTimeout", Message::tr("Slurm job %1 passed its time limit.").arg(job)};
    default:
        break;
    }
    const Message cause = QFile::exists(log) ? Message::verbatim(endOfLog(log))
                                             : Message::tr("It wrote no log. Can every node write to %1?").arg(log);
    return {"GridFailed", Message::tr("Slurm job %1 ended as %2, without a result. %3").arg(job, status.words, cause)};
}

} // namespace sluice
