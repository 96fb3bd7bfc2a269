#include "app/cli/Watching.h"
#include "engine/batch/Run.h"
#include "model/base/Text.h"

namespace sluice::cli {

Status runCommand(const RunArguments& arguments)
{
    const auto program = compile(openWorkspace(arguments.project));
    refuseIfInvalid(*program, unitNamed(*program, arguments.workflow), arguments.project);
    const RunRequest request{.workflow = arguments.workflow,
                             .seed = arguments.seed,
                             .input = qs(arguments.input),
                             .record = objectOption("--record", arguments.record),
                             .decimalMark = arguments.decimalMark,
                             .dateOrder = arguments.dateOrder,
                             .output = qs(arguments.output),
                             .threads = arguments.threads,
                             .grid = arguments.grid,
                             .explain = arguments.explain};
    const RunSummary summary =
        runRecords(program, request, controlFor(arguments), arguments.explain > 0 ? ResultSink() : print);
    if (arguments.explain > summary.records && !summary.wasStopped)
        throw Error(
            Message::tr("There is no record %1 to explain; the input has %2.").arg(arguments.explain, summary.records));
    return reportRun(summary, arguments);
}

} // namespace sluice::cli
