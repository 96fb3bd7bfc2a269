#include "views/scenarios/ScenariosPanel.h"

#include "model/base/Text.h"
#include "model/value/Json.h"
#include "views/debugger/Debugger.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/document/Settled.h"
#include "views/overlay/Overlay.h"
#include "views/scenarios/editing/ScenarioDialog.h"
#include "views/theme/Icons.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Surface.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"
#include "views/window/StatusBar.h"
#include "views/window/WorkflowTabs.h"

#include <QMenu>
#include <QToolButton>

namespace sluice {
namespace {

Cell jsonCell(const Value& value, Tone tone)
{
    return {{{qs(toJson(value, JsonStyle::Line)), tone, Phrase::Type::Code}}};
}

Cell insetCell(const QString& text)
{
    return {.words = {{text, &Colours::muted}}, .icon = "arrow-return-right", .iconTone = &Colours::faint};
}

bool hasUnmetExpectation(const ScenarioResult& result)
{
    return std::ranges::any_of(result.steps, [](const ScenarioResult::Step& step) {
        return !std::ranges::all_of(step.expectations, &Expectation::isMet);
    });
}

} // namespace

ScenariosPanel::ScenariosPanel(MainWindow& window, QMenu& menu)
    : m_window(window), m_runner(window.document(), this), m_overlay(new Overlay(window.tabs(), this)),
      m_table(
          new CellTable(tr("Scenarios"), {{tr("Scenario"), 150, 2}, {tr("Expected"), 100, 2}, {tr("Actual"), 100, 2}},
                        [this](int row, int column) { return m_rows[std::size_t(row)].cells[std::size_t(column)]; })),
      m_summary(new Label({}, &Colours::muted, uiFont(textSize::hint))), m_status(window.status().addItem(Qt::LeftEdge))
{
    m_table->setPlaceholder(tr("A scenario is a repeatable test. Debug a run and save it as one, or write a new one."));
    addActions(menu);
    QHBoxLayout* bar = row({}, 2);
    bar->setContentsMargins(8, 4, 12, 0);
    for (QAction* action : {m_runAll, m_coverage, m_new, m_edit, m_open, m_accept, m_delete}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(action == m_delete ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
    }
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar->addWidget(m_summary, 1);
    auto* layout = tight<QVBoxLayout>(this);
    layout->addLayout(bar);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);
    window.bottomDock().addPage(this, tr("Scenarios"));

    m_status->setClickable(tr("Show the scenarios"));
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::seconds(3));

    connect(m_status, &StatusItem::clicked, this, &ScenariosPanel::bringUp);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_takesLong = m_runner.isBusy();
        if (m_takesLong && !isWatched())
            m_runner.cancel();
    });
    connect(&window.document(), &Document::wasReset, this, [this] { m_takesLong = false; });
    connect(&m_runner, &ScenarioRunner::changed, this, &ScenariosPanel::refresh);
    whenSettled(window.document(), this, 250, [this] { keepCurrent(); });
    connect(&window.document(), &Document::changed, this, &ScenariosPanel::updateActions);
    connect(&window, &MainWindow::entryOpened, this, [this](const RepositoryEntry& entry) {
        if (entry.type != RepositoryEntry::Type::Scenario)
            return;
        if (entry.isHeading())
            return bringUp();
        m_window.debugger().openAtStep(Value(m_window.document().project()["scenarios"].items().at(*entry.position)),
                                       0);
    });
    connect(m_table, &QAbstractItemView::activated, this, &ScenariosPanel::openCurrent);
    connect(m_table, &CellTable::chosen, this, [this] {
        updateActions();
        if (const Row* chosen = currentRow(); chosen != nullptr && chosen->gap)
            openCurrent();
    });
    refresh();
}

