#include "model/bpmn/Translate.h"

#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/expression/Lexer.h"
#include "model/expression/Syntax.h"

#include <re2/re2.h>

#include <map>
#include <set>

namespace sluice {
namespace {

struct Untranslatable : std::exception {};

/// Sluice's spelling of a part, and how tightly it binds.
struct Phrase {
    enum Level { Or = 1, And, Equality, Order, Sum, Product, Unary, Atom };

    std::string text;
    int level = Atom;
    bool isName = false;

    std::string within(int outer) const { return level < outer ? "(" + text + ")" : text; }
};

struct ForeignOperator {
    std::string_view foreign;
    std::string_view own;
    int level;
};

constexpr ForeignOperator foreignOperators[] = {
    {"||", "||", Phrase::Or},        {"or", "||", Phrase::Or},       {"&&", "&&", Phrase::And},
    {"and", "&&", Phrase::And},      {"==", "==", Phrase::Equality}, {"===", "==", Phrase::Equality},
    {"=", "==", Phrase::Equality},   {"eq", "==", Phrase::Equality}, {"!=", "!=", Phrase::Equality},
    {"!==", "!=", Phrase::Equality}, {"ne", "!=", Phrase::Equality}, {"<", "<", Phrase::Order},
    {"lt", "<", Phrase::Order},      {"<=", "<=", Phrase::Order},    {"le", "<=", Phrase::Order},
    {">", ">", Phrase::Order},       {"gt", ">", Phrase::Order},     {">=", ">=", Phrase::Order},
    {"ge", ">=", Phrase::Order},     {"+", "+", Phrase::Sum},        {"-", "-", Phrase::Sum},
    {"*", "*", Phrase::Product},     {"/", "/", Phrase::Product},    {"div", "/", Phrase::Product},
    {"%", "%", Phrase::Product},     {"mod", "%", Phrase::Product}};

/// By name and number of arguments; a method's name begins with a dot, and its object is %1.
const std::map<std::pair<std::string, std::size_t>, const char*>& foreignFunctions()
{
    static const std::map<std::pair<std::string, std::size_t>, const char*> all{
        {{"true", 0}, "true"},
        {{"false", 0}, "false"},
        {{"now", 0}, "now()"},
        {{"count", 1}, "countElements(%1)"},
        {{"sum", 1}, "sum(%1)"},
        {{"min", 1}, "min(%1)"},
        {{"max", 1}, "max(%1)"},
        {{"abs", 1}, "abs(%1)"},
        {{"modulo", 2}, "((%1 % %2 + %2) % %2)"},
        {{"string", 1}, "toString(%1)"},
        {{"number", 1}, "toNumber(%1)"},
        {{"date", 1}, "toDate(%1)"},
        {{"contains", 2}, "contains(%1, %2)"},
        {{"starts with", 2}, "startsWith(%1, %2)"},
        {{"ends with", 2}, "endsWith(%1, %2)"},
        {{"string length", 1}, "stringLength(%1)"},
        {{"upper case", 1}, "toUpper(%1)"},
        {{"lower case", 1}, "toLower(%1)"},
        {{"list contains", 2}, "listContains(%1, %2)"},
        {{"is defined", 1}, "(%1 != null)"},
        {{"is empty", 1}, "(countElements(%1) == 0)"},
        {{".equals", 2}, "(%1 == %2)"},
        {{".equalsIgnoreCase", 2}, "(toLower(%1) == toLower(%2))"},
        {{".size", 1}, "countElements(%1)"},
        {{".length", 1}, "stringLength(%1)"},
        {{".isEmpty", 1}, "(%1 == '' || %1 == [])"},
        {{".contains", 2}, "if(toString(%1) == %1, contains(%1, %2), listContains(%1, %2))"},
        {{".startsWith", 2}, "startsWith(%1, %2)"},
        {{".endsWith", 2}, "endsWith(%1, %2)"},
        {{".toUpperCase", 1}, "toUpper(%1)"},
        {{".toLowerCase", 1}, "toLower(%1)"},
        {{".trim", 1}, "trim(%1)"},
        {{".toString", 1}, "toString(%1)"}};
    return all;
}

class Translator {
public:
    Translator(std::string_view text, bool isFeel) : m_rest(text), m_isFeel(isFeel) { advance(); }

    Phrase whole()
    {
        Phrase result = expression();
        require(m_word.empty());
        return result;
    }

private:
    static void require(bool holds)
    {
        if (!holds)
            throw Untranslatable();
    }

