#include "engine/mapping/SourceHints.h"

#include "engine/data/Failure.h"
#include "model/project/DeclaredFields.h"
#include "model/usage/DateUse.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

using Expected = std::optional<Value::Type>;

/// What the place of an operand demands of it.
Expected demandedBy(const Expression& whole, std::size_t place)
{
    if (whole.code == Expression::Code::Operation) {
        using enum Operator;
        const bool isArithmetic =
            std::ranges::count(std::array{Negate, Multiply, Divide, Remainder, Subtract}, whole.operation) > 0;
        return isArithmetic ? Expected(Value::Type::Number) : std::nullopt;
    }
    switch (whole.code == Expression::Code::Call ? whole.function : Function::If) {
    case Function::Sum:
    case Function::ToNumber:
    case Function::Round:
    case Function::Abs:
        return Value::Type::Number;
    case Function::ToDate:
    case Function::DateAdd:
        return place == 0 ? Expected(Value::Type::Date) : std::nullopt;
    case Function::DateDiff:
        return place < 2 ? Expected(Value::Type::Date) : std::nullopt;
    default:
        return std::nullopt;
    }
}

/// What an operand plainly gives, and so suggests for the one that it is compared with or added to.
Expected givenBy(const Expression& operand, RowMapper& mapper)
{
    if (dependsOnRow(operand)) {
        const bool isDifference = operand.code == Expression::Code::Call && operand.function == Function::DateDiff;
        return isDifference ? Value::Type::Number : demandedBy(operand, 0);
    }
    try {
        const Value value = mapper.evaluate(operand);
        if (value.isDate() || Date::parse(value.text()))
            return Value::Type::Date;
        return value.isNumber() ? Expected(Value::Type::Number) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void addExpectations(RecordHints& hints, const Expression& whole, Expected ofWhole, RowMapper& mapper)
{
    if (whole.code == Expression::Code::Field && ofWhole)
        hints.types.emplace(mapper.fields()[whole.slot], *ofWhole);
    const bool isOperation = whole.code == Expression::Code::Operation;
    const bool pairsOperands =
        isOperation && whole.parts.size() == 2 && whole.operation != Operator::And && whole.operation != Operator::Or;
    const bool handsOn = isOperation ? whole.operation == Operator::Add
                                     : whole.code == Expression::Code::Call && whole.function == Function::IfNull;
    for (std::size_t place = 0; place < whole.parts.size(); ++place) {
        Expected expected = handsOn ? ofWhole : demandedBy(whole, place);
        if (!expected && pairsOperands)
            expected = givenBy(whole.parts[1 - place], mapper);
        addExpectations(hints, whole.parts[place], expected, mapper);
    }
}

} // namespace

RecordHints sourceHints(const Mapping& mapping, RowMapper& mapper)
{
    const Value& source = mapping.node["source"];
    RecordHints hints{.options = {"the source's \"decimalMark\"", "the source's \"dateOrder\""}};
    if (const std::string& mark = source["decimalMark"].text(); mark == "point" || mark == "comma")
        hints.decimalMark = mark == "point" ? '.' : ',';
    if (const std::string& order = source["dateOrder"].text(); order == "dmy" || order == "mdy")
        hints.dateOrder = order == "dmy" ? RecordHints::DateOrder::DayFirst : RecordHints::DateOrder::MonthFirst;
    for (Slot slot = 0; slot < mapper.fields().size(); ++slot)
        hints.names.push_back(mapper.fields()[slot]);

    DateUse dates;
    dates.add(mapping.node);
    hints.mayBeDates = dates.names();
    hints.leavesOutTotals = true;

    // The first to speak of a column decides.
    for (const auto& [name, type] : source["types"].members())
        hints.types.emplace(name, typeNamed(type.text()).value_or(Value::Type::Text));
    mapper.forEachExpression([&](const Expression& whole) { addExpectations(hints, whole, {}, mapper); });
    for (const DeclaredField& field : declaredFields(mapping.member.project)) {
        const bool isRead = mapper.columns().empty() || mapper.fields().find(field.name) != none;
        if (isRead && (field.type == Value::Type::Number || field.type == Value::Type::Date))
            hints.types.emplace(field.name, *field.type);
    }
    return hints;
}

} // namespace sluice
