#include "model/bpmn/expressions/Translator.h"

#include "model/base/Limits.h"
#include "model/base/Text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace sluice::bpmn {

struct Translator::Operator {
    std::string_view foreign;
    std::string_view own;
    int level;
};

Translator::Translator(std::string_view text, Dialect dialect) : m_rest(text), m_dialect(dialect)
{
    advance();
}

Phrase Translator::whole()
{
    if (m_dialect == Dialect::Script)
        take("return");
    Phrase result = expression();
    if (m_dialect == Dialect::Script)
        take(";");
    require(m_word.empty());
    return result;
}

void Translator::require(bool holds)
{
    if (!holds)
        throw Untranslatable();
}

std::string Translator::advance()
{
    static const RE2 comments(R"((?:\s*(?://[^\n]*|/\*(?s:.*?)\*/))+)");
    static const RE2 word(
        R"(\s*((?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?|(?:bpmn|fn|var|vars|variables):\w+|)"
        R"(date and time\b|get or else\b|[\pL_][\pL\d_]*|`[^`]+`|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|)"
        R"([=!]==|[=!<>+]=|&&|\|\||\*\*|\.\.|\S))");
    if (m_dialect == Dialect::Feel || m_dialect == Dialect::Script)
        RE2::Consume(&m_rest, comments);
    std::string next;
    RE2::Consume(&m_rest, word, &next);
    return std::exchange(m_word, next);
}

bool Translator::isAtName() const
{
    static const RE2 name(R"([\pL_][\pL\d_: ]*|`.+`)");
    static const std::set<std::string_view> keywords{"then",      "else",     "in",    "between",
                                                     "satisfies", "instance", "return"};
    return RE2::FullMatch(m_word, name) && !keywords.contains(m_word) && operatorHere() == nullptr;
}

const Translator::Operator* Translator::operatorHere() const
{
    static constexpr Operator all[] = {
        {"||", "||", Phrase::Or},        {"or", "||", Phrase::Or},       {"&&", "&&", Phrase::And},
        {"and", "&&", Phrase::And},      {"==", "==", Phrase::Equality}, {"===", "==", Phrase::Equality},
        {"=", "==", Phrase::Equality},   {"eq", "==", Phrase::Equality}, {"!=", "!=", Phrase::Equality},
        {"!==", "!=", Phrase::Equality}, {"ne", "!=", Phrase::Equality}, {"<", "<", Phrase::Order},
        {"lt", "<", Phrase::Order},      {"<=", "<=", Phrase::Order},    {"le", "<=", Phrase::Order},
        {">", ">", Phrase::Order},       {"gt", ">", Phrase::Order},     {">=", ">=", Phrase::Order},
        {"ge", ">=", Phrase::Order},     {"+", "+", Phrase::Sum},        {"-", "-", Phrase::Sum},
        {"*", "*", Phrase::Product},     {"/", "/", Phrase::Product},    {"div", "/", Phrase::Product},
        {"%", "%", Phrase::Product},     {"mod", "%", Phrase::Product},  {"+=", "+=", Phrase::Concat}};
    const auto* found = std::ranges::find(all, m_word, &Operator::foreign);
    const bool assigns = (m_word == "=" && !isFeel()) || (m_word == "+=" && m_dialect != Dialect::Juel);
    return found == std::end(all) || assigns ? nullptr : found;
}

Phrase Translator::filled(std::string_view pattern, const std::vector<Phrase>& arguments)
{
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char mark = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] : ' ';
        if (isDigit(mark)) {
            const bool isIndexed = pattern.substr(++at + 1).starts_with('[') || pattern.size() == 2;
            text += arguments[std::size_t(mark - '1')].within(isIndexed ? Phrase::Atom : Phrase::Unary);
        } else if (mark == '*' || mark == '+') {
            std::vector<std::string> texts;
            std::ranges::transform(std::span(arguments).subspan(pattern[++at] == '+' ? 1 : 0),
                                   std::back_inserter(texts), &Phrase::text);
            text += joined(texts, ", ");
        } else {
            text += pattern[at];
        }
    }
    require(text.size() <= limits::expressionBytes);
    return {text};
}

Phrase Translator::expression()
{
    Phrase first = binary(Phrase::Or);
    if (!take("?"))
        return first;
    const Phrase yes = expression();
    expect(":");
    return filled("if(%1, %2, %3)", {first, yes, expression()});
}

