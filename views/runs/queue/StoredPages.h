#pragma once

#include "engine/queue/Queue.h"

#include <QObject>

namespace sluice {

/// Changes whenever a program writes to the store, and is cheap to get. Empty if there is no store.
QString stampOfStore(const QString& path);

/// Reads the processes of a store that a filter admits, a page at a time and on another thread.
class StoredPages : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t recordsPerPage = 200;

    struct Page {
        std::vector<QueuedProcess> processes;
        /// The first few values that each record came in with, by which a person knows it.
        std::map<RecordId, QString> captions;
        bool hasNext = false;
        /// Runs that were stopped or killed, and that nobody is working on.
        std::vector<std::int64_t> interruptedRuns;
        /// The latest few, the newest first.
        std::vector<std::int64_t> finishedRuns;
        Message fault;
    };
    struct Counts {
        /// Only where they take several pages.
        std::int64_t admitted = 0;
        /// Those of the project that have failed, are stuck or wait, whatever the filter.
        std::int64_t open = 0;
    };

    /// Goes to the first page. Without a project in the filter, there is nothing to read.
    void show(const QString& store, const QueueFilter& filter);
    void reload();
    /// Reloads if any program has written to the store since.
    void reloadIfChanged();
    void turn(bool forwards);

    const QString& store() const { return m_store; }
    const QueueFilter& filter() const { return m_filter; }
    const Page& page() const { return m_page; }
    /// From 0.
    std::size_t pageNumber() const { return m_starts.size() - 1; }
    /// Counting a million takes a moment, so these come after the page.
    const Counts& counts() const { return m_counts; }
    bool isReading() const { return m_isReading; }

Q_SIGNALS:
    void pageRead();
    void counted();

private:
    void count();
    /// False if what was just read is no longer wanted; reading has then begun again.
    bool isStillWanted();

    QString m_store;
    QueueFilter m_filter;
    /// What each page up to this one begins behind.
    std::vector<RecordId> m_starts{{}};
    Page m_page;
    Counts m_counts;
    QString m_stamp;
    bool m_isReading = false;
    bool m_isOutdated = false;
    bool m_needsCounting = true;
};

} // namespace sluice
