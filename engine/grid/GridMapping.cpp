#include "engine/grid/GridMapping.h"

#include "engine/grid/Slurm.h"
#include "engine/mapping/MappingJob.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QUuid>

#include <thread>

namespace sluice {
namespace {

constexpr std::chrono::milliseconds orderCheckInterval(50);

struct GridFiles {
    QString folder;
    QString order = folder + "/order.json";
    /// Stands from before the order is read until the node knows that it has added nothing.
    QString atWork = folder + "/at-work";
    QString result = folder + "/result.json";
    QString log = folder + "/log.txt";
};

/// Gives the node time to answer: a network file system may lag, and a node that Slurm has lost may be at work still.
Value awaitResult(const GridFiles& files, const Slurm::Status& status)
{
    using namespace std::chrono_literals;
    const bool hasCompleted = status.state == Slurm::Status::State::Completed;
    const QDeadlineTimer patience(hasCompleted ? 60s : 5s);
    while (!QFile::exists(files.result) && (hasCompleted || QFile::exists(files.atWork)) && !patience.hasExpired())
        std::this_thread::sleep_for(orderCheckInterval);
    return QFile::exists(files.result) ? parseJson(readFile(files.result)) : Value();
}

Failure failureWithoutResult(const GridFiles& files, const Failure& cause)
{
    if (!QFile::exists(files.atWork))
        return cause;
    return {std::string(JobResult::unknownOutcome),
            Message::tr("%1 It had begun, so the target has either all of its rows or none.").arg(cause.message)};
}

Slurm::JobId submitOrder(const Slurm& slurm, const GridFiles& files)
{
    try {
        return slurm.submit({gridMappingCommand, files.folder}, files.log);
    } catch (const Error& error) {
        throw Failure("GridFailed", error.message());
    }
}

} // namespace

JobResult runMappingOnGrid(const Job& job)
{
    const Slurm slurm(job.member());
    // Each try has a folder of its own, so that an earlier one that still runs cannot take this one's order for its
    // own.
    const GridFiles files{slurm.makeFolder(QUuid::createUuid().toString(QUuid::Id128))};
    const auto tidy = qScopeGuard([&] { Slurm::removeFolder(files.folder); });
    writeFile(files.order, toJson(describeMapping(mappingOf(job))));
    const Slurm::JobId id = submitOrder(slurm, files);

    Slurm::Status status{Slurm::Status::State::Cancelled};
    Slurm::await({id}, job.stop, [&](Slurm::JobId, const Slurm::Status& last) { status = last; }, job.tell);
    QFile::remove(files.order);
    const Value result = awaitResult(files, status);
    if (result.isNull())
        throw failureWithoutResult(files, Slurm::whyEnded(id, status, files.log));
    for (const Value& note : result["notes"].items())
        job.tell(Message::verbatim(note.text()));
    return {result["done"].isTrue() ? JobResult::Outcome::Done : JobResult::Outcome::Failed,
            result["outputs"].members(), result["code"].text(), result["message"].text()};
}

void checkGrid(const Workspace::Member& member)
{
    Connection::firstOfKind(member, "slurm");
    if (QStandardPaths::findExecutable("sbatch").isEmpty())
        throw Error(Message::tr("It runs on the grid, and Slurm's sbatch was not found."));
}

void carryOutGridOrder(const QString& folder, const std::stop_token& stop)
{
    const GridFiles files{folder};
    writeFile(files.atWork, {});
    const Mapping mapping = mappingDescribedBy(parseJson(readFile(files.order)));
    std::stop_source givingUp;
    const std::jthread watcher([&](const std::stop_token& finished) {
        for (; !finished.stop_requested(); std::this_thread::sleep_for(orderCheckInterval)) {
            if (stop.stop_requested() || !QFile::exists(files.order))
                givingUp.request_stop();
        }
    });
    List notes;
    const JobResult result = performMapping(mapping, givingUp.get_token(), [&](const Message& note) {
        notes.emplace_back(note.translated().toStdString());
    });
    const bool isDone = result.outcome == JobResult::Outcome::Done;
    // Slurm knows better why it was stopped.
    if (!isDone && givingUp.stop_requested()) {
        QFile::remove(files.atWork);
        throw Error(Message::tr("The job was cancelled."));
    }
    writeFile(files.result, toJson(Map{{"done", isDone},
                                       {"outputs", result.outputs},
                                       {"code", result.code},
                                       {"message", result.message},
                                       {"notes", notes}}));
}

} // namespace sluice
