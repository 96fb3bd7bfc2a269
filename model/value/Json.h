#pragma once

#include "model/base/Error.h"
#include "model/value/Value.h"

#include <functional>

// Reading throws an Error with the line, the column and the cause. Numbers keep all their digits.

namespace sluice {

Value parseJson(std::string_view text);

/// Hands over the items of a top-level list one by one, or else the one value, each with its line.
/// `read` gives the next bytes, and none at the end.
void streamJson(const std::function<std::string_view()>& read, const std::function<void(Value, std::size_t)>& take);

enum class JsonHolds { Anything, Record, Records };

/// For text from outside, before it is parsed: throws an Error if it, or one of its records, holds more than the limits
/// allow. Values take many times the memory of their text, so finding that out by parsing would be too late.
void refuseCrowdedJson(std::string_view text, JsonHolds holds = JsonHolds::Anything);

/// Where the value at a path such as "/workflows/0/id" stands in valid JSON; failing that, its nearest ancestor.
Position locateInJson(std::string_view text, std::string_view path);

enum class JsonStyle {
    Compact, ///< {"a":[1,2]}
    Line,    ///< {"a": [1, 2]}
    Indented ///< One member to a line; lists of simple values stay on one.
};

void appendJson(std::string& out, const Value& value, JsonStyle style = JsonStyle::Compact, std::size_t indent = 0);
void appendJsonText(std::string& out, std::string_view text);
std::string toJson(const Value& value, JsonStyle style = JsonStyle::Compact);

} // namespace sluice
