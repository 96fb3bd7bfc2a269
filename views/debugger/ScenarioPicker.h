#pragma once

#include "views/debugger/Debugger.h"

#include <QToolButton>

namespace sluice {

/// Says what Debug starts from: one of the project's scenarios, or records that were typed or loaded.
class ScenarioPicker : public QToolButton {
    Q_OBJECT

public:
    explicit ScenarioPicker(Debugger& debugger);

    /// Null if the open workflow has nothing to start from yet.
    Value scenario() const;
    /// Hands the scenario over, after asking for records if there is none.
    void withScenario(const std::function<void(const Value&)>& use);
    /// Asks for records, and runs them. With `browses`, it begins by asking for a file.
    void startFromRecords(bool browses);
    /// From now on it shows this one, until another workflow is opened.
    void choose(const Value& scenario);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {120, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void askForRecords(bool browses, const std::function<void(const Value&)>& use);
    void fillMenu();
    void showChoice();

    Debugger& m_debugger;
    Value m_chosen;
    /// The records last typed or loaded, as a scenario without a name, by workflow.
    std::map<std::string, Value> m_typed;
};

} // namespace sluice
