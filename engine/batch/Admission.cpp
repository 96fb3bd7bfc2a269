#include "engine/batch/Batch.h"

namespace sluice {
namespace {

/// Results that wait behind a slow record hold up new ones, once they take so much memory.
constexpr std::size_t mostEarlyBytes = 64U << 20U;

std::size_t sizeOf(const Portion& portion)
{
    constexpr std::size_t overhead = 1000;
    return overhead + portion.text.size() + (portion.records.empty() ? 0 : 2 * portion.records.front().state.size());
}

} // namespace

void Batch::conclude(std::int64_t row, Portion portion)
{
    m_earlyBytes += sizeOf(portion);
    m_early.emplace(row, std::move(portion));
    while (auto next = m_early.extract(m_ledger.routed() + 1)) {
        m_earlyBytes -= sizeOf(next.mapped());
        m_ledger.add(std::move(next.mapped()));
    }
}

void Batch::turn(bool waits)
{
    constexpr Milliseconds longestBetweenTurns = 20;
    m_desk.dispatcher().turn(waits);
    m_ledger.checkpointIfDue();
    showProgress();
    m_nextTurn = realTime() + longestBetweenTurns;
}

void Batch::admit(std::int64_t row, const InputRecord& input, const Failure* failure)
{
    if (!input.fault.isEmpty()) {
        Portion portion;
        m_reporter.refuse(row, input, portion);
        return conclude(row, std::move(portion));
    }
    std::unique_ptr<Trip> trip;
    if (m_begunRows.contains(row)) {
        const RecordId id{m_router.run.id, row};
        // Somebody may be working on it from the queue.
        while (!(trip = m_desk.claim(id)) && !m_desk.isStopped()) {
            turn(false);
            m_desk.pause();
        }
        if (!trip)
            return;
        trip->storeAsHeld(m_desk.store);
        trip->recall(eventsOf(m_desk.store, id));
    } else {
        trip = std::make_unique<Trip>(m_router);
        trip->start(row, input.fields, realTime(), failure);
    }
    m_desk.dispatcher().adopt(std::move(trip), [this, row, kept = input.kept()](std::unique_ptr<Trip> resting) {
        Portion portion;
        m_reporter.conclude(*resting, kept, portion);
        conclude(row, std::move(portion));
    });
}

void Batch::routeWithJobs(const Failure* failure)
{
    Dispatcher& dispatcher = m_desk.dispatcher();
    m_ledger.enrol();
    for (const RecordId id : recordsAfter(m_desk.store, {m_router.run.id, m_ledger.routed()}))
        m_begunRows.insert(id.row);
    for (auto piece = m_feed.next(); piece && !m_desk.isStopped(); piece = m_feed.next()) {
        piece->forEach([&](std::int64_t row, const InputRecord& input) {
            if (realTime() >= m_nextTurn)
                turn(false);
            while ((!dispatcher.hasRoom() || m_earlyBytes > mostEarlyBytes) && !m_desk.isStopped())
                turn(true);
            if (!m_desk.isStopped())
                admit(row, input, failure);
        });
    }
    while (!dispatcher.isIdle() && !m_desk.isStopped())
        turn(true);
    dispatcher.drain();
}

} // namespace sluice
