#include "app/cli/Watching.h"
#include "engine/queue/Queue.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice::cli {
namespace {

QueueFilter filterOf(const QueueArguments& arguments)
{
    return {qs(arguments.projectFile), arguments.run, statusNamed(arguments.status), false, arguments.code,
            arguments.search};
}

/// Prints each record that has moved, as `run` would.
Queue queueFor(const QueueArguments& arguments)
{
    RunControl control = controlFor(arguments);
    control.takeResult = [](const RecordResult& result) {
        const auto orNull = [](const std::string& text) { return text.empty() ? Value() : Value(text); };
        print(toJson(result.fields.with("_run", result.id.run)
                         .with("_process", result.id.row)
                         .with("_status", nameOf(result.status))
                         .with("_end", orNull(result.end))
                         .with("_error", orNull(result.error)),
                     JsonStyle::Line) +
              '\n');
    };
    return Queue(std::move(control));
}

QueueAction actionOf(const QueueArguments& arguments, QueueAction::Verb verb)
{
    return {.verb = verb,
            .node = arguments.node,
            .nth = arguments.nth,
            .code = arguments.code,
            .values =
                objectOption(verb == QueueAction::Verb::Restart || verb == QueueAction::Verb::Skip ? "--set" : "--with",
                             arguments.values),
            .variables = objectOption("--variables", arguments.variables),
            .key = arguments.key ? Value(*arguments.key) : Value(),
            .to = {arguments.to.begin(), arguments.to.end()},
            .by = arguments.by,
            .groups = {arguments.groups.begin(), arguments.groups.end()}};
}

Map processValue(const QueuedProcess& process)
{
    List entries;
    std::ranges::transform(process.entries, std::back_inserter(entries), entryValue);
    return {
        {"id", process.ref.text()},     {"status", nameOf(process.status)}, {"project", process.project.toStdString()},
        {"workflow", process.workflow}, {"began", Date{process.began}},     {"entries", std::move(entries)}};
}

std::string padded(std::string text, std::size_t width)
{
    text.resize(std::max(text.size(), width), ' ');
    return text;
}

void printProcess(const QueuedProcess& process)
{
    constexpr std::size_t mostEntries = 10;
    std::string margin = padded(process.ref.text(), 10) + ' ' + padded(std::string(nameOf(process.status)), 9);
    const auto printEntry = [&](const Message& text) {
        printLine(Message::tr("%1  %2").arg(std::exchange(margin, std::string(margin.size(), ' ')), text));
    };
    for (std::size_t i = 0; i < std::min(process.entries.size(), mostEntries); ++i)
        printEntry(describeEntry(process.entries[i]));
    if (process.entries.size() > mostEntries)
        printEntry(Message::tr("and %n more", nullptr, std::int64_t(process.entries.size() - mostEntries)));
    if (process.entries.empty())
        printEntry({});
}

void tellIfAbsent(Queue& queue)
{
    if (!queue.store().exists())
        tell(Message::tr("There is no run store at %1. A run makes it when it first needs one.")
                 .arg(queue.store().path()));
}

Status reportOutcome(const QueueOutcome& outcome)
{
    std::ranges::for_each(outcome.refusals, tell);
    if (outcome.refused > 0)
        tell(Message::tr("Done: %1. Not done: %2.").arg(outcome.done, outcome.refused));
    if (outcome.wasStopped)
        return Interrupted;
    if (outcome.refused > 0)
        return CouldNotRun;
    return outcome.statuses.contains(Process::Status::Failed) || outcome.statuses.contains(Process::Status::Stuck)
               ? Failed
               : Fine;
}

Status actCommand(const QueueArguments& arguments, QueueAction::Verb verb)
{
    Queue queue = queueFor(arguments);
    const QueueFilter filter = filterOf(arguments);
    const QueueAction action = actionOf(arguments, verb);
    if (arguments.ids.empty()) {
        if (!arguments.all && arguments.code.empty() && arguments.run == 0)
            throw Error(Message::tr("Name a process, or choose several with --code, --run or --all."));
        tellIfAbsent(queue);
        const QueueOutcome outcome = queue.actOnAll(filter, action);
        if (outcome.refused == 0)
            tell(Message::tr("Done to %n processes.", nullptr, outcome.done));
        return reportOutcome(outcome);
    }
    std::vector<ProcessRef> refs;
    refs.reserve(arguments.ids.size());
    for (const std::string& id : arguments.ids)
        refs.push_back(findProcess(queue.store(), filter, id));
    return reportOutcome(queue.act(refs, action));
}

} // namespace

Status queueListCommand(const QueueArguments& arguments)
{
    constexpr std::size_t page = 1000;
    Queue queue({.store = qs(arguments.store)});
    QueueFilter filter = filterOf(arguments);
    filter.includesEnded = arguments.all;
    std::int64_t count = 0;
    std::int64_t run = 0;
    for (auto found = listProcesses(queue.store(), filter, {}, page); !found.empty();
         found = listProcesses(queue.store(), filter, found.back().ref.record, page)) {
        for (const QueuedProcess& process : found) {
            ++count;
            if (arguments.json) {
                print((count == 1 ? "[\n  " : ",\n  ") + toJson(processValue(process), JsonStyle::Line));
                continue;
            }
            if (std::exchange(run, process.ref.record.run) != process.ref.record.run)
                printLine(Message::tr("Run %1: '%2' of %3").arg(run, process.workflow, process.project));
            printProcess(process);
        }
    }
    if (arguments.json)
        print(count == 0 ? "[]\n" : "\n]\n");
    tellIfAbsent(queue);
    for (const StoredRun& interrupted : queue.interruptedRuns(filter))
        tell(Message::tr("Run %1 was interrupted after %n records. To go on: sluice queue resume%2", nullptr,
                         interrupted.routed)
                 .arg(interrupted.id, storeOption(arguments)));
    tell(Message::tr("Processes: %1.").arg(count));
    return Fine;
}

