#include "engine/expression/Operations.h"

#include "model/base/Limits.h"
#include "model/value/Comparison.h"
#include "model/value/Conversion.h"

#include <bit>

namespace sluice {
namespace {

Decimal calculate(Operator operation, Decimal left, Decimal right)
{
    switch (operation) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    default:
        if (right.isZero())
            throw Failure("DivideByZero", Message::tr("%1 cannot be divided by zero.").arg(left.toText()));
        return operation == Operator::Divide ? left / right : left % right;
    }
}

} // namespace

void failWithType(const Message& wanted, const Value& found)
{
    throw Failure("TypeError", Message::tr("Expected %1, but found %2.").arg(wanted, describeValue(found)));
}

bool isTruthy(const Value& value)
{
    if (value.isBoolean() || value.isNull())
        return value.isTrue();
    if (!value.isNumber())
        failWithType(describeType(Value::Type::Boolean), value);
    return !value.number().isZero();
}

Value arithmetic(Operator operation, const Value& left, const Value& right)
{
    if (left.isNumber() && right.isNumber()) {
        const Decimal result = calculate(operation, left.number(), right.number());
        if (!result.isFinite())
            throw Failure("Overflow", Message::tr("The number is out of range."));
        return result;
    }
    if (left.isNull() || right.isNull())
        return {};
    if (operation != Operator::Add)
        failWithType(describeType(Value::Type::Number), left.isNumber() ? right : left);
    if (!left.isText() || !right.isText())
        throw Failure("TypeError",
                      Message::tr("+ takes two numbers or two texts, not %1 and %2. concat joins anything.")
                          .arg(describeValue(left), describeValue(right)));
    checkTextSize(left.text().size() + right.text().size());
    std::string both = textWithRoom(left.text().size() + right.text().size());
    return std::move(both.append(left.text()).append(right.text()));
}

std::partial_ordering orderOrFail(const Value& left, const Value& right)
{
    const std::partial_ordering result = order(left, right);
    if (result == std::partial_ordering::unordered)
        throw Failure("TypeError",
                      Message::tr("%1 and %2 cannot be put in order.").arg(describeValue(left), describeValue(right)));
    return result;
}

bool compare(Operator operation, const Value& left, const Value& right)
{
    if (operation == Operator::Equal || operation == Operator::NotEqual)
        return equals(left, right) == (operation == Operator::Equal);
    if (left.isNull() || right.isNull())
        return false;
    const std::partial_ordering result = orderOrFail(left, right);
    switch (operation) {
    case Operator::Less:
        return result < 0;
    case Operator::LessOrEqual:
        return result <= 0;
    case Operator::Greater:
        return result > 0;
    default:
        return result >= 0;
    }
}

Value memberOf(const Value& value, const std::string& name, Budget& budget)
{
    if (!value.isList())
        return value[name];
    budget.spend(Budget::allocation + 2 * Budget::item * value.items().size());
    List members;
    members.reserve(value.items().size());
    for (const Value& item : value.items())
        members.push_back(memberOf(item, name, budget));
    return members;
}

Value itemOf(const Value& value, const Value& index)
{
    if (index.isText() && (value.isMap() || value.isNull()))
        return value[index.text()];
    if (!index.isNumber() && !index.isNull())
        failWithType(describeType(Value::Type::Number), index);
    const auto items = itemsOf(value);
    const std::int64_t position = index.integer().value_or(0);
    return position >= 1 && position <= std::ssize(items) ? items[std::size_t(position) - 1] : Value();
}

std::span<const Value> itemsOf(const Value& value)
{
    return value.isList() || value.isNull() ? std::span(value.items()) : std::span(&value, 1);
}

std::string textWithRoom(std::size_t bytes)
{
    // With a few sizes, a text that grows a little at a time fits the memory that it had before.
    const std::size_t step = std::max<std::size_t>(std::bit_floor(bytes) / 16, 1);
    std::string text;
    text.reserve(std::min((bytes + step - 1) / step * step, limits::textBytes));
    return text;
}

void appendAsText(std::string& text, const Value& value, Budget& budget)
{
    const Value::Extent extent = value.extent();
    checkTextSize(text.size() + extent.textBytes);
    if (value.isText()) {
        budget.spend(extent.textBytes);
        text += value.text();
        return;
    }
    budget.spend(Budget::allocation * extent.items + Budget::part * extent.textBytes);
    text += toText(value);
    checkTextSize(text.size());
}

Value bounded(Value value)
{
    checkItemCount(value.extent().items);
    checkHeldText(value.extent().textBytes);
    if (value.extent().depth > limits::nesting)
        throw Failure("Overflow", Message::tr("Lists and maps may be nested at most %1 deep.").arg(limits::nesting));
    return value;
}

void checkTextSize(std::size_t bytes)
{
    if (bytes > limits::textBytes)
        throw Failure("Overflow", Message::tr("A text may be at most %1 MB long.").arg(limits::textBytes >> 20U));
}

void checkHeldText(std::size_t bytes)
{
    if (bytes > limits::fileBytes)
        throw Failure("Overflow",
                      Message::tr("A list or map may hold at most %1 MB of text.").arg(limits::fileBytes >> 20U));
}

void checkItemCount(std::size_t count)
{
    if (count > limits::valueItems)
        throw Failure("Overflow", Message::tr("A list or map may hold at most %1 values.").arg(limits::valueItems));
}

} // namespace sluice
