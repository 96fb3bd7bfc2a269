#include "views/window/MainWindow.h"

#include "model/base/Account.h"
#include "model/base/Text.h"
#include "views/canvas/CanvasActions.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/DebugMode.h"
#include "views/document/FileKeeper.h"
#include "views/help/Topics.h"
#include "views/palette/Palette.h"
#include "views/problems/ProblemsList.h"
#include "views/properties/PropertyPanel.h"
#include "views/repository/Repository.h"
#include "views/runs/RunMode.h"
#include "views/scenarios/ScenariosPanel.h"
#include "views/simulation/SimulationPanel.h"
#include "views/theme/Icons.h"
#include "views/tour/Tour.h"
#include "views/widgets/Controls.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/Dock.h"
#include "views/window/EmptyCanvasHint.h"
#include "views/window/Finder.h"
#include "views/window/Menus.h"
#include "views/window/OpeningBar.h"
#include "views/window/ProjectMenu.h"
#include "views/window/StatusBar.h"
#include "views/window/StatusReport.h"
#include "views/window/ToolBar.h"
#include "views/window/WelcomePage.h"
#include "views/window/WindowLayout.h"
#include "views/window/Windows.h"
#include "views/window/WorkflowTabs.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QStackedWidget>

namespace sluice {
namespace {

QStringList droppedFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_notices(new NoticeBar),
      m_files(std::make_unique<FileKeeper>(m_document, *m_notices, this)), m_checker(new Checker(m_document, this)),
      m_canvasActions(new CanvasActions(this)), m_tabs(new WorkflowTabs(m_document)), m_status(new StatusBar),
      m_menus(new Menus(*this)), m_toolBar(new ToolBar(*this, *m_menus)), m_palette(new Palette(m_document)),
      m_repository(new Repository(m_document)), m_problems(new ProblemsList(*m_checker))
{
    m_document.setAuthor(accountName());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMenuBar(m_menus);
    addToolBar(m_toolBar);
    setStatusBar(m_status);
    buildCentre();
    buildDocks();
    connectParts();
    addProjectEditors(*this);
    m_debugMode = new DebugMode(*this);
    connect(&debugger(), &Debugger::activeChanged, findChild<StatusReport*>(), &StatusReport::setBrief);
    QMenu* runMenu = m_menus->addProjectMenu(tr("&Run"));
    m_runMode = new RunMode(*this, *runMenu);
    setHelpTopic(new ScenariosPanel(*this, *runMenu), Topic::Scenarios);
    SimulationPanel::offer(*this, *runMenu);

    // Last, so that it knows every dock.
    m_layout = std::make_unique<WindowLayout>(*this, *m_bottomDock);
    m_menus->panels->addSeparator();
    m_menus->panels->addAction(tr("&Reset the layout"), this, [this] {
        m_layout->reset();
        m_debugMode->arrange();
    });
}

MainWindow::~MainWindow()
{
    // The parts refer to the document, so they must go before it, and hear nothing more from it or from each other.
    const QObjectList parts{&m_document, &m_document.undoStack(), m_tabs, m_checker, m_files.get()};
    hide();
    for (QObject* part : parts)
        part->blockSignals(true);
    m_canvasActions->setView(nullptr);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<Dock*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

Debugger& MainWindow::debugger()
{
    return m_debugMode->debugger();
}

void MainWindow::buildCentre()
{
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::newRequested, m_files.get(), &FileKeeper::create);
    connect(welcome, &WelcomePage::tourRequested, this, [this] { Tour::start(*this); });
    connect(welcome, &WelcomePage::browseRequested, this, [this] { askAndOpen(*this); });
    connect(welcome, &WelcomePage::openRequested, this, [this](const QString& path) { openInWindow(path, *this); });

    auto* work = new QWidget;
    m_workArea = tight<QVBoxLayout>(work);
    m_workArea->addWidget(m_tabs, 1);
    m_pages = new QStackedWidget;
    m_pages->addWidget(welcome);
    m_pages->addWidget(work);

    setCentralWidget(new QWidget);
    auto* column = tight<QVBoxLayout>(centralWidget());
    column->addWidget(new OpeningBar(m_files->opener()));
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
}

void MainWindow::buildDocks()
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_paletteDock = &addLeftDock("palette", tr("Palette"), m_palette);
    m_repositoryDock = &addLeftDock("repository", tr("Repository"), m_repository);
    QToolButton* add = iconButton("plus-lg", tr("Add a workflow"));
    connect(add, &QToolButton::clicked, this, &MainWindow::addWorkflow);
    m_repositoryDock->addTool(add);
    m_repositoryDock->setPageMargins({8, 6, 8, 0});

    m_rightDock = new Dock("right", tr("Properties"), Dock::Heading::None, this);
    m_rightDock->addPage(m_properties = new PropertyPanel(m_document), tr("Properties"));
    addDockWidget(Qt::RightDockWidgetArea, m_rightDock);
    m_bottomDock = new Dock("bottom", tr("Bottom panel"), Dock::Heading::Tab, this);
    m_bottomDock->addPage(m_problems, tr("Problems"));
    addDockWidget(Qt::BottomDockWidgetArea, m_bottomDock);
    new StatusReport(*this);
    m_bottomDock->addFoldButton();
    setHelpTopic(m_problems, Topic::Checking);
    setHelpTopic(m_palette, Topic::Window);
    setHelpTopic(m_repository, Topic::Window);