    std::string advance()
    {
        static const RE2 word(R"(\s*(\d+(?:\.\d+)?|bpmn:\w+|[\pL_][\pL\d_]*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|)"
                              R"([=!]==|[=!<>]=|&&|\|\||\.\.|\S))");
        std::string next;
        RE2::Consume(&m_rest, word, &next);
        return std::exchange(m_word, next);
    }

    bool take(std::string_view word) { return m_word == word && !advance().empty(); }
    void expect(std::string_view word) { require(take(word)); }

    bool isAtName() const
    {
        static const RE2 name(R"([\pL_][\pL\d_:]*)");
        static const std::set<std::string_view> keywords{"then", "else", "in", "between", "satisfies", "instance"};
        return RE2::FullMatch(m_word, name) && !keywords.contains(m_word) && binaryHere() == nullptr;
    }

    const ForeignOperator* binaryHere() const
    {
        const auto* found = std::ranges::find(foreignOperators, m_word, &ForeignOperator::foreign);
        return found == std::end(foreignOperators) || (m_word == "=" && !m_isFeel) ? nullptr : found;
    }

    static Phrase filled(const char* pattern, const std::vector<Phrase>& arguments)
    {
        std::string text;
        for (const char* at = pattern; *at != 0; ++at) {
            if (*at == '%' && isDigit(at[1]))
                text += arguments[std::size_t(*++at - '1')].within(Phrase::Unary);
            else
                text += *at;
        }
        require(text.size() <= limits::expressionBytes);
        return {text};
    }

    Phrase expression()
    {
        Phrase first = binary(Phrase::Or);
        if (!take("?"))
            return first;
        const Phrase yes = expression();
        expect(":");
        return filled("if(%1, %2, %3)", {first, yes, expression()});
    }

    Phrase binary(int least)
    {
        Phrase left = unary();
        for (;;) {
            if (m_isFeel && least <= Phrase::Order && (m_word == "in" || m_word == "between")) {
                left = membership(left);
                continue;
            }
            const ForeignOperator* next = binaryHere();
            if (next == nullptr || next->level < least)
                return left;
            advance();
            const std::string right = binary(next->level + 1).within(next->level + 1);
            left = {left.within(next->level).append(" ").append(next->own).append(" ").append(right), next->level};
        }
    }

    Phrase membership(const Phrase& value)
    {
        if (take("between")) {
            const Phrase low = binary(Phrase::Sum);
            expect("and");
            return filled("(%1 >= %2 && %1 <= %3)", {value, low, binary(Phrase::Sum)});
        }
        expect("in");
        if (m_word != "(" && m_word != "[")
            return filled("listContains(%2, %1)", {value, binary(Phrase::Sum)});
        const bool hasLow = advance() == "[";
        const Phrase first = expression();
        if (take("..")) {
            const Phrase last = binary(Phrase::Sum);
            require(m_word == "]" || m_word == ")");
            const std::string pattern =
                std::string("(%1 >") + (hasLow ? "=" : "") + " %2 && %1 <" + (advance() == "]" ? "=" : "") + " %3)";
            return filled(pattern.c_str(), {value, first, last});
        }
        std::string items = first.text;
        while (take(","))
            items += ", " + expression().text;
        expect(hasLow ? "]" : ")");
        return filled("listContains(%2, %1)", {value, {"[" + items + "]"}});
    }

