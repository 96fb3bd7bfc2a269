#include "views/window/StatusReport.h"

#include "model/base/Text.h"
#include "model/usage/Glossary.h"
#include "views/canvas/CanvasActions.h"
#include "views/canvas/CanvasView.h"
#include "views/document/FileKeeper.h"
#include "views/problems/Checker.h"
#include "views/theme/Icons.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"
#include "views/window/StatusBar.h"
#include "views/window/WorkflowTabs.h"

namespace sluice {

StatusReport::StatusReport(MainWindow& window)
    : QObject(&window), m_window(window), m_saved(window.status().addItem(Qt::LeftEdge)),
      m_problems(window.status().addItem(Qt::LeftEdge)), m_version(window.status().addItem(Qt::RightEdge)),
      m_snap(window.status().addItem(Qt::RightEdge)), m_selection(window.status().addItem(Qt::RightEdge)),
      m_verdict(new StatusItem)
{
    Document& document = window.document();
    QAction* snapToGrid = window.canvasActions().snapToGrid;
    window.bottomDock().addTool(m_verdict);
    m_problems->setClickable(tr("Show the problems"));
    m_snap->setClickable(tr("Turn snapping on or off"));
    connect(m_problems, &StatusItem::clicked, &window, &MainWindow::showProblems);
    connect(m_snap, &StatusItem::clicked, snapToGrid, &QAction::trigger);

    connect(&document, &Document::pathChanged, this, &StatusReport::showFile);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &StatusReport::showFile);
    connect(&window.files(), &FileKeeper::hasProjectChanged, this, &StatusReport::showFile);
    connect(&window.checker(), &Checker::started, this, &StatusReport::showProblems);
    connect(&window.checker(), &Checker::findingsChanged, this, &StatusReport::showProblems);
    connect(&document, &Document::selectionChanged, this, &StatusReport::showSelection);
    connect(&document, &Document::changed, this, &StatusReport::showSelection);
    connect(&window.tabs(), &WorkflowTabs::currentChanged, this, &StatusReport::showSelection);
    connect(snapToGrid, &QAction::toggled, this, &StatusReport::showSelection);
    showFile();
}

void StatusReport::setBrief(bool isBrief)
{
    m_isBrief = isBrief;
    showProblems();
    showSelection();
}

void StatusReport::showFile()
{
    const bool hasProject = m_window.files().hasProject();
    const bool isModified = !m_window.document().undoStack().isClean();
    const QString path = m_window.document().path();
    // "[*]" is where Qt puts its mark for unsaved changes; doubled, it stands for itself.
    m_window.setWindowTitle(hasProject ? m_window.files().title().replace("[*]", "[*][*]") + "[*]" : tr("Sluice"));
    m_window.setWindowModified(hasProject && isModified);
    if (!hasProject)
        m_saved->set({});
    else if (isModified)
        m_saved->set(tr("Unsaved changes"), icon("pencil", &Colours::muted));
    else if (path.isEmpty())
        m_saved->set(tr("New project"), icon("file-earmark", &Colours::muted));
    else if (isExample(path))
        m_saved->set(tr("Example"), icon("book", &Colours::muted));
    else
        m_saved->set(tr("Saved"), icon("check2", &Colours::success));
}

void StatusReport::showProblems()
{
    const Checker& checker = m_window.checker();
    const int errors = checker.errorCount();
    const int warnings = checker.warningCount();
    QStringList counts;
    if (errors > 0)
        counts << tr("%n errors", nullptr, errors);
    if (warnings > 0)
        counts << tr("%n warnings", nullptr, warnings);
    m_problems->set(counts.join(", "),
                    errors > 0 ? icon("x-octagon", &Colours::error) : icon("exclamation-triangle", &Colours::muted));

    if (m_isBrief)
        m_verdict->set({});
    else if (checker.isBusy())
        m_verdict->set(tr("Checking…"));
    else if (!checker.isComplete())
        m_verdict->set(tr("Not every path could be checked"), icon("exclamation-circle", &Colours::warning));
    else if (std::ranges::count(checker.findings(), Finding::Severity::Invalid, &Finding::severity) > 0)
        m_verdict->set(tr("Paths are checked once nothing is invalid"));
    else if (errors > 0)
        m_verdict->set(tr("Every path checked"));
    else
        m_verdict->set(tr("Every path checked"), icon("check2", &Colours::success));
}

void StatusReport::showSelection()
{
    const CanvasView* canvas = m_window.tabs().currentCanvas();
    const Workflow* workflow = m_window.document().currentWorkflow();
    if (m_isBrief || canvas == nullptr || workflow == nullptr) {
        for (StatusItem* item : {m_selection, m_snap, m_version})
            item->set({});
        return;
    }
    const std::vector<std::string>& ids = m_window.document().selection().ids;
    if (const Node* node = ids.size() == 1 ? workflow->nodes.find(ids.front()) : nullptr)
        m_selection->set(tr("%1 selected").arg(qs(abbreviated(labelOf(*node)))));
    else
        m_selection->set(ids.empty() ? QString() : tr("%n selected", nullptr, int(ids.size())));
    m_snap->set(m_window.canvasActions().snapToGrid->isChecked() ? tr("Snap to grid") : tr("No snapping"));
    m_version->set(WorkflowTabs::versionName(canvas->version()));
}

} // namespace sluice
