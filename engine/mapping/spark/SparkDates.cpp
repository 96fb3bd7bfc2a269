#include "engine/mapping/spark/SparkTranslator.h"

#include "engine/data/Failure.h"
#include "engine/expression/Builtins.h"

namespace sluice::spark {
namespace {

/// The day on the date's own clock.
QString dayOf(const QString& moment, const QString& offset)
{
    return sql("date(timestamp_millis(%1 + %2))", moment, offset);
}

QString monthsLater(const QString& moment, const QString& offset, const QString& months)
{
    return sql("(%1 + 86400000L * datediff(add_months(%2, int(%3)), %2))", moment, dayOf(moment, offset), months);
}

void refuseUnlessFixed(const Expression& time)
{
    if (dependsOnRow(time))
        throw Error(Message::tr("A unit of time, or a duration, must be the same for all rows."));
}

} // namespace

Term Translator::asDate(const Term& term)
{
    if (!term.canBe("t"))
        return m_query.define(cases({{is(term, "d"), term}}), "d");
    const QString usual =
        m_query.parameter(R"(^(?!0000)(\d{4})-(\d\d)-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d))"
                          R"((?::([0-5]\d)(?:[.,](\d{1,3})0*)?)?(?:Z|([+-])(0\d|1[0-3])(?::?([0-5]\d))?)?)?\z)");
    const QString unusual = m_query.parameter(R"(^(?:0000-|\d{4}-\d\d-\d\d[T ]\d\d:\d\d))");
    const QString text = trimmedText(term);
    const auto group = [&](int index) {
        return sql("regexp_extract(%1, %2, %3)", text, usual, QString::number(index));
    };
    const auto number = [&](int index) { return sql("int(concat('0', %1))", group(index)); };
    const QString offset =
        m_query.define(sql("if(%1 = '-', -60, 60) * (%2 * 60 + %3)", group(8), number(9), number(10)));
    const QString day = sql("unix_date(make_date(%1, %2, %3))", number(1), number(2), number(3));
    const QString moment = sql("(((%1 * 24L + %2) * 60 + %3) * 60 + %4 - %5) * 1000 + int(rpad(%6, 3, '0'))", day,
                               number(4), number(5), number(6), offset, group(7));
    const QString date = sql("concat('d', %1, ',', %2, if(char_length(%3) > 10, ',1', ',0'))", moment, offset, text);
    return m_query.define(cases({{is(term, "d"), term},
                                 {sql("%1 RLIKE %2", text, usual), date},
                                 {sql("%1 RLIKE %2", text, unusual), failed}}),
                          "d");
}

Translator::DateParts Translator::partsOf(const Term& date)
{
    const auto part = [&](const char* pattern) {
        return m_query.define(cases({{is(date, "d"), sql(pattern, date)}}, "bigint(NULL)"));
    };
    return {part("bigint(split_part(substr(%1, 2), ',', 1))"), part("bigint(split_part(%1, ',', 2)) * 1000"),
            part("bigint(split_part(%1, ',', 3))")};
}

QString Translator::dateText(const Term& date)
{
    const auto [moment, offset, hasTime] = partsOf(date);
    const auto shown = [this](const QString& milliseconds, const char* format) {
        return sql("date_format(timestamp_millis(%1), %2)", milliseconds, m_query.parameter(format));
    };
    const QString local = sql("%1 + %2", moment, offset);
    const QString zone =
        sql("if(%1 = 0, 'Z', concat(if(%1 < 0, '-', '+'), %2))", offset, shown(sql("abs(%1)", offset), "HH:mm"));
    const QString fraction = sql("if(pmod(%1, 1000) = 0, '', %2)", moment, shown(local, ".SSS"));
    const QString time = sql("concat('T', %1, %2, %3)", shown(local, "HH:mm:ss"), fraction, zone);
    return sql("concat(%1, if(%2 = 1, %3, ''))", shown(local, "yyyy-MM-dd"), hasTime, time);
}

/// Zero if it names no unit.
Duration Translator::fixedUnit(const Expression& unit)
{
    refuseUnlessFixed(unit);
    try {
        return timeUnitNamed(m_mapper.evaluate(unit));
    } catch (const Failure&) {
        return {};
    }
}

QString Translator::dateAdded(const Expression& call, const Terms& arguments)
{
    QString months = "0";
    QString time = "0";
    const auto literal = [this](std::int64_t number) { return m_query.parameter(std::to_string(number)); };
    if (arguments.size() == 2) {
        refuseUnlessFixed(call.parts[1]);
        const auto duration = Duration::parse(fixedValue(call.parts[1]).value_or(Value()).text());
        if (!duration)
            return "NULL";
        months = sql("bigint(%1)", literal(duration->months));
        time = sql("bigint(%1)", literal(duration->milliseconds));
    } else {
        const bool unitComesFirst = !dependsOnRow(call.parts[1]) && arguments[1].kinds == "t";
        const Duration unit = fixedUnit(call.parts[unitComesFirst ? 1 : 2]);
        const Term& count = arguments[unitComesFirst ? 2 : 1];
        if (unit.isZero())
            return "NULL";
        if (unit.months != 0)
            months = sql("(%1 * bigint(%2))", wholeOf(count), literal(unit.months));
        else
            time =
                wholeOf(decimal("round", numberOf(decimal("multiply", numberOf(count), literal(unit.milliseconds)))));
    }
    const auto [moment, offset, hasTime] = partsOf(asDate(arguments[0]));
    const QString later = m_query.define(
        cases({{sql("abs(%1) <= 120000", months), sql("%1 + %2", monthsLater(moment, offset, months), time)}}));
    const QString isInRange =
        sql("least(%1, %1 + %2) >= -62135596800000 AND greatest(%1, %1 + %2) < 253402300800000", later, offset);
    return cases(
        {{isInRange, sql("concat('d', %1, ',', %2 div 1000, if(%3 = 1 OR pmod(%4, 86400000) <> 0, ',1', ',0'))", later,
                         offset, hasTime, time)}});
}

QString Translator::dateDifference(const Expression& call, const Terms& arguments)
{
    const Duration unit = arguments.size() > 2 ? fixedUnit(call.parts[2]) : timeUnitNamed("seconds");
    if (unit.isZero())
        return "NULL";
    const DateParts from = partsOf(asDate(arguments[0]));
    const DateParts to = partsOf(asDate(arguments[1]));
    const QString gap = sql("(%1 - %2)", to.moment, from.moment);
    if (unit.months == 0)
        return sql("concat('n', %1 div %2)", gap, QString::number(unit.milliseconds));
    // Months are counted from the earlier date, on its clock.
    const QString first = m_query.define(sql("least(%1, %2)", from.moment, to.moment));
    const QString last = m_query.define(sql("greatest(%1, %2)", from.moment, to.moment));
    const QString offset = m_query.define(sql("if(%1 < 0, %2, %3)", gap, to.offset, from.offset));
    const QString begun = m_query.define(
        sql("(year(%2) - year(%1)) * 12 + month(%2) - month(%1)", dayOf(first, offset), dayOf(last, offset)));
    const QString whole = sql("(%1 - if(%2 > %3, 1, 0))", begun, monthsLater(first, offset, begun), last);
    return sql("concat('n', bigint(sign(%1)) * %2 div %3)", gap, whole, QString::number(unit.months));
}

Term Translator::dateCall(const Expression& call)
{
    const Terms arguments = singles(call.parts);
    if (call.function == Function::ToDate)
        return strict(arguments, asDate(arguments[0]), "d");
    if (call.function == Function::DateAdd)
        return strict(arguments, dateAdded(call, arguments), "d");
    return strict(arguments, dateDifference(call, arguments), "n");
}

} // namespace sluice::spark
