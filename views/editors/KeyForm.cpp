#include "views/editors/KeyForm.h"

#include "views/theme/Painting.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QLineEdit>

namespace sluice {
namespace {

bool isShort(const Key* key)
{
    using enum Key::Type;
    return !isCompoundKey(*key) && (key->type == Text || key->type == Integer || key->type == Choice);
}

/// Their labels say it all, or they show their help as a placeholder.
bool needsNoHelp(const Key& key)
{
    return key.name == "name" || key.name == "showInRepository" || key.type == Key::Type::LongText ||
           isCompoundKey(key);
}

int widestLabel(const Keys& keys)
{
    int widest = 0;
    for (const Key& key : keys) {
        if (key.type != Key::Type::Boolean)
            widest = std::max(widest, QFontMetrics(uiFont()).horizontalAdvance(key.label.translated()) + 2);
    }
    return widest;
}

} // namespace

std::vector<std::string_view> editableKeys(const Keys& keys, const std::vector<std::string_view>& except)
{
    std::vector<std::string_view> names;
    for (const Key& key : keys) {
        if (!key.isStructural && std::ranges::count(except, key.name) == 0)
            names.push_back(key.name);
    }
    return names;
}

KeyForm::KeyForm(const Keys& keys, const EditContext& context, Options options)
    : m_keys(keys), m_context(context), m_options(std::move(options))
{
    std::vector<const Key*> shown;
    for (const std::string_view name : m_options.only.empty() ? editableKeys(keys) : m_options.only)
        shown.push_back(findKey(keys, name));
    std::ranges::stable_partition(shown, [](const Key* key) { return !isCompoundKey(*key); });
    const Key* owner = m_options.owner;
    m_isOneLine = owner != nullptr && owner->count == Key::Count::List && shown.size() <= 2 &&
                  std::ranges::all_of(shown, isShort);
    QBoxLayout* all =
        m_isOneLine ? static_cast<QBoxLayout*>(row()) : column({}, m_options.density == Density::Card ? 6 : 10);
    setLayout(all);
    for (const Key* key : shown) {
        m_rows.push_back({key, boxed(column({}, 3))});
        all->addWidget(m_rows.back().slot, m_isOneLine ? 1 : 0, m_isOneLine ? Qt::AlignTop : Qt::Alignment());
    }
}

void KeyForm::display()
{
    const Map values = value().members();
    for (Row& row : m_rows) {
        const bool shown = isShown(*row.key);
        if (shown && row.editor == nullptr)
            build(row);
        if (shown) {
            row.editor->setSiblings(values);
            row.editor->setValue(values[row.key->name]);
            showHelp(row);
        }
        if (shown && row.alternatives != nullptr)
            row.alternatives->setCurrentText(row.key->label.translated());
        if (row.slot->isHidden() == shown || !shown)
            row.slot->setVisible(shown);
    }
}

bool KeyForm::isAlternative(const Key& key) const
{
    return m_options.owner != nullptr && std::ranges::count(m_options.owner->oneOf, key.name) > 0;
}

bool KeyForm::isLongCard() const
{
    constexpr std::size_t mostKeysOfShortCard = 8;
    return m_options.owner != nullptr && m_options.owner->count == Key::Count::List &&
           m_keys.size() > mostKeysOfShortCard;
}

bool KeyForm::isShown(const Key& key) const
{
    const Map& values = value().members();
    if (!isAlternative(key))
        return applies(key, m_keys, values);
    const auto& alternatives = m_options.owner->oneOf;
    const auto given = std::ranges::find_if(alternatives, [&](std::string_view name) { return values.contains(name); });
    return key.name == (given == alternatives.end() ? alternatives.front() : *given);
}

void KeyForm::build(Row& row)
{
    const Key& key = *row.key;
    row.editor = m_options.special ? m_options.special(key) : nullptr;
    if (row.editor == nullptr)
        row.editor = makeEditor(key, m_context, m_options.density, m_options.owner);
    row.editor->setObjectName(QLatin1String(key.name.data(), qsizetype(key.name.size())));
    auto* line = isLongCard() ? row.editor->findChild<QLineEdit*>() : nullptr;
    if (line != nullptr && line->placeholderText().isEmpty())
        line->setPlaceholderText(key.help.translated());
    if (!isCompoundKey(key))
        row.slot->setToolTip(plainToolTip(key.help.translated()));
    connect(row.editor, &ValueEditor::edited, this,
            [this, &key](const Value& value, const QString& mergeKey) { change(key, value, mergeKey); });
    row.slot->layout()->addWidget(captioned(row));
    // In a panel, a section reaches from edge to edge, and has margins of its own.
    if (m_options.density == Density::Panel && !isCompoundKey(key))
        row.slot->layout()->setContentsMargins(panelPadding, 0, panelPadding, 0);
}

QWidget* KeyForm::captioned(Row& row)
{
    const Key& key = *row.key;
    const QString label = key.label.translated();
    if (isAlternative(key)) {
        row.alternatives = new ValuePicker(tr("Kind"));
        std::vector<ValuePicker::Choice> choices;
        choices.reserve(m_options.owner->oneOf.size());
        for (const std::string_view name : m_options.owner->oneOf)
            choices.push_back({findKey(m_keys, name)->label.translated(), name});
        row.alternatives->setChoices(choices, key.name);
        row.alternatives->fitChoices();
        connect(row.alternatives, &ValuePicker::chosen, this,
                [this, &key](const Value& name) { switchAlternative(key, *findKey(m_keys, name.text())); });
        QHBoxLayout* line = sluice::row({}, 6);
        line->addWidget(row.alternatives, 0, Qt::AlignTop);
        line->addWidget(row.editor, 1);
        return boxed(line);
    }
    const bool isInList = m_options.owner != nullptr && m_options.owner->count == Key::Count::List;
    const bool speaksForItself = (m_isOneLine && key.name == "name") || (isInList && key.name == "value");
    if (row.editor->caption() == Caption::Own || speaksForItself)
        return row.editor;
    if (row.editor->caption() == Caption::Above)
        return boxed(column({new Label(label, &Colours::muted), row.editor}, 4));
    return labelled(label, row.editor, m_isOneLine ? 0 : isLongCard() ? widestLabel(m_keys) : isInList ? 52 : 76);
}

void KeyForm::showHelp(Row& row)
{
    const bool differs = m_differing.contains(std::string(row.key->name));
    const bool isInList = m_options.owner != nullptr && m_options.owner->count == Key::Count::List;
    const QString text = differs ? tr("The selected nodes differ here. A change applies to all.")
                         : isInList || needsNoHelp(*row.key) ? QString()
                                                             : row.key->help.translated();
    if (row.help == nullptr && text.isEmpty())
        return;
    if (row.help == nullptr) {
        row.help = hint();
        if (m_options.density == Density::Panel && isCompoundKey(*row.key))
            row.help->setContentsMargins(panelPadding, 0, panelPadding, 0);
        row.slot->layout()->addWidget(row.help);
    }
    row.help->setTone(differs ? &Colours::warning : &Colours::muted);
    showOrHide(row.help, text);
}

void KeyForm::change(const Key& key, const Value& changed, const QString& mergeKey)
{
    // An alternative that is left empty must stay the chosen one.
    const Value kept = changed.isNull() && isAlternative(key) ? Value("") : changed;
    const Value all = kept.isNull() ? value().without(key.name) : value().with(key.name, kept);
    setValue(all);
    commit(all, mergeKey);
    Q_EMIT keyEdited(key, kept, mergeKey);
}

void KeyForm::switchAlternative(const Key& from, const Key& to)
{
    if (&from == &to)
        return;
    const bool keepsText = from.type == to.type && value()[from.name].isText();
    const Value all = value().without(from.name).with(to.name, keepsText ? value()[from.name] : blankItem(to));
    setValue(all);
    commit(all);
    std::ranges::find(m_rows, &to, &Row::key)->alternatives->setFocus();
}

} // namespace sluice
