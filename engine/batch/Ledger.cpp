#include "engine/batch/Ledger.h"

#include "engine/batch/Grid.h"
#include "model/base/Files.h"

#include <QFileInfo>

namespace sluice {
namespace {

/// A shorter run that leaves nothing behind never makes a store.
constexpr Milliseconds firstCheckpoint = 100;
constexpr Milliseconds checkpointInterval = 400;
constexpr std::size_t mostUnstoredRecords = 20'000;

} // namespace

Ledger::Ledger(Desk& desk, Router& router, Plan& plan, const RecordReporter& reporter, ResultSink sink)
    : gridProgress(router.run.progress["grid"]), m_desk(desk), m_router(router), m_run(router.run), m_plan(plan),
      m_reporter(reporter), m_sink(sink ? std::move(sink) : [](std::string_view) {}),
      m_summary(RunSummary::from(m_run.progress["summary"])), m_bytes(m_run.progress["bytes"].integer().value_or(0)),
      m_isComplete(m_run.progress["complete"].isTrue()), m_nextCheckpoint(realTime() + firstCheckpoint)
{
    if (m_run.id == 0 && (!plan.output.isEmpty() || reporter.mayHoldRows()))
        plan.spool = Spool::pathFor(plan.output, m_run.key);
    const bool isInPlace = m_isComplete && !QFileInfo::exists(plan.spool);
    if (!plan.spool.isEmpty() && !isInPlace)
        m_spool.emplace(plan.spool, m_bytes, plan.isPart() ? QString() : plan.output);
}

void Ledger::write(std::string_view text)
{
    if (m_spool) {
        m_spool->write(text);
    } else {
        m_desk.commit(); // What is printed must hold, and a slow reader must not keep the store locked.
        m_sink(text);
    }
    m_bytes += std::int64_t(text.size());
}

void Ledger::add(Portion portion)
{
    // A row may say that its record waits only if that can be stored.
    if (!portion.records.empty())
        enrol();
    const std::int64_t offset = m_bytes;
    write(portion.text);
    for (StoredRecord& record : portion.records) {
        if (record.place)
            *record.place += offset;
        m_records.push_back(std::move(record));
    }
    std::ranges::move(portion.messages, std::back_inserter(m_messages));
    std::ranges::copy(portion.ended, std::back_inserter(m_ended));
    m_run.routed += portion.summary.records;
    m_summary.add(portion.summary);
    for (RecordResult& result : portion.results) {
        result.id.run = m_run.id;
        m_desk.control.takeResult(std::move(result));
    }
}

Value Ledger::progress() const
{
    return Map{
        {"bytes", m_bytes}, {"complete", m_isComplete}, {"summary", m_summary.toValue()}, {"grid", gridProgress}};
}

/// An interrupted run without jobs, resumed later, would put its old results in the place of these.
void Ledger::supersedeEarlierRuns()
{
    for (const StoredRun& run : interruptedRuns(m_desk.store)) {
        const Plan earlier = Plan::from(run.plan);
        if (earlier.hasJobs || !earlier.hasSameOutput(m_plan) || wasWorkedOn(m_desk.store, run.id))
            continue;
        removeRun(m_desk.store, run.id);
        QFile::remove(earlier.spool);
    }
}

void Ledger::enrol()
{
    if (m_run.id != 0)
        return;
    m_desk.store.writing();
    supersedeEarlierRuns();
    StoredRun run = m_run;
    run.plan = m_plan.toValue();
    run.progress = Map(); // Nothing is on the disk before the first checkpoint.
    addRun(m_desk.store, run, m_router.program().workspace);
    m_desk.store.commit();
    m_run = std::move(run);
    m_desk.enrol(m_router);
}

void Ledger::checkpoint()
{
    enrol();
    if (m_spool)
        m_spool->sync();
    RunStore& store = m_desk.store;
    for (StoredRecord& record : std::exchange(m_records, {})) {
        record.id.run = m_run.id;
        saveRecord(store, record);
    }
    for (PostedMessage& posted : std::exchange(m_messages, {})) {
        posted.sender.run = m_run.id;
        postMessage(store, posted);
    }
    for (const std::int64_t row : std::exchange(m_ended, {}))
        forgetRecord(store, {m_run.id, row});
    m_run.progress = progress();
    updateRun(store, m_run);
    m_desk.commit();
    m_nextCheckpoint = realTime() + checkpointInterval;
}

void Ledger::checkpointIfDue()
{
    if (m_records.size() < mostUnstoredRecords && realTime() < m_nextCheckpoint)
        return;
    if (m_run.id == 0 && m_messages.empty()) {
        // The store would only let it be resumed, which is no reason to fail, and of no use without an output file.
        if (m_plan.output.isEmpty() || m_canDoWithoutStore)
            return;
        try {
            enrol();
        } catch (const Error& error) {
            m_desk.store.rollBack();
            m_canDoWithoutStore = true;
            return m_desk.control.tell(
                Message::tr("If this run is interrupted, it cannot be resumed. %1").arg(error.message()));
        }
    }
    checkpoint();
}

bool Ledger::mayHaveDoneJobs() const
{
    return m_plan.hasJobs &&
           (m_run.routed > 0 || hasSubmittedParts(gridProgress) || !recordsAfter(m_desk.store, {m_run.id, 0}).empty());
}

bool Ledger::keepForResuming(bool hasFailed)
{
    RunStore& store = m_desk.store;
    if (m_run.id != 0 && !hasFailed) {
        checkpoint();
        return true;
    }
    if (m_run.id != 0 && (mayHaveDoneJobs() || m_plan.isPart() || wasWorkedOn(store, m_run.id)))
        return true;
    abandonParts(gridProgress);
    m_spool.reset();
    if (!m_plan.spool.isEmpty())
        QFile::remove(m_plan.spool);
    if (m_run.id != 0) {
        removeRun(store, std::exchange(m_run.id, 0));
        store.commit();
    }
    return false;
}

void Ledger::complete()
{
    m_isComplete = true;
    if (m_run.id != 0 || !m_messages.empty())
        checkpoint();
}

void Ledger::writeWithHeldRows(const ResultSink& sink, const std::vector<RecordId>& held, std::vector<RecordId>& ended)
{
    std::int64_t copied = 0;
    for (const RecordId id : held) {
        const std::unique_ptr<Trip> trip = m_desk.read(id);
        if (m_desk.control.takeResult)
            trip->recall(eventsOf(m_desk.store, id));
        const std::int64_t place = trip->place.value_or(copied);
        m_spool->copy(std::exchange(copied, place), place, sink);
        Portion portion;
        m_reporter.report(*trip, trip->input(), portion);
        sink(portion.text);
        m_summary.add(portion.summary);
        for (RecordResult& result : portion.results)
            m_desk.control.takeResult(std::move(result));
        if (portion.summary.stored == 0)
            ended.push_back(id);
    }
    m_spool->copy(copied, m_bytes, sink);
}

void Ledger::placeOutput(std::vector<RecordId>& ended)
{
    if (!m_spool && !m_plan.spool.isEmpty())
        return; // That was done before the run was cut off.
    std::string end;
    m_reporter.writer().end(end, m_summary.records == 0);
    write(end);
    if (!m_spool)
        return;
    const std::vector<RecordId> held =
        m_run.id == 0 ? std::vector<RecordId>() : recordsWithPlace(m_desk.store, m_run.id);
    if (m_plan.output.isEmpty())
        return writeWithHeldRows(m_sink, held, ended);
    if (held.empty())
        return m_spool->becomeOutput();
    OutputFile file(m_plan.output);
    writeWithHeldRows([&](std::string_view bytes) { file.write(bytes); }, held, ended);
    file.commit();
}

void Ledger::finish()
{
    std::vector<RecordId> ended;
    placeOutput(ended);
    if (RunStore& store = m_desk.store; m_run.id != 0) {
        for (const MessageId id : messagesFor(store, m_run.id)) {
            if (const auto posted = findMessage(store, id); posted && posted->author.empty())
                m_summary.noteUntaken(posted->sender.row, posted->message);
        }
        for (const RecordId id : ended)
            forgetRecord(store, id);
        clearPlaces(store, m_run.id);
        m_plan.noteOutput();
        m_run.plan = m_plan.toValue();
        m_run.progress = {};
        updateRun(store, m_run);
        removeEmptyRuns(store);
        m_desk.commit();
    }
    m_spool.reset();
    if (!m_plan.spool.isEmpty())
        QFile::remove(m_plan.spool);
}

} // namespace sluice
