#pragma once

#include "engine/scenario/Scenario.h"
#include "views/document/Document.h"

namespace sluice {

/// Plays a document's scenarios in the background, on a snapshot.
class ScenarioRunner : public QObject {
    Q_OBJECT

public:
    struct Report {
        List scenarios;
        std::vector<ScenarioResult> results;
        Coverage coverage;
    };

    ScenarioRunner(Document& document, QObject* parent);
    ~ScenarioRunner() override;

    const Report& report() const { return m_report; }
    bool isBusy() const { return m_isBusy; }
    /// Whether the report is of the project as it is now.
    bool isCurrent() const;
    /// It takes the place of a run that is under way.
    void run();
    void cancel();

Q_SIGNALS:
    void changed();

private:
    Document& m_document;
    Report m_report;
    std::optional<Project> m_played;
    bool m_isBusy = false;
    std::stop_source m_stop;
};

} // namespace sluice
