#include "views/editors/rules/ConditionRow.h"

#include "model/base/Text.h"
#include "model/configure/Fields.h"
#include "views/editors/rules/RuleCard.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QInputDialog>

namespace sluice {
namespace {

/// The subjects that are not fields. A field's is its name.
enum class Tested { Nothing, TokenKey, OtherField, UnknownField };

ValuePicker* pickerInSentence(const QString& name)
{
    auto* picker = new ValuePicker(name);
    picker->setSnug();
    return picker;
}

} // namespace

ConditionRow::ConditionRow(RuleCard& card, std::size_t index)
    : m_card(card), m_index(index), m_input(pickerInSentence(tr("Input"))), m_verb(new Label),
      m_subject(pickerInSentence(tr("What to test"))), m_key(new LineEdit),
      m_form(pickerInSentence(tr("Where to read it"))), m_operation(pickerInSentence(tr("Operation"))),
      m_value(new LineEdit)
{
    m_key->setAccessibleName(tr("Key"));
    m_key->setPlaceholderText(tr("any key"));
    m_key->setFixedWidth(120);
    m_key->setSuggestions([this] {
        QStringList names;
        for (const std::string& name : tokenKeys(m_card.editor().context().workflow()))
            names << qs(name);
        return names;
    });
    m_value->setAccessibleName(tr("Value"));
    m_value->setPlaceholderText(tr("value"));
    QToolButton* remove = iconButton("x", tr("Remove this condition"));
    auto* words = new FlowLayout;
    for (QWidget* word : QWidgetList{new Label(index == 0 ? tr("When") : tr("and")), m_input, m_verb, m_subject, m_key,
                                     m_form, m_operation, m_value})
        words->addWidget(word);
    QHBoxLayout* line = row({}, 0);
    line->addLayout(words, 1);
    line->addWidget(remove, 0, Qt::AlignTop);
    setLayout(line);

    using Condition = RoutingCondition;
    connect(m_input, &ValuePicker::chosen, this, [this](const Value& port) {
        change([&](Condition& condition, Project&) { condition.input = int(*port.integer()); });
    });
    connect(m_subject, &ValuePicker::chosen, this, &ConditionRow::chooseSubject);
    connect(m_key, &QLineEdit::textEdited, this, [this](const QString& text) {
        const auto name = text.isEmpty() ? std::nullopt : std::optional(text.toStdString());
        change([&](Condition& condition, Project&) { condition.keyName = name; }, typingKey(m_key));
    });
    connect(m_form, &ValuePicker::chosen, this, [this](const Value& form) {
        change([&](Condition& condition, Project&) { condition.field->form = form.text(); });
    });
    connect(m_operation, &ValuePicker::chosen, this, [this](const Value& isEqual) {
        change([&](Condition& condition, Project&) {
            if (isEqual.isTrue() == (condition.operation == Condition::Operation::Equal))
                return;
            const auto field = condition.field;
            condition = isEqual.isTrue() ? equalityTest(condition.input, field, "") : anyToken(condition.input);
            condition.field = field;
        });
    });
    connect(m_value, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Condition& condition, Project&) { condition.value = text.toStdString(); }, typingKey(m_value));
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_card.change(
            [this](RoutingRule& rule, Project&) { rule.conditions.erase(rule.conditions.begin() + m_index); });
    });
}

