#pragma once

#include "model/base/Message.h"
#include "model/value/Value.h"

namespace sluice {

/// The type that a section's field names, such as "number".
std::optional<Value::Type> typeNamed(std::string_view name);
/// "a number", "a list"…, for messages.
Message describeType(Value::Type type);
/// A short form of a value, for messages: 'abc', 12, [1, 2].
std::string describeValue(const Value& value);

/// As `concat` and templates show it: text as it is, null as nothing, lists and maps as JSON.
std::string toText(const Value& value);

/// The value as the given type, or nothing if it does not convert. Null stays null.
std::optional<Value> convert(const Value& value, Value::Type type);

/// What untyped text, such as a CSV cell, plainly is: `12.50` and `true` convert, `007` and `+31` stay text.
Value plainValue(std::string_view text);
Value::Type plainType(std::string_view text);

} // namespace sluice
