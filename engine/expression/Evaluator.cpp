#include "engine/expression/Evaluator.h"

#include "engine/expression/Builtins.h"
#include "engine/expression/Operations.h"
#include "model/base/Limits.h"
#include "model/value/Conversion.h"

#include <QByteArray>
#include <QVarLengthArray>

#include <cmath>
#include <numbers>

namespace sluice {

using Code = Expression::Code;

namespace {

bool isPartOfVariable(const Expression& expression)
{
    const Expression* whole = &expression;
    while (whole->code == Code::Member)
        whole = &whole->parts.front();
    return whole->code == Code::Variable;
}

/// Adds up the parts of a list, a map or a call as they are made, so that too much is refused before all is in memory.
class Tally {
public:
    Value operator()(Value part)
    {
        if (part.type() >= Value::Type::Text) {
            const Value::Extent extent = part.extent();
            checkItemCount(m_items += extent.items);
            checkHeldText(m_textBytes += extent.textBytes);
        }
        return part;
    }

private:
    std::size_t m_items = 0;
    std::size_t m_textBytes = 0;
};

} // namespace

const Value& Evaluator::read(const Expression& name)
{
    const Value* found = (name.code == Code::Field ? m_record : m_variables).find(name.slot);
    const Value& value = found != nullptr ? *found : missing(name);
    if (m_reportsReads)
        sawRead(name, value);
    return value;
}

const Value& Evaluator::missing(const Expression& name) const
{
    static const Value null;
    if (name.isOptional)
        return null;
    throw Failure("UnknownField",
                  name.code == Code::Field
                      ? Message::tr("The record has no field '%1'.").arg(m_vocabulary.fields[name.slot])
                      : Message::tr("There is no variable $%1.").arg(m_vocabulary.variables[name.slot]));
}

inline const Value& Evaluator::borrow(const Expression& expression, Value& scratch)
{
    if (expression.code == Code::Constant)
        return expression.value;
    if (expression.code == Code::Field || expression.code == Code::Variable)
        return read(expression);
    return borrowComputed(expression, scratch);
}

const Value& Evaluator::borrowComputed(const Expression& expression, Value& scratch)
{
    if (expression.code == Code::Lookup)
        return m_locals.empty() ? lookUp(expression.slot, scratch) : lookUpOutsideLoops(expression.slot, scratch);
    if (expression.code != Code::Member)
        return scratch = evaluate(expression);
    const Value& whole = borrow(expression.parts[0], scratch);
    const std::string& name = expression.value.text();
    return whole.isList() ? scratch = memberOf(whole, name, m_budget) : whole[name];
}

// A lookup's match counts its locals from 0, wherever it is first needed.
const Value& Evaluator::lookUpOutsideLoops(Index lookup, Value& scratch)
{
    List outer = std::exchange(m_locals, {});
    const Value& rows = lookUp(lookup, scratch);
    m_locals = std::move(outer);
    return rows;
}

template <typename Operate>
auto Evaluator::onOperands(const Expression& operation, const Operate& operate)
{
    const Expression& first = operation.parts[0];
    const Expression& second = operation.parts[1];
    Value leftScratch;
    Value rightScratch;
    // An assignment on the right may move the variable that the left would borrow.
    const bool mustCopy = second.code != Code::Constant && isPartOfVariable(first);
    const Value& left = mustCopy ? (leftScratch = evaluate(first)) : borrow(first, leftScratch);
    return operate(operation.operation, left, borrow(second, rightScratch));
}

bool Evaluator::holds(const Expression& condition)
{
    if (condition.code != Code::Operation)
        return isTruthy(evaluate(condition));
    const std::vector<Expression>& parts = condition.parts;
    switch (condition.operation) {
    case Operator::Not:
        return !holds(parts[0]);
    case Operator::And:
        return holds(parts[0]) && holds(parts[1]);
    case Operator::Or:
        return holds(parts[0]) || holds(parts[1]);
    case Operator::Less:
    case Operator::LessOrEqual:
    case Operator::Greater:
    case Operator::GreaterOrEqual:
    case Operator::Equal:
    case Operator::NotEqual:
        return onOperands(condition, [this](Operator operation, const Value& left, const Value& right) {
            m_budget.spendOnComparing(left, right);
            return compare(operation, left, right);
        });
    default:
        return isTruthy(operate(condition));
    }
}

Value Evaluator::operate(const Expression& operation)
{
    switch (operation.operation) {
    case Operator::Negate: {
        const Value operand = evaluate(operation.parts[0]);
        return operand.isNull() ? operand : Value(-numberOf(operand));
    }
    case Operator::Multiply:
    case Operator::Divide:
    case Operator::Remainder:
    case Operator::Add:
    case Operator::Subtract:
        return onOperands(operation, [this](Operator sign, const Value& left, const Value& right) {
            if (left.isText())
                m_budget.spend(Budget::allocation + left.text().size() + right.text().size());
            else if (sign == Operator::Divide || sign == Operator::Remainder)
                m_budget.spend(Budget::allocation);
            return arithmetic(sign, left, right);
        });
    default:
        return holds(operation);
    }
}

Value Evaluator::evaluate(const Expression& expression)
{
    const std::vector<Expression>& parts = expression.parts;
    switch (expression.code) {
    case Code::Constant:
        return expression.value;
    case Code::Field:
    case Code::Variable:
        return read(expression);
    case Code::Local:
        return m_locals[expression.slot];
    case Code::Lookup:
    case Code::Member: {
        Value scratch;
        return borrowComputed(expression, scratch);
    }
    case Code::Item:
        return onOperands(expression,
                          [](Operator, const Value& list, const Value& index) { return itemOf(list, index); });
    case Code::List:
        return bounded(evaluateAll(parts));
    case Code::Map: {
        m_budget.spend(2 * (Budget::allocation + Budget::item * parts.size()) + expression.value.extent().textBytes);
        Map members;
        members.reserve(parts.size());
        Tally tally;
        for (std::size_t i = 0; i < parts.size(); ++i)
            members.set(expression.value.items()[i].text(), tally(evaluate(parts[i])));
        return bounded(std::move(members));
    }
    case Code::Operation:
        return operate(expression);
    case Code::Call:
        return call(expression);
    case Code::Assign:
        assign(expression.slot, evaluate(parts[0]));
        return {};
    case Code::AssignLocal: {
        Value value = evaluate(parts[0]);
        m_locals[expression.slot] = std::move(value);
        return {};
    }
    case Code::Sequence:
        for (std::size_t i = 0; i + 1 < parts.size(); ++i)
            evaluate(parts[i]);
        return evaluate(parts.back());
    case Code::Template:
    case Code::UrlTemplate:
        break;
    }
    return fillTemplate(expression);
}

List Evaluator::evaluateAll(const std::vector<Expression>& expressions)
{
    m_budget.spend(Budget::allocation + Budget::item * expressions.size());
    List values;
    values.reserve(expressions.size());
    Tally tally;
    for (const Expression& expression : expressions)
        values.push_back(tally(evaluate(expression)));
    return values;
}

Value Evaluator::fillTemplate(const Expression& text)
{
    m_budget.spend(Budget::allocation);
    std::string result;
    for (std::size_t i = 0; i < text.parts.size(); ++i) {
        Value value = evaluate(text.parts[i]);
        if (text.code == Code::UrlTemplate && i % 2 == 1) {
            std::string plain;
            appendAsText(plain, value, m_budget);
            m_budget.spend(Budget::part * plain.size());
            value = QByteArray::fromStdString(plain).toPercentEncoding().toStdString();
        }
        appendAsText(result, value, m_budget);
    }
    return result;
}

Value Evaluator::call(const Expression& call)
{
    const std::vector<Expression>& parts = call.parts;
    switch (call.function) {
    case Function::If:
        if (holds(parts[0]))
            return evaluate(parts[1]);
        return parts.size() > 2 ? evaluate(parts[2]) : Value();
    case Function::Switch:
        for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
            if (holds(parts[i].parts[0]))
                return evaluate(parts[i].parts[1]);
        }
        return evaluate(parts.back());
    case Function::IfNull: {
        Value value = evaluate(parts[0]);
        return value.isNull() ? evaluate(parts[1]) : value;
    }
    case Function::ForEach:
    case Function::Filter:
        return loop(call);
    case Function::Now:
        return now();
    default:
        return callEagerly(call);
    }
}

