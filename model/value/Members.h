#pragma once

#include "model/value/Value.h"

#include <algorithm>

namespace sluice {

inline void setAll(Map& map, const Map& more)
{
    for (const auto& [name, value] : more)
        map.set(name, value);
}

[[nodiscard]] inline Map withAll(Map map, const Map& more)
{
    setAll(map, more);
    return map;
}

/// The map, with `change` applied to those of these members that it has.
template <typename Change>
[[nodiscard]] Value withChanged(Value map, std::initializer_list<std::string_view> names, const Change& change)
{
    for (const std::string_view name : names) {
        if (!map[name].isNull())
            map = map.with(name, change(map[name]));
    }
    return map;
}

/// The list with `change` applied to each item. Any other value counts as one item.
template <typename Change>
[[nodiscard]] Value withEachChanged(const Value& value, const Change& change)
{
    if (!value.isList())
        return change(value);
    List items;
    items.reserve(value.items().size());
    std::ranges::transform(value.items(), std::back_inserter(items), change);
    return items;
}

} // namespace sluice
