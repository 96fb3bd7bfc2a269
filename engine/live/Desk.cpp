#include "engine/live/Desk.h"

#include "engine/live/Outcome.h"
#include "engine/live/Standing.h"

namespace sluice {

Desk::Desk(RunControl control)
    : control(std::move(control)), store(this->control.store), m_dispatcher(store, this->control)
{
}

Router& Desk::addRouter(std::shared_ptr<const Program> program, const StoredRun& run)
{
    return *m_routers.emplace_back(std::make_unique<Router>(std::move(program), run));
}

void Desk::forgetRouters()
{
    m_routersByRun.clear();
    m_routers.clear();
}

Router& Desk::routerOf(std::int64_t run)
{
    if (const auto known = m_routersByRun.find(run); known != m_routersByRun.end())
        return *known->second;
    const auto stored = findRun(store, run);
    if (!stored)
        throw Error(Message::tr("There is no run %1.").arg(run), {}, store.path());
    const auto program = compile(workspaceOfRun(store, run));
    runnableUnit(*program, stored->workflow);
    Router& router = addRouter(program, *stored);
    enrol(router);
    return router;
}

namespace {

StoredRecord requiredRecord(RunStore& store, RecordId id)
{
    auto stored = findRecord(store, id);
    if (!stored)
        throw Error(Message::tr("There is no such process."));
    return std::move(*stored);
}

} // namespace

std::unique_ptr<Trip> Desk::read(RecordId id)
{
    return std::make_unique<Trip>(routerOf(id.run), requiredRecord(store, id));
}

std::unique_ptr<Trip> Desk::claim(RecordId id)
{
    Router& router = routerOf(id.run);
    while (m_dispatcher.holds(id) && !isStopped())
        m_dispatcher.turn();
    store.writing();
    const StoredRecord stored = requiredRecord(store, id);
    if (m_dispatcher.holds(id) || store.isHeldByOther(stored.holder))
        return nullptr;
    auto trip = std::make_unique<Trip>(router, stored);
    if (stored.holder.empty())
        return trip;
    const JobResult inDoubt{
        .outcome = JobResult::Outcome::Failed,
        .code = std::string(JobResult::unknownOutcome),
        .message = Message::tr("The run was cut off during this job, so it may or may not have been done.").english()};
    for (const StartedJob& job : startedJobsOf(store, id))
        trip->finishJob(job.since, job.result.value_or(inDoubt), job.ended);
    return trip;
}

void Desk::carryOn(std::unique_ptr<Trip> trip)
{
    m_dispatcher.adopt(std::move(trip), [this](std::unique_ptr<Trip> resting) { putBack(*resting); });
}

void Desk::putBack(Trip& trip)
{
    const RecordId id = trip.id();
    for (KeptMessage& message : trip.takeKeyedMessages())
        offer(postMessage(store, {id, {}, std::move(message)}));
    const StoredRecord stored = trip.takeSnapshot();
    saveRecord(store, stored);
    for (const Channel& channel : stored.waits) {
        if (const auto message = oldestMessageFor(store, id.run, channel))
            offer(*message);
    }
    if (trip.place)
        return; // Its run will report it.
    m_moved[id] = gravestStatus(trip.engine().state);
    if (control.takeResult)
        m_uncommitted.push_back(resultOf(trip));
}

void Desk::deliver(MessageId id)
{
    store.writing();
    const auto posted = findMessage(store, id);
    if (!posted)
        return;
    const auto [run, row] = posted->sender;
    const KeptMessage& message = posted->message;
    const Channel channel(message.ref, message.key);
    const Message description = posted->author.empty()
                                    ? Message::tr("The message '%1' came from record %2").arg(message.ref, row)
                                    : Message::tr("'%1' was sent").arg(message.ref);
    for (auto waiter = nextWaiter(store, channel, {run, 0}); waiter && (run == 0 || waiter->run == run);
         waiter = nextWaiter(store, channel, *waiter)) {
        std::unique_ptr<Trip> trip = claim(*waiter);
        if (!trip || ++m_deliveries[*waiter] > trip->router().program().limits.steps)
            continue;
        // Within a run, whether a message beats a timer must not depend on how fast the machine is.
        if (const Milliseconds now = realTime(); !trip->place || trip->nextDue().value_or(now + 1) > now)
            trip->moveClock(now);
        // Claiming may have had to wait, and let another program have the store.
        if (!findMessage(store, id))
            return;
        if (trip->deliver(message, description, posted->author)) {
            removeMessage(store, id);
            return carryOn(std::move(trip));
        }
    }
}

void Desk::deliverMail()
{
    while (!m_mail.empty() && !isStopped()) {
        deliver(m_mail.extract(m_mail.begin()).value());
        pace();
    }
    if (m_dispatcher.isIdle() && m_mail.empty())
        m_deliveries.clear();
}

void Desk::pace()
{
    while (!m_dispatcher.hasRoom() && !isStopped())
        m_dispatcher.turn();
    if (realTime() < m_nextCommit)
        return;
    m_dispatcher.turn(false);
    commit();
    std::this_thread::sleep_for(std::chrono::milliseconds(2)); // Longer than a program that waits for the store naps.
}

void Desk::commit()
{
    store.commit();
    constexpr Milliseconds longestTransaction = 100;
    m_nextCommit = realTime() + longestTransaction;
    for (RecordResult& result : std::exchange(m_uncommitted, {}))
        control.takeResult(std::move(result));
}

void Desk::pause()
{
    commit();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

void Desk::abandon()
{
    m_dispatcher.abandon();
    m_mail.clear();
    m_uncommitted.clear();
}

void Desk::settle()
{
    for (deliverMail(); !m_dispatcher.isIdle() && !isStopped(); deliverMail())
        m_dispatcher.turn();
    m_dispatcher.drain();
    commit();
}

} // namespace sluice
