#pragma once

#include "engine/data/Index.h"
#include "model/base/PositionIndex.h"

#include <utility>

namespace sluice {

/// Entries that each have a `slot`, in the order in which they were added. A few are searched, and many are indexed.
template <typename Entry>
class SlotMap {
public:
    const Entry* find(Slot slot) const
    {
        if (!m_index.empty()) [[unlikely]]
            return findIndexed(slot);
        for (const Entry& entry : m_entries) {
            if (entry.slot == slot)
                return &entry;
        }
        return nullptr;
    }
    Entry* find(Slot slot) { return const_cast<Entry*>(std::as_const(*this).find(slot)); }

    /// The slot must be new. The rest of the entry is made of `rest`.
    template <typename... Rest>
    Entry& add(Slot slot, Rest&&... rest)
    {
        constexpr std::size_t indexedFrom = 16;
        m_entries.push_back({slot, std::forward<Rest>(rest)...});
        if (m_entries.size() >= indexedFrom || !m_index.empty())
            m_index.addLast(m_entries.size(), [this](std::size_t position) { return m_entries[position].slot; });
        return m_entries.back();
    }

    void removeLast()
    {
        if (!m_index.empty())
            m_index.removeLast(m_entries.size(), m_entries.back().slot);
        m_entries.pop_back();
    }

    /// Keeps the memory.
    void clear()
    {
        m_entries.clear();
        m_index.clear();
    }

    const std::vector<Entry>& entries() const { return m_entries; }
    /// An entry's slot must stay as it is.
    auto begin() { return m_entries.begin(); }
    auto end() { return m_entries.end(); }

private:
    const Entry* findIndexed(Slot slot) const
    {
        const std::size_t found =
            m_index.find(slot, [&](std::size_t position) { return m_entries[position].slot == slot; });
        return found == PositionIndex::nowhere ? nullptr : &m_entries[found];
    }

    std::vector<Entry> m_entries;
    PositionIndex m_index;
};

} // namespace sluice
