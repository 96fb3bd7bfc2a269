#include "views/problems/Checker.h"

#include "views/document/Settled.h"
#include "views/document/Workers.h"

#include <QtConcurrentRun>

namespace sluice {

Checker::Checker(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::wasReset, this, [this] {
        m_last = {Workspace()};
        Q_EMIT findingsChanged();
    });
    whenSettled(document, this, pauseMs, [this] { start(); });
    // Libraries count from the project's folder.
    connect(&document, &Document::pathChanged, this, [this] {
        if (!m_document.project()["libraries"].items().empty())
            start();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Checker::finish);
}

int Checker::errorCount() const
{
    return int(std::ranges::count_if(
        findings(), [](const Finding& finding) { return finding.severity != Finding::Severity::Warning; }));
}

void Checker::start()
{
    m_isOutdated = std::exchange(m_isBusy, true);
    if (m_isOutdated) {
        m_stop.request_stop();
        return;
    }
    m_stop = {};
    m_watcher.setFuture(QtConcurrent::run(workers(), [project = m_document.project(), path = m_document.path(),
                                                      memory = m_memory, stop = m_stop.get_token()] {
        Report report{Workspace(project, path)};
        report.result = check(report.workspace, {memory.get(), stop});
        return report;
    }));
    Q_EMIT started();
}

void Checker::apply(const Finding& finding, const Fix& fix)
{
    m_document.edit(fix.title.translated(), [&](Project& project) { applyFix(project, finding.workflow, fix); });
}

void Checker::finish()
{
    m_isBusy = false;
    if (m_isOutdated)
        return start();
    m_last = m_watcher.future().takeResult();
    Q_EMIT findingsChanged();
}

} // namespace sluice
