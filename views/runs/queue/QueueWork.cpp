#include "views/runs/queue/QueueWork.h"

#include "views/document/Background.h"
#include "views/runs/Consent.h"
#include "views/runs/ProjectSettings.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/MainWindow.h"
#include "views/window/StatusBar.h"

#include <QFileInfo>

namespace sluice {
namespace {

constexpr auto queueTopic = "queue";

} // namespace

std::vector<Effect> effectsWithin(const QString& path, const QueueFilter& reach)
{
    RunStore store(path);
    std::vector<Effect> all;
    std::set<std::pair<std::string, std::string>> listed;
    for (const StoredRun& run : runsIn(store, reach)) {
        QueueFilter own = reach;
        own.run = run.id;
        if (run.isFinished() && listProcesses(store, own, {}, 1).empty())
            continue;
        const auto program = compile(workspaceOfRun(store, run.id));
        for (Effect& effect : effectsOf(*program, unitNamed(*program, run.workflow))) {
            if (listed.emplace(effect.seal, effect.what.english()).second)
                all.push_back(std::move(effect));
        }
    }
    std::ranges::stable_sort(all, {}, &Effect::kind);
    return all;
}

QString movedCounts(const QueueOutcome& outcome)
{
    RunSummary moved;
    for (const auto& [status, count] : outcome.statuses)
        moved.processes[std::size_t(status)] = count;
    return moved.counts().translated();
}

QString QueueWork::store() const
{
    return ProjectSettings(m_window.document().path()).store();
}

QueueFilter QueueWork::everything(std::int64_t run) const
{
    return {.project = m_window.document().path(), .run = run};
}

void QueueWork::act(ProcessRef process, const QueueAction& action, const StepDialog::Verdict& verdict)
{
    // A message that it throws can reach the other records of its run.
    perform(
        everything(process.record.run), [process, action](Queue& queue) { return queue.act({process}, action); },
        verdict);
}

void QueueWork::perform(const QueueFilter& reach, const Deed& deed, const StepDialog::Verdict& verdict)
{
    const StepDialog::Verdict tell = verdict ? verdict : std::bind_front(&QueueWork::tellOfFault, this);
    if (isBusy())
        return tell(Message::tr("The Queue manager is still at work."));
    m_window.notices().withdraw(queueTopic);
    m_isPreparing = true;
    Q_EMIT busyChanged();
    const QString store = ProjectSettings(reach.project).store();
    const auto survey = [store, reach] {
        std::pair<std::vector<Effect>, Message> found;
        found.second = faultOf([&] { found.first = effectsWithin(store, reach); });
        return found;
    };
    inBackground(this, survey, [=, this](const std::pair<std::vector<Effect>, Message>& found) {
        const auto then = [=, this](bool isGiven) {
            m_isPreparing = false;
            if (isGiven)
                start(store, deed, tell);
            else
                tell(found.second.isEmpty() ? Message::tr("Nothing was done, since its jobs were not allowed.")
                                            : found.second);
            Q_EMIT busyChanged();
        };
        found.second.isEmpty() ? withConsent(reach.project, found.first, &m_window, then) : then(false);
    });
}

void QueueWork::exportResults(std::int64_t run, const QString& path)
{
    if (isBusy())
        return tellOfFault(Message::tr("The Queue manager is still at work."));
    m_window.notices().withdraw(queueTopic);
    const auto summary = std::make_shared<RunSummary>();
    m_task.start(
        {.store = store()}, [=](const RunControl& control) { *summary = Queue(control).exportResults(run, path); },
        [=, this](const Message& fault) {
            tellOfFault(fault);
            if (fault.isEmpty())
                m_window.status().announce(
                    tr("%1 has the results now: %2.").arg(QFileInfo(path).fileName(), summary->counts().translated()));
            Q_EMIT finished();
        });
    Q_EMIT busyChanged();
}

void QueueWork::tellOfFault(const Message& fault)
{
    if (!fault.isEmpty())
        m_window.notices().post(queueTopic, {Notice::Severity::Error, fault.translated()});
}

void QueueWork::start(const QString& store, const Deed& deed, const StepDialog::Verdict& verdict)
{
    const auto outcome = std::make_shared<QueueOutcome>();
    m_task.start(
        {.store = store},
        [deed, outcome](const RunControl& control) {
            Queue queue(control);
            *outcome = deed(queue);
        },
        [this, outcome, verdict](const Message& fault) {
            verdict(fault);
            if (fault.isEmpty())
                report(*outcome);
            Q_EMIT finished();
        });
}

void QueueWork::report(const QueueOutcome& outcome)
{
    QStringList facts;
    if (outcome.wasStopped)
        facts << tr("Stopped.");
    for (const RunSummary& run : outcome.runs)
        facts << tr("Run %1: %2").arg(QString::number(run.run), run.headline().translated());
    if (!outcome.statuses.empty())
        facts << tr("Done. Of the records that moved: %1.").arg(movedCounts(outcome));
    m_window.status().announce(facts.empty() ? tr("No process moved.") : facts.join(' '));
    if (outcome.refused > 0)
        m_window.notices().post(queueTopic,
                                {Notice::Severity::Warning, tr("It could not be done to %L1 of them. The first: %2")
                                                                .arg(outcome.refused)
                                                                .arg(outcome.refusals.front().translated())});
}

} // namespace sluice