void ConditionRow::refresh()
{
    const RoutingCondition& condition = m_card.rule().conditions[m_index];
    const RuleEditor& editor = m_card.editor();
    std::vector<ValuePicker::Choice> inputs{{tr("any input"), ports::anyInput}};
    for (int port = ports::firstInput; port < ports::firstInput + ports::count; ++port) {
        const auto source = editor.wiring().inputs.find(port);
        const QString title = tr("input %1").arg(port);
        inputs.push_back(
            {source == editor.wiring().inputs.end() ? title : tr("%1 (%2)").arg(title, qs(source->second)), port});
    }
    m_input->setChoices(inputs, condition.input);
    refreshSubject(condition);

    const bool isEqual = condition.operation == RoutingCondition::Operation::Equal;
    m_verb->setText(isEqual || condition.field ? tr("brings a token and") : tr("brings"));
    if (!m_key->hasFocus() || m_key->text() != "*")
        m_key->showText(condition.testsAnyKey() ? QString() : qs(*condition.keyName));
    m_key->setVisible(isEqual && !condition.field);
    std::vector<ValuePicker::Choice> forms{{tr("in the record"), ""}};
    for (const std::string& form : editor.forms())
        forms.push_back({tr("in the form of %1").arg(qs(form)), form});
    m_form->setChoices(forms, condition.field ? condition.field->form : "");
    m_form->setVisible(condition.field && m_form->count() > 1);
    m_operation->setChoices({{tr("equals"), true}, {tr("is anything"), false}}, isEqual);
    m_operation->setVisible(isEqual || condition.field);
    m_value->showText(qs(condition.value.value_or("")));
    m_value->setFixedWidth(std::clamp(m_value->fontMetrics().horizontalAdvance(m_value->text()) + 28, 64, 200));
    m_value->setVisible(isEqual);
}

void ConditionRow::refreshSubject(const RoutingCondition& condition)
{
    const auto& fields = m_card.editor().fields();
    std::vector<ValuePicker::Choice> subjects{{tr("any token"), int(Tested::Nothing)}};
    for (const DeclaredField& field : fields)
        subjects.push_back(
            {field.sectionName.empty() ? qs(field.name) : tr("%1 › %2").arg(qs(field.sectionName), qs(field.name)),
             field.name});
    subjects.push_back({tr("its key"), int(Tested::TokenKey)});
    subjects.push_back({tr("another field…"), int(Tested::OtherField)});
    Value current = int(condition.operation == RoutingCondition::Operation::Any ? Tested::Nothing : Tested::TokenKey);
    if (condition.field) {
        const DeclaredField* field = findField(fields, condition.field->sectionId, condition.field->fieldId);
        current = field != nullptr ? Value(field->name) : Value(int(Tested::UnknownField));
        if (field == nullptr)
            subjects.push_back({tr("unknown field %1…").arg(qs(condition.field->fieldId).left(8)), current});
    }
    m_subject->setChoices(subjects, current);
}

void ConditionRow::chooseSubject(const Value& subject)
{
    if (subject.isText()) {
        testField(subject.text());
    } else if (subject == int(Tested::Nothing)) {
        change([](RoutingCondition& condition, Project&) { condition = anyToken(condition.input); });
    } else if (subject == int(Tested::TokenKey)) {
        change([](RoutingCondition& condition, Project&) {
            if (condition.field || condition.operation == RoutingCondition::Operation::Any)
                condition =
                    equalityTest(condition.input, {}, condition.value == "*" ? "" : condition.value.value_or(""));
        });
    } else if (subject == int(Tested::OtherField)) {
        refresh();
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Another field"));
        dialog->setLabelText(tr("Its name. It is added to the project's fields."));
        dialog->setComboBoxEditable(true);
        dialog->setComboBoxItems(QStringList{""} + m_card.editor().context().suggestions(Key::Meaning::Field));
        connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
            if (!name.trimmed().isEmpty())
                testField(name.trimmed().toStdString());
        });
        dialog->open();
    }
}

void ConditionRow::testField(const std::string& name)
{
    change([&](RoutingCondition& condition, Project& project) {
        DomField field = fieldForRules(project, name);
        field.form = condition.field ? condition.field->form : "";
        const bool isEqual = condition.operation == RoutingCondition::Operation::Equal;
        condition = equalityTest(condition.input, field, isEqual ? condition.value.value_or("") : "");
    });
}

void ConditionRow::change(const std::function<void(RoutingCondition&, Project&)>& edit, const QString& mergeKey)
{
    m_card.change([&](RoutingRule& rule, Project& project) { edit(rule.conditions[m_index], project); }, mergeKey);
}

} // namespace sluice
