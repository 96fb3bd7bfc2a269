#pragma once

#include "views/document/Document.h"
#include "views/repository/RepositoryEntry.h"

#include <QMainWindow>

class QStackedWidget;
class QVBoxLayout;

namespace sluice {

struct Finding;
class CanvasActions;
class CanvasView;
class Checker;
class DebugMode;
class Debugger;
class Dock;
class FileKeeper;
class Menus;
class NoticeBar;
class Palette;
class ProblemsList;
class PropertyPanel;
class Repository;
class RunMode;
class StatusBar;
class ToolBar;
class WindowLayout;
class WorkflowTabs;

/// One project's window. It only puts the parts together; each has its job in a file of its own.
/// A feature with parts in several places, such as a debugger, is made in the constructor and adds them through these.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Place { Canvas, Palette, Repository, Properties, Problems };

    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    Document& document() { return m_document; }
    FileKeeper& files() { return *m_files; }
    Checker& checker() { return *m_checker; }
    Debugger& debugger();
    WorkflowTabs& tabs() { return *m_tabs; }
    CanvasActions& canvasActions() { return *m_canvasActions; }
    Repository& repository() { return *m_repository; }
    NoticeBar& notices() { return *m_notices; }
    Menus& menus() { return *m_menus; }
    ToolBar& toolBar() { return *m_toolBar; }
    StatusBar& status() { return *m_status; }
    Dock& paletteDock() { return *m_paletteDock; }
    Dock& rightDock() { return *m_rightDock; }
    Dock& bottomDock() { return *m_bottomDock; }

    /// Adds a dock under those on the left. `name` identifies it in the saved layout.
    Dock& addLeftDock(const QString& name, const QString& title, QWidget* page);
    /// Adds a strip between the canvas and the bottom dock.
    void addStrip(QWidget* strip);
    /// Adds one above the tabs.
    void addHeadStrip(QWidget* strip);

    /// Brings it into view, and gives it the keyboard.
    void goTo(Place place);
    void showProblems();
    void find();
    void addWorkflow();
    /// Asks about running processes and unsaved changes first.
    void closeProject();

Q_SIGNALS:
    /// A repository entry that no canvas shows was opened: a profile, a section, a team, a connection or a scenario.
    void entryOpened(const sluice::RepositoryEntry& entry);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void buildDocks();
    void connectParts();
    void adopt(CanvasView* canvas);
    bool confirmClosing();
    void showProject();
    void showFindings();
    void showCause(const Finding& finding);
    void openEntry(const RepositoryEntry& entry);
    void openFromLibrary(const std::string& workflow);

    Document m_document;
    NoticeBar* m_notices;
    std::unique_ptr<FileKeeper> m_files;
    Checker* m_checker;
    CanvasActions* m_canvasActions;
    WorkflowTabs* m_tabs;
    StatusBar* m_status;
    Menus* m_menus;
    ToolBar* m_toolBar;
    Palette* m_palette;
    Repository* m_repository;
    ProblemsList* m_problems;
    QStackedWidget* m_pages = nullptr;
    QVBoxLayout* m_workArea = nullptr;
    Dock* m_paletteDock = nullptr;
    Dock* m_repositoryDock = nullptr;
    Dock* m_rightDock = nullptr;
    Dock* m_bottomDock = nullptr;
    PropertyPanel* m_properties = nullptr;
    DebugMode* m_debugMode = nullptr;
    RunMode* m_runMode = nullptr;
    std::unique_ptr<WindowLayout> m_layout;
};

} // namespace sluice
