#include "engine/batch/Batch.h"

#include "engine/batch/Grid.h"

#include <QFileInfo>

namespace sluice {

Batch::Batch(Desk& desk, Router& router, Plan plan, ResultSink sink)
    : m_desk(desk), m_router(router), m_plan(std::move(plan)), m_feed(m_plan, router.program()),
      m_reporter(router.program(), router.names().mainUnit(), m_feed.layout(), bool(desk.control.takeResult)),
      m_ledger(desk, router, m_plan, m_reporter, std::move(sink))
{
    if (m_plan.explain > 0)
        router.narrate(m_plan.explain);
}

void Batch::showProgress()
{
    constexpr Milliseconds interval = 200;
    if (const Milliseconds now = realTime(); now >= m_nextProgress) {
        m_nextProgress = now + interval;
        m_desk.control.showProgress({m_ledger.routed(), m_feed.fraction(), m_desk.dispatcher().runningJobs()});
    }
}

void Batch::route()
{
    if (m_ledger.bytes() == 0 && !m_plan.isPart()) {
        if (m_feed.headerLine() > 1)
            m_desk.control.tell(
                Message::tr("%1: The header is taken to be line %2.").arg(m_plan.input, m_feed.headerLine()));
        if (m_feed.totalsLine() > 0)
            m_desk.control.tell(
                Message::tr("%1: Line %2 holds the totals, and is left out.").arg(m_plan.input, m_feed.totalsLine()));
        // A file that cannot be read to its end is refused before any job is done. The grid counts it anyway.
        if (m_plan.hasJobs && m_plan.grid == 0 && QFileInfo(m_plan.input).isFile())
            Feed(m_plan, m_router.program()).count();
        std::string header;
        m_reporter.writer().begin(header);
        m_ledger.write(header);
    }
    m_feed.keepTo(m_ledger.routed(), m_plan.isPart() ? m_plan.lastRow : INT64_MAX);
    if (m_plan.grid > 0)
        routeOnGrid();
    else if (m_plan.hasJobs)
        routeWithJobs();
    else
        routeOnThreads();
}

RunSummary Batch::run()
{
    const std::int64_t& id = m_router.run.id;
    bool isFinished = false;
    try {
        if (!m_ledger.isComplete())
            route();
        if (!m_desk.isStopped())
            m_ledger.complete();
        if (id != 0 && !m_plan.isPart() && !m_desk.isStopped()) {
            for (const RecordId record : abandonedRecords(m_desk.store)) {
                if (auto trip = record.run == id ? m_desk.claim(record) : nullptr)
                    m_desk.carryOn(std::move(trip));
            }
            for (const MessageId message : messagesFor(m_desk.store, id))
                m_desk.offer(message);
            m_desk.settle();
        }
        isFinished = !m_desk.isStopped();
        if (!isFinished)
            m_ledger.keepForResuming(false);
        else if (!m_plan.isPart())
            m_ledger.finish();
    } catch (const Error&) {
        m_desk.abandon();
        if (m_ledger.keepForResuming(true))
            m_desk.control.tell(Message::tr("Run %1 can be resumed once this is mended:").arg(id));
        throw;
    }
    RunSummary summary = m_ledger.summary();
    summary.run = id;
    summary.store = m_desk.store.path();
    summary.wasStopped = !isFinished;
    return summary;
}

std::optional<RunSummary> resumeRun(Desk& desk, std::int64_t run, const ResultSink& sink, bool acceptsChangedInput)
{
    Router& router = desk.routerOf(run);
    desk.store.writing();
    const auto stored = findRun(desk.store, run);
    const bool isFree = stored && isInterrupted(desk.store, *stored);
    if (isFree)
        updateRun(desk.store, router.run = *stored);
    desk.commit();
    if (!isFree)
        return std::nullopt;
    const Plan plan = Plan::from(stored->plan);
    if (plan.hasInputChanged() && !acceptsChangedInput && QFileInfo::exists(plan.input))
        throw Error(Message::tr("It has changed since run %1 began. If its rows are still the same, and in the same "
                                "order, resume with --accept-changed-input.")
                        .arg(run),
                    {}, plan.input);
    return Batch(desk, router, plan, sink).run();
}

void giveUpRun(RunStore& store, StoredRun run)
{
    abandonParts(run.progress["grid"]);
    if (const QString spool = Plan::from(run.plan).spool; !spool.isEmpty())
        QFile::remove(spool);
    clearPlaces(store, run.id);
    run.progress = {};
    updateRun(store, run);
}

} // namespace sluice
