#include "engine/batch/Batch.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sluice {
namespace {

/// Lets threads each take the next piece, and hands what they make of them on in the order of the pieces.
class Conveyor {
public:
    using Take = std::function<std::optional<Feed::Piece>()>;
    using Make = std::function<Portion(const Feed::Piece&)>;
    using HandOn = std::function<void(Portion)>;

    Conveyor(std::size_t threads, Take take, HandOn handOn)
        : m_mostAhead(8 * threads), m_take(std::move(take)), m_handOn(std::move(handOn))
    {
    }

    /// Returns when there are no more pieces, or when a thread has met an error.
    void work(const Make& make)
    {
        std::unique_lock lock(m_mutex);
        try {
            while (true) {
                m_hasMoved.wait(lock, [this] { return m_error || m_taken < m_handedOn + m_mostAhead; });
                const auto piece = m_error ? std::nullopt : m_take();
                if (!piece)
                    return;
                const std::size_t number = m_taken++;
                lock.unlock();
                Portion portion = make(*piece);
                lock.lock();
                m_made.emplace(number, std::move(portion));
                handOn(lock);
            }
        } catch (...) {
            if (!lock.owns_lock())
                lock.lock();
            m_error = m_error ? m_error : std::current_exception();
            m_hasMoved.notify_all();
        }
    }

    void rethrow() const
    {
        if (m_error)
            std::rethrow_exception(m_error);
    }

private:
    /// Only one thread can find the next portion there, and the others work on while it writes.
    void handOn(std::unique_lock<std::mutex>& lock)
    {
        for (auto next = m_made.extract(m_handedOn); next && !m_error; next = m_made.extract(m_handedOn)) {
            lock.unlock();
            m_handOn(std::move(next.mapped()));
            lock.lock();
            ++m_handedOn;
            m_hasMoved.notify_all();
        }
    }

    std::size_t m_mostAhead;
    Take m_take;
    HandOn m_handOn;
    std::mutex m_mutex;
    std::condition_variable m_hasMoved;
    std::size_t m_taken = 0;
    std::size_t m_handedOn = 0;
    std::map<std::size_t, Portion> m_made;
    std::exception_ptr m_error;
};

} // namespace

Portion Batch::routePiece(const Feed::Piece& piece, Trip& trip) const
{
    Portion portion;
    const Milliseconds now = realTime();
    piece.forEach([&](std::int64_t row, const InputRecord& input) {
        if (m_desk.isStopped())
            return;
        if (!input.fault.isEmpty())
            return m_reporter.refuse(row, input, portion);
        trip.start(row, input.fields, now);
        m_reporter.conclude(trip, input, portion);
    });
    return portion;
}

void Batch::routeOnThreads()
{
    const std::size_t threads = m_plan.explain > 0 ? 1 : std::max<std::size_t>(m_plan.threads, 1);
    Conveyor conveyor(
        threads, [this] { return m_desk.isStopped() ? std::nullopt : m_feed.next(); },
        [this](Portion portion) {
            // After a stop, a piece may have been cut short, and those behind it no longer follow on.
            if (m_desk.isStopped())
                return;
            m_ledger.add(std::move(portion));
            m_ledger.checkpointIfDue();
            showProgress();
        });
    const auto work = [&](Router& router) {
        Trip trip(router);
        conveyor.work([&](const Feed::Piece& piece) { return routePiece(piece, trip); });
    };
    if (threads == 1) {
        work(m_router);
    } else {
        // The ledger changes the first router's run, so none of the threads uses that one.
        std::vector<std::jthread> workers;
        for (const StoredRun run = m_router.run; workers.size() < threads;)
            workers.emplace_back([&work, program = m_router.sharedProgram(), run] {
                // Cores that copy the same constant texts would fight over their reference counts.
                Router router(compile(program->workspace), run);
                work(router);
            });
    }
    conveyor.rethrow();
}

} // namespace sluice