void ScenariosPanel::addActions(QMenu& menu)
{
    const auto add = [this](const QString& iconName, const QString& text, const QString& shortText, const auto& act) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setIconText(shortText);
        action->setToolTip(QString(text).remove(u'&'));
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    m_runAll = add("play", tr("Run all &scenarios"), tr("Run all"), [this] {
        bringUp();
        m_runner.run();
        m_patience.start();
    });
    m_runAll->setShortcut(tr("Ctrl+Shift+T"));
    m_coverage = add("signpost-split", tr("Show &coverage"), tr("Coverage"), [this] {
        keepCurrent();
        refresh();
    });
    m_coverage->setCheckable(true);
    m_new = add("plus-lg", tr("&New scenario…"), tr("New"), [this] {
        bringUp();
        ScenarioDialog::edit(m_window.document(), {}, 0, this);
    });
    m_edit = add("pencil", tr("Edit the scenario"), tr("Edit"), [this] {
        const Row& chosen = *currentRow();
        ScenarioDialog::edit(m_window.document(), m_runner.report().scenarios[*chosen.scenario],
                             std::max(int(chosen.steps) - 1, 0), this);
    });
    m_open = add("bug", tr("Open in the debugger, at this step"), tr("Debug"), [this] { openCurrent(); });
    m_accept = add("check2", tr("Accept the new results"), tr("Accept"), [this] {
        editCurrent(tr("Accept new results"), [this](List& scenarios, std::size_t index) {
            scenarios[index] = withActualResults(scenarios[index], m_runner.report().results[index]);
        });
    });
    m_delete = add("trash", tr("Delete the scenario"), {}, [this] {
        editCurrent(tr("Delete scenario"), [](List& scenarios, std::size_t index) {
            scenarios.erase(scenarios.begin() + std::ptrdiff_t(index));
        });
    });
    menu.addActions({m_runAll, m_coverage, m_new});
}

void ScenariosPanel::bringUp()
{
    m_window.bottomDock().showPage(this);
}

void ScenariosPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    constexpr int usefulHeight = 228;
    if (Dock& dock = m_window.bottomDock(); dock.height() < usefulHeight)
        m_window.resizeDocks({&dock}, {usefulHeight}, Qt::Vertical);
    keepCurrent();
}

void ScenariosPanel::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    if (!m_coverage->isChecked() && m_runner.isBusy())
        m_runner.cancel();
}

void ScenariosPanel::keepCurrent()
{
    const bool hasScenarios = !m_window.document().project()["scenarios"].items().empty();
    if ((isWatched() || (hasScenarios && !m_takesLong)) && !m_runner.isCurrent()) {
        m_runner.run();
        m_patience.start();
    }
    showFailures();
}

void ScenariosPanel::showFailures()
{
    const bool isKnown = m_runner.isCurrent() || m_runner.isBusy();
    const int failed = isKnown ? int(std::ranges::count(m_runner.report().results, false, &ScenarioResult::passed)) : 0;
    m_window.bottomDock().setCount(this, int(m_window.document().project()["scenarios"].items().size()),
                                   failed > 0 ? &Colours::error : &Colours::muted);
    m_status->set(failed > 0 ? tr("%Ln scenarios fail", nullptr, failed) : QString(),
                  icon("x-circle-fill", &Colours::error));
}

void ScenariosPanel::addScenarioRows(std::size_t index)
{
    const ScenarioResult& result = m_runner.report().results[index];
    Cell name = Cell::of(result.name.empty() ? tr("Scenario %1").arg(index + 1) : qs(result.name));
    name.icon = result.passed() ? "check-circle-fill" : "x-circle-fill";
    name.iconTone = result.passed() ? &Colours::success : &Colours::error;
    const Cell verdict =
        result.passed() ? Cell::of(tr("Passed"), &Colours::muted) : Cell::of(tr("Failed"), &Colours::error);
    const std::size_t opensAt = result.passed() ? 0 : std::min(result.errorStep, result.steps.size());
    m_rows.push_back({{name, {}, verdict}, index, opensAt});
    for (std::size_t step = 0; step < result.steps.size(); ++step) {
        for (const Expectation& expectation : result.steps[step].expectations) {
            if (!expectation.isMet)
                addMismatchRows(index, step + 1, expectation);
        }
    }
    if (!result.obstacle.isEmpty())
        m_rows.push_back(
            {{insetCell(tr("It cannot go on")), {}, Cell::of(result.obstacle.translated(), &Colours::error)},
             index,
             result.steps.size()});
}

