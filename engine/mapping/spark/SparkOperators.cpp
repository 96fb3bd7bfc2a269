#include "engine/mapping/spark/SparkTranslator.h"

namespace sluice::spark {
namespace {

QString verdict(const QString& condition)
{
    return sql("if(%1, 'btrue', 'bfalse')", condition);
}

QString ranked(const QString& left, const QString& right)
{
    return sql("CASE WHEN %1 < %2 THEN -1 WHEN %1 > %2 THEN 1 WHEN %1 = %2 THEN 0 END", left, right);
}

/// Whether the two can be compared as this kind, which text converts to.
bool canMeetAs(const std::string& kind, const Term& left, const Term& right)
{
    return (left.canBe(kind) && right.canBe(kind + "t")) || (left.canBe("t") && right.canBe(kind));
}

} // namespace

Term Translator::operation(const Expression& operation)
{
    switch (operation.operation) {
    case Operator::Not:
    case Operator::And:
    case Operator::Or:
        return logic(operation);
    case Operator::Negate:
        return arithmetic(Operator::Multiply, single(operation.parts[0]), constant(-1));
    default:
        const Terms operands = singles(operation.parts);
        const bool isArithmetic = operation.operation <= Operator::Subtract;
        return isArithmetic ? arithmetic(operation.operation, operands[0], operands[1])
                            : comparison(operation.operation, operands[0], operands[1]);
    }
}

/// Never null.
Term Translator::truthOf(const Expression& condition)
{
    Term value = single(condition);
    if (value.kinds == "be")
        return value;
    const QString isZero = sql("%1 RLIKE %2", value, m_query.parameter(R"(^n[0.]+(?:\^|\z))"));
    const std::vector<Case> branches{
        {is(value, "0"), "'bfalse'"}, {is(value, "b"), value}, {is(value, "n"), verdict("NOT " + isZero)}};
    return {m_query.define(cases(branches, failed)), "be"};
}

Term Translator::logic(const Expression& operation)
{
    if (operation.operation == Operator::Not) {
        const Term truth = truthOf(operation.parts[0]);
        return {m_query.define(cases({{is(truth, "e"), failed}}, verdict(sql("%1 = 'bfalse'", truth)))), "be"};
    }
    // A whole chain is one CASE: the first operand that is not neutral is the result.
    const QString neutral = operation.operation == Operator::And ? "'btrue'" : "'bfalse'";
    std::vector<Case> branches;
    for (const Expression* rest = &operation; rest != nullptr;) {
        const bool goesOn = rest->code == Expression::Code::Operation && rest->operation == operation.operation;
        const Term truth = truthOf(goesOn ? rest->parts[1] : *rest);
        branches.push_back({sql("%1 <> %2", truth, neutral), truth});
        rest = goesOn ? rest->parts.data() : nullptr;
    }
    std::ranges::reverse(branches);
    return {m_query.define(cases(branches, neutral)), "be"};
}

Term Translator::arithmetic(Operator operation, const Term& left, const Term& right)
{
    static const std::map<Operator, const char*> names{{Operator::Multiply, "multiply"},
                                                       {Operator::Divide, "divide"},
                                                       {Operator::Remainder, "remainder"},
                                                       {Operator::Add, "add"},
                                                       {Operator::Subtract, "subtract"}};
    const bool canJoin = operation == Operator::Add && left.canBe("t") && right.canBe("t");
    const bool canCalculate = left.canBe("n") && right.canBe("n");
    const QString number = canCalculate ? decimal(names.at(operation), numberOf(left), numberOf(right)).sql : "NULL";
    const Case joining{canJoin ? both(is(left, "t"), is(right, "t")) : "FALSE",
                       sql("concat(%1, substr(%2, 2))", left, right)};
    return strict({left, right}, cases({joining}, number), std::string(canJoin ? "t" : "") + (canCalculate ? "n" : ""));
}

/// -1, 0 or 1; NULL if the two have no order, and 2 if Spark cannot tell.
QString Translator::order(const Term& left, const Term& right)
{
    std::vector<Case> branches{{both(is(left, "t"), is(right, "t")), ranked(left, right)},
                               {both(is(left, "j"), is(right, "j")), "2"}};
    const auto addBranch = [&](const QString& first, const QString& second, const QString& result) {
        branches.push_back({sql("%1 IS NOT NULL AND %2 IS NOT NULL", first, second), sql("ifnull(%1, 2)", result)});
    };
    if (canMeetAs("n", left, right)) {
        const QString first = asNumber(left);
        const QString second = asNumber(right);
        addBranch(first, second, sql("int(substr(%1, 2))", decimal("compare", first, second)));
    }
    if (canMeetAs("d", left, right)) {
        const Term first = asDate(left);
        const Term second = asDate(right);
        const QString firstMoment = partsOf(first).moment;
        addBranch(first, second, ranked(firstMoment, partsOf(second).moment));
    }
    if (canMeetAs("b", left, right)) {
        const QString first = asBoolean(left);
        const QString second = asBoolean(right);
        addBranch(first, second, ranked(first, second));
    }
    return m_query.define(cases(branches, "int(NULL)"));
}

Term Translator::comparison(Operator operation, const Term& left, const Term& right)
{
    static const std::map<Operator, const char*> tests{
        {Operator::Less, "%1 < 0"},    {Operator::LessOrEqual, "%1 <= 0"},
        {Operator::Greater, "%1 > 0"}, {Operator::GreaterOrEqual, "%1 >= 0"},
        {Operator::Equal, "%1 <=> 0"}, {Operator::NotEqual, "NOT %1 <=> 0"}};
    const bool isOrdering = operation != Operator::Equal && operation != Operator::NotEqual;
    const QString rank = order(left, right);
    const std::vector<Case> branches{
        {anyIs({left, right}, "e"), failed},
        {both(is(left, "0"), is(right, "0")), operation == Operator::Equal ? "'btrue'" : "'bfalse'"},
        {anyIs({left, right}, "0"), operation == Operator::NotEqual ? "'btrue'" : "'bfalse'"},
        {sql(isOrdering ? "ifnull(%1, 2) = 2" : "%1 <=> 2", rank), failed}};
    return {m_query.define(cases(branches, verdict(sql(tests.at(operation), rank)))), "be"};
}

Term Translator::numberCall(const Expression& call)
{
    const Terms arguments = singles(call.parts);
    const Term& first = arguments[0];
    if (call.function == Function::ToNumber)
        return strict(arguments, decimal("read", asNumber(first)), "n");
    if (call.function == Function::Abs)
        return strict(arguments, cases({{is(first, "n"), sql("regexp_replace(%1, '^n-', 'n')", first)}}), "n");
    return strict(arguments, decimal("round", numberOf(first), arguments.size() > 1 ? numberOf(arguments[1]) : "'0'"),
                  "n");
}

Term Translator::fold(const Expression& call)
{
    const bool isSum = call.function == Function::Sum;
    Term result = constant(isSum ? Value(0) : Value());
    for (const Expression& argument : call.parts) {
        for (const Term& item : itemsOf(argument)) {
            std::vector<Case> branches{{is(item, "ej"), failed}, {is(item, "0"), result}};
            if (isSum) {
                result = m_query.define(cases(branches, arithmetic(Operator::Add, result, item)), "n");
                continue;
            }
            const Term wins =
                comparison(call.function == Function::Min ? Operator::Less : Operator::Greater, item, result);
            branches.insert(branches.end(),
                            {{is(wins, "e"), failed}, {is(result, "0"), item}, {sql("%1 = 'btrue'", wins), item}});
            result = m_query.define(cases(branches, result), result.kinds + item.kinds);
        }
    }
    return result;
}

Term Translator::listContains(const Expression& call)
{
    const Expression& list = call.parts[0];
    if (list.code != Expression::Code::List && dependsOnRow(list))
        throw Error(Message::tr("listContains needs a list that is written out, or is the same for all rows."));
    const Term wanted = single(call.parts[1]);
    QStringList verdicts{cases({{is(wanted, "e"), failed}}, "'bfalse'")};
    for (const Term& item : itemsOf(list))
        verdicts.append(comparison(Operator::Equal, item, wanted));
    // In the order of text, failure beats true, and true beats false.
    return {m_query.define(sql("greatest('bfalse', %1)", verdicts.join(u", "))), "be"};
}

} // namespace sluice::spark
