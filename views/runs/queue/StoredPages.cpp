#include "views/runs/queue/StoredPages.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/document/Background.h"

#include <QDateTime>
#include <QFileInfo>

#include <ranges>

namespace sluice {
namespace {

QString captionOfRecord(const Value& fields)
{
    constexpr qsizetype mostValues = 3;
    QStringList values;
    for (const auto& [name, value] : fields.members()) {
        if (values.size() < mostValues && !value.isNull() && !value.isList() && !value.isMap())
            values << qs(abbreviated(toText(value))).simplified();
    }
    return values.join(" · ");
}

StoredPages::Page readPage(const QString& store, const QueueFilter& filter, RecordId after)
{
    StoredPages::Page page;
    page.fault = faultOf([&] {
        Queue queue({.store = store});
        page.processes = listProcesses(queue.store(), filter, after, StoredPages::recordsPerPage + 1);
        std::set<RecordId> records;
        for (const QueuedProcess& process : page.processes)
            records.insert(process.ref.record);
        page.hasNext = records.size() > StoredPages::recordsPerPage;
        while (page.hasNext && page.processes.back().ref.record == *records.rbegin())
            page.processes.pop_back();
        for (const RecordId id : records)
            page.captions[id] = captionOfRecord(shortInputOf(queue.store(), id));
        constexpr std::size_t mostRuns = 5;
        const std::vector<StoredRun> runs = runsIn(queue.store(), filter);
        for (const StoredRun& run : runs | std::views::reverse) {
            if (run.isFinished() && page.finishedRuns.size() < mostRuns)
                page.finishedRuns.push_back(run.id);
        }
        std::ranges::transform(queue.interruptedRuns(filter), std::back_inserter(page.interruptedRuns), &StoredRun::id);
    });
    return page;
}

} // namespace

QString stampOfStore(const QString& path)
{
    QString stamp;
    for (const QFileInfo& file : {QFileInfo(path), QFileInfo(path + "-wal")}) {
        // Reading alone makes an empty log, and takes it away again.
        if (file.size() > 0)
            stamp += QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

void StoredPages::show(const QString& store, const QueueFilter& filter)
{
    if (store != m_store || filter.project != m_filter.project) {
        m_page = {};
        Q_EMIT pageRead();
    }
    m_store = store;
    m_filter = filter;
    m_starts = {{}};
    m_needsCounting = true;
    reload();
}

void StoredPages::turn(bool forwards)
{
    if (forwards && m_page.hasNext)
        m_starts.push_back(m_page.processes.back().ref.record);
    else if (!forwards && pageNumber() > 0)
        m_starts.pop_back();
    m_page.hasNext = false;
    reload();
}

void StoredPages::reloadIfChanged()
{
    if (!m_isReading && stampOfStore(m_store) != m_stamp)
        reload();
}

void StoredPages::reload()
{
    m_isOutdated = m_isReading;
    if (m_isReading)
        return;
    const QString now = stampOfStore(m_store);
    m_needsCounting = std::exchange(m_stamp, now) != now || m_needsCounting;
    if (m_filter.project.isEmpty() || !QFileInfo::exists(m_store)) {
        m_page = {};
        m_counts = {};
        Q_EMIT pageRead();
        Q_EMIT counted();
        return;
    }
    m_isReading = true;
    inBackground(
        this, [store = m_store, filter = m_filter, after = m_starts.back()] { return readPage(store, filter, after); },
        [this](const Page& page) {
            if (!isStillWanted())
                return;
            if (page.processes.empty() && pageNumber() > 0)
                return turn(false);
            m_page = page;
            if (m_needsCounting)
                count();
            Q_EMIT pageRead();
        });
}

void StoredPages::count()
{
    const auto countAll = [path = m_store, filter = m_filter, isPaged = m_page.hasNext || pageNumber() > 0] {
        Counts counts;
        faultOf([&] { // The page tells of a fault.
            RunStore store(path);
            counts.open = countRecords(store, {.project = filter.project});
            const bool isNarrowed = filter.status || filter.includesEnded || !filter.search.empty();
            counts.admitted = isNarrowed && isPaged ? countRecords(store, filter) : counts.open;
        });
        return counts;
    };
    m_isReading = true;
    inBackground(this, countAll, [this](const Counts& counts) {
        if (!isStillWanted())
            return;
        m_counts = counts;
        m_needsCounting = false;
        Q_EMIT counted();
    });
}

bool StoredPages::isStillWanted()
{
    m_isReading = false;
    if (!m_isOutdated)
        return true;
    reload();
    return false;
}

} // namespace sluice
