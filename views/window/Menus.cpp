#include "views/window/Menus.h"

#include "views/canvas/CanvasActions.h"
#include "views/document/FileKeeper.h"
#include "views/document/RecentFiles.h"
#include "views/help/HelpWindow.h"
#include "views/repository/Repository.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/tour/Tour.h"
#include "views/widgets/Label.h"
#include "views/widgets/Surface.h"
#include "views/window/Appearance.h"
#include "views/window/Help.h"
#include "views/window/LanguageMenu.h"
#include "views/window/MainWindow.h"
#include "views/window/Windows.h"
#include "views/window/WorkflowTabs.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace sluice {

Menus::Menus(MainWindow& window) : QMenuBar(&window), m_window(window)
{
    auto* corner = new QWidget(this);
    auto* row = tight<QHBoxLayout>(corner);
    row->setContentsMargins(10, 3, 9, 3);
    row->addWidget(new IconLabel(logo(), 18));
    setCornerWidget(corner, Qt::TopLeftCorner);
    connect(&window, &QWidget::windowTitleChanged, this, qOverload<>(&QWidget::update));

    file = addMenu(tr("&File"));
    edit = addMenu(tr("&Edit"));
    view = addMenu(tr("&View"));
    help = addMenu(tr("&Help"));
    arrange = addProjectMenu(tr("&Arrange"));
    fillFile();
    fillEdit();
    fillView();
    fillHelp();
    arrange->addActions(window.canvasActions().arrangeActions());
}

QMenu* Menus::addProjectMenu(const QString& title)
{
    auto* menu = new QMenu(title, this);
    QAction* action = insertMenu(help->menuAction(), menu);
    const auto update = [this, action] { action->setVisible(m_window.files().hasProject()); };
    connect(&m_window.files(), &FileKeeper::hasProjectChanged, action, update);
    update();
    return menu;
}

QAction* Menus::forProject(QAction* action)
{
    const auto update = [this, action] { action->setEnabled(m_window.files().hasProject()); };
    connect(&m_window.files(), &FileKeeper::hasProjectChanged, action, update);
    update();
    return action;
}

void Menus::fillFile()
{
    FileKeeper* files = &m_window.files();
    file->addAction(icon("file-earmark-plus"), tr("&New project"), QKeySequence::New, this,
                    [this] { vacantWindow(m_window).files().create(); });
    file->addAction(tr("New &window"), tr("Ctrl+Shift+N"), this, [] { newWindow().show(); });
    file->addAction(icon("folder2-open"), tr("&Open…"), QKeySequence::Open, this, [this] { askAndOpen(m_window); });
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    QMenu* examples = file->addMenu(tr("Open an e&xample"));
    for (const QString& path : examplePaths())
        examples->addAction(QFileInfo(path).completeBaseName(), this, [this, path] { openInWindow(path, m_window); });
    file->addSeparator();
    forProject(file->addAction(icon("save"), tr("&Save"), QKeySequence::Save, files, &FileKeeper::save));
    forProject(file->addAction(tr("Save &as…"), tr("Ctrl+Shift+S"), files, &FileKeeper::saveAs));
    file->addSeparator();
    file->addActions(m_window.canvasActions().fileActions());
    file->addSeparator();
    forProject(file->addAction(tr("&Close project"), tr("Ctrl+Shift+W"), &m_window, &MainWindow::closeProject));
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), qApp, &QApplication::closeAllWindows);
}

void Menus::fillRecent(QMenu* menu)
{
    menu->clear();
    const QStringList paths = recentFiles();
    menu->setEnabled(!paths.empty());
    for (const QString& path : paths)
        menu->addAction(withoutMnemonics(path), this, [this, path] { openInWindow(path, m_window); });
    menu->addSeparator();
    menu->addAction(tr("&Clear this list"), this, &clearRecentFiles);
}

