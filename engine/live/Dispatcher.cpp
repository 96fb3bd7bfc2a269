#include "engine/live/Dispatcher.h"

#include "engine/live/Actions.h"
#include "engine/store/Requests.h"

namespace sluice {
namespace {

constexpr Milliseconds pollInterval = 50;
constexpr Milliseconds graceAfterStop = 3000;
/// Records that only pause before a retry take no job's place, but they take memory.
constexpr std::size_t mostRecords = 10'000;
/// Storing a large record takes up at most one part in so many of its time.
constexpr Milliseconds restFactor = 20;

} // namespace

Dispatcher::Dispatcher(RunStore& store, const RunControl& control) : m_store(store), m_control(control), m_pool(control)
{
}

bool Dispatcher::hasRoom() const
{
    return m_pool.size() + m_queue.size() < m_control.jobs && m_records.size() < mostRecords;
}

void Dispatcher::adopt(std::unique_ptr<Trip> trip, Release release)
{
    if (!trip->isBusy())
        return release(std::move(trip));
    const RecordId id = trip->id();
    store(m_records.emplace(id, Held{std::move(trip), std::move(release)}).first->second);
}

void Dispatcher::store(Held& held)
{
    Trip& trip = *held.trip;
    m_store.writing();
    const Milliseconds began = realTime();
    trip.storeAsHeld(m_store);
    const Milliseconds took = realTime() - began;
    held.restsUntil = took > 1 ? began + restFactor * took : 0;
    held.followsFromStore = true;
    for (const Serial job : m_pool.runningFor(trip.id())) {
        if (trip.awaits(job))
            saveJob(m_store, trip.id(), {job});
    }
    updateJobsAndTimer(held);
}

void Dispatcher::updateJobsAndTimer(Held& held)
{
    Trip& trip = *held.trip;
    const RecordId id = trip.id();
    for (const Serial job : m_pool.runningFor(id)) {
        if (!trip.awaits(job))
            m_pool.cancel({id, job});
    }
    for (const Serial job : trip.takeNewJobs())
        m_queue.push_back({id, job});
    if (held.due)
        m_timers.erase({*held.due, id});
    held.due = trip.isBusy() ? trip.nextDue() : std::nullopt;
    if (held.due)
        m_timers.emplace(*held.due, id);
}

void Dispatcher::storeChanges()
{
    for (const RecordId id : std::vector(m_changed.begin(), m_changed.end())) {
        Held& held = m_records.at(id);
        if (held.followsFromStore && held.isResting() && held.trip->isBusy()) {
            updateJobsAndTimer(held);
            continue;
        }
        takeResults(id); // Storing forgets them.
        store(held);
        m_changed.erase(id);
        if (held.trip->isBusy())
            continue;
        Held ended = std::move(m_records.extract(id).mapped());
        ended.release(std::move(ended.trip));
    }
}

void Dispatcher::startJobs()
{
    std::vector<JobPool::Ticket> starting;
    for (; !m_queue.empty() && m_pool.size() + starting.size() < m_control.jobs && !m_control.stop.stop_requested();
         m_queue.pop_front()) {
        const JobPool::Ticket ticket = m_queue.front();
        if (!holds(ticket.record) || !m_records.at(ticket.record).trip->awaits(ticket.job))
            continue;
        saveJob(m_store, ticket.record, {ticket.job});
        starting.push_back(ticket);
    }
    m_store.commit();
    for (const JobPool::Ticket& ticket : starting)
        m_pool.start(ticket, m_records.at(ticket.record).trip->describeJob(ticket.job));
}

void Dispatcher::takeResults(RecordId id)
{
    Held& held = m_records.at(id);
    const World& world = held.trip->engine().world;
    const std::uint64_t tableReads = world.tableReads();
    for (const JobPool::Ended& ended : std::exchange(held.results, {}))
        held.trip->finishJob(ended.ticket.job, ended.result, ended.time);
    // After a crash, a table may hold other rows.
    held.followsFromStore = held.followsFromStore && world.tableReads() == tableReads;
    m_withResults.erase(id);
    m_changed.insert(id);
}

void Dispatcher::fireTimers()
{
    const Milliseconds now = realTime();
    while (!m_timers.empty() && m_timers.begin()->first <= now) {
        const RecordId id = m_timers.extract(m_timers.begin()).value().second;
        takeResults(id);
        m_records.at(id).trip->moveClock(now);
        m_records.at(id).followsFromStore = false;
    }
}

void Dispatcher::serveRequests()
{
    if (m_records.empty() || realTime() < m_nextLookAtRequests)
        return;
    m_nextLookAtRequests = realTime() + pollInterval;
    if (openRequests(m_store).empty())
        return;
    m_store.writing(); // From here on, none can be withdrawn.
    for (const Request& request : openRequests(m_store)) {
        if (!holds(request.record))
            continue;
        takeResults(request.record);
        std::string refusal;
        try {
            carryOut(*m_records.at(request.record).trip, request.action);
        } catch (const Error& error) {
            refusal = error.message().translated().toStdString();
        }
        store(m_records.at(request.record));
        answerRequest(m_store, request.id, refusal);
    }
}

void Dispatcher::turn(bool waits)
{
    storeChanges();
    startJobs();
    if (isIdle())
        return;
    const Milliseconds untilTimer = m_timers.empty() ? pollInterval : m_timers.begin()->first - realTime();
    for (JobPool::Ended& ended : m_pool.collect(std::clamp<Milliseconds>(untilTimer, 0, waits ? pollInterval : 0))) {
        const auto [id, job] = ended.ticket;
        if (!holds(id))
            continue;
        saveJob(m_store, id, {job, ended.time, ended.result});
        m_records.at(id).results.push_back(std::move(ended));
        m_withResults.insert(id);
    }
    // A resting record takes its results in groups, as long as that holds up no job.
    for (const RecordId id : std::vector(m_withResults.begin(), m_withResults.end())) {
        if (m_queue.empty() || !m_records.at(id).isResting())
            takeResults(id);
    }
    fireTimers();
    serveRequests();
    storeChanges();
}

void Dispatcher::drain()
{
    while (!isIdle() && !m_control.stop.stop_requested())
        turn();
    if (m_pool.size() > 0)
        m_control.tell(Message::tr("Stopping. Waiting for %n jobs to end.", nullptr, std::int64_t(m_pool.size())));
    for (const Milliseconds deadline = realTime() + graceAfterStop; m_pool.size() > 0; turn()) {
        if (realTime() > deadline)
            m_pool.cancelAll();
    }
    while (!m_withResults.empty())
        takeResults(*m_withResults.begin());
    storeChanges();
    letGo();
}

void Dispatcher::abandon()
{
    m_store.rollBack();
    m_pool.cancelAll();
    while (m_pool.size() > 0)
        m_pool.collect(pollInterval);
    letGo();
}

void Dispatcher::letGo()
{
    m_records.clear();
    m_changed.clear();
    m_withResults.clear();
    m_timers.clear();
    m_queue.clear();
}

} // namespace sluice
