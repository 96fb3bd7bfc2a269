#pragma once

#include "views/debugger/Debugger.h"

namespace sluice {

class DebugActions;
class Dock;
class MainWindow;
class StatusItem;

/// Puts the debugger's parts into a window, and rearranges the window while a run is being debugged.
class DebugMode : public QObject {
    Q_OBJECT

public:
    explicit DebugMode(MainWindow& window);

    Debugger& debugger() { return m_debugger; }
    /// Shows the debugger's panels if there is a run, and else puts them away.
    void arrange();

private:
    void addLeftDocks(const DebugActions& actions);
    void addBottomDocks(const DebugActions& actions);
    /// Side by side in a dock of their own, or else as further tabs of the bottom dock.
    void placeTraceAndConsole(bool areApart);
    void showStatus();
    void showNotice(const QString& text);

    MainWindow& m_window;
    Debugger m_debugger;
    QWidget* m_inspector;
    QWidget* m_tokens;
    QWidget* m_trace;
    QWidget* m_console;
    QWidget* m_narrowSave = nullptr;
    bool m_isTraceApart = true;
    QWidget* m_timeline = nullptr;
    Dock* m_breakpointsDock = nullptr;
    Dock* m_watchesDock = nullptr;
    Dock* m_traceDock = nullptr;
    StatusItem* m_state;
    StatusItem* m_inFlight;
    StatusItem* m_mocked;
    StatusItem* m_clock;
    StatusItem* m_seed;
    int m_tokenCount = 0;

    /// How the window was before the run.
    struct Modelling {
        QByteArray docks;
        bool isBottomFolded = false;
        QWidget* bottomPage = nullptr;
    };
    std::optional<Modelling> m_modelling;
};

} // namespace sluice
