#include "engine/data/Store.h"

#include <utility>

namespace sluice {

Store::Store(Entries entries, Value origin)
{
    if (!std::ranges::is_sorted(entries, {}, &Entry::slot))
        std::ranges::sort(entries, {}, &Entry::slot);
    m_base = std::make_shared<const Base>(Base{std::move(entries), std::move(origin)});
}

std::optional<Store::Entry> Store::put(Slot slot, Value value, bool isWritten)
{
    const auto at = std::ranges::lower_bound(m_changes, slot, {}, &Entry::slot);
    if (at != m_changes.end() && at->slot == slot)
        return std::exchange(*at, {slot, isWritten, std::move(value)});
    m_changes.insert(at, {slot, isWritten, std::move(value)});
    return std::nullopt;
}

void Store::restore(Slot slot, std::optional<Entry> earlier)
{
    const auto at = std::ranges::lower_bound(m_changes, slot, {}, &Entry::slot);
    if (earlier)
        *at = std::move(*earlier);
    else
        m_changes.erase(at);
}

Store Store::fork() const
{
    // A fork may be copied for each of many items, so only a few changes are left unshared.
    constexpr std::size_t fewChanges = 8;
    if (m_changes.size() > fewChanges)
        return {flattened(), origin()};
    Store copy = *this;
    for (Entry& entry : copy.m_changes)
        entry.isWritten = false;
    return copy;
}

bool Store::wasWritten(Slot slot) const
{
    const Entry* entry = findIn(m_changes, slot);
    return entry != nullptr && entry->isWritten;
}

const Value& Store::origin() const
{
    static const Value nothing;
    return m_base ? m_base->origin : nothing;
}

Store::Entries Store::flattened() const
{
    if (!m_base)
        return m_changes;
    Entries all;
    all.reserve(m_changes.size() + m_base->entries.size());
    std::ranges::set_union(m_changes, m_base->entries, std::back_inserter(all), {}, &Entry::slot, &Entry::slot);
    return all;
}

Map Store::toMap(const Names& names) const
{
    Map map = origin().members();
    for (Entry& entry : flattened()) {
        if (!names.isHidden(entry.slot))
            map.set(names[entry.slot], std::move(entry.value));
    }
    return map;
}

} // namespace sluice
