#pragma once

#include "model/rules/RoutingRules.h"

#include <QWidget>

#include <functional>

namespace sluice {

class Label;
class LineEdit;
class ValuePicker;
class RuleCard;
struct Project;

/// One condition of a rule: "When input 1 brings a token whose status equals OK".
class ConditionRow : public QWidget {
    Q_OBJECT

public:
    ConditionRow(RuleCard& card, std::size_t index);

    void refresh();

private:
    void change(const std::function<void(RoutingCondition&, Project&)>& edit, const QString& mergeKey = {});
    void refreshSubject(const RoutingCondition& condition);
    void chooseSubject(const Value& subject);
    void testField(const std::string& name);

    RuleCard& m_card;
    std::size_t m_index;
    ValuePicker* m_input;
    Label* m_verb;
    ValuePicker* m_subject;
    LineEdit* m_key;
    ValuePicker* m_form;
    ValuePicker* m_operation;
    LineEdit* m_value;
};

} // namespace sluice
