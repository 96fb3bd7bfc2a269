#pragma once

#include "engine/data/Index.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace sluice {

/// Gives each field name, or each variable name, a slot.
class Names {
public:
    /// `none` if it has no slot.
    Slot find(const std::string& name) const
    {
        const auto found = m_slots.find(name);
        return found == m_slots.end() ? none : found->second;
    }

    Slot intern(const std::string& name)
    {
        const auto [entry, isNew] = m_slots.try_emplace(name, size());
        if (isNew)
            m_entries.push_back({name, false});
        return entry->second;
    }

    /// A slot that no name leads to. A manual task's form travels with the record in one.
    Slot addHidden(std::string label)
    {
        m_entries.push_back({std::move(label), true});
        return size() - 1;
    }

    const std::string& operator[](Slot slot) const { return m_entries[slot].name; }
    bool isHidden(Slot slot) const { return m_entries[slot].isHidden; }
    Slot size() const { return Slot(m_entries.size()); }

private:
    struct Entry {
        std::string name;
        bool isHidden;
    };

    std::vector<Entry> m_entries;
    std::unordered_map<std::string, Slot> m_slots;
};

struct Vocabulary {
    Names fields;
    Names variables;
};

} // namespace sluice
