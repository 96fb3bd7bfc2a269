#include "views/editors/ValueEditor.h"

#include "model/configure/Fields.h"
#include "views/editors/CalleeEditors.h"
#include "views/editors/CompoundEditor.h"
#include "views/editors/DataEditor.h"
#include "views/editors/KeyForm.h"
#include "views/editors/PlainEditors.h"
#include "views/editors/SymbolEditor.h"

namespace sluice {
namespace {

ValueEditor* makeSingle(const Key& key, const EditContext& context)
{
    switch (key.type) {
    case Key::Type::Boolean:
        return new BooleanEditor(key);
    case Key::Type::Choice:
        return new ChoiceEditor(key);
    case Key::Type::LongText:
        return new LongTextEditor(key);
    case Key::Type::Expression:
    case Key::Type::Template:
        return new SourceEditor(key, context);
    case Key::Type::Object:
        return new KeyForm(key.members, context, {.density = Density::Card, .owner = &key});
    case Key::Type::Data:
        return new DataEditor(context);
    case Key::Type::Text:
    case Key::Type::Integer:
    case Key::Type::Number:
        break;
    }
    if (key.meaning == Key::Meaning::Workflow)
        return new CalleeEditor(key, context);
    if (key.meaning == Key::Meaning::Module)
        return new ModuleEditor(key, context);
    return new LineEditor(key, context);
}

} // namespace

ValueEditor::~ValueEditor()
{
    // QWidget's destructor takes the focus away, and a field would report that to an editor that is half gone.
    if (!isAncestorOf(focusWidget()))
        return;
    for (QWidget* widget = focusWidget(); widget != this; widget = widget->parentWidget())
        widget->blockSignals(true);
}

void ValueEditor::setValue(const Value& value)
{
    m_value = value;
    display();
}

void ValueEditor::setSiblings(const Map& /*values*/) {}

void ValueEditor::commit(const Value& value, const QString& mergeKey)
{
    m_value = value;
    // A copy, since a receiver may set this editor's value again.
    Q_EMIT edited(Value(m_value), mergeKey);
}

ValueEditor* makeEditor(const Key& key, const EditContext& context, Density density, const Key* owner)
{
    if (isCompoundKey(key))
        return new CompoundEditor(key, context, density);
    if (const auto symbol = owner != nullptr && key.name == "name" ? symbolDeclaredBy(*owner) : std::nullopt)
        return new SymbolEditor(*symbol, context);
    return makeSingle(key, context);
}

ValueEditor* makeItemEditor(const Key& key, const EditContext& context)
{
    return makeSingle(key, context);
}

bool isCompoundKey(const Key& key)
{
    return key.count != Key::Count::One || key.type == Key::Type::Object;
}

Value blankItem(const Key& key)
{
    switch (key.type) {
    case Key::Type::Choice:
        return key.choices.front().value;
    case Key::Type::Integer:
    case Key::Type::Number:
        return 1;
    case Key::Type::Boolean:
        return false;
    case Key::Type::Object: {
        Map members;
        for (const Key& member : key.members) {
            if (member.name == "id")
                members.set(member.name, newGuid());
            else if (member.isRequired || (!key.oneOf.empty() && key.oneOf.front() == member.name))
                members.set(member.name, blankItem(member));
        }
        return members;
    }
    default:
        return "";
    }
}

} // namespace sluice
