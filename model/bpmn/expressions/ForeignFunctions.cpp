#include "model/bpmn/expressions/ForeignFunctions.h"

#include <algorithm>
#include <cstdint>
#include <ranges>

namespace sluice {
namespace {

struct ForeignFunction {
    /// With `|` between its spellings.
    std::string_view names;
    std::size_t arguments;
    std::string_view pattern;
};
constexpr std::size_t anyNumber = SIZE_MAX;

// Only a text equals its own `toString`, which is how a pattern tells a text from a list.
constexpr ForeignFunction foreignFunctions[] = {
    // FEEL, and XPath where it agrees.
    {"true", 0, "true"},
    {"false", 0, "false"},
    {"now", 0, "now()"},
    {"today", 0, "toDate(substring(toString(now()), 1, 10))"},
    {"date", 1, "toDate(substring(toString(%1), 1, 10))"},
    {"date and time", 1, "toDate(%1)"},
    {"cycle", 1, "concat('R/', %1)"},
    {"cycle", 2, "concat('R', %1, '/', %2)"},
    {"count|.size", 1, "countElements(%1)"},
    {"sum", anyNumber, "sum(%*)"},
    {"min", anyNumber, "min(%*)"},
    {"max", anyNumber, "max(%*)"},
    {"mean", 1, "if(countElements(%1) == 0, null, sum(%1) / countElements(%1))"},
    {"all", 1, "(countElements(filter($each, %1, $each != true)) == 0)"},
    {"any", 1, "listContains(%1, true)"},
    {"list contains", 2, "listContains(%1, %2)"},
    {"is empty", 1, "(countElements(%1) == 0)"},
    {"abs", 1, "abs(%1)"},
    {"modulo", 2, "((%1 % %2 + %2) % %2)"},
    {"floor", 1, "round(%1 - (%1 % 1 + 1) % 1)"},
    {"ceiling", 1, "round(%1 + (1 - %1 % 1) % 1)"},
    {"round half up", 2, "round(%1, %2)"},
    {"even", 1, "(%1 % 2 == 0)"},
    {"odd", 1, "(abs(%1) % 2 == 1)"},
    {"number", 1, "toNumber(%1)"},
    {"string|.toString|.asText", 1, "toString(%1)"},
    {"contains|fn:contains", 2, "contains(%1, %2)"},
    {"starts with|.startsWith|fn:startsWith", 2, "startsWith(%1, %2)"},
    {"ends with|.endsWith|fn:endsWith", 2, "endsWith(%1, %2)"},
    {"matches", 2, "matches(%1, concat('(?s:.*)(?:', %2, ')(?s:.*)'))"},
    {"string length", 1, "stringLength(%1)"},
    {"substring", 2, "substring(%1, if(%2 < 0, stringLength(%1) + 1 + %2, %2))"},
    {"substring", 3, "substring(substring(%1, if(%2 < 0, stringLength(%1) + 1 + %2, %2)), 1, %3)"},
    {"substring before", 2, "if(contains(%1, %2), split(%1, %2)[1], '')"},
    {"substring after", 2, "substring(%1, stringLength(split(%1, %2)[1]) + stringLength(%2) + 1)"},
    {"upper case|.toUpperCase|fn:toUpperCase", 1, "toUpper(%1)"},
    {"lower case|.toLowerCase|fn:toLowerCase", 1, "toLower(%1)"},
    {"trim|.trim|fn:trim", 1, "trim(%1)"},
    {"is blank|.isBlank", 1, "(trim(%1) == '')"},
    {"is defined|var:exists|var:exist", 1, "(%1 != null)"},
    {"get or else|var:getOrDefault", 2, "ifNull(%1, %2)"},
    {"get value|.prop|.path", 2, "%1[%2]"},
    // Java's and JavaScript's methods, with those of Camunda's Spin and of Jackson.
    {".equals", 2, "(%1 == %2)"},
    {".equalsIgnoreCase", 2, "(toLower(%1) == toLower(%2))"},
    {".compareTo", 2, "if(%1 < %2, -1, if(%1 > %2, 1, 0))"},
    {".before|.isBefore", 2, "(%1 < %2)"},
    {".after|.isAfter", 2, "(%1 > %2)"},
    {".length|fn:length", 1, "if(toString(%1) == %1, stringLength(%1), countElements(%1))"},
    {".isEmpty", 1, "(%1 == '' || %1 == [] || %1 == {})"},
    {".contains|.includes", 2, "if(toString(%1) == %1, contains(%1, %2), listContains(%1, %2))"},
    {".get", 2, "%1[if(matches(toString(%2), '[0-9]+'), toNumber(%2) + 1, %2)]"},
    {".containsKey|.hasProp|.has", 2, "(%1[%2] != null)"},
    {".matches", 2, "matches(%1, %2)"},
    {".concat", 2, "concat(%1, %2)"},
    {".substring", 2, "substring(%1, %2 + 1)"},
    {".substring", 3, "substring(%1, %2 + 1, %3)"},
    {".intValue|.longValue|.asInt|.asLong", 1, "round(toNumber(%1) - toNumber(%1) % 1)"},
    {".doubleValue|.numberValue|.asDouble", 1, "toNumber(%1)"},
    {".asBoolean", 1, "(%1 == true)"},
    {".value|.stringValue|.textValue|.boolValue|.booleanValue|.elements|var:get", 1, "%1"},
    // Flowable's, which take a variable that is not there for null.
    {"var:equals|var:eq", 2, "(%1 == %2)"},
    {"var:notEquals|var:ne", 2, "(%1 != null && %1 != %2)"},
    {"var:lowerThan|var:lessThan|var:lt", 2, "(%1 < %2)"},
    {"var:lowerThanOrEquals|var:lessThanOrEquals|var:lte", 2, "(%1 <= %2)"},
    {"var:greaterThan|var:gt", 2, "(%1 > %2)"},
    {"var:greaterThanOrEquals|var:gte", 2, "(%1 >= %2)"},
    {"var:isEmpty|var:empty", 1, "(%1 == null || %1 == '' || %1 == [])"},
    {"var:isNotEmpty|var:notEmpty", 1, "(%1 != null && %1 != '' && %1 != [])"},
    {"var:contains", anyNumber,
     "(countElements(filter($each, [%+], !(%1 != null && if(toString(%1) == %1, contains(%1, $each), "
     "listContains(%1, $each))))) == 0)"},
    {"var:containsAny", anyNumber,
     "(countElements(filter($each, [%+], %1 != null && if(toString(%1) == %1, contains(%1, $each), "
     "listContains(%1, $each)))) > 0)"},
};

} // namespace

std::string_view foreignFunction(std::string_view name, std::size_t arguments)
{
    for (const ForeignFunction& function : foreignFunctions) {
        if ((function.arguments == arguments || (function.arguments == anyNumber && arguments > 0)) &&
            std::ranges::any_of(std::views::split(function.names, '|'),
                                [&](const auto& spelling) { return std::ranges::equal(spelling, name); }))
            return function.pattern;
    }
    return {};
}

} // namespace sluice
