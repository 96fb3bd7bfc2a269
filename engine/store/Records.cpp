#include "engine/store/Records.h"

#include "engine/store/PackedValues.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

std::string channelKey(const Value& key)
{
    if (key.isText()) {
        for (const Value::Type type : {Value::Type::Number, Value::Type::Date, Value::Type::Boolean}) {
            if (const auto converted = convert(key, type))
                return channelKey(*converted);
        }
    }
    if (key.isDate())
        return std::to_string(key.date().sinceEpoch);
    if (key.isList() || key.isMap())
        return "*";
    std::string text = key.isNumber() && key.number().isZero() ? "0" : toText(key);
    if (key.isNumber() && text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.')
            text.pop_back();
    }
    return text;
}

std::optional<std::string> orNull(const std::string& text)
{
    return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::int64_t> integerIn(const sqlite::Query& row, int column)
{
    return row.isNull(column) ? std::nullopt : std::optional(row.integer(column));
}

} // namespace

Channel::Channel(std::string name, const Value& key) : name(std::move(name)), key(channelKey(key)) {}

void saveRecord(RunStore& store, const StoredRecord& record)
{
    sqlite::Database& database = store.writing();
    const auto [run, row] = record.id;
    database.run(record.isNew
                     ? "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                     : "UPDATE records SET (status, began, due, holder, place, processes, input, jobs, state) = "
                       "(?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) WHERE run = ?1 AND row = ?2",
                 run, row, record.status, record.began, record.due, orNull(record.holder), record.place,
                 record.processes, record.input, record.jobs, record.state);
    if (!record.isNew) {
        database.run("DELETE FROM waits WHERE run = ? AND row = ?", run, row);
        database.run("DELETE FROM jobs WHERE run = ? AND row = ?", run, row);
    }
    for (const Channel& channel : record.waits)
        database.run("INSERT INTO waits VALUES (?, ?, ?, ?)", run, row, channel.name, channel.key);
    for (const RecordEvent& event : record.newEvents)
        database.run("INSERT INTO events VALUES (?, ?, ?, ?, ?)", run, row, event.at, event.author,
                     packedText(event.step));
}

void forgetRecord(RunStore& store, RecordId id)
{
    store.writing().run("DELETE FROM records WHERE run = ?1 AND row = ?2 AND "
                        "NOT EXISTS (SELECT 1 FROM events WHERE run = ?1 AND row = ?2 AND author <> '')",
                        id.run, id.row);
    store.writing().run("UPDATE records SET holder = NULL WHERE run = ? AND row = ?", id.run, id.row);
}

std::int64_t removeEndedRecords(RunStore& store, std::int64_t run)
{
    return store.writing().run("DELETE FROM records WHERE run = ? AND status IN ('completed', 'dropped', 'cancelled')",
                               run);
}

std::optional<StoredRecord> findRecord(RunStore& store, RecordId id)
{
    sqlite::Query row = store.reading().query("SELECT status, began, due, holder, place, processes, input, jobs, state "
                                              "FROM records WHERE run = ? AND row = ?",
                                              id.run, id.row);
    if (!row.next())
        return std::nullopt;
    const auto text = [&](int column) { return std::string(row.text(column)); };
    return StoredRecord{id,      text(0), row.integer(1),  integerIn(row, 2), text(3), integerIn(row, 4),
                        text(5), text(6), orNull(text(7)), text(8),           false};
}

std::vector<RecordEvent> eventsOf(RunStore& store, RecordId id)
{
    std::vector<RecordEvent> events;
    sqlite::Query rows = store.reading().query(
        "SELECT at, author, step FROM events WHERE run = ? AND row = ? ORDER BY rowid", id.run, id.row);
    while (rows.next())
        events.push_back({rows.integer(0), std::string(rows.text(1)), unpackText(rows.text(2))});
    return events;
}

void saveJob(RunStore& store, RecordId id, const StartedJob& job)
{
    std::optional<std::string> result;
    if (job.result)
        result = packedText(Map{{"failed", job.result->outcome == JobResult::Outcome::Failed},
                                {"outputs", job.result->outputs},
                                {"code", job.result->code},
                                {"message", job.result->message}});
    store.writing().run("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?)", id.run, id.row, std::int64_t(job.since),
                        result ? std::optional(job.ended) : std::nullopt, result);
}

std::vector<StartedJob> startedJobsOf(RunStore& store, RecordId id)
{
    std::vector<StartedJob> jobs;
    sqlite::Query rows = store.reading().query(
        "SELECT since, ended, result FROM jobs WHERE run = ? AND row = ? ORDER BY result IS NULL, rowid", id.run,
        id.row);
    while (rows.next()) {
        jobs.push_back({Serial(rows.integer(0)), rows.integer(1)});
        if (rows.isNull(2))
            continue;
        const Value result = unpackText(rows.text(2));
        jobs.back().result = {result["failed"].isTrue() ? JobResult::Outcome::Failed : JobResult::Outcome::Done,
                              result["outputs"].members(), result["code"].text(), result["message"].text()};
    }
    return jobs;
}

std::vector<RecordId> recordsAfter(RunStore& store, RecordId id)
{
    return recordsIn(
        store.reading().query("SELECT run, row FROM records WHERE run = ? AND row > ? ORDER BY row", id.run, id.row));
}

std::vector<RecordId> recordsWithPlace(RunStore& store, std::int64_t run)
{
    return recordsIn(
        store.reading().query("SELECT run, row FROM records WHERE run = ? AND place IS NOT NULL ORDER BY row", run));
}

void clearPlaces(RunStore& store, std::int64_t run)
{
    store.writing().run("UPDATE records SET place = NULL WHERE run = ? AND place IS NOT NULL", run);
}

std::vector<RecordId> abandonedRecords(RunStore& store)
{
    std::vector<RecordId> ids;
    sqlite::Query rows = store.reading().query(
        "SELECT run, row, records.holder FROM records INDEXED BY records_held CROSS JOIN runs ON run = runs.id "
        "WHERE records.holder IS NOT NULL AND (progress IS NULL OR row <= routed)");
    while (rows.next()) {
        if (!store.isHeldByOther(std::string(rows.text(2))))
            ids.push_back({rows.integer(0), rows.integer(1)});
    }
    std::ranges::sort(ids);
    return ids;
}

std::vector<RecordId> dueRecords(RunStore& store, Milliseconds time)
{
    return recordsIn(
        store.reading().query("SELECT run, row FROM records WHERE due <= ? AND holder IS NULL ORDER BY due", time));
}

std::vector<RecordId> recordsIn(sqlite::Query rows)
{
    std::vector<RecordId> ids;
    while (rows.next())
        ids.push_back({rows.integer(0), rows.integer(1)});
    return ids;
}

} // namespace sluice
