#pragma once

#include "views/runs/RunDialog.h"

class QMenu;

namespace sluice {

class MainWindow;
class QueueManager;
class ResultsPanel;

/// Puts live runs into a window: the Run button, the results and the Queue manager.
class RunMode : public QObject {
    Q_OBJECT

public:
    RunMode(MainWindow& window, QMenu& menu);

    /// Asks, if processes are running, whether closing the project may stop them.
    bool confirmClosing();

private:
    void addActions(QMenu& menu);
    void updateActions();
    /// Finds out what would run, and has that allowed.
    void prepare(const RunDialog::Order& order, const StepDialog::Verdict& verdict);
    void saveFirst(const RunDialog::Order& order, const StepDialog::Verdict& verdict);
    void showPage(QWidget* page);

    MainWindow& m_window;
    QueueManager* m_queue;
    ResultsPanel* m_results;
    QAction* m_run = nullptr;
    QAction* m_stop = nullptr;
    /// That of the project which the results belong to.
    QString m_path;
    bool m_isPreparing = false;
};

} // namespace sluice
