#include "views/editors/EntriesEditor.h"

#include "model/configure/Outputs.h"
#include "model/edit/Names.h"
#include "views/editors/SymbolEditor.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Layouts.h"

#include <QToolButton>

namespace sluice {

class EntriesEditor::EntryCard : public Card {
public:
    EntryCard(EntriesEditor& owner, CardList& list)
        : Card(list), m_owner(owner), m_editor(makeItemEditor(owner.m_key, owner.m_context))
    {
        QHBoxLayout* line = row({}, 4);
        QBoxLayout* content = line;
        line->addWidget(makeGrip(), 0, Qt::AlignTop);
        if (owner.m_key.type == Key::Type::Data || m_editor->caption() == Caption::Above) {
            line->setContentsMargins(4, 8, 4, 8);
            line->addWidget(boxed(content = column({}, 6)), 1); // So that Tab comes to the value before the menu.
        } else {
            setFrameShape(NoFrame);
        }
        if (owner.isNamed())
            content->addWidget(makeName(), 2, content == line ? Qt::AlignTop : Qt::Alignment());
        content->addWidget(m_editor, 3);
        line->addWidget(makeMenuButton(), 0, Qt::AlignTop);
        setLayout(line);
        connect(m_editor, &ValueEditor::edited, this, [this](const Value& value, const QString& mergeKey) {
            const bool needsText = value.isNull() && m_owner.m_key.type != Key::Type::Data;
            m_owner.change([&](Entries& entries) { entries[index()].second = needsText ? "" : value; }, mergeKey);
        });
    }

    void refresh() override
    {
        const auto [name, value] = m_owner.m_entries[index()];
        if (m_name != nullptr)
            m_name->setName(name);
        m_editor->setValue(value);
    }

private:
    QWidget* makeName()
    {
        const Key& key = m_owner.m_key;
        if (const auto symbol = symbolDeclaredBy(key)) {
            auto* name = new SymbolName(*symbol, m_owner.m_context);
            name->offerUsages();
            return m_name = name;
        }
        m_name = new NameEdit([this](const std::string& name) {
            return name.empty()                               ? EntriesEditor::tr("It needs a name.")
                   : m_owner.value().members().contains(name) ? EntriesEditor::tr("This name is already in use.")
                                                              : QString();
        });
        m_name->setAccessibleName(EntriesEditor::tr("Name"));
        if (key.meaning != Key::Meaning::None)
            m_name->setSuggestions([this, &key] { return m_owner.m_context.suggestions(key.meaning); });
        connect(m_name, &NameEdit::renamed, this, [this](const std::string& from, const std::string& to) {
            m_owner.change([&](Entries& entries) {
                for (auto& [name, value] : entries)
                    name = name == from ? to : name;
            });
        });
        return m_name;
    }

    EntriesEditor& m_owner;
    ValueEditor* m_editor;
    NameEdit* m_name = nullptr;
};

EntriesEditor::EntriesEditor(const Key& key, const EditContext& context)
    : m_key(key), m_context(context),
      m_cards(new CardList([this](CardList& list) { return new EntryCard(*this, list); }, 6))
{
    setLayout(column({m_cards}));
    connect(m_cards, &CardList::moveRequested, this,
            [this](int from, int to) { change([&](Entries& entries) { entries = withMoved(entries, from, to); }); });
    connect(m_cards, &CardList::removeRequested, this,
            [this](int index) { change([&](Entries& entries) { entries.erase(entries.begin() + index); }); });
}

void EntriesEditor::addEntry()
{
    Value item = blankItem(m_key);
    const std::string name = freshName();
    if (findKey(m_key.members, "name") != nullptr)
        item = item.with("name", name);
    change([&](Entries& entries) { entries.emplace_back(isNamed() ? name : "", item); });
    m_cards->startEditing(m_cards->count() - 1);
}

void EntriesEditor::display()
{
    m_entries.assign(value().members().begin(), value().members().end());
    for (const Value& item : value().items())
        m_entries.emplace_back("", item);
    m_cards->setCount(int(m_entries.size()));
}

std::string EntriesEditor::freshName() const
{
    NameGiver names(value().items());
    for (const auto& [name, item] : value().members())
        names.take(name);
    const auto symbol = symbolDeclaredBy(m_key);
    const bool isField = symbol == Symbol::Type::Field || m_key.meaning == Key::Meaning::Field;
    if (symbol == Symbol::Type::Field || symbol == Symbol::Type::Variable) {
        for (const std::string& name :
             namesInUse(m_context.project(), isField ? Key::Meaning::Field : Key::Meaning::Variable))
            names.take(name);
    }
    return names.take(isField ? "field" : "name", "");
}

void EntriesEditor::change(const std::function<void(Entries&)>& edit, const QString& mergeKey)
{
    Entries entries = m_entries;
    edit(entries);
    Map named;
    List items;
    for (auto& [name, item] : entries) {
        if (isNamed())
            named.append(std::move(name), std::move(item));
        else
            items.push_back(std::move(item));
    }
    setValue(isNamed() ? Value(named) : Value(items));
    commit(value(), mergeKey);
}

} // namespace sluice
