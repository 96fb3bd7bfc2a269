#pragma once

#include "engine/data/Names.h"
#include "engine/data/SlotMap.h"
#include "model/value/Value.h"

#include <algorithm>

namespace sluice {

/// A record, or a set of variables: values by slot. Copies share what they began with, and each keeps its own changes,
/// which are then just what a Join or a connector has to bring back.
class Store {
public:
    struct Entry {
        Slot slot = none;
        bool isWritten = false;
        Value value;
    };
    using Entries = std::vector<Entry>;

    Store() = default;
    /// `origin` is the map that came in. It keeps the order of the names, and those that have no slot.
    Store(Entries entries, Value origin);

    /// Null if there is no such value.
    const Value* find(Slot slot) const
    {
        const Entry* changed = m_changes.find(slot);
        return changed != nullptr ? &changed->value : findShared(slot);
    }
    /// The same, as if the store had no changes.
    const Value* findShared(Slot slot) const
    {
        if (!m_base)
            return nullptr;
        const Entries& entries = m_base->entries;
        if (slot < entries.size() && entries[slot].slot == slot)
            return &entries[slot].value;
        const auto found = std::ranges::lower_bound(entries, slot, {}, &Entry::slot);
        return found != entries.end() && found->slot == slot ? &found->value : nullptr;
    }

    /// Gives what `restore` needs to take it back.
    std::optional<Entry> put(Slot slot, Value value, bool isWritten);
    /// Takes back the latest `put` that has not been taken back.
    void restore(Slot slot, std::optional<Entry> earlier);

    /// A copy in which nothing counts as written yet. It is made for being copied so many times in its turn.
    Store fork(std::uint64_t copies = 1) const;
    /// In the order in which they were first made. Those that are not `isWritten` were there from the start.
    const Entries& changes() const { return m_changes.entries(); }
    /// What it began with, which its copies share; null for nothing.
    const Entries* base() const { return m_base ? &m_base->entries : nullptr; }
    bool wasWritten(Slot slot) const
    {
        const Entry* entry = m_changes.find(slot);
        return entry != nullptr && entry->isWritten;
    }

    const Value& origin() const;
    Map toMap(const Names& names) const;

    void clear()
    {
        m_base.reset();
        m_changes.clear();
    }

private:
    struct Base {
        Entries entries;
        Value origin;
    };

    Entries flattened() const;

    std::shared_ptr<const Base> m_base;
    SlotMap<Entry> m_changes;
};

} // namespace sluice