    for (const Dock* dock : {m_paletteDock, m_repositoryDock, m_rightDock, m_bottomDock})
        m_menus->panels->addAction(dock->toggleViewAction());
}

void MainWindow::connectParts()
{
    connect(m_files.get(), &FileKeeper::hasProjectChanged, this, &MainWindow::showProject);
    connect(m_files.get(), &FileKeeper::reloaded, this,
            [this] { m_status->announce(tr("The file was changed by another program, and has been reloaded.")); });
    connect(m_tabs, &WorkflowTabs::canvasCreated, this, &MainWindow::adopt);
    connect(m_tabs, &WorkflowTabs::currentChanged, m_canvasActions, &CanvasActions::setView);
    connect(m_tabs, &WorkflowTabs::additionRequested, this, &MainWindow::addWorkflow);
    connect(m_tabs, &WorkflowTabs::outsiderRequested, this, &MainWindow::openFromLibrary);
    connect(m_repository, &Repository::opened, this, &MainWindow::openEntry);
    connect(m_repository, &Repository::announced, m_status, &StatusBar::announce);
    connect(m_checker, &Checker::findingsChanged, this, &MainWindow::showFindings);
    connect(m_problems, &ProblemsList::chosen, this, &MainWindow::showCause);
    connect(m_problems, &ProblemsList::demonstrationWanted, this,
            [this](const Finding& finding) { debugger().openAtMove(finding.scenario, finding.movesBeforeDoom); });
    connect(m_palette, &Palette::chosen, this, [this](const Stencil& stencil) {
        if (CanvasView* canvas = m_tabs->currentCanvas()) {
            canvas->setFocus();
            canvas->add(stencil);
        }
    });
}

void MainWindow::adopt(CanvasView* canvas)
{
    static EmptyCanvasHint emptyHint;
    canvas->addLayer(&emptyHint);
    canvas->setFindings(m_checker->findings());
    connect(canvas, &CanvasView::announced, m_status, &StatusBar::announce);
    connect(canvas, &CanvasView::findingClicked, this, [this](const Finding& finding) {
        showProblems();
        m_problems->point(finding);
    });
}

Dock& MainWindow::addLeftDock(const QString& name, const QString& title, QWidget* page)
{
    auto* dock = new Dock(name, title, Dock::Heading::Title, this);
    dock->addPage(page, title);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    return *dock;
}

void MainWindow::addStrip(QWidget* strip)
{
    m_workArea->addWidget(strip);
}

void MainWindow::addHeadStrip(QWidget* strip)
{
    m_workArea->insertWidget(0, strip);
}

void MainWindow::goTo(Place place)
{
    const auto visit = [](Dock* dock, QWidget* page) {
        dock->showPage(page);
        page->setFocus(Qt::ShortcutFocusReason);
    };
    switch (place) {
    case Place::Canvas:
        return m_tabs->setFocus(Qt::ShortcutFocusReason);
    case Place::Palette:
        return visit(m_paletteDock, m_palette);
    case Place::Repository:
        return visit(m_repositoryDock, m_repository);
    case Place::Properties:
        return visit(m_rightDock, m_properties);
    case Place::Problems:
        return visit(m_bottomDock, m_problems);
    }
}

void MainWindow::showProblems()
{
    m_bottomDock->showPage(m_problems);
}

void MainWindow::find()
{
    (new Finder(*this))->popUp(m_toolBar->isVisible() ? m_toolBar->findField() : *centralWidget());
}

void MainWindow::addWorkflow()
{
    goTo(Place::Repository);
    m_repository->addWorkflow();
}

bool MainWindow::confirmClosing()
{
    return m_runMode->confirmClosing() && m_files->settleUnsavedChanges();
}

void MainWindow::closeProject()
{
    if (!confirmClosing())
        return;
    debugger().stop();
    m_files->close();
}

void MainWindow::showProject()
{
    m_pages->setCurrentIndex(m_files->hasProject() ? 1 : 0);
    m_layout->setDocksShown(m_files->hasProject());
    if (m_files->hasProject())
        goTo(Place::Canvas);
}

void MainWindow::showFindings()
{
    m_bottomDock->setCount(m_problems, int(m_checker->findings().size()));
    m_properties->setFindings(m_checker->findings());
    for (CanvasView* canvas : m_tabs->canvases())
        canvas->setFindings(m_checker->findings());
}

void MainWindow::showCause(const Finding& finding)
{
    if (!finding.workflow.empty() && !m_document.project().workflows.contains(finding.workflow))
        return openFromLibrary(finding.workflow);
    std::vector<std::string> cause;
    if (!finding.flow.empty() || !finding.nodes.empty())
        cause.push_back(finding.flow.empty() ? finding.nodes.front() : finding.flow);
    m_tabs->reveal(finding.workflow.empty() ? m_document.selection().workflow : finding.workflow, cause,
                   finding.version);
}

void MainWindow::openEntry(const RepositoryEntry& entry)
{
    using Type = RepositoryEntry::Type;
    if (entry.type == Type::Node) {
        m_tabs->reveal(entry.workflow, {entry.name});
    } else if (entry.type == Type::Version) {
        m_tabs->open(entry.workflow, entry.version);
    } else if (entry.type != Type::Workflow) {
        Q_EMIT entryOpened(entry);
    } else if (m_tabs->open(entry.workflow) != nullptr) {
        m_document.select({entry.workflow});
    }
}

void MainWindow::openFromLibrary(const std::string& workflow)
{
    const Workspace& workspace = m_checker->workspace();
    if (const auto found = workspace.findWorkflow(workflow); found && found->member > 0)
        openInWindow(workspace.members()[found->member].path, *this, workflow);
    else
        m_status->announce(tr("There is no workflow “%1” in this project or its libraries.").arg(qs(workflow)));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!confirmClosing())
        return event->ignore();
    debugger().stop();
    m_layout->save();
    hide();
    m_files->close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    for (const QString& path : droppedFiles(*event->mimeData()))
        openInWindow(path, *this);
}

} // namespace sluice
