#pragma once

#include "views/debugger/cells/Cell.h"
#include "views/scenarios/ScenarioRunner.h"

#include <QAction>
#include <QTimer>
#include <QWidget>

namespace sluice {

class CellTable;
class Label;
class MainWindow;
class Overlay;
class StatusItem;

/// The project's scenarios with their results, expected beside actual, and what none of them takes.
/// They are played again after each edit; those that take long, only while it is in view or coverage is shown.
class ScenariosPanel : public QWidget {
    Q_OBJECT

public:
    /// Puts itself into the window's bottom dock, and its commands into `menu`.
    ScenariosPanel(MainWindow& window, QMenu& menu);

    const ScenarioRunner& runner() const { return m_runner; }
    const Overlay& overlay() const { return *m_overlay; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        std::array<Cell, 3> cells;
        std::optional<std::size_t> scenario;
        /// How many steps have been played when it is opened.
        std::size_t steps = 0;
        std::optional<Coverage::Gap> gap;
    };

    void addActions(QMenu& menu);
    void bringUp();
    bool isWatched() const { return isVisible() || m_coverage->isChecked(); }
    void keepCurrent();
    void showFailures();
    void refresh();
    void addScenarioRows(std::size_t index);
    void addMismatchRows(std::size_t index, std::size_t step, const Expectation& unmet);
    void showCoverage();
    void updateActions();
    const Row* currentRow() const;
    void openCurrent();
    void editCurrent(const QString& text, const std::function<void(List&, std::size_t)>& change);

    MainWindow& m_window;
    ScenarioRunner m_runner;
    Overlay* m_overlay;
    CellTable* m_table;
    Label* m_summary;
    StatusItem* m_status;
    /// Ends a run that nobody watches.
    QTimer m_patience;
    bool m_takesLong = false;
    QAction* m_runAll = nullptr;
    QAction* m_coverage = nullptr;
    QAction* m_new = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_open = nullptr;
    QAction* m_accept = nullptr;
    QAction* m_delete = nullptr;
    std::vector<Row> m_rows;
};

} // namespace sluice
