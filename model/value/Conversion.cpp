#include "model/value/Conversion.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

#include <algorithm>

namespace sluice {
namespace {

std::optional<Value> booleanFrom(std::string_view text)
{
    if (equalsIgnoringCase(text, "true"))
        return true;
    return equalsIgnoringCase(text, "false") ? std::optional<Value>(false) : std::nullopt;
}

std::optional<Value> containerFrom(std::string_view text, Value::Type type)
{
    try {
        refuseCrowdedJson(text);
        const Value value = parseJson(text);
        return value.type() == type ? std::optional(value) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Digits with no leading zero, perhaps a minus and a fraction, and few enough to be held exactly.
bool isPlainNumber(std::string_view text)
{
    if (text.starts_with('-'))
        text.remove_prefix(1);
    const auto digitsFrom = [&](std::size_t at) {
        while (at < text.size() && isDigit(text[at]))
            ++at;
        return at;
    };
    constexpr std::size_t mostDigits = 34;
    const std::size_t point = digitsFrom(0);
    if (point == 0 || (text[0] == '0' && point > 1))
        return false;
    if (point == text.size())
        return point <= mostDigits;
    return text[point] == '.' && point + 1 < text.size() && digitsFrom(point + 1) == text.size() &&
           text.size() - 1 <= mostDigits;
}

/// As much of it as a message can show, since all of it could take long to write.
Value beginningOf(const Value& value)
{
    constexpr std::size_t shown = 100;
    if (value.extent().items + value.extent().textBytes <= shown)
        return value;
    if (value.isText())
        return characters(value.text(), 0, shown);
    List items;
    Map members;
    std::size_t size = 0;
    for (auto item = value.items().begin(); item != value.items().end() && size < shown; ++item)
        size += items.emplace_back(beginningOf(*item)).extent().items;
    for (auto member = value.members().begin(); member != value.members().end() && size < shown; ++member) {
        members.append(member->first, beginningOf(member->second));
        size += member->second.extent().items;
    }
    return value.isList() ? Value(std::move(items)) : Value(std::move(members));
}

} // namespace

std::optional<Value::Type> typeNamed(std::string_view name)
{
    constexpr std::array<std::string_view, 7> names{"", "boolean", "number", "date", "text", "list", "map"};
    const auto* found = std::ranges::find(names, name);
    return name.empty() || found == names.end() ? std::nullopt : std::optional(Value::Type(found - names.begin()));
}

Message describeType(Value::Type type)
{
    const std::array names{Message::tr("null"),   Message::tr("true or false"), Message::tr("a number"),
                           Message::tr("a date"), Message::tr("text"),          Message::tr("a list"),
                           Message::tr("a map")};
    return names[std::size_t(type)];
}

std::string describeValue(const Value& value)
{
    if (value.isText())
        return "'" + abbreviated(value.text()) + "'";
    return value.isNull() ? "null" : abbreviated(toText(beginningOf(value)));
}

std::string toText(const Value& value)
{
    switch (value.type()) {
    case Value::Type::Null:
    case Value::Type::Text:
        return value.text();
    case Value::Type::Date:
        return value.date().toText();
    default:
        return toJson(value);
    }
}

std::optional<Value> convert(const Value& value, Value::Type type)
{
    if (value.type() == type || value.isNull())
        return value;
    if (type == Value::Type::Text)
        return value.isList() || value.isMap() ? std::nullopt : std::optional<Value>(toText(value));
    if (!value.isText())
        return std::nullopt;
    const std::string_view text = trimmed(value.text());
    switch (type) {
    case Value::Type::Boolean:
        return booleanFrom(text);
    case Value::Type::Number:
        return Decimal::parse(text);
    case Value::Type::Date:
        return Date::parse(text);
    default:
        return containerFrom(text, type);
    }
}

Value::Type plainType(std::string_view text)
{
    if (text.empty())
        return Value::Type::Null;
    if (isDigit(text[0]) || text[0] == '-')
        return isPlainNumber(text) ? Value::Type::Number : Value::Type::Text;
    return (text.size() == 4 || text.size() == 5) && booleanFrom(text) ? Value::Type::Boolean : Value::Type::Text;
}

Value plainValue(std::string_view text)
{
    switch (plainType(text)) {
    case Value::Type::Null:
        return {};
    case Value::Type::Number:
        return *Decimal::parse(text);
    case Value::Type::Boolean:
        return *booleanFrom(text);
    default:
        return text;
    }
}

} // namespace sluice
