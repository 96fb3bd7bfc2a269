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

std::size_t Table::RowIndex::findGroup(std::size_t hash) const
{
    if (groups.empty())
        return PositionIndex::nowhere;
    return groupsByHash.find(hash, [&](std::size_t group) { return groups[group].hash == hash; });
}

Table::RowIndex& Table::indexOn(const std::vector<std::string>& columns)
{
    if (const auto known = std::ranges::find(m_indexes, columns, &RowIndex::columns); known != m_indexes.end())
        return *known;
    RowIndex index{columns};
    const List& rows = m_rows.items();
    index.nextInGroup.resize(rows.size(), none);
    // Backwards, so that each group comes out in the table's order.
    for (auto row = Index(rows.size()); row-- > 0;) {
        std::size_t hash = 0;
        for (const std::string& column : columns)
            hash = hashedOn(hash, rows[row][column]);
        if (const std::size_t group = index.findGroup(hash); group != PositionIndex::nowhere) {
            index.nextInGroup[row] = std::exchange(index.groups[group].firstRow, row);
            continue;
        }
        index.groups.push_back({hash, row});
        index.groupsByHash.addLast(index.groups.size(), [&](std::size_t group) { return index.groups[group].hash; });
    }
    return m_indexes.emplace_back(std::move(index));
}

const Value& Table::find(const std::vector<std::string>& columns, std::span<const Value> keys, Value& scratch)
{
    std::size_t hash = 0;
    for (const Value& key : keys)
        hash = hashedOn(hash, key);
    RowIndex& index = indexOn(columns);
    const std::size_t group = index.findGroup(hash);
    if (group == PositionIndex::nowhere)
        return scratch = {};
    const List& rows = m_rows.items();
    const auto matches = [&](Index row) {
        return std::ranges::equal(
            columns, keys, [&](const std::string& column, const Value& key) { return equals(rows[row][column], key); });
    };
    const Index first = index.groups[group].firstRow;
    if (index.nextInGroup[first] == none)
        return matches(first) ? rows[first] : scratch = {};

    const auto [entry, isNew] = index.answers.try_emplace(group);
    Answer& answer = entry->second;
    if (isNew || !std::ranges::equal(answer.keys, keys)) {
        List found;
        for (Index row = first; row != none; row = index.nextInGroup[row]) {
            if (matches(row))
                found.push_back(rows[row]);
        }
        answer.keys.assign(keys.begin(), keys.end());
        if (found.size() > 1)
            answer.rows = std::move(found);
        else
            answer.rows = found.empty() ? Value() : found.front();
    }
    return scratch = answer.rows;
}

} // namespace sluice