Status queueShowCommand(const QueueArguments& arguments)
{
    Queue queue({.store = qs(arguments.store)});
    const ProcessDetails details = queue.show(findProcess(queue.store(), filterOf(arguments), arguments.ids.front()));
    const QueuedProcess& process = details.process;
    const std::vector<RecordEvent> events = details.eventsToTell();
    if (arguments.json) {
        List history;
        for (const RecordEvent& event : events)
            history.emplace_back(Map{{"at", Date{event.at}}, {"by", event.author}, {"step", event.step}});
        Map all = processValue(process);
        all.set("record", details.record);
        all.set("variables", details.variables);
        all.set("history", std::move(history));
        all.set("scenario", details.scenario);
        print(toJson(std::move(all), JsonStyle::Indented) + '\n');
        return Fine;
    }
    printLine(Message::tr("Process %1 of '%2' in %3: %4")
                  .arg(process.ref.text(), process.workflow, process.project, nameOf(process.status)));
    for (const QueueEntry& entry : process.entries)
        printLine(Message::tr("  %1 [%2]").arg(describeEntry(entry), entry.node));
    printLine(Message::tr("Record: %1").arg(toJson(details.record, JsonStyle::Line)));
    if (!details.variables.members().empty())
        printLine(Message::tr("Variables: %1").arg(toJson(details.variables, JsonStyle::Line)));
    printLine(Message::tr("History:"));
    for (const RecordEvent& event : events) {
        const Value& data = event.step[event.step["set"].isMap() ? "set" : "with"];
        const std::string detail = data.members().empty() ? event.step["code"].text() : describeValue(data);
        const Message deed = details.describe(event);
        printLine(Message::tr("  %1  %2  %3")
                      .arg(Date{event.at / 1000 * 1000}.toText(), padded(event.author, 12),
                           detail.empty() ? deed : Message::tr("%1  %2").arg(deed, detail)));
    }
    return Fine;
}

Status queueCompleteCommand(const QueueArguments& arguments)
{
    return actCommand(arguments, QueueAction::Verb::Complete);
}

Status queueRestartCommand(const QueueArguments& arguments)
{
    return actCommand(arguments, QueueAction::Verb::Restart);
}

Status queueSkipCommand(const QueueArguments& arguments)
{
    return actCommand(arguments, QueueAction::Verb::Skip);
}

Status queueCancelCommand(const QueueArguments& arguments)
{
    return actCommand(arguments, QueueAction::Verb::Cancel);
}

Status queueSendCommand(const QueueArguments& arguments)
{
    if (!arguments.ids.empty())
        return actCommand(arguments, QueueAction::Verb::Send);
    Queue queue = queueFor(arguments);
    const QueueOutcome outcome = queue.send(filterOf(arguments), actionOf(arguments, QueueAction::Verb::Send));
    if (outcome.done == 0 && !outcome.wasStopped)
        tell(Message::tr("Nothing waits for it yet, so the message is kept."));
    return reportOutcome(outcome);
}

Status queueResumeCommand(const QueueArguments& arguments)
{
    Queue queue = queueFor(arguments);
    tellIfAbsent(queue);
    if (arguments.watch)
        tell(Message::tr("Firing timers as they come due. Ctrl+C stops."));
    QueueOutcome outcome = queue.resume(filterOf(arguments), {arguments.watch, arguments.acceptsChangedInput, print});
    std::set<Status> statuses;
    for (const RunSummary& summary : outcome.runs)
        statuses.insert(reportRun(summary, arguments));
    if (arguments.watch && outcome.refused == 0)
        return Fine;
    if (outcome.runs.empty() && outcome.done == 0 && outcome.refused == 0)
        tell(Message::tr("Nothing is interrupted or due."));
    statuses.insert(reportOutcome(outcome));
    if (outcome.statuses.contains(Process::Status::Waiting))
        statuses.insert(Unfinished);
    for (const Status gravest : {Interrupted, CouldNotRun, Failed, Unfinished}) {
        if (statuses.contains(gravest))
            return gravest;
    }
    return Fine;
}

Status queueExportCommand(const QueueArguments& arguments)
{
    Queue queue(controlFor(arguments));
    const std::vector<StoredRun> runs = runsIn(queue.store(), filterOf(arguments));
    if (runs.empty())
        throw Error(Message::tr("It holds no such run."), {}, queue.store().path());
    if (runs.size() > 1)
        throw Error(
            Message::tr("There are several runs. Choose one with --run; the latest is %1.").arg(runs.back().id));
    const RunSummary summary = queue.exportResults(runs.front().id, qs(arguments.output), print);
    tell(Message::tr("Records: %1 (%2).").arg(summary.records, summary.counts()));
    return statusOf(summary);
}

Status queuePruneCommand(const QueueArguments& arguments)
{
    Queue queue({.store = qs(arguments.store)});
    tell(Message::tr("Removed %n records that had ended.", nullptr, queue.prune(filterOf(arguments))));
    return Fine;
}

} // namespace sluice::cli