Phrase Translator::combined(const Phrase& left, const Operator& sign, const Phrase& right)
{
    require(!left.isDuration && (!right.isDuration || sign.level == Phrase::Sum));
    if (right.isDuration)
        return filled(sign.own == "+" ? "dateAdd(%1, %2)" : "dateAdd(%1, concat('-', %2))", {left, right});
    if (sign.level == Phrase::Concat)
        return filled("concat(%1, %2)", {left, right});
    return {left.within(sign.level).append(" ").append(sign.own).append(" ").append(right.within(sign.level + 1)),
            sign.level};
}

Phrase Translator::binary(int least)
{
    Phrase left = power();
    for (;;) {
        if (isFeel() && least <= Phrase::Order && take("instance")) {
            left = typeTest(left);
            continue;
        }
        if (isFeel() && least <= Phrase::Order && (m_word == "in" || m_word == "between")) {
            require(!left.isDuration);
            left = membership(left);
            continue;
        }
        const Operator* next = operatorHere();
        if (next == nullptr || next->level < least)
            return left;
        advance();
        left = combined(left, *next, binary(next->level + 1));
    }
}

Phrase Translator::membership(const Phrase& value)
{
    if (take("between")) {
        const Phrase low = binary(Phrase::Sum);
        expect("and");
        return filled("(%1 >= %2 && %1 <= %3)", {value, low, binary(Phrase::Sum)});
    }
    expect("in");
    const auto isAtComparison = [&] { return m_word.starts_with('<') || m_word.starts_with('>'); };
    if (isAtComparison())
        return comparisons(value, false);
    if (m_word != "(" && m_word != "[" && m_word != "]")
        return filled("listContains(%2, %1)", {value, binary(Phrase::Sum)});
    const bool hasLow = advance() == "[";
    if (isAtComparison())
        return comparisons(value, true);
    const Phrase first = expression();
    if (take("..")) {
        const Phrase last = binary(Phrase::Sum);
        require(m_word == "]" || m_word == ")");
        return filled(std::string("(%1 >") + (hasLow ? "=" : "") + " %2 && %1 <" + (advance() == "]" ? "=" : "") +
                          " %3)",
                      {value, first, last});
    }
    std::vector<Phrase> items{value, first};
    while (take(","))
        items.push_back(expression());
    expect(hasLow ? "]" : ")");
    return filled("listContains([%+], %1)", items);
}

/// `< 5`, or after an opening bracket `< 5, > 9)`.
Phrase Translator::comparisons(const Phrase& value, bool areSeveral)
{
    std::vector<std::string> tests;
    do {
        const Operator* sign = operatorHere();
        require(sign != nullptr && sign->level == Phrase::Order && !advance().empty());
        tests.push_back(combined(value, *sign, binary(Phrase::Sum)).text);
    } while (areSeveral && take(","));
    require(!areSeveral || take(")"));
    return {joined(tests, " || "), tests.size() > 1 ? Phrase::Or : Phrase::Order};
}

/// A small whole exponent is a product. Engines differ on what `-2 ** 2` and `2 ** 3 ** 2` mean, so those are left.
Phrase Translator::power()
{
    constexpr int greatest = 32;
    const bool isSigned = m_word == "-";
    Phrase base = unary();
    if (!isFeel() || !take("**"))
        return base;
    int exponent = 0;
    require(!isSigned && !base.isDuration && RE2::FullMatch(unary().text, R"((-?\d{1,2}))", &exponent) &&
            std::abs(exponent) <= greatest);
    // With one factor, a text would pass for a number.
    const std::string product = exponent == 0 ? "%1 * 0 + 1"
                                : std::abs(exponent) == 1
                                    ? "%1 * 1"
                                    : joined(std::vector<std::string>(std::size_t(std::abs(exponent)), "%1"), " * ");
    return filled(exponent < 0 ? "(1 / (" + product + "))" : "(" + product + ")", {base});
}

Phrase Translator::unary()
{
    require(++m_operands < limits::expressionHeight);
    if (take("-"))
        return {"-" + unary().within(Phrase::Atom), Phrase::Unary};
    if (take("!") || take("not"))
        return {"!" + unary().within(Phrase::Atom), Phrase::Unary};
    if (!isFeel() && take("empty"))
        return filled("(ifNull(%1, '') == '' || %1 == [] || %1 == {})", {unary()});
    Phrase result = primary();
    for (;;) {
        if (take("."))
            result = member(result);
        else if (take("["))
            result = item(result);
        else
            return result;
    }
}

std::vector<Phrase> Translator::listUpTo(std::string_view close, std::vector<Phrase> items)
{
    if (take(close))
        return items;
    items.push_back(expression());
    while (take(","))
        items.push_back(expression());
    expect(close);
    return items;
}

} // namespace sluice::bpmn
