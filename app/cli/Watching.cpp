#include "app/cli/Watching.h"

#include "model/base/Text.h"

#include <csignal>

namespace sluice::cli {
namespace {

// A thread that waited for signals would make every count of references atomic, and runs slower. Asking for a stop in
// the handler is safe as long as nobody registers a callback on this source.
std::stop_source interruption;

void interrupt(int signal)
{
    std::signal(signal, SIG_DFL);
    interruption.request_stop();
}

} // namespace

RunControl controlFor(const StoreArguments& arguments)
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, interrupt);
    const auto showProgress = [began = realTime()](const RunProgress& progress) {
        constexpr Milliseconds shortRun = 1000;
        if (realTime() - began < shortRun)
            return;
        const Message done = Message::tr("%n records done, %1 % of the input read", nullptr, progress.records)
                                 .arg(int(progress.fraction * 100));
        const auto jobs = std::int64_t(progress.runningJobs);
        tellProgress(jobs == 0 ? done : Message::tr("%1, %n jobs running", nullptr, jobs).arg(done));
    };
    return {.store = qs(arguments.store),
            .jobs = arguments.jobs,
            .stop = interruption.get_token(),
            .tell = tell,
            .showProgress = showProgress};
}

std::string storeOption(const StoreArguments& arguments)
{
    const bool isPlain = arguments.store.find_first_of(" '\"$&;()<>|*?") == std::string::npos;
    return arguments.store.empty() ? "" : " --store " + (isPlain ? arguments.store : '"' + arguments.store + '"');
}

Status statusOf(const RunSummary& summary)
{
    if (summary.count(Process::Status::Failed) > 0 || summary.count(Process::Status::Stuck) > 0)
        return Failed;
    return summary.count(Process::Status::Waiting) > 0 ? Unfinished : Fine;
}

Status reportRun(const RunSummary& summary, const StoreArguments& arguments)
{
    std::ranges::for_each(summary.explanation, printLine);
    std::ranges::for_each(summary.failures, tell);
    if (summary.wasStopped) {
        tell(summary.run == 0
                 ? Message::tr("Stopped.")
                 : Message::tr("Stopped after %n records. To go on: sluice queue resume%1", nullptr, summary.records)
                       .arg(storeOption(arguments)));
        return Interrupted;
    }
    if (summary.untakenCount > 0)
        tell(Message::tr("Messages that were never taken: %1").arg(summary.untakenCount));
    for (const Message& message : summary.untakenMessages)
        tell(Message::tr("  %1").arg(message));
    if (summary.stored > 0)
        tell(Message::tr("%n records stay in %1, as run %2. To see them: sluice queue list --run %2%3", nullptr,
                         summary.stored)
                 .arg(summary.store, summary.run, storeOption(arguments)));
    tell(summary.headline());
    return statusOf(summary);
}

} // namespace sluice::cli
