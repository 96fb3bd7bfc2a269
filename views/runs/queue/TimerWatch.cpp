#include "views/runs/queue/TimerWatch.h"

#include "views/document/Background.h"
#include "views/runs/Consent.h"
#include "views/runs/ProjectSettings.h"
#include "views/runs/queue/QueueWork.h"
#include "views/runs/queue/StoredPages.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/MainWindow.h"
#include "views/window/StatusBar.h"

#include <ranges>

namespace sluice {
namespace {

constexpr auto timersTopic = "timers";

} // namespace

TimerWatch::TimerWatch(MainWindow& window) : m_window(window)
{
    connect(&m_task, &LiveTask::changed, this, &TimerWatch::changed);
    connect(&m_task, &LiveTask::told, this, [this](const QString& text) {
        m_window.notices().post(timersTopic, {Notice::Severity::Information, text});
    });
    connect(&window.document(), &Document::pathChanged, this, &TimerWatch::followProject);
    // The clock is compared at each tick, since one long wait would not count the time that the machine sleeps.
    connect(&m_tick, &QTimer::timeout, this, &TimerWatch::tick);
    m_tick.start(std::chrono::seconds(1));
}

bool TimerWatch::isOn() const
{
    return ProjectSettings(m_project).firesTimers();
}

void TimerWatch::setOn(bool isOn)
{
    ProjectSettings(m_project).setFiresTimers(isOn);
    m_attempts.clear();
    m_window.notices().withdraw(timersTopic);
    if (!isOn)
        m_task.stop();
    Q_EMIT changed();
}

std::optional<Milliseconds> TimerWatch::nextDue() const
{
    return m_timers.empty() ? std::nullopt : std::optional(std::ranges::min(m_timers | std::views::values));
}

void TimerWatch::tick()
{
    followProject();
    if (m_project.isEmpty() || m_isReading || isFiring())
        return;
    if (stampOfStore(m_store) != m_stamp && realTime() >= m_nextReading)
        readTimers();
    else if (isOn())
        survey(takeDueRuns());
}

void TimerWatch::followProject()
{
    const QString project = m_window.document().path();
    const QString store = project.isEmpty() ? QString() : ProjectSettings(project).store();
    if (project == m_project && store == m_store)
        return;
    m_project = project;
    m_store = store;
    m_stamp.clear();
    m_timers.clear();
    m_attempts.clear();
    ++m_epoch;
    m_window.notices().withdraw(timersTopic);
    m_task.stop();
}

void TimerWatch::readTimers()
{
    const auto read = [path = m_store, project = m_project] {
        std::map<std::int64_t, Milliseconds> timers;
        faultOf([&] { // The Queue manager tells of a store that cannot be read.
            RunStore store(path);
            timers = firstTimers(store, {.project = project});
        });
        return timers;
    };
    m_isReading = true;
    m_stamp = stampOfStore(m_store);
    inBackground(this, read, [this, epoch = m_epoch, began = realTime()](const auto& timers) {
        m_isReading = false;
        if (epoch != m_epoch)
            return;
        // A large store that another program keeps writing gets a tenth of a core at most.
        m_nextReading = realTime() + 9 * (realTime() - began);
        m_timers = timers;
        Q_EMIT changed();
        if (isOn())
            survey(takeDueRuns());
    });
}

std::vector<std::int64_t> TimerWatch::takeDueRuns()
{
    constexpr Milliseconds pauseBeforeRepeating = 60'000;
    const Milliseconds now = realTime();
    std::vector<std::int64_t> runs;
    for (const auto& [run, due] : m_timers) {
        const auto earlier = m_attempts.find(run);
        const bool isRepeated = earlier != m_attempts.end() && earlier->second.due == due;
        if (due > now || (isRepeated && now < earlier->second.at + pauseBeforeRepeating))
            continue;
        m_attempts[run] = {due, now, isRepeated};
        runs.push_back(run);
    }
    return runs;
}

void TimerWatch::survey(const std::vector<std::int64_t>& runs)
{
    if (runs.empty())
        return;
    const auto findEffects = [runs, store = m_store, project = m_project] {
        std::vector<DueRun> found;
        for (const std::int64_t id : runs) {
            DueRun& run = found.emplace_back(DueRun{id});
            run.fault = faultOf([&] { run.effects = effectsWithin(store, {.project = project, .run = id}); });
        }
        return found;
    };
    m_isReading = true;
    inBackground(this, findEffects, [this, epoch = m_epoch](const std::vector<DueRun>& found) {
        m_isReading = false;
        if (epoch == m_epoch && isOn())
            fireAllowed(found);
    });
}

void TimerWatch::fireAllowed(const std::vector<DueRun>& runs)
{
    std::vector<std::int64_t> allowed;
    for (const DueRun& run : runs) {
        if (!run.fault.isEmpty())
            tellOfFault(run.id, run.fault);
        else if (isAllowed(m_project, run.effects))
            allowed.push_back(run.id);
        else if (!m_attempts[run.id].isRepeated)
            askForConsent(run);
    }
    if (!allowed.empty())
        fire(allowed);
}

void TimerWatch::fire(const std::vector<std::int64_t>& runs)
{
    const auto outcome = std::make_shared<QueueOutcome>();
    m_task.start(
        {.store = m_store},
        [runs, outcome](const RunControl& control) {
            *outcome = Queue(control).fireTimers({runs.begin(), runs.end()});
        },
        [this, runs, outcome, epoch = m_epoch](const Message& fault) {
            if (epoch != m_epoch)
                return;
            if (!fault.isEmpty() || !outcome->refusals.empty())
                tellOfFault(runs.front(), fault.isEmpty() ? outcome->refusals.front() : fault);
            if (!outcome->statuses.empty())
                m_window.status().announce(
                    tr("Timers came due. Of the records that moved: %1.").arg(movedCounts(*outcome)));
            m_stamp.clear();
            m_nextReading = 0;
            Q_EMIT fired();
        });
}

void TimerWatch::askForConsent(const DueRun& run)
{
    const auto review = [this, run] {
        withConsent(m_project, run.effects, &m_window, [this](bool isGiven) {
            if (isGiven)
                m_attempts.clear();
        });
    };
    m_window.notices().post(
        timersTopic,
        {Notice::Severity::Information,
         tr("Timers of the stored run %1 are due. They wait until you allow the jobs that may follow.").arg(run.id),
         {{tr("Show the jobs…"), review}}});
}

void TimerWatch::tellOfFault(std::int64_t run, const Message& fault)
{
    if (!m_attempts[run].isRepeated)
        m_window.notices().post(
            timersTopic, {Notice::Severity::Warning, tr("A timer could not be fired. %1").arg(fault.translated())});
}

} // namespace sluice
