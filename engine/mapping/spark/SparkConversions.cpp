#include "engine/mapping/spark/SparkTranslator.h"

namespace sluice::spark {

Term Translator::strict(const Terms& operands, const QString& result, std::string_view kinds)
{
    return m_query.define(
        cases({{anyIs(operands, "e"), failed}, {anyIs(operands, "0"), "NULL"}}, sql("ifnull(%1, 'e')", result)), kinds);
}

QString Translator::textOf(const Term& term)
{
    return m_query.define(cases({{is(term, "bt"), sql("substr(%1, 2)", term)},
                                 {is(term, "n"), sql("substring_index(substr(%1, 2), '^', 1)", term)},
                                 {is(term, "d"), term.canBe("d") ? dateText(term) : QString()}}));
}

QString Translator::numberOf(const Term& term)
{
    return cases({{is(term, "n"), sql("substr(%1, 2)", term)}}, "string(NULL)");
}

QString Translator::wholeOf(const Term& term)
{
    const QString shape = m_query.parameter(R"(^n(-?\d{1,15})(?:\.0+|\^\d+)?\z)");
    return m_query.define(sql("try_cast(regexp_extract(%1, %2, 1) AS BIGINT)", term, shape));
}

QString Translator::trimmedText(const Term& term)
{
    return m_query.define(
        cases({{is(term, "t"), sql("btrim(substr(%1, 2), %2)", term, m_query.parameter(" \t\r\n"))}}));
}

QString Translator::asNumber(const Term& term)
{
    if (!term.canBe("t"))
        return m_query.define(numberOf(term));
    const QString shape = m_query.parameter(R"(^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,6})?\z)");
    const QString text = trimmedText(term);
    return m_query.define(cases({{sql("%1 RLIKE %2", text, shape), text}}, numberOf(term)));
}

QString Translator::asBoolean(const Term& term)
{
    std::vector<Case> branches{{is(term, "b"), term}};
    if (term.canBe("t")) {
        const QString text = trimmedText(term);
        branches.push_back({sql("%1 RLIKE %2", text, m_query.parameter(R"((?i)^(?:true|false)\z)")),
                            sql("concat('b', lower(%1))", text)});
    }
    return m_query.define(cases(branches));
}

Term Translator::decimal(const char* operation, const QString& first, const QString& second)
{
    return {m_query.define(sql("decimal128('%1', %2, %3)", operation, first, second)), "0n"};
}

} // namespace sluice::spark
