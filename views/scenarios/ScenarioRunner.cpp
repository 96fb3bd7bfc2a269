#include "views/scenarios/ScenarioRunner.h"

#include "views/document/Settled.h"
#include "views/editors/Background.h"

namespace sluice {
namespace {

ScenarioRunner::Report playAll(const Project& project, const QString& path)
{
    const auto program = compile(Workspace(project, path));
    ScenarioRunner::Report report{project["scenarios"].items()};
    Taken taken;
    for (const Value& scenario : report.scenarios)
        taken.add(report.results.emplace_back(playScenario(program, scenario)).taken);
    report.coverage = coverageOf(*program, taken);
    return report;
}

} // namespace

ScenarioRunner::ScenarioRunner(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::wasReset, this, [this] {
        m_report = {};
        m_played.reset();
        m_runsAgain = m_isBusy;
        Q_EMIT changed();
    });
}

bool ScenarioRunner::isCurrent() const
{
    return m_played && !differsInMeaning(*m_played, m_document.project());
}

void ScenarioRunner::run()
{
    m_runsAgain = std::exchange(m_isBusy, true);
    if (m_runsAgain)
        return;
    const Project project = m_document.project();
    inBackground(
        this, [project, path = m_document.path()] { return playAll(project, path); },
        [this, project](const Report& report) {
            m_isBusy = false;
            if (m_runsAgain)
                return run();
            m_report = report;
            m_played = project;
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

} // namespace sluice
