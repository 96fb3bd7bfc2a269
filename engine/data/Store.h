#pragma once

#include "engine/data/Names.h"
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
        if (const Entry* changed = findIn(m_changes, slot))
            return &changed->value;
        const Entry* entry = m_base ? findIn(m_base->entries, slot) : nullptr;
        return entry != nullptr ? &entry->value : nullptr;
    }

    /// Gives what `restore` needs to take it back.
    std::optional<Entry> put(Slot slot, Value value, bool isWritten);
    void restore(Slot slot, std::optional<Entry> earlier);

    /// A copy in which nothing counts as written yet.
    Store fork() const;
    /// By slot. Those that are not `isWritten` were there from the start.
    const Entries& changes() const { return m_changes; }
    bool wasWritten(Slot slot) const;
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

    static const Entry* findIn(const Entries& entries, Slot slot)
    {
        if (slot < entries.size() && entries[slot].slot == slot)
            return &entries[slot];
        const auto found = std::ranges::lower_bound(entries, slot, {}, &Entry::slot);
        return found != entries.end() && found->slot == slot ? &*found : nullptr;
    }

    Entries flattened() const;

    std::shared_ptr<const Base> m_base;
    Entries m_changes;
};

} // namespace sluice
