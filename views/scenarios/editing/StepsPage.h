#pragma once

#include "engine/scenario/Scenario.h"
#include "views/scenarios/editing/ScenarioForms.h"

class QScrollArea;
class QToolButton;

namespace sluice {

class CellTable;
class Label;
struct Cell;

/// A scenario's steps: their list, each with its verdict, and the form of the one that is chosen.
class StepsPage : public QWidget {
    Q_OBJECT

public:
    StepsPage(ScenarioForms forms, List steps, int current);

    const List& steps() const { return m_steps; }
    /// Of the steps as they are now; nothing while that is being found out.
    void setResult(std::optional<ScenarioResult> result);

Q_SIGNALS:
    void edited();

private:
    QLayout* makeTools();
    void offerActions(QToolButton* button);
    void change(int current, const std::function<void()>& edit);
    void showStep();
    void showVerdict();
    Cell cellOf(int row, int column) const;
    /// Null if that step has not been played.
    const ScenarioResult::Step* played(int row) const;

    ScenarioForms m_forms;
    List m_steps;
    int m_current;
    std::optional<ScenarioResult> m_result;
    CellTable* m_list;
    QWidget* m_detail;
    QScrollArea* m_form = nullptr;
    Label* m_verdict;
    QToolButton* m_takeActual = nullptr;
    QToolButton* m_up;
    QToolButton* m_down;
    QToolButton* m_remove;
};

} // namespace sluice
