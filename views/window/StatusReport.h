#pragma once

#include <QObject>

namespace sluice {

class MainWindow;
class StatusItem;

/// Keeps a window's title and status bar true: what is saved, what is wrong, what is selected.
class StatusReport : public QObject {
    Q_OBJECT

public:
    explicit StatusReport(MainWindow& window);

    /// Leaves out what matters only for drawing, so that the debugger's items have room.
    void setBrief(bool isBrief);

private:
    void showFile();
    void showProblems();
    void showSelection();

    MainWindow& m_window;
    StatusItem* m_saved;
    StatusItem* m_problems;
    StatusItem* m_version;
    StatusItem* m_snap;
    StatusItem* m_selection;
    StatusItem* m_verdict;
    bool m_isBrief = false;
};

} // namespace sluice
