#include "views/scenarios/ScenarioRunner.h"

#include "views/document/Background.h"
#include "views/document/Settled.h"

namespace sluice {
namespace {

ScenarioRunner::Report playAll(const Project& project, const QString& path, const std::stop_token& stop)
{
    const auto program = compile(Workspace(project, path));
    ScenarioRunner::Report report{project["scenarios"].items()};
    Taken taken;
    for (const Value& scenario : report.scenarios)
        taken.add(report.results.emplace_back(playScenario(program, scenario, stop)).taken);
    report.coverage = coverageOf(*program, taken);
    return report;
}

} // namespace

ScenarioRunner::ScenarioRunner(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::wasReset, this, [this] {
        m_report = {};
        m_played.reset();
        cancel();
    });
}

ScenarioRunner::~ScenarioRunner()
{
    m_stop.request_stop();
}

bool ScenarioRunner::isCurrent() const
{
    return m_played && !differsInMeaning(*m_played, m_document.project());
}

void ScenarioRunner::run()
{
    std::exchange(m_stop, {}).request_stop();
    m_isBusy = true;
    const Project project = m_document.project();
    const std::stop_token stop = m_stop.get_token();
    inBackground(
        this, [project, path = m_document.path(), stop] { return playAll(project, path, stop); },
        [this, project, stop](const Report& report) {
            if (stop.stop_requested())
                return;
            m_isBusy = false;
            m_report = report;
            m_played = project;
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

void ScenarioRunner::cancel()
{
    m_stop.request_stop();
    m_isBusy = false;
    Q_EMIT changed();
}

} // namespace sluice
