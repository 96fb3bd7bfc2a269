#include "views/runs/ResultsPanel.h"

#include "engine/results/Updating.h"
#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/document/Background.h"
#include "views/runs/ProjectSettings.h"
#include "views/runs/Revisit.h"
#include "views/runs/StatusColumn.h"
#include "views/runs/queue/StoredPages.h"
#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/window/MainWindow.h"

#include <QFileInfo>
#include <QProgressBar>

namespace sluice {
namespace {

enum ResultColumn { ResultProcess, ResultStatus, ResultOutcome, ResultFirstField };
constexpr int anyStatus = -1;
constexpr int progressSteps = 1000;

std::vector<CellTable::Column> resultColumns(const std::vector<std::string>& fields, bool hasErrors)
{
    std::vector<CellTable::Column> columns{{ResultsPanel::tr("Process"), 76},
                                           {ResultsPanel::tr("Status"), statusColumnWidth()},
                                           {ResultsPanel::tr("Outcome"), hasErrors ? 200 : 112, hasErrors ? 4 : 1}};
    for (const std::string& field : fields)
        columns.push_back({qs(field).simplified(), std::clamp(widthOf({{qs(field)}}) + 24, 92, 200), 1});
    return columns;
}

} // namespace

ResultsPanel::ResultsPanel(MainWindow& window)
    : m_window(window), m_mark(new IconLabel), m_headline(new Label), m_notes(hint()),
      m_status(new ValuePicker(tr("Show"))), m_debug(linkButton(tr("Debug"), "bug")),
      m_queue(linkButton(tr("Queue manager"), "inboxes")), m_export(linkButton(tr("Export…"), "download")),
      m_stop(linkButton(tr("Stop"), "stop-fill")), m_progress(new QProgressBar),
      m_table(new CellTable(tr("Results"), resultColumns({}, false),
                            [this](int row, int column) { return cellOf(row, column); }))
{
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_notes->setContentsMargins(26, 0, 0, 0);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_table->setPlaceholder(tr("No results"));
    m_table->scrollSideways();
    QVBoxLayout* all = column({m_progress, m_notes, m_table}, 3);
    all->insertLayout(0, makeTools());
    all->setContentsMargins(8, 4, 4, 0);
    setLayout(all);
    setFocusProxy(m_table);
    connect(&m_task, &LiveTask::changed, this, &ResultsPanel::showProgress);
    connect(&m_task, &LiveTask::told, this, &ResultsPanel::note);
    connect(m_table, &CellTable::chosen, this, &ResultsPanel::showRows);
    connect(m_table, &QAbstractItemView::activated, this, &ResultsPanel::debugCurrent);
    connect(&m_poll, &QTimer::timeout, this, &ResultsPanel::followStore);
    m_poll.start(std::chrono::seconds(2));
}

ResultsPanel::~ResultsPanel()
{
    m_updating.request_stop();
}

QLayout* ResultsPanel::makeTools()
{
    using enum Process::Status;
    std::vector<ValuePicker::Choice> statuses{{tr("All records"), anyStatus}};
    for (const Process::Status status : {Completed, Waiting, Failed, Stuck, Dropped, Cancelled})
        statuses.push_back({describeStatus(status).translated(), int(status)});
    m_status->setChoices(statuses, anyStatus);
    m_status->setSnug();
    m_debug->setToolTip(tr("Open this record in the debugger"));
    connect(m_status, &ValuePicker::chosen, this, [this] {
        m_rowsAtHand.clear();
        m_table->setRows(0, -1);
        showRows();
    });
    connect(m_debug, &QToolButton::clicked, this, &ResultsPanel::debugCurrent);
    connect(m_queue, &QToolButton::clicked, this, &ResultsPanel::queueWanted);
    m_export->setToolTip(tr("Write the results again, as they stand now"));
    connect(m_export, &QToolButton::clicked, this, [this] { Q_EMIT exportWanted(m_storedRun); });
    connect(m_stop, &QToolButton::clicked, &m_task, &LiveTask::stop);
    QHBoxLayout* tools = row({m_mark, m_headline, m_stop, m_queue, m_export, m_debug, m_status}, 6);
    tools->setStretchFactor(m_headline, 1);
    tools->setContentsMargins(6, 0, 4, 0);
    return tools;
}

void ResultsPanel::clear()
{
    m_task.stop();
    m_log.reset();
    m_rowsAtHand.clear();
    m_table->setRows(0, -1);
    m_status->setCurrentIndex(0);
    m_queue->hide();
    m_export->hide();
    m_storedRun = 0;
    m_updating.request_stop();
    showOrHide(m_notes, {});
}

void ResultsPanel::run(const std::shared_ptr<const Program>& program, const RunDialog::Order& order)
{
    clear();
    m_program = program;
    m_request = order.request;
    m_log = std::make_shared<ResultLog>();
    m_store = ProjectSettings(m_window.document().path()).store();
    m_clock.start();
    const auto summary = std::make_shared<RunSummary>();
    m_task.start(
        {.store = m_store,
         .jobs = order.jobs,
         .takeResult = [log = m_log](const RecordResult& result) { log->add(result); }},
        [program, request = m_request, summary](const RunControl& control) {
            *summary = runRecords(program, request, control);
        },
        [this, summary](const Message& fault) { conclude(*summary, fault, m_request.output); });
}

void ResultsPanel::say(const QString& text, const QString& iconName, Tone tone)
{
    m_mark->setIcon(icon(iconName, tone));
    m_headline->setText(text);
    m_headline->setToolTip(plainToolTip(text));
}

void ResultsPanel::note(const QString& text)
{
    constexpr qsizetype mostLetters = 600;
    if (m_notes->text().size() < mostLetters)
        showOrHide(m_notes, (m_notes->text() + ' ' + text).simplified());
}

void ResultsPanel::conclude(const RunSummary& summary, const Message& fault, const QString& output)
{
    using enum Process::Status;
    if (m_log == nullptr)
        return;
    const QString headline = summary.headline().translated();
    if (!fault.isEmpty()) {
        say(tr("The run could not go on."), "x-octagon-fill", &Colours::error);
        showOrHide(m_notes, fault.translated());
    } else if (summary.wasStopped) {
        say(tr("Stopped. %1").arg(headline), "stop-circle-fill", &Colours::warning);
        if (summary.run != 0)
            note(tr("Resume, in the Queue manager, finishes run %1.").arg(summary.run));
        else if (!output.isEmpty())
            note(tr("The output file was not written."));
    } else {
        sayHowItStands(headline, summary);
        m_storedRun = summary.stored > 0 ? summary.run : 0;
        m_stamp = stampOfStore(m_store);
        note(tr("It took %1 s.").arg(locale().toString(double(m_clock.elapsed()) / 1000, 'f', 1)));
        if (!output.isEmpty())
            note(tr("The results are in %1.").arg(output));
    }
    if (summary.untakenCount > 0)
        note(tr("Messages that nobody took: %1, such as %2.")
                 .arg(locale().toString(summary.untakenCount), summary.untakenMessages.front().translated()));
    if (!m_log->isWhole())
        note(tr("The table holds only the first %L1 records.").arg(m_log->count()));
    m_queue->setVisible(summary.stored > 0 || (summary.wasStopped && summary.run != 0));
    m_export->setVisible(m_storedRun != 0);
    Q_EMIT ended();
}

void ResultsPanel::sayHowItStands(const QString& headline, const RunSummary& summary)
{
    using enum Process::Status;
    if (summary.count(Failed) + summary.count(Stuck) > 0)
        say(headline, "x-octagon-fill", &Colours::error);
    else if (summary.count(Waiting) > 0)
        say(headline, "hourglass-split", &Colours::warning);
    else
        say(headline, "check-circle-fill", &Colours::success);
}

void ResultsPanel::showEvent(QShowEvent* /*event*/)
{
    followStore();
}

void ResultsPanel::followStore()
{
    if (!isVisible() || m_storedRun == 0 || m_updating.stop_possible() || stampOfStore(m_store) == m_stamp)
        return;
    m_stamp = stampOfStore(m_store);
    m_updating = {};
    const RunControl control{.store = m_store, .stop = m_updating.get_token()};
    const auto update = [log = m_log, run = m_storedRun, control] {
        std::shared_ptr<ResultLog> updated;
        faultOf([&] { updated = updatedResults(*log, run, control); }); // The Queue manager tells of a fault.
        return updated;
    };
    inBackground(this, update, [this](const std::shared_ptr<ResultLog>& updated) {
        const bool isWanted = !std::exchange(m_updating, std::stop_source(std::nostopstate)).stop_requested();
        if (isWanted && updated != nullptr)
            takeUpdated(updated);
    });
}

void ResultsPanel::takeUpdated(const std::shared_ptr<ResultLog>& log)
{
    m_log = log;
    m_rowsAtHand.clear();
    RunSummary now;
    for (std::size_t status = 0; status < now.processes.size(); ++status)
        now.processes[status] = std::int64_t(log->count(Process::Status(status)));
    sayHowItStands(tr("Now: %1.", "counts of records").arg(now.counts().translated()), now);
    showOrHide(m_notes, m_request.output.isEmpty()
                            ? QString()
                            : tr("Records have moved since the run wrote %1. Export writes it again.")
                                  .arg(QFileInfo(m_request.output).fileName()));
    showRows();
}

void ResultsPanel::showProgress()
{
    const RunProgress& progress = m_task.progress();
    m_progress->setVisible(m_task.isBusy());
    m_stop->setVisible(m_task.isBusy());
    m_stop->setEnabled(!m_task.isStopping());
    m_progress->setRange(0, progress.fraction > 0 ? progressSteps : 0);
    m_progress->setValue(int(progress.fraction * progressSteps));
    if (m_task.isBusy())
        say(m_task.isStopping() ? tr("Stopping…")
            : progress.runningJobs > 0
                ? tr("Running. Records done: %L1. Jobs under way: %L2.").arg(progress.records).arg(progress.runningJobs)
                : tr("Running. Records done: %L1.").arg(progress.records),
            "play-circle-fill", &Colours::accent);
    showRows();
}

ResultLog::Status ResultsPanel::chosenStatus() const
{
    const auto chosen = m_status->current().integer().value_or(anyStatus);
    return chosen == anyStatus ? std::nullopt : std::optional(Process::Status(chosen));
}

void ResultsPanel::showRows()
{
    if (m_log == nullptr)
        return;
    const bool hasErrors = m_log->count(Process::Status::Failed) + m_log->count(Process::Status::Stuck) > 0;
    if (std::vector<std::string> fields = m_log->fieldNames(); fields != m_fields || hasErrors != m_showsErrors)
        m_table->setColumns(resultColumns(m_fields = std::move(fields), m_showsErrors = hasErrors));
    m_table->setRowCount(int(m_log->count(chosenStatus())));
    const int current = m_table->currentIndex().row();
    m_debug->setEnabled(current >= 0 && !resultAt(current).replay.input.isNull());
}

const RecordResult& ResultsPanel::resultAt(int row)
{
    constexpr std::size_t mostAtHand = 256;
    if (!m_rowsAtHand.contains(row)) {
        if (m_rowsAtHand.size() >= mostAtHand)
            m_rowsAtHand.clear();
        RecordResult& result = m_rowsAtHand[row];
        if (const Message fault = faultOf([&] { result = m_log->at(std::size_t(row), chosenStatus()); });
            !fault.isEmpty())
            result.error = fault.english();
    }
    return m_rowsAtHand[row];
}

Cell ResultsPanel::cellOf(int row, int column)
{
    if (m_log == nullptr || std::size_t(row) >= m_log->count(chosenStatus()))
        return {};
    const RecordResult& result = resultAt(row);
    if (column == ResultProcess)
        return Cell::of(QString::number(result.id.row), &Colours::muted);
    if (column == ResultStatus)
        return Cell::ofStatus(result.status);
    if (column == ResultOutcome && !result.error.empty())
        return Cell::of(qs(result.error).simplified(), &Colours::error);
    if (column == ResultOutcome)
        return Cell::of(
            nodeName(*m_program, m_program->units[unitNamed(*m_program, m_request.workflow)].findNode(result.end)));
    const auto field = std::size_t(column - ResultFirstField);
    const Value* value = field < m_fields.size() ? result.fields.members().find(m_fields[field]) : nullptr;
    return value != nullptr ? Cell{valuePhrases(*value)} : Cell();
}

void ResultsPanel::debugCurrent()
{
    const int current = m_table->currentIndex().row();
    if (current < 0 || resultAt(current).replay.input.isNull())
        return;
    const UnitIndex unit = unitNamed(*m_program, m_request.workflow);
    revisit(m_window, m_program, scenarioOf(*m_program, unit, m_request.seed, resultAt(current).replay));
}

} // namespace sluice
