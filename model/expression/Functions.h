#pragma once

#include "model/base/Message.h"

#include <span>

namespace sluice {

enum class Function {
    If,
    Switch,
    IfNull,
    CountElements,
    ListContains,
    Sum,
    Min,
    Max,
    ForEach,
    Filter,
    Concat,
    Contains,
    StartsWith,
    EndsWith,
    Matches,
    Split,
    Substring,
    StringLength,
    Trim,
    ToUpper,
    ToLower,
    ToString,
    ToNumber,
    Round,
    Abs,
    ToDate,
    Now,
    DateAdd,
    DateDiff,
    Uniform,
    Normal,
    Exponential,
    Error,
};

struct FunctionDescription {
    Function function;
    std::string_view name;
    std::string_view parameters; ///< As shown to people: "text, from, to".
    std::size_t leastArguments;
    std::size_t mostArguments;
    Message help;
};

/// In the order of the enum.
std::span<const FunctionDescription> functions();
const FunctionDescription* functionNamed(std::string_view name);

} // namespace sluice
