#include "model/value/Comparison.h"

#include "model/value/Conversion.h"

#include <algorithm>

namespace sluice {
namespace {

std::optional<Value> readAs(const Value& text, const Value& other)
{
    const bool converts = other.isNumber() || other.isDate() || other.isBoolean();
    return text.isText() && converts ? convert(text, other.type()) : std::nullopt;
}

} // namespace

bool equals(const Value& a, const Value& b)
{
    if (a.type() != b.type())
        return a.isText() ? readAs(a, b) == b : readAs(b, a) == a;
    if (a.isList())
        return std::ranges::equal(a.items(), b.items(), equals);
    if (!a.isMap())
        return a == b;
    return a.members().size() == b.members().size() && std::ranges::all_of(a.members(), [&](const Map::Entry& entry) {
               const Value* theirs = b.members().find(entry.first);
               return theirs != nullptr && equals(entry.second, *theirs);
           });
}

std::partial_ordering order(const Value& a, const Value& b)
{
    if (a.type() != b.type()) {
        if (const auto left = readAs(a, b))
            return order(*left, b);
        const auto right = readAs(b, a);
        return right ? order(a, *right) : std::partial_ordering::unordered;
    }
    switch (a.type()) {
    case Value::Type::Number:
        return a.number() <=> b.number();
    case Value::Type::Text:
        return a.text() <=> b.text();
    case Value::Type::Date:
        return a.date().sinceEpoch <=> b.date().sinceEpoch;
    case Value::Type::Boolean:
        return a.isTrue() <=> b.isTrue();
    default:
        return std::partial_ordering::unordered;
    }
}

std::size_t equalityHash(const Value& value)
{
    switch (value.type()) {
    case Value::Type::Number:
        if (const auto whole = value.integer())
            return std::size_t(*whole) * 0x9E3779B97F4A7C15;
        // The remainder keeps apart long numbers, such as account numbers, that round to one double.
        return std::hash<double>()(value.number().toDouble()) ^
               std::hash<double>()((value.number() % 1'000'000'007).toDouble() + 0.5);
    case Value::Type::Date:
        return std::hash<double>()(double(value.date().sinceEpoch));
    case Value::Type::Text:
        for (const Value::Type type : {Value::Type::Number, Value::Type::Date, Value::Type::Boolean}) {
            if (const auto converted = convert(value, type))
                return equalityHash(*converted);
        }
        return std::hash<std::string>()(value.text());
    case Value::Type::List: {
        std::size_t hash = 0;
        for (const Value& item : value.items())
            hash = hash * 31 + equalityHash(item);
        return hash;
    }
    default:
        return value.isTrue() ? 1 : value.members().size();
    }
}

} // namespace sluice
