#include "engine/queue/Queue.h"

#include "engine/batch/Batch.h"
#include "engine/queue/Export.h"
#include "engine/store/Requests.h"
#include "model/value/Comparison.h"

#include <QScopedValueRollback>

namespace sluice {
namespace {

std::set<std::int64_t> idsOf(const std::vector<StoredRun>& runs)
{
    std::set<std::int64_t> ids;
    std::ranges::transform(runs, std::inserter(ids, ids.end()), &StoredRun::id);
    return ids;
}

/// Whether the process waits for it as a message, or as a signal.
std::optional<QueueEntry::Kind> waitsFor(const ProcessStanding& process, const QueueAction& sent)
{
    for (const QueueEntry& entry : process.entries) {
        const bool listens = entry.kind == QueueEntry::Kind::Message || entry.kind == QueueEntry::Kind::Signal;
        if (listens && entry.code == sent.node && equals(entry.key, keyAsListed(sent.key)))
            return entry.kind;
    }
    return std::nullopt;
}

} // namespace

std::vector<RecordEvent> ProcessDetails::eventsToTell() const
{
    std::vector<RecordEvent> events{{process.began, author, Map{{"start", replay.input}}}};
    std::ranges::copy_if(replay.history, std::back_inserter(events), [](const RecordEvent& event) {
        return event.step["table"].isNull() && (event.step["advance"].isNull() || event.step["late"].isTrue());
    });
    return events;
}

Message ProcessDetails::describe(const RecordEvent& event) const
{
    const Value& step = event.step;
    if (step["late"].isTrue())
        return Message::tr("A timer came due");
    if (step["ranAway"].isTrue())
        return Message::tr("It ran away, and was put back to its start");
    if (const auto number = step["cancel"].integer())
        return Message::tr("Process %1 was cancelled")
            .arg(ProcessRef{process.ref.record, ProcessId(*number - 1)}.text());
    const bool isJob = event.author.empty();
    Message deed = step["lost"].isText()                ? Message::tr("The grid never began it")
                   : isJob && step["complete"].isText() ? Message::tr("Its job succeeded")
                   : isJob && step["fail"].isText()     ? Message::tr("Its job failed")
                                                        : describeInput(step);
    const NodeNames names(*program, unitNamed(*program, process.workflow));
    for (const char* key : {"complete", "fail", "choose", "restart", "skip"}) {
        if (step[key].isText())
            return Message::tr("%1: %2").arg(labelOf(*program, names.find(step[key].text()).front()), deed);
    }
    return deed;
}

ProcessDetails Queue::show(ProcessRef ref)
{
    const std::unique_ptr<Trip> trip = m_desk.read(ref.record);
    const Router& router = trip->router();
    const Engine& engine = trip->engine();
    if (ref.process >= engine.state.processes.size())
        throw Error(Message::tr("There is no process %1.").arg(ref.text()));
    const Process& process = engine.state.processes[ref.process];
    const Replay replay{ref.record.row, trip->began(), trip->input().fields, eventsOf(store(), ref.record)};
    return {{standingOf(engine, router.names())[ref.process], ref, trip->began(), router.run.projectPath,
             router.run.workflow},
            engine.state.stores[process.record].toMap(engine.vocabulary.fields),
            engine.state.stores[process.variables].toMap(engine.vocabulary.variables),
            router.run.author,
            router.sharedProgram(),
            replay,
            scenarioOf(router.program(), router.names().mainUnit(), router.run.seed, replay),
            process.lastEnd};
}

std::vector<StoredRun> Queue::interruptedRuns(const QueueFilter& filter)
{
    std::vector<StoredRun> runs = runsIn(store(), filter);
    std::erase_if(runs, [&](const StoredRun& run) { return !isInterrupted(store(), run); });
    return runs;
}

void Queue::order(ProcessRef ref, const QueueAction& action)
{
    constexpr Milliseconds patience = 10'000;
    const Value order = orderFor(action, ref.process, m_desk.control.author);
    for (const Milliseconds deadline = realTime() + patience; realTime() < deadline && !m_desk.isStopped();) {
        if (std::unique_ptr<Trip> trip = m_desk.claim(ref.record)) {
            carryOut(*trip, order);
            return m_desk.carryOn(std::move(trip));
        }
        const std::int64_t request = addRequest(store(), ref.record, order);
        m_desk.pause();
        const auto refusal = withdrawRequest(store(), request);
        if (refusal && !refusal->empty())
            throw Error(Message::verbatim(*refusal));
        if (refusal)
            return;
    }
    throw Error(Message::tr("Another program is working on it. Try again later."));
}

void Queue::tryTo(const std::string& subject, const std::function<void()>& work)
{
    try {
        work();
        ++m_outcome.done;
    } catch (const sqlite::Fault&) {
        throw;
    } catch (const Error& error) {
        if (++m_outcome.refused <= std::int64_t(RunSummary::mostExamples))
            m_outcome.refusals.push_back(Message::tr("Process %1: %2").arg(subject, error.message()));
    }
    m_desk.deliverMail();
    m_desk.pace();
}

QueueOutcome Queue::finishing(const std::function<void()>& work)
{
    m_outcome = {};
    m_desk.forgetRouters();
    try {
        work();
        m_desk.settle();
    } catch (const Error&) {
        m_desk.abandon();
        store().letGo();
        throw;
    }
    for (const auto& [id, status] : m_desk.takeMoved())
        ++m_outcome.statuses[status];
    m_outcome.wasStopped = m_desk.isStopped();
    store().letGo();
    return m_outcome;
}

QueueOutcome Queue::act(const std::vector<ProcessRef>& refs, const QueueAction& action)
{
    const QueueOutcome outcome = finishing([&] {
        for (const ProcessRef ref : refs) {
            if (!m_desk.isStopped())
                tryTo(ref.text(), [&] { order(ref, action); });
        }
    });
    if (outcome.done == 0 && outcome.refused == 1)
        throw Error(outcome.refusals.front());
    return outcome;
}

QueueOutcome Queue::actOnAll(const QueueFilter& filter, QueueAction action)
{
    constexpr std::size_t page = 1000;
    action.code = filter.code;
    QueueFilter narrowed = filter;
    if (action.verb == QueueAction::Verb::Restart || action.verb == QueueAction::Verb::Skip)
        narrowed.status = Process::Status::Failed;
    return finishing([&] {
        const bool isWholeRun = filter.run != 0 && !filter.status && filter.code.empty() && filter.search.empty();
        if (action.verb == QueueAction::Verb::Cancel && isWholeRun && store().exists()) {
            store().writing();
            for (const StoredRun& run : interruptedRuns(filter)) {
                giveUpRun(store(), run);
                m_desk.control.tell(Message::tr("Run %1 is given up. Its output is not written.").arg(run.id));
            }
        }
        for (auto found = listProcesses(store(), narrowed, {}, page); !found.empty() && !m_desk.isStopped();
             found = listProcesses(store(), narrowed, found.back().ref.record, page)) {
            for (const QueuedProcess& process : found) {
                const bool isThere = std::ranges::count(process.entries, action.node, &QueueEntry::node) > 0;
                if (!m_desk.isStopped() && (action.node.empty() || isThere))
                    tryTo(process.ref.text(), [&] { order(process.ref, action); });
            }
        }
    });
}

QueueOutcome Queue::send(const QueueFilter& filter, const QueueAction& action)
{
    const std::set<std::int64_t> runs = idsOf(runsIn(store(), filter));
    const Channel channel(action.node, action.key);
    return finishing([&] {
        for (auto id = runs.empty() ? std::nullopt : nextWaiter(store(), channel, {*runs.begin(), 0});
             id && !m_desk.isStopped(); id = nextWaiter(store(), channel, *id)) {
            store().writing(); // So that no other program answers the same waiter.
            const auto record = runs.contains(id->run) ? findRecord(store(), *id) : std::nullopt;
            ProcessRef ref{*id};
            for (const ProcessStanding& process : parseStanding(record ? record->processes : "[]")) {
                const auto kind = waitsFor(process, action);
                if (kind)
                    tryTo(ref.text(), [&] { order(ref, action); });
                if (kind == QueueEntry::Kind::Message && m_outcome.done > 0)
                    return;
                ++ref.process;
            }
        }
        if (m_outcome.done > 0 || m_desk.isStopped())
            return;
        if (action.key.isNull() || runs.empty())
            throw Error(Message::tr("Nothing waits for the message '%1'.").arg(action.node));
        const bool isForAnyRun = filter.run == 0 && filter.project.isEmpty();
        m_desk.offer(postMessage(store(), {{isForAnyRun ? 0 : *runs.rbegin(), 0},
                                           m_desk.control.author,
                                           {.ref = action.node, .key = action.key, .payload = action.values}}));
    });
}

bool Queue::resumeRuns(const QueueFilter& filter, const Resumption& resumption)
{
    // A run's rows go to its own output.
    const QScopedValueRollback withoutResults(m_desk.control.takeResult, {});
    bool isPart = false;
    for (const StoredRun& run : interruptedRuns(filter)) {
        if (m_desk.isStopped())
            break;
        isPart = Plan::from(run.plan).isPart();
        try {
            if (auto summary = resumeRun(m_desk, run.id, resumption.sink, resumption.acceptsChangedInput))
                m_outcome.runs.push_back(std::move(*summary));
        } catch (const Error& error) {
            m_desk.abandon();
            ++m_outcome.refused;
            m_outcome.refusals.push_back(Message::tr("Run %1: %2").arg(run.id, error.message()));
        }
    }
    m_desk.takeMoved();
    return !isPart;
}

void Queue::wake(const QueueFilter& filter, std::optional<RecordId> only)
{
    std::vector<RecordId> ids = abandonedRecords(store());
    std::ranges::copy(dueRecords(store(), realTime()), std::back_inserter(ids));
    std::erase_if(ids, [only](RecordId id) { return only && id != only; });
    const std::set<std::int64_t> runs = ids.empty() ? std::set<std::int64_t>() : idsOf(runsIn(store(), filter));
    for (const RecordId id : ids) {
        if (runs.contains(id.run))
            wake(id);
    }
}

void Queue::wake(RecordId id)
{
    if (m_desk.isStopped() || m_desk.dispatcher().holds(id) || !m_unfit.insert(id).second)
        return;
    tryTo(ProcessRef{id}.text(), [&] {
        if (std::unique_ptr<Trip> trip = m_desk.claim(id)) {
            trip->moveClock(realTime());
            m_desk.carryOn(std::move(trip));
        }
        m_unfit.erase(id);
    });
}

QueueOutcome Queue::fireTimers(const std::set<std::int64_t>& runs)
{
    m_unfit.clear();
    return finishing([&] {
        for (const RecordId id : dueRecords(store(), realTime())) {
            if (runs.contains(id.run))
                wake(id);
        }
    });
}

QueueOutcome Queue::resume(const QueueFilter& filter, const Resumption& resumption)
{
    m_unfit.clear();
    return finishing([&] {
        if (!resumption.only && !resumeRuns(filter, resumption))
            return;
        do {
            if (store().exists())
                wake(filter, resumption.only);
            if (!resumption.watches)
                return;
            std::ranges::for_each(std::exchange(m_outcome.refusals, {}), m_desk.control.tell);
            m_outcome.refused = 0;
            m_desk.takeMoved();
            m_desk.dispatcher().turn();
            m_desk.deliverMail();
            m_desk.commit();
            if (m_desk.dispatcher().isIdle()) {
                m_desk.forgetRouters();
                m_desk.pause();
            }
        } while (!m_desk.isStopped());
    });
}

RunSummary Queue::exportResults(std::int64_t run, const QString& output, const ResultSink& sink)
{
    RunSummary summary;
    finishing([&] { summary = sluice::exportResults(m_desk, run, output, sink); });
    return summary;
}

std::int64_t Queue::prune(const QueueFilter& filter)
{
    std::int64_t count = 0;
    finishing([&] {
        for (const StoredRun& run : runsIn(store(), filter))
            count += run.isFinished() ? removeEndedRecords(store(), run.id) : 0;
        if (!store().exists())
            return;
        removeEmptyRuns(store());
        store().shrink();
    });
    return count;
}

} // namespace sluice
