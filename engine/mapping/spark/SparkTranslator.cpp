#include "engine/mapping/spark/SparkTranslator.h"

#include "engine/data/Failure.h"
#include "engine/expression/Operations.h"

namespace sluice::spark {
namespace {

using Code = Expression::Code;

/// Such as `address.city` or `lines[1]`.
bool isPartOfField(const Expression& expression)
{
    if (expression.code == Code::Member || (expression.code == Code::Item && !dependsOnRow(expression.parts[1])))
        return isPartOfField(expression.parts[0]);
    return expression.code == Code::Field;
}

} // namespace

Translator::Translator(RowMapper& mapper, std::vector<std::string> inputKinds)
    : m_mapper(mapper), m_inputKinds(std::move(inputKinds))
{
    const RowMapper::Column* current = nullptr;
    try {
        if (mapper.filter())
            m_keep = truthOf(*mapper.filter());
        for (const RowMapper::Column& column : mapper.columns()) {
            current = &column;
            if (!column.copies)
                m_cells.append(translate(*column.value));
        }
    } catch (const Error& error) {
        throw Error(current == nullptr
                        ? Message::tr("The filter cannot run on Spark. %1").arg(error.cause())
                        : Message::tr("The column '%1' cannot run on Spark. %2").arg(current->name, error.cause()));
    }
}

QString Translator::query() const
{
    return m_query.text(
        {"n", sql("%1 AS keep", m_keep), sql("CAST(array(%1) AS ARRAY<STRING>) AS cells", m_cells.join(u", "))});
}

Term Translator::translate(const Expression& expression)
{
    if (!dependsOnRow(expression)) {
        const auto value = fixedValue(expression);
        return value ? constant(*value) : Term{failed, "e"};
    }
    if (isPartOfField(expression))
        return input(expression);
    switch (expression.code) {
    case Code::Operation:
        return operation(expression);
    case Code::Call:
        return call(expression);
    case Code::Item:
        return listPart(expression.parts[0], &expression.parts[1]);
    case Code::Member:
    case Code::List:
    case Code::Map:
        throw Error(Message::tr("Lists and maps that are made from a row have no translation."));
    default:
        throw Error(Message::tr("Statements and assignments have no translation."));
    }
}

Term Translator::single(const Expression& expression)
{
    Term term = translate(expression);
    if (term.canBe("l"))
        throw Error(Message::tr("What split gives can only be counted, picked from, or be a column's value."));
    return term;
}

Translator::Terms Translator::singles(std::span<const Expression> expressions)
{
    Terms terms;
    for (const Expression& expression : expressions)
        terms.push_back(single(expression));
    return terms;
}

Translator::Terms Translator::itemsOf(const Expression& expression)
{
    const auto value = dependsOnRow(expression) ? std::nullopt : fixedValue(expression);
    if (!value)
        return singles(expression.code == Code::List ? std::span(expression.parts) : std::span(&expression, 1));
    Terms terms;
    for (const Value& item : sluice::itemsOf(*value))
        terms.push_back(constant(item));
    return terms;
}

Term Translator::input(const Expression& expression)
{
    const auto found = std::ranges::find_if(m_inputs, [&](const Expression* known) {
        return known->code == Code::Field && expression.code == Code::Field && known->slot == expression.slot &&
               known->isOptional == expression.isOptional;
    });
    const auto index = std::size_t(found - m_inputs.begin());
    if (found == m_inputs.end())
        m_inputs.push_back(&expression);
    const bool isKnown = index < m_inputKinds.size() && !m_inputKinds[index].empty();
    return {Query::inputName(index), isKnown ? m_inputKinds[index] : "0bdejnt"};
}

Term Translator::constant(const Value& value)
{
    if (value.isNull())
        return {"string(NULL)", "0"};
    const Value text = tagged(value);
    return {m_query.parameter(text.text()), text.text().substr(0, 1)};
}

std::optional<Value> Translator::fixedValue(const Expression& expression)
{
    try {
        return m_mapper.evaluate(expression);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

Term Translator::choice(const std::vector<std::pair<const Expression*, const Expression*>>& branches,
                        const Term& otherwise)
{
    std::vector<Case> all;
    std::string kinds = otherwise.kinds;
    for (const auto& [condition, value] : branches) {
        const Term truth = truthOf(*condition);
        const Term result = translate(*value);
        all.push_back({is(truth, "e"), failed});
        all.push_back({sql("%1 = 'btrue'", truth), result});
        kinds += result.kinds;
    }
    return m_query.define(cases(all, otherwise), kinds);
}

Term Translator::call(const Expression& call)
{
    using enum Function;
    const std::vector<Expression>& parts = call.parts;
    switch (call.function) {
    case If:
        return choice({{&parts[0], &parts[1]}}, parts.size() > 2 ? translate(parts[2]) : constant({}));
    case Switch: {
        std::vector<std::pair<const Expression*, const Expression*>> branches;
        for (const Expression& pair : std::span(parts).first(parts.size() - 1))
            branches.emplace_back(&pair.parts[0], &pair.parts[1]);
        return choice(branches, translate(parts.back()));
    }
    case IfNull: {
        const Term value = translate(parts[0]);
        const Term fallback = translate(parts[1]);
        return m_query.define(sql("ifnull(%1, %2)", value, fallback), value.kinds + fallback.kinds);
    }
    case Error:
        return {failed, "e"};
    case CountElements:
        return listPart(parts[0], nullptr);
    case ListContains:
        return listContains(call);
    case Sum:
    case Min:
    case Max:
        return fold(call);
    case ToNumber:
    case Round:
    case Abs:
        return numberCall(call);
    case Contains:
    case StartsWith:
    case EndsWith:
    case Matches:
        return textTest(call);
    case Concat:
    case ToString:
    case Split:
    case Substring:
    case StringLength:
    case Trim:
    case ToUpper:
    case ToLower:
        return textCall(call);
    case ToDate:
    case DateAdd:
    case DateDiff:
        return dateCall(call);
    default:
        throw sluice::Error(
            Message::tr("The function %1 has no translation.").arg(functions()[std::size_t(call.function)].name));
    }
}

} // namespace sluice::spark
