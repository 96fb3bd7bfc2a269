#include "views/simulation/SimulationPanel.h"

#include "engine/batch/Runnable.h"
#include "model/base/Files.h"
#include "model/value/Json.h"
#include "views/document/Background.h"
#include "views/document/Settled.h"
#include "views/editors/Dialog.h"
#include "views/simulation/SimulationForm.h"
#include "views/simulation/SimulationReport.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Surface.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace sluice {

void SimulationPanel::offer(MainWindow& window, QMenu& menu)
{
    menu.addAction(icon("speedometer2"), tr("Si&mulate…"), tr("Ctrl+Shift+M"), &window, [&window] {
        auto* panel = window.findChild<SimulationPanel*>();
        (panel != nullptr ? panel : new SimulationPanel(window))->open();
    });
}

SimulationPanel::SimulationPanel(MainWindow& window)
    : m_window(window), m_overlay(new Overlay(window.tabs(), this)), m_form(new SimulationForm(window.document())),
      m_start(pushButton(tr("Simulate"))), m_save(pushButton(tr("Save as JSON…"))), m_progressBar(new QProgressBar),
      m_note(hint())
{
    QToolButton* close = iconButton("x-lg", tr("Close the simulation"));
    m_start->setDefault(true);
    m_progressBar->setRange(0, 1000);
    m_progressBar->setTextVisible(false);
    m_progressBar->setFixedHeight(4);
    m_progressBar->hide();
    m_content = column({m_form, boxed(row({m_start, m_save, nullptr, close})), m_progressBar, m_note}, 10);
    m_content->setContentsMargins(panelPadding, 12, panelPadding, panelPadding);
    tight<QVBoxLayout>(this)->addWidget(new FormScroll(boxed(m_content)));
    window.rightDock().addPage(this, tr("Simulation"));

    connect(m_start, &QPushButton::clicked, this, [this] { isBusy() ? cancel() : start(); });
    connect(m_save, &QPushButton::clicked, this, &SimulationPanel::askAndSave);
    connect(close, &QToolButton::clicked, this, &SimulationPanel::putAway);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_progressBar->setValue(*m_progress); });
    connect(&window.document(), &Document::wasReset, this, &SimulationPanel::putAway);
    connect(&window.document(), &Document::changed, this, [this](const Project& before) {
        if (m_result && differsInMeaning(before, m_window.document().project()))
            showOrHide(m_note, tr("The project has changed since. Simulate again to compare."));
    });
    showResults();
}

SimulationPanel::~SimulationPanel()
{
    m_stop.request_stop();
}

void SimulationPanel::open()
{
    m_window.rightDock().setPageOffered(this, true);
    m_window.rightDock().showPage(this);
    m_start->setFocus();
}

void SimulationPanel::putAway()
{
    cancel();
    forget();
    showResults();
    m_window.rightDock().setPageOffered(this, false);
}

void SimulationPanel::forget()
{
    m_result.reset();
    m_earlier.reset();
}

void SimulationPanel::start()
{
    cancel();
    m_stop = {};
    m_progress = std::make_shared<std::atomic<int>>(0);
    m_progressBar->setValue(0);
    m_progressBar->show();
    m_progressTimer.start(50);
    m_start->setText(tr("Cancel"));
    const Document& document = m_window.document();
    auto work = [project = document.project(), path = document.path(), given = m_form->settings(),
                 file = m_form->recordsFile(), stop = m_stop.get_token(), progress = m_progress]() -> Outcome {
        try {
            const auto program = compile(Workspace(project, path));
            SimulationSettings settings = given;
            if (!file.isEmpty())
                settings.records = readAllRecords(file, recordHints(*program));
            if (!file.isEmpty() && settings.records.empty())
                throw Error(Message::tr("There were no records."), {}, file);
            return {simulate(*program, settings, stop,
                             [&](std::uint64_t done, std::uint64_t all) { *progress = int(done * 1000 / all); })};
        } catch (const Error& error) {
            return {std::nullopt, error.message()};
        }
    };
    inBackground(this, std::move(work),
                 [this, stop = m_stop.get_token(), workflow = document.selection().workflow](const Outcome& outcome) {
                     if (!stop.stop_requested())
                         finish(outcome, workflow);
                 });
}

void SimulationPanel::cancel()
{
    m_stop.request_stop();
    m_progressTimer.stop();
    m_progressBar->hide();
    m_start->setText(tr("Simulate"));
}

void SimulationPanel::finish(const Outcome& outcome, const std::string& workflow)
{
    cancel();
    if (!outcome.result) {
        m_note->setTone(&Colours::error);
        return showOrHide(m_note, outcome.fault.translated());
    }
    if (std::exchange(m_workflow, workflow) != workflow)
        forget();
    m_earlier = std::exchange(m_result, outcome.result);
    showResults();
}

void SimulationPanel::showResults()
{
    if (m_report != nullptr) {
        // One of its own buttons may be what led here.
        m_report->hide();
        std::exchange(m_report, nullptr)->deleteLater();
    }
    m_save->setEnabled(m_result.has_value());
    m_overlay->show(m_result ? SimulationReport::heatMap(*m_result) : Overlay::Marks());
    m_note->setTone(&Colours::muted);
    showOrHide(m_note, !m_result   ? tr("Give tasks a duration, and manual tasks a team and a sample answer. The clock "
                                          "is virtual, and no job runs.")
                       : m_earlier ? tr("Grey is the run before.")
                                   : QString());
    if (!m_result)
        return;
    m_content->addWidget(m_report = new SimulationReport(*m_result, m_earlier ? &*m_earlier : nullptr));
    connect(m_report, &SimulationReport::workerWanted, this, [this](const std::string& team) {
        m_form->addWorker(team);
        start();
    });
}

void SimulationPanel::saveFigures(const QString& path) const
{
    const Value figures = simulationValue(m_earlier.value_or(*m_result));
    writeFile(path,
              toJson(m_earlier ? figures.with("compared", simulationValue(*m_result)) : figures, JsonStyle::Indented) +
                  "\n");
}

void SimulationPanel::askAndSave()
{
    const QString suggestion = QFileInfo(m_window.document().path()).dir().filePath(tr("simulation.json"));
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the figures"), suggestion, tr("JSON (*.json)"));
    try {
        if (!path.isEmpty())
            saveFigures(path);
    } catch (const Error& error) {
        m_note->setTone(&Colours::error);
        showOrHide(m_note, error.message().translated());
    }
}

} // namespace sluice
