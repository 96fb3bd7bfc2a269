#include "engine/queue/Listing.h"

#include "engine/explain/Transcript.h"
#include "engine/store/PackedValues.h"
#include "engine/store/Records.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <QRegularExpression>

namespace sluice {
namespace {

std::optional<ProcessRef> parseRef(std::string_view text)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^(?:(\d{1,18}):)?(\d{1,18})(?:\.(\d{1,9}))?$)"));
    const QRegularExpressionMatch match = pattern.match(qs(trimmed(text)));
    if (!match.hasMatch())
        return std::nullopt;
    return ProcessRef{{match.captured(1).toLongLong(), match.captured(2).toLongLong()}, match.captured(3).toUInt()};
}

/// As it stands inside stored JSON, between the wildcards of LIKE.
std::string patternFor(const std::string& search)
{
    const std::string json = toJson(search);
    QString text = qs(json.substr(1, json.size() - 2));
    return (u'%' + text.replace(u'!', "!!").replace(u'%', "!%").replace(u'_', "!_") + u'%').toStdString();
}

/// A record's status is only its gravest process's, so this narrows the choice, and `admits` has the last word.
sqlite::Query selectRecords(RunStore& store, std::string_view columns, const QueueFilter& filter, RecordId after)
{
    std::string sql = "SELECT " + std::string(columns) + " FROM records WHERE run = ?1 AND row > ?2";
    if (filter.status == Process::Status::Failed || !filter.code.empty())
        sql += " AND status = 'failed'";
    else if (!filter.includesEnded && (!filter.status || isOpen(*filter.status)))
        sql += " AND status <> 'completed' AND status <> 'dropped' AND status <> 'cancelled'";
    sql += " AND (?3 = '' OR instr(processes, ?3)) AND (?4 = '' OR instr(processes, ?4))"
           " AND (?5 = '' OR row = ?6 OR processes LIKE ?5 ESCAPE '!' OR input LIKE ?5 ESCAPE '!') ORDER BY row";
    const auto ref = parseRef(filter.search);
    const bool namesRow = ref && (ref->record.run == 0 || ref->record.run == after.run);
    return store.reading().query(
        sql, after.run, after.row, filter.status ? "\"status\":" + toJson(nameOf(*filter.status)) : "",
        filter.code.empty() ? "" : "\"code\":" + toJson(filter.code),
        filter.search.empty() ? "" : patternFor(filter.search), namesRow ? ref->record.row : 0);
}

bool admits(const QueueFilter& filter, const ProcessStanding& process)
{
    const auto hasCode = [&](const QueueEntry& entry) {
        return entry.kind == QueueEntry::Kind::Incident && entry.code == filter.code;
    };
    return (filter.status ? process.status == filter.status : filter.includesEnded || isOpen(process.status)) &&
           (filter.code.empty() || std::ranges::any_of(process.entries, hasCode));
}

} // namespace

std::string ProcessRef::text() const
{
    return std::to_string(record.run) + ":" + processName(record.row, process);
}

std::vector<StoredRun> runsIn(RunStore& store, const QueueFilter& filter)
{
    return store.exists() ? listRuns(store, filter.project, filter.run) : std::vector<StoredRun>();
}

std::vector<QueuedProcess> listProcesses(RunStore& store, const QueueFilter& filter, RecordId after,
                                         std::size_t records)
{
    std::vector<QueuedProcess> found;
    for (const StoredRun& run : runsIn(store, filter)) {
        if (run.id < after.run)
            continue;
        sqlite::Query rows = selectRecords(store, "row, began, processes", filter, std::max(after, {run.id, 0}));
        while (records > 0 && rows.next()) {
            const std::size_t earlier = found.size();
            ProcessRef ref{{run.id, rows.integer(0)}};
            for (ProcessStanding& process : parseStanding(rows.text(2))) {
                if (admits(filter, process))
                    found.push_back({std::move(process), ref, rows.integer(1), run.projectPath, run.workflow});
                ++ref.process;
            }
            records -= found.size() > earlier ? 1 : 0;
        }
    }
    return found;
}

std::int64_t countRecords(RunStore& store, const QueueFilter& filter)
{
    std::int64_t count = 0;
    for (const StoredRun& run : runsIn(store, filter)) {
        sqlite::Query total = selectRecords(store, "count(*)", filter, {run.id, 0});
        count += total.next() ? total.integer(0) : 0;
    }
    return count;
}

Value shortInputOf(RunStore& store, RecordId id)
{
    sqlite::Query input = store.reading().query(
        "SELECT input FROM records WHERE run = ? AND row = ? AND length(input) < 16384", id.run, id.row);
    return input.next() ? unpackText(input.text(0))["fields"] : Value();
}

std::map<std::int64_t, Milliseconds> firstTimers(RunStore& store, const QueueFilter& filter)
{
    std::map<std::int64_t, Milliseconds> timers;
    for (const StoredRun& run : runsIn(store, filter)) {
        if (!run.isFinished())
            continue;
        sqlite::Query first = store.reading().query(
            "SELECT min(due) FROM records WHERE run = ? AND holder IS NULL GROUP BY run HAVING count(due) > 0", run.id);
        if (first.next())
            timers[run.id] = first.integer(0);
    }
    return timers;
}

ProcessRef findProcess(RunStore& store, const QueueFilter& filter, std::string_view id)
{
    const auto wanted = parseRef(id);
    if (!wanted)
        throw Error(Message::tr("'%1' is not the id of a process, such as 17, or 3:17 for the one of run 3.").arg(id));
    QueueFilter narrowed = filter;
    narrowed.run = wanted->record.run != 0 ? wanted->record.run : filter.run;
    std::vector<ProcessRef> open;
    std::vector<ProcessRef> ended;
    for (const StoredRun& run : runsIn(store, narrowed)) {
        const ProcessRef ref{{run.id, wanted->record.row}, wanted->process};
        const auto record = findRecord(store, ref.record);
        const auto processes = record ? parseStanding(record->processes) : std::vector<ProcessStanding>();
        if (ref.process < processes.size())
            (isOpen(processes[ref.process].status) ? open : ended).push_back(ref);
    }
    const std::vector<ProcessRef>& found = open.empty() ? ended : open;
    if (found.empty())
        throw Error(Message::tr("There is no process %1.").arg(id), {}, store.path());
    if (found.size() > 1)
        throw Error(Message::tr("Several runs have a process %1. Name the run too, as in %2 or %3.")
                        .arg(id, found.front().text(), found.back().text()));
    return found.front();
}

} // namespace sluice
