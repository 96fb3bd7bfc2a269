#pragma once

#include "model/value/Value.h"

#include <span>

// A scenario is data that people write. These refuse, with an Error, what does not have the shape that it should.

namespace sluice {

/// The value must be a map, with no keys but these.
void allowKeys(const Value& map, std::span<const std::string_view> keys);
inline void allowKeys(const Value& map, std::initializer_list<std::string_view> keys)
{
    allowKeys(map, std::span(keys));
}

/// The member, which is null or has this type.
const Value& typedMember(const Value& map, std::string_view key, Value::Type type);
/// The member, which is absent or a whole number from `least`.
std::optional<std::uint64_t> countMember(const Value& map, std::string_view key, std::int64_t least);

} // namespace sluice
