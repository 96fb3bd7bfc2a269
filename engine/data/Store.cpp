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
    if (Entry* entry = m_changes.find(slot))
        return Entry{slot, std::exchange(entry->isWritten, isWritten), std::exchange(entry->value, std::move(value))};
    m_changes.add(slot, isWritten, std::move(value));
    return std::nullopt;
}

void Store::restore(Slot slot, std::optional<Entry> earlier)
{
    if (earlier)
        *m_changes.find(slot) = std::move(*earlier);
    else
        m_changes.removeLast();
}

Store Store::fork(std::uint64_t copies) const
{
    // Where copying the changes for each would cost more than copying everything once, they become shared too.
    const std::size_t sharingCost = 16 + 2 * changes().size() + (m_base ? m_base->entries.size() : 0);
    if (!changes().empty() && copies > sharingCost / changes().size())
        return {flattened(), origin()};
    Store copy = *this;
    for (Entry& entry : copy.m_changes)
        entry.isWritten = false;
    return copy;
}

const Value& Store::origin() const
{
    static const Value nothing;
    return m_base ? m_base->origin : nothing;
}

Store::Entries Store::flattened() const
{
    Entries changed = changes();
    std::ranges::sort(changed, {}, &Entry::slot);
    if (!m_base)
        return changed;
    Entries all;
    all.reserve(changed.size() + m_base->entries.size());
    std::ranges::set_union(changed, m_base->entries, std::back_inserter(all), {}, &Entry::slot, &Entry::slot);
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
