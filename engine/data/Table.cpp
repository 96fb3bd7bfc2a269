#include "engine/data/Table.h"

#include "model/value/Comparison.h"

#include <algorithm>

namespace sluice {
namespace {

std::size_t hashedOn(std::size_t hash, const Value& cell)
{
    return hash * 31 + equalityHash(cell);
}

} // namespace

const Table::HashedRows& Table::indexOn(const std::vector<std::string>& columns)
{
    const auto [entry, isNew] = m_indexes.try_emplace(columns);
    HashedRows& index = entry->second;
    if (!isNew)
        return index;
    for (const Value& row : m_rows.items()) {
        std::size_t hash = 0;
        for (const std::string& column : columns)
            hash = hashedOn(hash, row[column]);
        index.emplace_back(hash, index.size());
    }
    std::ranges::sort(index);
    return index;
}

Value Table::find(const std::vector<std::string>& columns, const List& keys)
{
    std::size_t hash = 0;
    for (const Value& key : keys)
        hash = hashedOn(hash, key);
    List found;
    for (const auto& candidate : std::ranges::equal_range(indexOn(columns), hash, {}, &HashedRows::value_type::first)) {
        const Value& row = m_rows.items()[candidate.second];
        const auto cellEquals = [&](const std::string& column, const Value& key) { return equals(row[column], key); };
        if (std::ranges::equal(columns, keys, cellEquals))
            found.push_back(row);
    }
    if (found.size() > 1)
        return found;
    return found.empty() ? Value() : found.front();
}

} // namespace sluice
