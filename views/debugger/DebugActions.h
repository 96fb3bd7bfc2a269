#pragma once

#include "views/debugger/Debugger.h"

class QAction;
class QMenu;

namespace sluice {

class MainWindow;
class Navigator;
class ScenarioPicker;

/// The debugger's commands, in the Debug menu, the toolbar and the canvas's menu.
class DebugActions : public QObject {
    Q_OBJECT

public:
    DebugActions(MainWindow& window, Debugger& debugger, Navigator& navigator);

    QAction* go = nullptr;
    QAction* pause = nullptr;
    QAction* stop = nullptr;
    QAction* stepOver = nullptr;
    QAction* stepInto = nullptr;
    QAction* stepOut = nullptr;
    QAction* stepForward = nullptr;
    QAction* stepBack = nullptr;
    QAction* runBackwards = nullptr;
    QAction* runToEnd = nullptr;
    QAction* breakOnChange = nullptr;
    QAction* save = nullptr;

private:
    using Condition = std::function<bool()>;

    QAction* add(const QString& text, const QKeySequence& keys, const Condition& isUsable,
                 const std::function<void()>& act);
    void addRunning();
    void addBreakpoints();
    void addInputs();
    void fillToolBar();
    void fillCanvasMenu(QMenu* menu);
    void update();

    void goOn();
    void step(Debugger::Step step);
    void runToSelection();
    /// For the node or flow that is selected, whether it is set or not.
    std::optional<Breakpoint> selectedBreakpoint() const;
    const CompiledNode* selectedNode() const;
    bool canGoOn() const;

    MainWindow& m_window;
    Debugger& m_debugger;
    Navigator& m_navigator;
    ScenarioPicker* m_picker;
    QMenu* m_menu;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    /// Those that act on the selection.
    QList<QAction*> m_onSelection;
    /// The toolbar's places for what is of use only while debugging, each with its command.
    std::vector<std::pair<QAction*, QAction*>> m_whileActive;
};

} // namespace sluice
