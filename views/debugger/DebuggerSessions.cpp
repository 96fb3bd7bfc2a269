#include "engine/history/Goals.h"
#include "engine/scenario/Scenario.h"
#include "model/base/Text.h"
#include "views/debugger/Debugger.h"
#include "views/debugger/Wording.h"
#include "views/document/Background.h"
#include "views/document/Document.h"

namespace sluice {
namespace {

// Below these, the work is over before a person could notice it.
constexpr std::size_t mostQuickNodes = 2000;
constexpr std::size_t mostQuickMoves = 100'000;

bool isSlowToCompile(const Project& project)
{
    std::size_t nodes = 0;
    for (const Workflow& workflow : project.workflows)
        nodes += workflow.nodes.size() * (1 + workflow.versions.size());
    return nodes > mostQuickNodes;
}

/// Where things are drawn, and the scenarios, have no bearing on a run.
bool runsAlike(const Project& one, const Project& other)
{
    return one.workflows.isSharedWith(other.workflows) &&
           Value(one.keys).without("scenarios") == Value(other.keys).without("scenarios");
}

} // namespace

void Debugger::start(const Value& scenario)
{
    launch(scenario, [this] { resume(); });
}

void Debugger::startTowards(const Value& scenario, const std::string& workflow, const std::string& node)
{
    launch(scenario, [this, workflow, node] { runTo(workflow, node); });
}

void Debugger::openAtStep(const Value& scenario, std::size_t count)
{
    launch(scenario, [this, count] {
        if (count > 0)
            play({.goal = runThroughStep(count), .passesBreakpoints = true});
    });
}

void Debugger::openAtMove(const Value& scenario, std::uint64_t move)
{
    launch(scenario, [this, move] {
        if (move > 0)
            play({.goal = [move](const Player& player) { return player.position() >= move; },
                  .passesBreakpoints = true});
    });
}

void Debugger::openPast(const Workspace& workspace, const Value& scenario)
{
    m_past = {workspace.members(), scenario};
    openAtStep(scenario, scenario["steps"].items().size());
}

std::function<std::shared_ptr<const Program>()> Debugger::compiler() const
{
    return [project = m_project, path = m_document.path(), members = m_past.members]() mutable {
        if (members.empty())
            return compile(Workspace(project, path));
        members.front().project = project;
        return compile(Workspace(members));
    };
}

void Debugger::launch(const Value& scenario, const std::function<void()>& then)
{
    m_playback.stop();
    std::exchange(m_stop, {}).request_stop();
    m_scenario = scenario;
    if (scenario != m_past.scenario && !m_document.path().isEmpty())
        m_past = {};
    m_project = m_document.project();
    m_hasNewBreakpoints = true;
    Q_EMIT noticed({});
    const auto made = std::make_shared<std::shared_ptr<Session>>();
    const auto make = [made, scenario, program = compiler(), stop = m_stop.get_token()] {
        *made = std::make_shared<Session>(program(), scenario, stop);
    };
    work(isSlowToCompile(m_project), make, [this, made, then](const Message& fault) {
        if (!fault.isEmpty()) {
            stop();
            Q_EMIT noticed(fault.translated());
            return;
        }
        m_session = *made;
        m_followed.reset();
        m_focus = {};
        m_isContinuing = false;
        Q_EMIT historyChanged();
        Q_EMIT launched(m_scenario);
        if (!std::exchange(m_isActive, true))
            Q_EMIT activeChanged(true);
        arrive({});
        if (pausedSession() != nullptr)
            then();
    });
}

void Debugger::stop()
{
    m_playback.stop();
    m_editTimer.stop();
    m_stop.request_stop();
    ++m_workNumber;
    m_isBusy = false;
    m_session.reset();
    m_focus = {};
    m_inspected = none;
    m_followed.reset();
    Q_EMIT noticed({});
    Q_EMIT historyChanged();
    if (std::exchange(m_isActive, false))
        Q_EMIT activeChanged(false);
    publish();
}

void Debugger::followEdit()
{
    if (!m_isActive || runsAlike(m_project, m_document.project()))
        return;
    pause();
    m_editTimer.start();
}

void Debugger::catchUp()
{
    if (session() == nullptr)
        return;
    m_editTimer.stop();
    if (!runsAlike(m_project, m_document.project()))
        replay(true, &Session::settings);
    if (session() == nullptr || !std::exchange(m_hasNewBreakpoints, false))
        return;
    const bool isSlow = hasLongHistory();
    const bool resumes = isSlow && isRunning() && m_isContinuing;
    if (isSlow)
        pause();
    work(
        isSlow, [session = m_session, breakpoints = m_probes.breakpoints()] { session->setBreakpoints(breakpoints); },
        [this, resumes](const Message&) { resumes ? resume() : publish(); });
}

void Debugger::steer(const std::function<Value(const Session&)>& settingsOf)
{
    if (pausedSession() != nullptr)
        replay(false, settingsOf);
}

void Debugger::replay(bool isEdited, const std::function<Value(const Session&)>& settingsOf)
{
    m_project = m_document.project();
    const auto replayed = std::make_shared<Session::Replayed>();
    const auto task = [=, session = m_session, program = compiler()] {
        *replayed = session->replayedWith(isEdited ? program() : session->program(), settingsOf(*session));
    };
    work(hasLongHistory() || (isEdited && isSlowToCompile(m_project)), task, [this, replayed](const Message& fault) {
        if (!fault.isEmpty()) {
            Q_EMIT noticed(tr("The run stays as it was before this change. %1").arg(fault.translated()));
            return publish();
        }
        m_session = std::move(replayed->session);
        m_followed.reset();
        m_inspected = none;
        m_isContinuing = false;
        const Engine& engine = m_session->engine();
        const bool keepsFocus =
            replayed->parting.isEmpty() && m_focus.token < engine.state.tokens.size() && isShown(engine, m_focus.token);
        m_focus = keepsFocus ? focusOnToken(engine.state, m_focus.token) : focusAtCursor();
        Q_EMIT historyChanged();
        Q_EMIT noticed(replayed->parting.isEmpty()
                           ? QString()
                           : tr("Replayed up to step %1. %2")
                                 .arg(QString::number(m_session->position()), replayed->parting.translated()));
        publish();
    });
}

void Debugger::saveAsScenario(const std::string& name)
{
    if (pausedSession() == nullptr)
        return;
    // It is played to its end, which may lie far beyond the steps that are known.
    m_session->lookAhead(2 * mostQuickMoves);
    const auto scenario = std::make_shared<Value>(m_session->scenario().with("name", name));
    const auto task = [scenario, program = m_session->program(), stop = m_stop.get_token()] {
        *scenario = withFreshExpectations(program, *scenario, stop);
    };
    work(hasLongHistory(), task, [this, name, scenario](const Message&) {
        m_document.edit(tr("Save the run as a scenario"), [&](Project& project) {
            List scenarios = project["scenarios"].items();
            const auto found = std::ranges::find(scenarios, Value(name), [](const Value& one) { return one["name"]; });
            (found != scenarios.end() ? *found : scenarios.emplace_back()) = *scenario;
            project.keys.set("scenarios", scenarios);
        });
        Q_EMIT announced(tr("Saved as the scenario “%1”.").arg(qs(name)));
        publish();
    });
}

std::string Debugger::freshScenarioName() const
{
    const Project& project = m_document.project();
    const NameSet taken = entryNames(project["scenarios"]);
    const Workflow* workflow = project.workflows.find(workflowOf(m_scenario, project));
    const std::string& given = m_scenario["name"].text();
    const std::string& stem = given.empty() && workflow != nullptr ? workflow->label() : given;
    std::string fresh = stem;
    for (int number = 2; taken.contains(fresh); ++number)
        fresh = stem + " " + std::to_string(number);
    return fresh;
}

bool Debugger::hasLongHistory() const
{
    return m_session->moves().size() > mostQuickMoves;
}

void Debugger::work(bool isSlow, const std::function<void()>& task, const std::function<void(const Message&)>& done)
{
    const auto attempt = [task] { return faultOf(task); };
    const int number = ++m_workNumber;
    m_isBusy = isSlow;
    if (!isSlow)
        return done(attempt());
    publish();
    inBackground(this, attempt, [this, number, done](const Message& fault) {
        if (number != m_workNumber)
            return;
        m_isBusy = false;
        done(fault);
        catchUp();
    });
}

} // namespace sluice
