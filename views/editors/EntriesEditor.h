#pragma once

#include "views/editors/ValueEditor.h"

namespace sluice {

class CardList;

/// A list, or a map from free names, as one card for each entry.
class EntriesEditor : public ValueEditor {
    Q_OBJECT

public:
    EntriesEditor(const Key& key, const EditContext& context);

    /// Adds a blank entry, and puts the caret into it.
    void addEntry();

protected:
    void display() override;

private:
    class EntryCard;
    using Entries = std::vector<Map::Entry>;

    bool isNamed() const { return m_key.count == Key::Count::Named; }
    std::string freshName() const;
    /// Lets `edit` change a copy of the entries, and commits it.
    void change(const std::function<void(Entries&)>& edit, const QString& mergeKey = {});

    const Key& m_key;
    const EditContext& m_context;
    Entries m_entries;
    CardList* m_cards;
};

} // namespace sluice