Value Evaluator::callEagerly(const Expression& call)
{
    QVarLengthArray<Value, 4> values;
    Tally tally;
    for (const Expression& part : call.parts)
        values.push_back(tally(evaluate(part)));
    const std::span<const Value> arguments(values.data(), std::size_t(values.size()));
    return drawsByChance(call) ? draw(call.function, arguments) : callBuiltin(call, arguments, m_budget);
}

Value Evaluator::loop(const Expression& call)
{
    const Value list = evaluate(call.parts[0]);
    m_budget.spend(Budget::allocation + (Budget::item + Budget::part * call.partsInLoop) * itemsOf(list).size());
    List results;
    if (call.function == Function::ForEach)
        results.reserve(itemsOf(list).size());
    Tally tally;
    m_locals.emplace_back();
    for (const Value& item : itemsOf(list)) {
        m_locals.back() = item;
        if (call.function == Function::ForEach)
            results.push_back(tally(evaluate(call.parts[1])));
        else if (holds(call.parts[1]))
            results.push_back(item);
    }
    m_locals.pop_back();
    return bounded(std::move(results));
}

Value Evaluator::draw(Function distribution, std::span<const Value> parameters)
{
    if (std::ranges::any_of(parameters, &Value::isNull))
        return {};
    m_budget.spend(Budget::allocation);
    const double first = numberOf(parameters.front()).toDouble();
    const double last = numberOf(parameters.back()).toDouble();
    const double fraction = randomFraction();
    double result = first + (last - first) * fraction;
    if (distribution == Function::Exponential)
        result = -first * std::log1p(-fraction);
    else if (distribution == Function::Normal) // Box and Muller's transform
        result =
            first + last * std::sqrt(-2 * std::log1p(-fraction)) * std::cos(2 * std::numbers::pi * randomFraction());
    if (!std::isfinite(result))
        throw Failure("Overflow", Message::tr("The number is out of range."));
    // Nine decimals are plenty, read well, and hide the last bits in which maths libraries differ.
    constexpr double scale = 1e9;
    static const Decimal nanoUnit = *Decimal::parse("1e-9");
    const bool isOrdinary = std::abs(result) < 1e6 && std::abs(last) >= 1e-3;
    return isOrdinary ? Value(Decimal(std::llround(result * scale)) * nanoUnit) : Value::fromDouble(result);
}

} // namespace sluice
