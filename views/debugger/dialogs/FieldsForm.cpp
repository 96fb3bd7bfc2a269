#include "views/debugger/dialogs/FieldsForm.h"

#include "model/base/Text.h"
#include "model/usage/Demands.h"
#include "model/value/Conversion.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Segments.h"

namespace sluice {

FieldsForm::FieldsForm(const Project& project) : m_types(project), m_tested(testedValues(project)), m_rows(column())
{
    QVBoxLayout* all = column({}, 4);
    all->addLayout(m_rows);
    setLayout(all);
}

void FieldsForm::addField(const std::string& name, bool isOptional, const Value& value)
{
    const auto type = m_types.of(name);
    QWidget* control = nullptr;
    std::function<QString()> text;
    const List& tested = m_tested[name];
    const bool isTestedAsBoolean = !tested.empty() && std::ranges::all_of(tested, &Value::isBoolean);
    if (type ? type == Value::Type::Boolean : isTestedAsBoolean) {
        auto* choice = new Segments({tr("Yes"), tr("No")});
        if (value.isBoolean())
            choice->buttons().button(value.isTrue() ? 0 : 1)->setChecked(true);
        text = [choice] { return QStringList{"true", "false"}.value(choice->buttons().checkedId()); };
        control = boxed(row({choice, nullptr}));
    } else {
        auto* field = new LineEdit;
        field->setText(typedTextOf(value, type));
        QString wanted = type ? describeType(*type).translated() : tr("a number, true, false or a text");
        if (!tested.empty()) {
            QStringList choices;
            for (const Value& choice : tested)
                choices << typedTextOf(choice, type);
            field->setSuggestions([choices] { return choices; });
            wanted = tr("such as %1").arg(choices.join(", "));
        }
        field->setPlaceholderText(isOptional ? tr("%1, if any").arg(wanted) : wanted);
        field->selectAll(); // Typing replaces an earlier answer.
        text = [field] { return field->text(); };
        control = field;
    }
    control->setAccessibleName(qs(name));
    m_rows->addWidget(labelled(qs(name), control, 112));
    m_entries.push_back({[name] { return name; }, text, isOptional});
}

QWidget* FieldsForm::addFreeField()
{
    auto* name = new QLineEdit;
    auto* value = new QLineEdit;
    for (const auto& [field, label] : {std::pair(name, tr("Field")), std::pair(value, tr("Value"))}) {
        field->setPlaceholderText(label);
        field->setAccessibleName(label);
    }
    name->setFixedWidth(112);
    m_rows->addWidget(boxed(row({name, value})));
    m_entries.push_back(
        {[name] { return name->text().trimmed().toStdString(); }, [value] { return value->text(); }, true});
    return name;
}

void FieldsForm::offerMore()
{
    addFreeField();
    QToolButton* more = linkButton(tr("Field"), "plus");
    more->setAccessibleName(tr("Add a field"));
    static_cast<QVBoxLayout*>(layout())->addLayout(row({more, nullptr}));
    connect(more, &QToolButton::clicked, this, [this] { addFreeField()->setFocus(); });
}

Map FieldsForm::values() const
{
    Map values;
    for (const Entry& entry : m_entries) {
        const std::string name = entry.name();
        const Value value = valueOfTyped(entry.text(), name, m_types.of(name));
        if (name.empty() && !value.isNull())
            throw Error(Message::tr("The value %1 needs the name of a field.").arg(describeValue(value)));
        if (!value.isNull())
            values.set(name, value);
        else if (!entry.isOptional)
            throw Error(Message::tr("“%1” needs an answer.").arg(name));
    }
    return values;
}

} // namespace sluice
