#include "model/schema/Key.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <algorithm>

namespace sluice {
namespace {

Value canonicalObject(const Key& key, const Value& value)
{
    return value.isMap() ? Value(canonical(key.members, value.members())) : value;
}

Value canonicalValue(const Key& key, const Value& value)
{
    if (key.type != Key::Type::Object)
        return value;
    if (key.count == Key::Count::One)
        return canonicalObject(key, value);
    if (!value.isList())
        return value;
    List items;
    for (const Value& item : value.items())
        items.push_back(canonicalObject(key, item));
    return items;
}

} // namespace

Key::Key(std::string_view name, Type type, Message label, Message help)
    : name(name), type(type), label(std::move(label)), help(std::move(help)),
      fallback(type == Type::Boolean                          ? Value(false)
               : type == Type::Text || type == Type::LongText ? Value("")
                                                              : Value())
{
}

Key&& Key::list() &&
{
    count = Count::List;
    fallback = List();
    return std::move(*this);
}

Key&& Key::named() &&
{
    count = Count::Named;
    fallback = Map();
    return std::move(*this);
}

Key&& Key::means(Meaning what) &&
{
    meaning = what;
    return std::move(*this);
}

Key&& Key::defaultsTo(Value value) &&
{
    fallback = std::move(value);
    return std::move(*this);
}

Key&& Key::choosing(std::vector<Choice> options) &&
{
    choices = std::move(options);
    if (count == Count::One)
        fallback = choices.front().value;
    return std::move(*this);
}

Key&& Key::holding(std::vector<Key> keys, std::vector<std::string_view> exactlyOneOf) &&
{
    members = std::move(keys);
    oneOf = std::move(exactlyOneOf);
    return std::move(*this);
}

Key&& Key::when(std::string_view key, List values) &&
{
    condition = Condition{key, std::move(values)};
    return std::move(*this);
}

Key&& Key::atLeast(std::int64_t number) &&
{
    least = number;
    return std::move(*this);
}

Key&& Key::required() &&
{
    isRequired = true;
    fallback = {};
    return std::move(*this);
}

Key&& Key::structural() &&
{
    isStructural = true;
    return std::move(*this);
}

Key&& Key::orList() &&
{
    takesList = true;
    return std::move(*this);
}

const Key* findKey(const Keys& keys, std::string_view name)
{
    const auto found = std::ranges::find(keys, name, &Key::name);
    return found == keys.end() ? nullptr : &*found;
}

const Value& valueOrDefault(const Keys& keys, const Map& values, std::string_view name)
{
    const Value& value = values[name];
    const Key* key = value.isNull() ? findKey(keys, name) : nullptr;
    return key != nullptr ? key->fallback : value;
}

bool applies(const Key& key, const Keys& keys, const Map& values)
{
    return !key.condition ||
           std::ranges::count(key.condition->values, valueOrDefault(keys, values, key.condition->key)) > 0;
}

bool isDefault(const Key& key, const Value& value)
{
    return value.isNull() || value == key.fallback;
}

Map canonical(const Keys& keys, const Map& values)
{
    Map result;
    result.reserve(values.size());
    for (const Key& key : keys) {
        const Value* value = values.find(key.name);
        if (value != nullptr && !isDefault(key, *value))
            result.append(std::string(key.name), canonicalValue(key, *value));
    }
    for (const auto& [name, value] : values) {
        if (findKey(keys, name) == nullptr)
            result.append(name, value);
    }
    return result;
}

std::string sourceOf(const Value& value)
{
    if (!value.isList())
        return toText(value);
    std::vector<std::string> parts;
    for (const Value& item : value.items())
        parts.push_back(toText(item));
    return joined(parts, ", ");
}

} // namespace sluice
