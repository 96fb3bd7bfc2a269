#include "model/expression/Functions.h"

#include <algorithm>

namespace sluice {

std::span<const FunctionDescription> functions()
{
    using enum Function;
    constexpr std::size_t many = SIZE_MAX;
    static const std::vector<FunctionDescription> all{
        {If, "if", "condition, then, else", 2, 3, Message::tr("One of two values. The other is not evaluated.")},
        {Switch, "switch", "[condition, value], …, default", 1, many,
         Message::tr("The value of the first pair whose condition holds.")},
        {IfNull, "ifNull", "value, fallback", 2, 2, Message::tr("The fallback, if the value is null or missing.")},
        {CountElements, "countElements", "list", 1, 1, Message::tr("The number of items.")},
        {ListContains, "listContains", "list, value", 2, 2, Message::tr("Whether an item equals the value.")},
        {Sum, "sum", "list, …", 1, many, Message::tr("The total of the items, skipping nulls.")},
        {Min, "min", "list, …", 1, many, Message::tr("The least item, skipping nulls.")},
        {Max, "max", "list, …", 1, many, Message::tr("The greatest item, skipping nulls.")},
        {ForEach, "forEach", "$item, list, value", 3, 3, Message::tr("A list with one value for each item.")},
        {Filter, "filter", "$item, list, condition", 3, 3, Message::tr("The items for which the condition holds.")},
        {Concat, "concat", "value, …", 0, many, Message::tr("Any values, joined as text.")},
        {Contains, "contains", "text, part", 2, 2, Message::tr("Whether the part stands in the text.")},
        {StartsWith, "startsWith", "text, start", 2, 2, Message::tr("Whether the text begins so.")},
        {EndsWith, "endsWith", "text, end", 2, 2, Message::tr("Whether the text ends so.")},
        {Matches, "matches", "text, pattern", 2, 2, Message::tr("Whether the whole text fits a regular expression.")},
        {Split, "split", "text, separator", 2, 2, Message::tr("The parts between the separators, as a list.")},
        {Substring, "substring", "text, from, to", 2, 3,
         Message::tr("Characters, counted from 1, both ends included.")},
        {StringLength, "stringLength", "text", 1, 1, Message::tr("The number of characters.")},
        {Trim, "trim", "text", 1, 1, Message::tr("The text without spaces at its ends.")},
        {ToUpper, "toUpper", "text", 1, 1, Message::tr("The text in capitals.")},
        {ToLower, "toLower", "text", 1, 1, Message::tr("The text in small letters.")},
        {ToString, "toString", "value", 1, 1, Message::tr("The value as text.")},
        {ToNumber, "toNumber", "text", 1, 1, Message::tr("The number that the text spells.")},
        {Round, "round", "number, places", 1, 2, Message::tr("The number, rounded half away from zero.")},
        {Abs, "abs", "number", 1, 1, Message::tr("The number without its sign.")},
        {ToDate, "toDate", "text", 1, 1, Message::tr("The date that ISO 8601 text spells.")},
        {Now, "now", "", 0, 0, Message::tr("The date and time on the run's clock.")},
        {DateAdd, "dateAdd", "date, count, unit", 2, 3,
         Message::tr("A later date: dateAdd(due, 3, 'days'), or dateAdd(due, 'P3D').")},
        {DateDiff, "dateDiff", "from, to, unit", 2, 3,
         Message::tr("The whole units from one date to another; with no unit, seconds.")},
        {Uniform, "uniform", "low, high", 2, 2, Message::tr("A seeded random number between two bounds.")},
        {Normal, "normal", "mean, deviation", 2, 2, Message::tr("A seeded random number on a bell curve.")},
        {Exponential, "exponential", "mean", 1, 1, Message::tr("A seeded random waiting time.")},
        {Error, "error", "code, message", 1, 2, Message::tr("Fails the node.")},
    };
    return all;
}

const FunctionDescription* functionNamed(std::string_view name)
{
    const auto all = functions();
    const auto found = std::ranges::find(all, name, &FunctionDescription::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace sluice
