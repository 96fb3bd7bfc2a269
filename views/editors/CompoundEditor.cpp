#include "views/editors/CompoundEditor.h"

#include "views/editors/ChipsEditor.h"
#include "views/editors/EntriesEditor.h"
#include "views/editors/Section.h"
#include "views/editors/TableEditor.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Switch.h"

#include <QToolButton>

namespace sluice {
namespace {

bool holdsWords(const Key& key)
{
    return key.count == Key::Count::List && key.type == Key::Type::Text && key.meaning != Key::Meaning::File;
}

bool holdsTableRows(const Key& key)
{
    return key.count == Key::Count::List && key.type == Key::Type::Data;
}

bool mayBeAbsent(const Key& key)
{
    const auto hasDefault = [](const Key& member) { return member.fallback.isNumber(); };
    const bool isOnlyDefaults = key.count == Key::Count::One && std::ranges::all_of(key.members, hasDefault);
    return key.fallback.isNull() && !key.isRequired && !isOnlyDefaults;
}

} // namespace

CompoundEditor::CompoundEditor(const Key& key, const EditContext& context, Density density)
    : m_key(key), m_context(context),
      m_section(new Section((density == Density::Page ? key.help : key.label).translated(), density))
{
    setLayout(column({m_section}));
    if (density == Density::Panel)
        m_section->body().addWidget(hint(key.help.translated()));
    else if (density == Density::Card)
        setToolTip(plainToolTip(key.help.translated()));
    if (key.count != Key::Count::One && !holdsWords(key) && !holdsTableRows(key)) {
        m_add = m_section->addLink(tr("Add"));
        m_add->setAccessibleName(tr("Add to %1").arg(key.label.translated()));
        connect(m_add, &QToolButton::clicked, this, [this] { static_cast<EntriesEditor&>(content()).addEntry(); });
    }
    if (mayBeAbsent(key)) {
        m_presence = new Switch;
        m_presence->setAccessibleName(key.label.translated());
        m_section->addToHeader(m_presence);
        connect(m_presence, &Switch::clicked, this, [this](bool isOn) {
            const Value fresh = m_key.count == Key::Count::One ? blankItem(m_key) : List();
            setValue(isOn ? fresh : Value());
            commit(value());
        });
    }
}

void CompoundEditor::display()
{
    const bool isPresent = m_presence == nullptr || !value().isNull();
    if (m_presence != nullptr)
        m_presence->setChecked(isPresent);
    if (m_add != nullptr)
        m_add->setVisible(isPresent);
    if (isPresent)
        content().setValue(value());
    if (m_content != nullptr)
        m_content->setVisible(isPresent);
}

ValueEditor& CompoundEditor::content()
{
    if (m_content != nullptr)
        return *m_content;
    if (m_key.count == Key::Count::One)
        m_content = makeItemEditor(m_key, m_context);
    else if (holdsWords(m_key))
        m_content = new ChipsEditor(m_key, m_context);
    else if (holdsTableRows(m_key))
        m_content = new TableEditor;
    else
        m_content = new EntriesEditor(m_key, m_context);
    m_section->body().addWidget(m_content);
    connect(m_content, &ValueEditor::edited, this, &CompoundEditor::commit);
    return *m_content;
}

} // namespace sluice
