#include "views/editors/DataEditor.h"

#include "model/value/Conversion.h"
#include "views/editors/EntriesEditor.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QApplication>

namespace sluice {
namespace {

struct DataType {
    Value::Type type;
    Message label;
    Key key; ///< Its fallback is the type's empty value.
};

const std::vector<DataType>& dataTypes()
{
    const auto key = [](Key::Type type) { return Key("value", type, Message::tr("Value")); };
    static const std::vector<DataType> types{
        {Value::Type::Text, Message::tr("Text"), key(Key::Type::Text)},
        {Value::Type::Number, Message::tr("Number"), key(Key::Type::Number).defaultsTo(0)},
        {Value::Type::Boolean, Message::tr("True or false"), key(Key::Type::Boolean)},
        {Value::Type::List, Message::tr("List"), key(Key::Type::Data).list()},
        {Value::Type::Map, Message::tr("Map"), key(Key::Type::Data).named()},
        {Value::Type::Null, Message::tr("Null"), key(Key::Type::Data)},
    };
    return types;
}

const DataType& dataType(Value::Type type)
{
    return *std::ranges::find(dataTypes(), type == Value::Type::Date ? Value::Type::Text : type, &DataType::type);
}

} // namespace

DataEditor::DataEditor(const EditContext& context)
    : m_context(context), m_type(new ValuePicker(tr("Type"))), m_add(linkButton(tr("Add"), "plus")), m_line(row({}, 6))
{
    m_type->fitChoices();
    m_line->addWidget(m_type, 0, Qt::AlignTop);
    m_line->addStretch();
    m_line->addWidget(m_add);
    QVBoxLayout* all = column({}, 6);
    all->addLayout(m_line);
    setLayout(all);
    connect(m_type, &ValuePicker::chosen, this, [this](const Value& number) {
        const DataType& type = dataType(Value::Type(*number.integer()));
        m_isTypeChosen = true;
        const Value converted = convert(value(), type.type).value_or(Value());
        setValue(converted.type() == type.type ? converted : type.key.fallback);
        commit(value());
    });
    connect(m_add, &QToolButton::clicked, this,
            [this] { static_cast<EntriesEditor*>(editorFor(value().type()))->addEntry(); });
}

void DataEditor::display()
{
    const Value::Type type = dataType(value().type()).type;
    std::vector<ValuePicker::Choice> choices;
    for (const DataType& choice : dataTypes())
        choices.push_back({choice.label.translated(), int(choice.type)});
    m_type->setChoices(choices, int(type));
    m_add->setVisible(value().isList() || value().isMap());
    if (!value().isNull())
        editorFor(type)->setValue(value());
    for (const auto& [itsType, editor] : m_editors)
        editor->setVisible(itsType == type);
}

void DataEditor::settleType()
{
    const Value plain = value().isText() && !value().text().empty() ? plainValue(value().text()) : value();
    if (std::exchange(m_isUntyped, false) && plain.type() != value().type()) {
        const bool hasKeyboard = editorFor(Value::Type::Text)->isAncestorOf(QApplication::focusWidget());
        setValue(plain);
        if (hasKeyboard)
            editorFor(plain.type())->setFocus();
        commit(plain);
    }
}

ValueEditor* DataEditor::editorFor(Value::Type type)
{
    ValueEditor*& editor = m_editors[type];
    if (editor != nullptr)
        return editor;
    const Key& key = dataType(type).key;
    if (key.count == Key::Count::One)
        m_line->insertWidget(1, editor = makeItemEditor(key, m_context), 1);
    else
        layout()->addWidget(editor = new EntriesEditor(key, m_context));
    if (type == Value::Type::Text)
        connect(editor->findChild<QLineEdit*>(), &QLineEdit::editingFinished, this, &DataEditor::settleType);
    connect(editor, &ValueEditor::edited, this, [this, &key](const Value& value, const QString& mergeKey) {
        m_isUntyped = m_isUntyped || (this->value() == "" && !m_isTypeChosen);
        commit(value.isNull() ? key.fallback : value, mergeKey);
    });
    return editor;
}

} // namespace sluice
