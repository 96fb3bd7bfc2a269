#include "views/scenarios/editing/SmallEditors.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/debugger/Wording.h"
#include "views/widgets/Layouts.h"

#include <QCheckBox>

namespace sluice {
namespace {

constexpr auto faultLabelName = "typing fault";

class OneLineEditor : public ValueEditor {
public:
    using Read = std::function<Value(const QString&)>;
    using Spell = std::function<QString(const Value&)>;

    OneLineEditor(const QString& name, const QString& placeholder, const Read& read, Spell spell)
        : line(new LineEdit), m_spell(std::move(spell))
    {
        Label* fault = hint({}, &Colours::error);
        fault->setObjectName(faultLabelName);
        setLayout(column({line, fault}, 2));
        setFocusProxy(line);
        fault->hide();
        line->setAccessibleName(name);
        line->setPlaceholderText(placeholder);
        line->setMaxLength(INT_MAX);
        connect(line, &QLineEdit::textEdited, this, [this, read, fault](const QString& text) {
            try {
                commit(read(text));
                showOrHide(fault, {});
            } catch (const Error& error) {
                showOrHide(fault, error.message().translated());
            }
        });
    }

    LineEdit* const line;

protected:
    void display() override
    {
        line->setText(m_spell(value()));
        line->setCursorPosition(0);
    }

private:
    Spell m_spell;
};

class FlagEditor : public ValueEditor {
public:
    explicit FlagEditor(const QString& name) : m_box(new QCheckBox)
    {
        setLayout(row({m_box, nullptr}));
        setFocusProxy(m_box);
        m_box->setAccessibleName(name);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { commit(isOn ? Value(true) : Value()); });
    }

protected:
    void display() override { m_box->setChecked(value().isTrue()); }

private:
    QCheckBox* m_box;
};

class PickEditor : public ValueEditor {
public:
    PickEditor(const QString& name, std::vector<ValuePicker::Choice> choices)
        : m_picker(new ValuePicker(name)), m_choices(std::move(choices))
    {
        setLayout(column({m_picker}));
        setFocusProxy(m_picker);
        m_picker->setPlaceholderText(m_choices.empty() ? ValueEditor::tr("There is none") : ValueEditor::tr("Choose…"));
        m_picker->installEventFilter(this);
        connect(m_picker, &ValuePicker::chosen, this, [this](const Value& choice) { commit(choice); });
    }

protected:
    void display() override
    {
        // A scenario may leave out the workflow before a node's id.
        auto meant = std::ranges::find(m_choices, value(), &ValuePicker::Choice::value);
        if (meant == m_choices.end() && value().isText())
            meant = std::ranges::find_if(m_choices, [this](const ValuePicker::Choice& choice) {
                return choice.value.text().ends_with('/' + value().text());
            });
        // The nodes of a large project are listed only in the box that is being used.
        constexpr std::size_t mostListedUnasked = 200;
        std::vector<ValuePicker::Choice> listed;
        if (m_choices.size() <= mostListedUnasked || m_picker->hasFocus())
            listed = m_choices;
        else if (meant != m_choices.end())
            listed = {*meant};
        m_picker->setChoices(std::move(listed), meant != m_choices.end() ? meant->value : value());
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn && std::size_t(m_picker->count()) < m_choices.size())
            display();
        return false;
    }

private:
    ValuePicker* m_picker;
    std::vector<ValuePicker::Choice> m_choices;
};

class ReshapedEditor : public ValueEditor {
public:
    ReshapedEditor(ValueEditor* inner, Reshape toShown, const Reshape& toKept)
        : m_inner(inner), m_toShown(std::move(toShown))
    {
        setLayout(column({inner}));
        setFocusProxy(inner);
        connect(inner, &ValueEditor::edited, this, [this, toKept](const Value& shown) { commit(toKept(shown)); });
    }

protected:
    void display() override { m_inner->setValue(m_toShown(value())); }

private:
    ValueEditor* m_inner;
    Reshape m_toShown;
};

} // namespace

ValueEditor* typedEditor(const QString& name, const QString& placeholder, std::optional<Value::Type> type)
{
    return new OneLineEditor(
        name, placeholder, [name, type](const QString& text) { return valueOfTyped(text, name.toStdString(), type); },
        [type](const Value& value) { return typedTextOf(value, type); });
}

ValueEditor* textEditor(const QString& name, const QString& placeholder, const QStringList& suggestions)
{
    auto* editor = new OneLineEditor(
        name, placeholder,
        [](const QString& text) { return text.trimmed().isEmpty() ? Value() : text.trimmed().toStdString(); },
        [](const Value& value) { return qs(toText(value)); });
    if (!suggestions.empty())
        editor->line->setSuggestions([suggestions] { return suggestions; });
    return editor;
}

ValueEditor* wordsEditor(const QString& name)
{
    return new OneLineEditor(name, ValueEditor::tr("separated by commas"), groupsOfTyped, [](const Value& value) {
        QStringList words;
        for (const Value& word : value.isList() ? value.items() : List{value})
            words << qs(toText(word));
        return words.join(", ");
    });
}

ValueEditor* flagEditor(const QString& name)
{
    return new FlagEditor(name);
}

ValueEditor* pickEditor(const QString& name, std::vector<ValuePicker::Choice> choices)
{
    return new PickEditor(name, std::move(choices));
}

ValueEditor* reshaped(ValueEditor* inner, Reshape toShown, const Reshape& toKept)
{
    return new ReshapedEditor(inner, std::move(toShown), toKept);
}

void throwTypingFault(const QWidget& editors)
{
    for (const Label* fault : editors.findChildren<Label*>(faultLabelName)) {
        if (!fault->isHidden())
            throw Error(Message::verbatim(fault->text().toStdString()));
    }
}

} // namespace sluice