void Menus::fillEdit()
{
    const QUndoStack& stack = m_window.document().undoStack();
    undo = stack.createUndoAction(this);
    undo->setIcon(icon("arrow-counterclockwise"));
    undo->setShortcuts(QKeySequence::Undo);
    redo = stack.createRedoAction(this);
    redo->setIcon(icon("arrow-clockwise"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_window.canvasActions().editActions());
    edit->addSeparator();
    forProject(edit->addAction(icon("diagram-3"), tr("Add &workflow"), &m_window, &MainWindow::addWorkflow));
    find = edit->addAction(icon("search"), tr("&Find a command or node…"), &m_window, &MainWindow::find);
    find->setShortcuts({tr("Ctrl+K"), QKeySequence::Find});
}

void Menus::fillView()
{
    WorkflowTabs* tabs = &m_window.tabs();
    view->addActions(m_window.canvasActions().viewActions());
    for (QAction* option : {m_window.canvasActions().showMinimap, m_window.canvasActions().snapToGrid})
        rememberOption(option);
    view->addSeparator();
    QMenu* go = view->addMenu(tr("&Go to"));
    forProject(go->menuAction());
    int number = 0;
    for (const auto& [place, text] : {std::pair{MainWindow::Place::Canvas, tr("&Canvas")},
                                      {MainWindow::Place::Palette, tr("&Palette")},
                                      {MainWindow::Place::Repository, tr("&Repository")},
                                      {MainWindow::Place::Properties, tr("Pr&operties")},
                                      {MainWindow::Place::Problems, tr("Pro&blems")}})
        forProject(go->addAction(text, tr("Alt+%1").arg(++number), this, [this, to = place] { m_window.goTo(to); }));
    go->addSeparator();
    go->addAction(tr("&Next tab"), tr("Ctrl+PgDown"), tabs, [tabs] { tabs->step(1); });
    go->addAction(tr("Pre&vious tab"), tr("Ctrl+PgUp"), tabs, [tabs] { tabs->step(-1); });
    QAction* closeTab = view->addAction(tr("&Close tab"), tr("Ctrl+W"), tabs, &WorkflowTabs::closeCurrent);
    closeTab->setEnabled(false);
    connect(tabs, &WorkflowTabs::countChanged, closeTab, [=] { closeTab->setEnabled(tabs->count() > 1); });
    view->addSeparator();
    panels = view->addMenu(tr("&Panels"));
    forProject(panels->menuAction());
    fillThemes(view->addMenu(icon("circle-half"), tr("&Theme")));
    view->addMenu(new LanguageMenu(m_window.notices(), view));
}

void Menus::fillThemes(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const auto& [mode, text] : {std::pair{Theme::Mode::System, tr("Follow the &system")},
                                     {Theme::Mode::Light, tr("&Light")},
                                     {Theme::Mode::Dark, tr("&Dark")}}) {
        QAction* action = group->addAction(menu->addAction(text, this, [chosen = mode] { chooseTheme(chosen); }));
        action->setCheckable(true);
        const auto update = [action, own = mode] { action->setChecked(Theme::instance().mode() == own); };
        connect(&Theme::instance(), &Theme::changed, action, update);
        update();
    }
}

void Menus::fillHelp()
{
    help->addAction(icon("question-circle"), tr("&Help on the selection"), QKeySequence::HelpContents, this,
                    [this] { showHelpInContext(m_window); });
    help->addAction(icon("book"), tr("&Manual"), this, [this] { showHelp({}, &m_window); });
    help->addAction(icon("signpost-2"), tr("Guided &tour"), this, [this] { Tour::start(m_window); });
    help->addAction(icon("keyboard"), tr("&Keyboard shortcuts"), tr("Ctrl+F1"), this,
                    [this] { showShortcuts(m_window); });
    help->addSeparator();
    help->addAction(tr("&About Sluice"), this, [this] { showAbout(m_window); });
}

void Menus::paintEvent(QPaintEvent* event)
{
    QMenuBar::paintEvent(event);
    if (!m_window.files().hasProject())
        return;
    const QString title = m_window.files().title();
    const QString suffix = " — " + tr("Sluice");
    const QFont strong = uiFont(textSize::body, QFont::Medium);
    const int whole = QFontMetrics(strong).horizontalAdvance(title + suffix);
    QRect room = rect().adjusted((width() - whole) / 2, 0, 0, 0);
    if (room.left() < actionGeometry(help->menuAction()).right() + 16)
        return;
    QPainter painter(this);
    room.adjust(paintText(painter, room, title, strong, colours().text), 0, 0, 0);
    paintText(painter, room, suffix, uiFont(), colours().muted);
}

} // namespace sluice