    Phrase unary()
    {
        require(++m_operands < limits::expressionHeight);
        if (take("-"))
            return {"-" + unary().within(Phrase::Atom), Phrase::Unary};
        if (take("!") || take("not"))
            return {"!" + unary().within(Phrase::Atom), Phrase::Unary};
        if (!m_isFeel && take("empty"))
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

    std::vector<Phrase> listUpTo(std::string_view close, std::vector<Phrase> items = {})
    {
        if (take(close))
            return items;
        items.push_back(expression());
        while (take(","))
            items.push_back(expression());
        expect(close);
        return items;
    }

    static Phrase call(const std::string& name, const std::vector<Phrase>& arguments)
    {
        const auto found = foreignFunctions().find({name, arguments.size()});
        require(found != foreignFunctions().end());
        return filled(found->second, arguments);
    }

    std::string quotedText()
    {
        require(m_word.size() >= 2 && (m_word[0] == '"' || m_word[0] == '\''));
        return lexAt(advance(), 0).text;
    }

    Phrase fieldByText()
    {
        const std::string name = quotedText();
        expect(")");
        return {nameLiteral(name)};
    }

    Phrase member(const Phrase& object)
    {
        require(isAtName());
        const std::string name = advance();
        if (!take("("))
            return {object.within(Phrase::Atom) + "." + nameLiteral(name)};
        if (object.text == "execution" && name == "getVariable")
            return filled("ifNull(%1, null)", {fieldByText()});
        return call("." + name, listUpTo(")", {object}));
    }

    /// JUEL counts from 0. Anything but a constant could be a position, a key or a filter.
    Phrase item(const Phrase& list)
    {
        std::string text = list.within(Phrase::Atom);
        if (int position = 0; RE2::FullMatch(m_word, R"((\d{1,9}))", &position) && !advance().empty())
            text += "[" + std::to_string(position + (m_isFeel ? 0 : 1)) + "]";
        else if (!m_isFeel && take("loopCounter"))
            text += "[loopCounter + 1]";
        else
            text += "." + nameLiteral(quotedText());
        expect("]");
        return {text};
    }

    Phrase quantifier()
    {
        const bool isEvery = advance() == "every";
        require(isAtName());
        const std::string name = advance();
        expect("in");
        const Phrase list = binary(Phrase::Sum);
        expect("satisfies");
        m_locals.push_back(name);
        const Phrase test = expression();
        m_locals.pop_back();
        return filled(isEvery ? "(countElements(filter($%1, %2, !%3)) == 0)"
                              : "(countElements(filter($%1, %2, %3)) > 0)",
                      {{name}, list, test});
    }

    Phrase primary()
    {
        require(!m_word.empty());
        if (take("(")) {
            Phrase inner = expression();
            expect(")");
            return {inner.text, inner.level};
        }
        if (take("[")) {
            std::vector<std::string> items;
            std::ranges::transform(listUpTo("]"), std::back_inserter(items), &Phrase::text);
            return {"[" + joined(items, ", ") + "]"};
        }
        if (isDigit(m_word[0]) || m_word == "null")
            return {advance()};
        if (m_word[0] == '"' || m_word[0] == '\'')
            return {textLiteral(quotedText())};
        if (m_isFeel && (m_word == "some" || m_word == "every"))
            return quantifier();
        if (m_isFeel && take("if")) {
            const Phrase test = expression();
            expect("then");
            const Phrase yes = expression();
            expect("else");
            return filled("if(%1, %2, %3)", {test, yes, expression()});
        }
        return named();
    }

    Phrase named()
    {
        require(isAtName());
        std::string name = advance();
        while (m_isFeel && isAtName()) {
            // "status is open" is a sentence, and no name.
            require(m_word != "is" && m_word != "not");
            name += " " + advance();
        }
        if (take("("))
            return name == "bpmn:getDataObject" ? fieldByText() : call(name, listUpTo(")"));
        if (name == "true" || name == "false")
            return {name};
        return std::ranges::count(m_locals, name) > 0 ? Phrase{"$" + name}
                                                      : Phrase{nameLiteral(name), Phrase::Atom, true};
    }

    re2::StringPiece m_rest;
    bool m_isFeel;
    std::string m_word;
    std::vector<std::string> m_locals;
    std::size_t m_operands = 0;
};

std::optional<std::string> translated(std::string_view text, bool isFeel, bool mayBeProse)
{
    try {
        const Phrase phrase = Translator(text, isFeel).whole();
        parseExpression(phrase.text);
        return mayBeProse && phrase.isName ? std::nullopt : std::optional(phrase.text);
    } catch (const Untranslatable&) {
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::string> translateExpression(std::string_view text, std::string_view language)
{
    if (language == sluiceLanguage)
        return std::string(text);
    text = trimmed(text);
    if ((text.starts_with("${") || text.starts_with("#{")) && text.ends_with('}'))
        return translated(text.substr(2, text.size() - 3), false, false);
    if (text.starts_with('='))
        return translated(text.substr(1), true, false);
    static const RE2 script("(?i)script|groovy|juel|mvel");
    static const RE2 feel("(?i)feel");
    const bool isScript = RE2::PartialMatch(language, script);
    return translated(text, !isScript, !isScript && !RE2::PartialMatch(language, feel));
}

std::optional<std::string> translateTemplate(std::string_view text)
{
    static const RE2 next(R"((?s)(.*?)([$#]\{[^}]*\})|(?s)()(^=.*))");
    re2::StringPiece rest(trimmed(text));
    std::string result;
    std::array<std::string, 4> parts;
    while (RE2::Consume(&rest, next, parts.data(), &parts[1], &parts[2], &parts[3])) {
        const auto value = translateExpression(parts[1] + parts[3]);
        if (!value)
            return std::nullopt;
        result += parts[0] + "{{ " + *value + " }}";
    }
    return result.append(rest.data(), rest.size());
}

} // namespace sluice
