#include "engine/mapping/spark/SparkTranslator.h"

#include "model/base/Text.h"

namespace sluice::spark {
namespace {

/// All that `trim` takes off.
const std::string& spaceCharacters()
{
    static const std::string all = [] {
        QString spaces;
        for (char16_t c = 1; c <= u'\u3000'; ++c) {
            if (QChar::isSpace(c))
                spaces += QChar(c);
        }
        return spaces.toStdString();
    }();
    return all;
}

/// The letters whose case depends on the version of Unicode.
constexpr std::string_view unsettledLetters =
    R"([\x{19B}\x{264}\x{282}\x{10A0}-\x{10FF}\x{1C80}-\x{1CBF}\x{1D8E}\x{2C00}-\x{2C5F}\x{A720}-\x{A7FF}\x{10400}-\x{1E95F}])";

QString partsBetween(Query& query, const QString& text, const QString& separator)
{
    const QString literal = sql("concat(%1, replace(%2, %3, %4), %3)", query.parameter("\\Q"), separator,
                                query.parameter("\\E"), query.parameter(R"(\E\\E\Q)"));
    return cases({{sql("%1 = '' AND %2 <> ''", separator, text),
                   sql("regexp_extract_all(%1, %2, 0)", text, query.parameter("(?s)."))}},
                 sql("split(%1, %2, -1)", text, literal));
}

QString stretchOf(const QString& text, const QString& from, const QString& to)
{
    const QString first = sql("least(greatest(%1, 1), 1000000000)", from);
    const QString count = sql("greatest(least(%1, 1000000000) - %2 + 1, 0)", to, first);
    return cases({{sql("%1 + %2 IS NOT NULL", from, to), sql("substr(%1, int(%2), int(%3))", text, first, count)}});
}

} // namespace

Term Translator::textCall(const Expression& call)
{
    const Terms arguments = singles(call.parts);
    if (call.function == Function::Concat || call.function == Function::ToString) {
        QStringList texts;
        for (const Term& argument : arguments)
            texts.append(cases({{is(argument, "j"), sql("substr(%1, 2)", argument)}}, textOf(argument)));
        return {
            m_query.define(cases({{anyIs(arguments, "e"), failed}}, sql("concat_ws('', 't', %1)", texts.join(u", ")))),
            "et"};
    }
    const QString text = textOf(arguments[0]);
    const auto giving = [&](const char* kind, const QString& content) {
        return strict(arguments, sql("concat('%1', %2)", kind, content), kind);
    };
    switch (call.function) {
    case Function::Split:
        return giving("l", sql("to_json(%1)", partsBetween(m_query, text, textOf(arguments[1]))));
    case Function::Substring: {
        const QString from = wholeOf(arguments[1]);
        return giving("t", stretchOf(text, from, arguments.size() > 2 ? wholeOf(arguments[2]) : "1000000000"));
    }
    case Function::StringLength:
        return giving("n", sql("string(char_length(%1))", text));
    case Function::Trim:
        return giving("t", sql("btrim(%1, %2)", text, m_query.parameter(spaceCharacters())));
    default:
        // Java would give the sigma at the end of a word another form.
        const QString changed =
            call.function == Function::ToUpper
                ? sql("upper(%1)", text)
                : sql("lower(replace(%1, %2, %3))", text, m_query.parameter("Σ"), m_query.parameter("σ"));
        return giving("t", cases({{sql("NOT %1 RLIKE %2", text, m_query.parameter(unsettledLetters)), changed}}));
    }
}

Term Translator::textTest(const Expression& call)
{
    const Terms arguments = singles(call.parts);
    const QString text = textOf(arguments[0]);
    QString test;
    if (call.function == Function::Matches) {
        const auto pattern = call.pattern ? javaPattern(call.parts[1].value.text()) : std::nullopt;
        if (!pattern)
            throw Error(Message::tr("The pattern of matches must be written out, without flags, named classes or "
                                    "word boundaries."));
        test = sql("%1 RLIKE %2", text, m_query.parameter(*pattern));
    } else {
        const std::string_view name = functions()[std::size_t(call.function)].name;
        test = sql("%1(%2, %3)", qs(name), text, textOf(arguments[1]));
    }
    return {m_query.define(cases({{anyIs(arguments, "e"), failed}, {anyIs(arguments, "0"), "'bfalse'"}},
                                 sql("ifnull(concat('b', string(%1)), 'e')", test))),
            "be"};
}

/// An item of the list or, with no position, their number.
Term Translator::listPart(const Expression& list, const Expression* position)
{
    const Term whole = translate(list);
    if (position == nullptr) {
        const QString count = sql("concat('n', ifnull(json_array_length(substr(%1, 2)), 1))", whole);
        return m_query.define(
            cases({{is(whole, "e"), failed}, {is(whole, "0"), "'n0'"}, {is(whole, "jl"), count}}, "'n1'"), "n");
    }
    if (whole.kinds != "0el")
        throw Error(Message::tr("A position that depends on the row can only pick from what split gives."));
    const Term index = single(*position);
    const QString place = wholeOf(index);
    const QString item = sql("concat('t', get(from_json(substr(%1, 2), 'array<string>'), int(%2 - 1)))", whole, place);
    return m_query.define(cases({{anyIs({whole, index}, "e"), failed},
                                 {is(index, "0"), "NULL"},
                                 {sql("%1 IS NULL", place), failed},
                                 {sql("%1 BETWEEN 1 AND 1000000000", place), item}}),
                          "t");
}

} // namespace sluice::spark
