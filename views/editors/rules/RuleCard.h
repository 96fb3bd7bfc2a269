#pragma once

#include "views/editors/ChipsEditor.h"
#include "views/editors/rules/RuleEditor.h"
#include "views/widgets/CardList.h"

class QVBoxLayout;

namespace sluice {

class Badge;
class ConditionRow;
class Switch;

/// One routing rule: "When …, and …, send to …".
class RuleCard : public Card {
    Q_OBJECT

public:
    RuleCard(RuleEditor& editor, CardList& list, Density density);

    void refresh() override;
    RuleEditor& editor() const { return m_editor; }
    const RoutingRule& rule() const { return m_editor.rules().rules[index()]; }
    void change(const std::function<void(RoutingRule&, Project&)>& edit, const QString& mergeKey = {});

protected:
    void extendMenu(QMenu& menu) override;

private:
    QWidget* makeOutputs();
    void addCondition();

    RuleEditor& m_editor;
    Badge* m_number;
    LineEdit* m_description;
    Switch* m_tags;
    QVBoxLayout* m_conditions;
    std::vector<ConditionRow*> m_rows;
    Label* m_always;
    FlowLayout* m_outputFlow;
    ChipRun m_outputs;
    Label* m_everyOutput;
};

} // namespace sluice
