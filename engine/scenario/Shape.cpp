#include "engine/scenario/Shape.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <algorithm>

namespace sluice {

void allowKeys(const Value& map, std::span<const std::string_view> keys)
{
    if (!map.isMap())
        throw Error(Message::tr("An object, in braces, should stand in place of %1.").arg(describeValue(map)));
    for (const auto& [name, value] : map.members()) {
        if (std::ranges::count(keys, name) == 0)
            throw Error(Message::tr("The key \"%1\" means nothing here. These do: %2.")
                            .arg(name, joined({keys.begin(), keys.end()}, ", ")));
    }
}

const Value& typedMember(const Value& map, std::string_view key, Value::Type type)
{
    const Value& value = map[key];
    if (!value.isNull() && value.type() != type)
        throw Error(Message::tr("\"%1\" must be %2, not %3.").arg(key, describeType(type), describeValue(value)));
    return value;
}

std::optional<std::uint64_t> countMember(const Value& map, std::string_view key, std::int64_t least)
{
    const Value& value = map[key];
    if (value.isNull())
        return std::nullopt;
    if (value.integer().value_or(least - 1) < least)
        throw Error(
            Message::tr("\"%1\" must be a whole number from %2, not %3.").arg(key, least, describeValue(value)));
    return *value.integer();
}

} // namespace sluice
