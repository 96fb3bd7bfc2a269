#include "engine/batch/Run.h"

#include "engine/batch/Batch.h"

#include <QUuid>

namespace sluice {
namespace {

/// Starting afresh would do its jobs a second time.
std::optional<StoredRun> interruptedWithJobs(RunStore& store, const Plan& plan)
{
    if (plan.output.isEmpty() || !plan.hasJobs || !store.exists())
        return std::nullopt;
    for (const StoredRun& run : interruptedRuns(store)) {
        if (const Plan earlier = Plan::from(run.plan); earlier.hasJobs && earlier.hasSameOutput(plan))
            return run;
    }
    return std::nullopt;
}

} // namespace

RunSummary runRecords(const std::shared_ptr<const Program>& program, const RunRequest& request,
                      const RunControl& control, const ResultSink& sink)
{
    const UnitIndex unit = runnableUnit(*program, request.workflow);
    const QString& projectPath = program->workspace.members().front().path;
    if (const Message reason = whyNotRunnable(*program, unit); !reason.isEmpty())
        throw Error(reason, {}, projectPath);
    const Plan plan(request, !jobsOf(*program, unit).empty());
    const StoredRun run{.projectPath = storedPath(projectPath),
                        .workflow = program->units[unit].workflow->id,
                        .seed = request.seed,
                        .key = QUuid::createUuid().toString(QUuid::Id128).toStdString(),
                        .began = realTime(),
                        .author = control.author,
                        .plan = plan.toValue()};
    Desk desk(control);
    const auto earlier = interruptedWithJobs(desk.store, plan);
    if (!earlier)
        return Batch(desk, desk.addRouter(program, run), plan, sink).run();
    if (!Plan::from(earlier->plan).hasSameInput(plan) || earlier->workflow != run.workflow ||
        earlier->seed != run.seed || !beganOn(desk.store, earlier->id, program->workspace))
        throw Error(
            Message::tr("Run %1 was writing this file when it was interrupted, and its project or input was "
                        "another. Finish it with 'sluice queue resume', or give it up with 'sluice queue cancel "
                        "--run %1'.")
                .arg(earlier->id),
            {}, request.output);
    control.tell(Message::tr("The same run was interrupted before. It goes on, as run %1.").arg(earlier->id));
    const auto summary = resumeRun(desk, earlier->id, sink, false);
    if (!summary)
        throw Error(Message::tr("Another program has taken up run %1.").arg(earlier->id));
    return *summary;
}

} // namespace sluice
