#pragma once

#include "engine/check/Check.h"
#include "views/document/Document.h"

#include <QFutureWatcher>

namespace sluice {

/// Checks snapshots of a document in the background, one at a time, shortly after it changes.
class Checker : public QObject {
    Q_OBJECT

public:
    /// From an edit to its check, so that a burst of edits gets one.
    static constexpr int pauseMs = 15;

    explicit Checker(Document& document, QObject* parent = nullptr);
    ~Checker() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(Checker)

    /// Those of the last check that ended, the gravest first.
    const std::vector<Finding>& findings() const { return m_last.result.findings; }
    const std::vector<Finding>& muted() const { return m_last.result.muted; }
    bool isComplete() const { return m_last.result.complete; }
    /// What that check saw, libraries included.
    const Workspace& workspace() const { return m_last.workspace; }
    bool isBusy() const { return m_isBusy; }
    int errorCount() const;
    int warningCount() const { return int(findings().size()) - errorCount(); }

    /// Edits start a check by themselves. This is for what they cannot tell of, such as a library that changed.
    void start();
    /// One undo step.
    void apply(const Finding& finding, const Fix& fix);

Q_SIGNALS:
    void started();
    void findingsChanged();

private:
    struct Report {
        Workspace workspace;
        CheckResult result;
    };

    void finish();

    Document& m_document;
    QFutureWatcher<Report> m_watcher;
    Report m_last;
    /// Shared with the check that is running, which may outlive this.
    std::shared_ptr<CheckMemory> m_memory = std::make_shared<CheckMemory>();
    std::stop_source m_stop;
    bool m_isBusy = false;
    bool m_isOutdated = false;
};

} // namespace sluice