void ScenariosPanel::addMismatchRows(std::size_t index, std::size_t step, const Expectation& unmet)
{
    const Project& project = m_window.document().project();
    const Workflow* workflow = project.workflows.find(workflowOf(m_runner.report().scenarios[index], project));
    for (const Mismatch& mismatch : mismatchesIn(unmet)) {
        const bool isOfNode = unmet.key == "visits" && workflow != nullptr;
        const std::string part = isOfNode ? labelOf(*workflow, mismatch.part) : mismatch.part;
        const QString subject = qs(part.empty() ? unmet.key : unmet.key + " › " + part).simplified();
        m_rows.push_back(
            {{insetCell(tr("Step %1: %2").arg(QString::number(step), subject)),
              jsonCell(mismatch.expected, &Colours::text),
              mismatch.actual ? jsonCell(*mismatch.actual, &Colours::error) : Cell::of(tr("missing"), &Colours::error)},
             index,
             step});
    }
}

void ScenariosPanel::showCoverage()
{
    Overlay::Marks marks;
    for (const Coverage::Gap& gap :
         m_coverage->isChecked() ? m_runner.report().coverage.gaps : std::vector<Coverage::Gap>()) {
        Cell cell = Cell::of(gap.message.translated());
        cell.icon = "signpost-split";
        cell.iconTone = &Colours::warning;
        m_rows.push_back({.cells = {cell, {}, Cell::of(tr("Not taken"), &Colours::warning)}, .gap = gap});
        const bool isFlow = gap.type == Coverage::Gap::Type::Flow;
        Overlay::Mark& mark = marks[{gap.workflow, isFlow ? gap.flow : gap.node}];
        mark.holdsForVersions = false;
        mark.tag = isFlow ? tr("0×") : QString();
        mark.toolTip += (mark.toolTip.isEmpty() ? "" : "\n") + gap.message.translated();
    }
    m_overlay->show(std::move(marks));
}

void ScenariosPanel::refresh()
{
    const ScenarioRunner::Report& report = m_runner.report();
    const int current = m_table->currentIndex().row();
    m_rows.clear();
    for (std::size_t index = 0; index < report.results.size(); ++index)
        addScenarioRows(index);
    showCoverage();
    m_table->setRows(int(m_rows.size()), std::min(current, int(m_rows.size()) - 1));

    const auto passed = std::size_t(std::ranges::count_if(report.results, &ScenarioResult::passed));
    QString summary = report.results.empty() ? QString() : tr("%1 of %2 passed").arg(passed).arg(report.results.size());
    if (m_coverage->isChecked())
        summary += (summary.isEmpty() ? "" : " · ") + tr("%1 of %2 ways taken")
                                                          .arg(report.coverage.total - report.coverage.gaps.size())
                                                          .arg(report.coverage.total);
    m_summary->setText(m_runner.isBusy() ? tr("Running…") : summary);
    m_summary->setTone(passed < report.results.size() && !m_runner.isBusy() ? &Colours::error : &Colours::muted);
    showFailures();
    updateActions();
}

const ScenariosPanel::Row* ScenariosPanel::currentRow() const
{
    const auto index = std::size_t(m_table->currentIndex().row());
    return index < m_rows.size() ? &m_rows[index] : nullptr;
}

void ScenariosPanel::updateActions()
{
    const Row* chosen = currentRow();
    // Rows name scenarios by their place, which holds only in the project that was played.
    const bool hasScenario = chosen != nullptr && chosen->scenario && m_runner.isCurrent();
    m_open->setEnabled(hasScenario);
    m_edit->setEnabled(hasScenario);
    m_delete->setEnabled(hasScenario);
    m_accept->setEnabled(hasScenario && hasUnmetExpectation(m_runner.report().results[*chosen->scenario]));
}

void ScenariosPanel::openCurrent()
{
    const Row* chosen = currentRow();
    if (chosen == nullptr)
        return;
    if (const auto gap = chosen->gap)
        m_window.tabs().reveal(gap->workflow, {gap->flow.empty() ? gap->node : gap->flow});
    else
        m_window.debugger().openAtStep(Value(m_runner.report().scenarios[*chosen->scenario]), chosen->steps);
}

void ScenariosPanel::editCurrent(const QString& text, const std::function<void(List&, std::size_t)>& change)
{
    List scenarios = m_runner.report().scenarios;
    change(scenarios, *currentRow()->scenario);
    m_window.document().edit(text, [&](Project& project) { project.keys.set("scenarios", scenarios); });
    keepCurrent();
}

} // namespace sluice
