#pragma once

#include "engine/data/Failure.h"
#include "model/expression/Syntax.h"

#include "engine/expression/Budget.h"
#include <span>

// What the operators do to values. All of these throw Failure.

namespace sluice {

bool isTruthy(const Value& value);
Value arithmetic(Operator operation, const Value& left, const Value& right);
/// Neither may be null.
std::partial_ordering orderOrFail(const Value& left, const Value& right);
bool compare(Operator operation, const Value& left, const Value& right);
Value memberOf(const Value& value, const std::string& name, Budget& budget);
Value itemOf(const Value& value, const Value& index);

/// Null is no items, and a single value is one.
std::span<const Value> itemsOf(const Value& value);

/// An empty text with room for so many bytes.
std::string textWithRoom(std::size_t bytes);
/// Adds the value, as text, unless the whole would be too long.
void appendAsText(std::string& text, const Value& value, Budget& budget);

/// The value, unless it is past the limits of size and nesting.
Value bounded(Value value);
void checkTextSize(std::size_t bytes);
void checkHeldText(std::size_t bytes);
void checkItemCount(std::size_t count);

[[noreturn]] void failWithType(const Message& wanted, const Value& found);

} // namespace sluice
