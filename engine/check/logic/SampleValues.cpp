#include "engine/check/logic/SampleValues.h"

#include "model/value/Comparison.h"

namespace sluice {
namespace {

using Type = Value::Type;

constexpr Milliseconds oneDay = 86'400'000;

/// A value a little above or below.
Value beside(const Value& value, int direction)
{
    if (value.isNumber())
        return value.number() + direction;
    if (value.isDate())
        return value.date().plus({0, direction * oneDay}).value_or(value.date());
    return direction < 0 ? "" : value.text() + "z";
}

Value between(const Value& low, const Value& high)
{
    if (Value near = beside(low, 1); order(near, high) < 0)
        return near;
    if (low.isNumber())
        return (low.number() + high.number()) / 2;
    if (low.isDate())
        return Date{(low.date().sinceEpoch + high.date().sinceEpoch) / 2};
    return low.text() + " ";
}

void addOrdered(List& values, const List& constants, Type type, bool withStretches)
{
    List sorted;
    std::ranges::copy_if(constants, std::back_inserter(sorted), [&](const Value& c) { return c.type() == type; });
    if (sorted.empty())
        return;
    std::ranges::sort(sorted, [](const Value& a, const Value& b) { return order(a, b) < 0; });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        values.push_back(sorted[i]);
        if (withStretches && i + 1 < sorted.size())
            values.push_back(between(sorted[i], sorted[i + 1]));
    }
    if (type == Type::Text && std::ranges::count(sorted, Value("other")) == 0)
        values.emplace_back("other");
    values.push_back(beside(sorted.back(), 1));
    if (withStretches)
        values.push_back(beside(sorted.front(), -1));
}

} // namespace

List sampleValues(const Conditions::Subject& subject, bool admitsNull)
{
    List constants = subject.constants;
    const bool isNumeric = subject.type == Type::Number || std::ranges::any_of(constants, &Value::isNumber);
    if (subject.isTestedForTruth && isNumeric)
        constants.emplace_back(0);
    List values;
    if ((subject.isTestedForTruth && !isNumeric) || std::ranges::any_of(constants, &Value::isBoolean))
        values = {false, true};
    for (const Type type : {Type::Number, Type::Date, Type::Text})
        addOrdered(values, constants, type, subject.isOrdered);
    for (const Value& constant : constants) {
        if (constant.isList())
            values.insert(values.end(), {constant, List{constant}});
        else if (constant.isMap())
            values.insert(values.end(), {constant, Map{{"other", constant}}});
    }
    if (values.empty())
        values.push_back(plainSample(subject.type));
    if (admitsNull || std::ranges::any_of(constants, &Value::isNull))
        values.emplace_back();
    return values;
}

Value plainSample(std::optional<Type> type)
{
    switch (type.value_or(Type::Number)) {
    case Type::Boolean:
        return true;
    case Type::Date:
        return Date::parse("2030-01-01").value_or(Date());
    case Type::Text:
        return "a";
    case Type::List:
        return List{Value(1)};
    case Type::Map:
        return Map();
    default:
        return 1;
    }
}

} // namespace sluice
