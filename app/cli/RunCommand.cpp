#include "app/cli/Commands.h"
#include "engine/batch/Batch.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <QDateTime>

namespace sluice::cli {
namespace {

InputRecord singleRecord(const std::optional<std::string>& json)
{
    try {
        Value record = parseJson(json.value_or("{}"));
        if (!record.isMap())
            throw Error(Message::tr("An object, in braces, should stand here."));
        return {std::move(record), 1};
    } catch (const Error& error) {
        throw error.inFile(QStringLiteral("--record"));
    }
}

BatchSummary routeAll(const Program& program, UnitIndex unit, const RunArguments& arguments, const Batch::Sink& sink)
{
    ResultWriter::Layout layout;
    const QString model = qs(arguments.output.empty() ? arguments.input : arguments.output);
    if (!model.isEmpty())
        layout.format = recordFormatOf(model);
    if (model.endsWith(u".tsv", Qt::CaseInsensitive))
        layout.separator = '\t';
    std::optional<Batch> batch;
    const auto begin = [&] {
        batch.emplace(program, unit, RunOptions{arguments.seed, {QDateTime::currentMSecsSinceEpoch()}}, layout, sink);
        batch->explain(arguments.explain);
    };
    RecordHandler handler;
    handler.takeColumns = [&](const std::vector<std::string>& columns, std::size_t line) {
        if (line > 1)
            tell(Message::tr("%1: The header is taken to be line %2.").arg(arguments.input, line));
        layout.inputColumns = columns;
        layout.isInputCsv = true;
        begin();
    };
    handler.takeRecord = [&](const InputRecord& record) {
        if (!batch) {
            std::ranges::transform(record.fields.members(), std::back_inserter(layout.inputColumns),
                                   &Map::Entry::first);
            begin();
        }
        batch->route(record);
    };
    if (arguments.input.empty())
        handler.takeRecord(singleRecord(arguments.record));
    else
        readRecords(qs(arguments.input), arguments.hintsFor(program), handler);
    if (!batch)
        begin();
    return batch->finish();
}

Status report(const BatchSummary& summary, const RunArguments& arguments)
{
    if (arguments.explain > summary.records)
        throw Error(
            Message::tr("There is no record %1 to explain; the input has %2.").arg(arguments.explain, summary.records));
    std::ranges::for_each(summary.explanation, printLine);
    std::vector<std::string> counts;
    std::uint64_t processes = 0;
    for (const auto& [status, count] : summary.statuses) {
        counts.insert(counts.begin(), std::to_string(count) + " " + std::string(nameOf(status)));
        processes += count;
    }
    std::ranges::for_each(summary.failures, tell);
    if (summary.untakenCount > 0)
        tell(Message::tr("Messages that were never taken: %1").arg(summary.untakenCount));
    for (const Message& message : summary.untakenMessages)
        tell(Message::tr("  %1").arg(message));
    const auto has = [&](Process::Status status) { return summary.statuses.contains(status); };
    if (has(Process::Status::Waiting))
        tell(Message::tr(
            "Processes that wait are written out as they stand. They are not kept, and cannot be resumed."));
    const Message total = processes > summary.records ? Message::tr("Records: %1. Processes: %4 (%2). Node visits: %3.")
                                                      : Message::tr("Records: %1 (%2). Node visits: %3.");
    tell(summary.records == 0 ? Message::tr("There were no records.")
                              : total.arg(summary.records, joined(counts, ", "), summary.visits, processes));
    if (has(Process::Status::Failed) || has(Process::Status::Stuck))
        return Failed;
    return has(Process::Status::Waiting) ? Unfinished : Fine;
}

} // namespace

RecordHints FeedArguments::hintsFor(const Program& program) const
{
    RecordHints hints = recordHints(program);
    hints.decimalMark = decimalMark;
    hints.dateOrder = dateOrder;
    hints.leavesOtherColumns = true;
    return hints;
}

Status runCommand(const RunArguments& arguments)
{
    const auto program = compile(openWorkspace(arguments.project));
    const UnitIndex unit = unitNamed(*program, arguments.workflow);
    refuseIfInvalid(*program, unit, arguments.project);
    if (const Message reason = whyNotRunnable(*program, unit); !reason.isEmpty())
        throw Error(reason, {}, qs(arguments.project));
    if (arguments.output.empty())
        return report(routeAll(*program, unit, arguments, arguments.explain > 0 ? [](std::string_view) {} : print),
                      arguments);
    OutputFile file(qs(arguments.output));
    const BatchSummary summary =
        routeAll(*program, unit, arguments, [&](std::string_view bytes) { file.write(bytes); });
    file.commit();
    return report(summary, arguments);
}

} // namespace sluice::cli
