#include "views/runs/RunMode.h"

#include "engine/batch/Runnable.h"
#include "views/debugger/Debugger.h"
#include "views/document/Background.h"
#include "views/document/FileKeeper.h"
#include "views/help/Topics.h"
#include "views/runs/Consent.h"
#include "views/runs/ResultsPanel.h"
#include "views/runs/queue/QueueManager.h"
#include "views/runs/queue/StoredPanel.h"
#include "views/theme/Icons.h"
#include "views/theme/Style.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"
#include "views/window/StatusBar.h"
#include "views/window/ToolBar.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace sluice {
namespace {

struct PreparedRun {
    std::shared_ptr<const Program> program;
    std::vector<Effect> effects;
    Message fault;
};

PreparedRun prepareRun(const Project& project, const QString& path, const std::string& workflow)
{
    PreparedRun prepared;
    prepared.fault = faultOf([&] {
        prepared.program = compile(Workspace(project, path));
        const UnitIndex unit = runnableUnit(*prepared.program, workflow);
        if (const Message reason = whyNotRunnable(*prepared.program, unit); !reason.isEmpty())
            throw Error(reason);
        prepared.effects = effectsOf(*prepared.program, unit);
    });
    return prepared;
}

} // namespace

RunMode::RunMode(MainWindow& window, QMenu& menu)
    : QObject(&window), m_window(window), m_queue(new QueueManager(window)), m_results(new ResultsPanel(window))
{
    Dock& bottom = window.bottomDock();
    bottom.addPage(m_results, tr("Results"));
    bottom.setPageOffered(m_results, false);
    setHelpTopic(m_queue, Topic::Running);
    setHelpTopic(m_results, Topic::Running);
    addActions(menu);
    connect(m_results, &ResultsPanel::ended, &m_queue->stored(), &StoredPanel::reload);
    connect(m_results, &ResultsPanel::exportWanted, &m_queue->stored(), &StoredPanel::exportResults);
    connect(m_results, &ResultsPanel::queueWanted, this, [this] {
        m_queue->showStored();
        showPage(m_queue);
    });
    connect(&m_results->task(), &LiveTask::changed, this, &RunMode::updateActions);
    connect(&window.document(), &Document::selectionChanged, this, &RunMode::updateActions);
    connect(&window.document(), &Document::wasReset, this, [this] {
        updateActions();
        if (m_window.document().path() == m_path)
            return;
        m_results->clear();
        m_window.bottomDock().setPageOffered(m_results, false);
    });
    updateActions();
}

void RunMode::addActions(QMenu& menu)
{
    m_run = menu.addAction(icon("lightning-charge"), tr("&Run…"), Qt::CTRL | Qt::Key_F5, this, [this] {
        const auto take = [this](const RunDialog::Order& order, const StepDialog::Verdict& verdict) {
            m_isPreparing = true;
            updateActions();
            prepare(order, [this, verdict](const Message& fault) {
                m_isPreparing = false;
                updateActions();
                verdict(fault);
            });
        };
        new RunDialog(m_window.document(), take, &m_window);
    });
    m_run->setIconText(tr("Run", "a workflow"));
    m_run->setToolTip(tr("Run the workflow for real (%1)").arg(m_run->shortcut().toString(QKeySequence::NativeText)));
    m_stop = menu.addAction(tr("S&top the run"), &m_results->task(), &LiveTask::stop);
    menu.addAction(icon("inboxes"), tr("&Queue manager"), m_results, &ResultsPanel::queueWanted);
    menu.addAction(tr("&Withdraw consent to live jobs"), this, [this] {
        withdrawConsent(m_window.document().path());
        m_window.status().announce(tr("You will be asked before this project’s next live job."));
    });
    menu.addSeparator();

    // A button of its own, since hiding the action would take it out of the menu too.
    auto* button = new QToolButton;
    button->setDefaultAction(m_run);
    button->setIconSize(m_window.toolBar().iconSize());
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setButtonLook(button, ButtonLook::Outlined);
    QAction* place = m_window.toolBar().addWidget(button);
    connect(&m_window.debugger(), &Debugger::activeChanged, place, [this, place](bool isActive) {
        place->setVisible(!isActive);
        place->setEnabled(m_run->isEnabled());
    });
    connect(m_run, &QAction::enabledChanged, place, &QAction::setEnabled);
}

void RunMode::updateActions()
{
    const LiveTask& task = m_results->task();
    m_run->setEnabled(m_window.document().currentWorkflow() != nullptr && !task.isBusy() && !m_isPreparing);
    m_stop->setEnabled(task.isBusy() && !task.isStopping());
}

void RunMode::prepare(const RunDialog::Order& order, const StepDialog::Verdict& verdict)
{
    const QString path = m_window.document().path();
    const auto begin = [=, this](const PreparedRun& prepared) {
        if (!prepared.fault.isEmpty() || path != m_window.document().path())
            return verdict(prepared.fault);
        if (path.isEmpty() || (isExample(path) && !prepared.effects.empty()))
            return saveFirst(order, verdict);
        withConsent(path, prepared.effects, &m_window, [=, this](bool isGiven) {
            verdict({});
            if (!isGiven)
                return;
            m_path = path;
            m_results->run(prepared.program, order);
            showPage(m_results);
        });
    };
    inBackground(
        this,
        [=, project = m_window.document().project()] { return prepareRun(project, path, order.request.workflow); },
        begin);
}

void RunMode::saveFirst(const RunDialog::Order& order, const StepDialog::Verdict& verdict)
{
    auto* dialog = new StepDialog(tr("Save the project first"), tr("Save as…"), &m_window);
    dialog->addIntro(tr("A run needs a project file: its jobs find their files from there, and its stored processes "
                        "belong to it."));
    connect(dialog, &QDialog::finished, this, [=, this](int result) {
        QTimer::singleShot(0, this, [=, this] {
            result == QDialog::Accepted&& m_window.files().saveAs() ? prepare(order, verdict) : verdict({});
        });
    });
    dialog->ask([] {});
}

void RunMode::showPage(QWidget* page)
{
    constexpr int usefulHeight = 260;
    Dock& dock = m_window.bottomDock();
    dock.showPage(page);
    if (dock.height() < usefulHeight)
        m_window.resizeDocks({&dock}, {usefulHeight}, Qt::Vertical);
}

bool RunMode::confirmClosing()
{
    if (!m_results->task().isBusy() && !m_queue->stored().isWorking())
        return true;
    QMessageBox question(QMessageBox::Question, tr("Close"),
                         tr("Processes are running. Closing stops them, and cancels the jobs that are under way."),
                         QMessageBox::Cancel, &m_window);
    const QAbstractButton* stop = question.addButton(tr("Stop and close"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == stop;
}

} // namespace sluice
