#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/expression/Lexer.h"
#include "model/expression/Syntax.h"

#include <algorithm>

namespace sluice {
namespace {

using Form = Syntax::Form;

struct BinaryOperator {
    std::string_view spelling;
    Operator operation;
    int tightness;
};

constexpr std::array<BinaryOperator, 21> binaryOperators{{
    {"||", Operator::Or, 1},
    {"or", Operator::Or, 1},
    {"&&", Operator::And, 2},
    {"and", Operator::And, 2},
    {"==", Operator::Equal, 3},
    {"eq", Operator::Equal, 3},
    {"!=", Operator::NotEqual, 3},
    {"ne", Operator::NotEqual, 3},
    {"<", Operator::Less, 4},
    {"lt", Operator::Less, 4},
    {"<=", Operator::LessOrEqual, 4},
    {"le", Operator::LessOrEqual, 4},
    {">", Operator::Greater, 4},
    {"gt", Operator::Greater, 4},
    {">=", Operator::GreaterOrEqual, 4},
    {"ge", Operator::GreaterOrEqual, 4},
    {"+", Operator::Add, 5},
    {"-", Operator::Subtract, 5},
    {"*", Operator::Multiply, 6},
    {"/", Operator::Divide, 6},
    {"%", Operator::Remainder, 6},
}};

Position positionAt(std::string_view source, std::size_t offset)
{
    const std::string_view before = source.substr(0, offset);
    const std::size_t line = source.find('\n') == std::string_view::npos ? 0 : std::ranges::count(before, '\n') + 1;
    return {line, characterCount(before.substr(before.rfind('\n') + 1)) + 1};
}

Syntax literalText(std::string_view source, std::size_t begin, std::size_t end)
{
    return {.value = source.substr(begin, end - begin), .begin = begin, .end = end};
}

class ExpressionParser {
public:
    ExpressionParser(std::string_view source, std::size_t offset) : m_source(source), m_next{.end = offset}
    {
        if (source.size() - offset > limits::expressionBytes)
            fail(Message::tr("An expression may be at most %1 bytes long.").arg(limits::expressionBytes));
        take();
    }

    Syntax whole()
    {
        Syntax result = statements(";");
        if (m_next.type != Lexeme::Type::End)
            unexpected(Message::tr("an operator"));
        return result;
    }

    /// Reads up to the `}}` that closes a template's expression, and tells where the text goes on.
    std::pair<Syntax, std::size_t> embedded()
    {
        Syntax result = statements(";");
        if (!m_source.substr(m_next.begin).starts_with("}}"))
            unexpected(Message::verbatim("'}}'"));
        return {std::move(result), m_next.begin + 2};
    }

private:
    [[noreturn]] void fail(const Message& cause) const { throw SyntaxError(cause, m_source, m_next.begin, m_next.end); }
    [[noreturn]] void fail(const Message& cause, const Syntax& at) const
    {
        throw SyntaxError(cause, m_source, at.begin, at.end);
    }

    [[noreturn]] void unexpected(const Message& wanted) const
    {
        if (m_next.type == Lexeme::Type::Unclosed)
            fail(Message::tr("This %1 is never closed.").arg(m_next.text));
        if (m_next.type == Lexeme::Type::End)
            fail(Message::tr("The expression ends where %1 should follow.").arg(wanted));
        if (sees("="))
            fail(Message::tr("Use '==' to compare. A single '=' only assigns a $variable."));
        const std::string found = abbreviated(m_source.substr(m_next.begin, m_next.end - m_next.begin));
        fail(Message::tr("Expected %1, but found '%2'.").arg(wanted, found));
    }

    Lexeme lexemeAfter(const Lexeme& lexeme) const
    {
        Lexeme next = lexAt(m_source, lexeme.end);
        while (next.type == Lexeme::Type::Comment)
            next = lexAt(m_source, next.end);
        return next;
    }

    Lexeme take()
    {
        m_takenEnd = m_next.end;
        return std::exchange(m_next, lexemeAfter(m_next));
    }

    static bool is(const Lexeme& lexeme, std::string_view sign)
    {
        return (lexeme.type == Lexeme::Type::Sign || lexeme.type == Lexeme::Type::Keyword) && lexeme.text == sign;
    }

    bool sees(std::string_view sign) const { return is(m_next, sign); }

    bool accept(std::string_view sign)
    {
        const bool found = sees(sign);
        if (found)
            take();
        return found;
    }

    void expect(std::string_view sign)
    {
        if (!accept(sign))
            unexpected(Message::verbatim("'" + std::string(sign) + "'"));
    }

    /// Completes a form that began at `begin` and ends with the last lexeme taken.
    Syntax finish(Syntax syntax, std::size_t begin) const
    {
        syntax.begin = begin;
        syntax.end = m_takenEnd;
        for (const Syntax& part : syntax.parts)
            syntax.height = std::max(syntax.height, part.height + 1);
        if (syntax.height > limits::expressionHeight)
            fail(Message::tr("More than %1 operators are chained here.").arg(limits::expressionHeight));
        return syntax;
    }

    static Syntax around(Form form, Syntax first)
    {
        Syntax result{form};
        result.parts.push_back(std::move(first));
        return result;
    }

    Syntax statements(std::string_view separator)
    {
        const std::size_t begin = m_next.begin;
        Syntax sequence = around(Form::Sequence, statement());
        while ((accept(separator) || accept(";")) && m_next.type != Lexeme::Type::End && !sees(")") && !sees("}"))
            sequence.parts.push_back(statement());
        if (sequence.parts.back().form == Form::Assign)
            fail(Message::tr("The last statement gives the result, so it cannot assign. Use '==' to compare."),
                 sequence.parts.back());
        return sequence.parts.size() == 1 ? std::move(sequence.parts[0]) : finish(std::move(sequence), begin);
    }

    Syntax statement()
    {
        if (m_next.type != Lexeme::Type::Variable || !is(lexemeAfter(m_next), "="))
            return binary();
        const Lexeme variable = take();
        take();
        Syntax assignment = around(Form::Assign, binary());
        assignment.name = variable.text;
        return finish(std::move(assignment), variable.begin);
    }

    Syntax binary(int leastTightness = 1)
    {
        const std::size_t begin = m_next.begin;
        Syntax left = unary();
        while (true) {
            const auto* found =
                std::ranges::find_if(binaryOperators, [&](const auto& op) { return sees(op.spelling); });
            if (found == binaryOperators.end() || found->tightness < leastTightness)
                return left;
            take();
            Syntax operation = around(Form::Operation, std::move(left));
            operation.operation = found->operation;
            operation.parts.push_back(binary(found->tightness + 1));
            left = finish(std::move(operation), begin);
        }
    }

    Syntax unary()
    {
        if (++m_nesting > limits::nesting)
            fail(Message::tr("The expression is nested more than %1 deep.").arg(limits::nesting));
        Syntax result;
        if (sees("-") || sees("!") || sees("not")) {
            const Lexeme sign = take();
            result = finish(around(Form::Operation, unary()), sign.begin);
            result.operation = sign.text == "-" ? Operator::Negate : Operator::Not;
        } else {
            result = postfix();
        }
        --m_nesting;
        return result;
    }

    Syntax postfix()
    {
        const std::size_t begin = m_next.begin;
        Syntax result = primary();
        while (sees(".") || sees("[")) {
            const bool isMember = take().text == ".";
            Syntax access = around(isMember ? Form::Member : Form::Index, std::move(result));
            if (isMember) {
                access.name = memberName(false);
            } else {
                access.parts.push_back(binary());
                expect("]");
            }
            result = finish(std::move(access), begin);
        }
        return result;
    }

    std::string memberName(bool mayBeText)
    {
        using enum Lexeme::Type;
        if (m_next.type != Name && m_next.type != Keyword && !(mayBeText && m_next.type == Text))
            unexpected(Message::tr("a name"));
        return take().text;
    }

    Syntax primary()
    {
        const std::size_t begin = m_next.begin;
        if (accept("(")) {
            Syntax inner = statements(";");
            expect(")");
            return inner;
        }
        if (accept("["))
            return finish({.form = Form::List, .parts = listUpTo("]")}, begin);
        if (accept("{"))
            return finish(mapLiteral(), begin);
        if (m_next.type == Lexeme::Type::Variable)
            return finish({.form = Form::Variable, .name = take().text}, begin);
        if (m_next.type == Lexeme::Type::Name)
            return is(lexemeAfter(m_next), "(") ? call() : finish({.form = Form::Name, .name = take().text}, begin);
        Value value = constant();
        take();
        return finish({.value = std::move(value)}, begin);
    }

    Value constant() const
    {
        if (m_next.type == Lexeme::Type::Text)
            return m_next.text;
        if (m_next.type == Lexeme::Type::Number) {
            if (const auto number = Decimal::parse(m_next.text))
                return *number;
            fail(Message::tr("The number %1 is out of range.").arg(abbreviated(m_next.text)));
        }
        if (m_next.type == Lexeme::Type::Date) {
            if (const auto date = Date::parse(m_next.text))
                return *date;
            fail(Message::tr("There is no such date as %1.").arg(m_next.text));
        }
        if (sees("true") || sees("false"))
            return sees("true");
        if (!sees("null") && !sees("_NULL"))
            unexpected(Message::tr("a value"));
        return {};
    }

    std::vector<Syntax> listUpTo(std::string_view close)
    {
        std::vector<Syntax> items;
        while (!sees(close)) {
            items.push_back(binary());
            if (!accept(","))
                break;
        }
        expect(close);
        return items;
    }

    Syntax mapLiteral()
    {
        Syntax map{Form::Map};
        List names;
        while (!sees("}")) {
            names.emplace_back(memberName(true));
            expect(":");
            map.parts.push_back(binary());
            if (!accept(","))
                break;
        }
        expect("}");
        map.value = std::move(names);
        return map;
    }

    Syntax call()
    {
        const FunctionDescription* function = functionNamed(m_next.text);
        if (function == nullptr && m_next.text != "do")
            fail(Message::tr("There is no function '%1'.").arg(abbreviated(m_next.text)));
        const std::size_t begin = take().begin;
        take();
        if (function == nullptr) {
            Syntax body = statements(",");
            expect(")");
            return body;
        }
        Syntax result = finish({.form = Form::Call, .function = function->function, .parts = listUpTo(")")}, begin);
        if (!hasRightArguments(result, *function))
            fail(Message::tr("Write it as %1(%2).").arg(function->name, function->parameters), result);
        return result;
    }

    static bool hasRightArguments(const Syntax& call, const FunctionDescription& function)
    {
        const std::vector<Syntax>& arguments = call.parts;
        if (arguments.size() < function.leastArguments || arguments.size() > function.mostArguments)
            return false;
        if (call.function == Function::ForEach || call.function == Function::Filter)
            return arguments[0].form == Form::Variable;
        return call.function != Function::Switch || std::all_of(arguments.begin(), arguments.end() - 1, [](auto& pair) {
                   return pair.form == Form::List && pair.parts.size() == 2;
               });
    }

    std::string_view m_source;
    Lexeme m_next;
    std::size_t m_takenEnd = 0;
    std::size_t m_nesting = 0;
};

} // namespace

SyntaxError::SyntaxError(Message cause, std::string_view source, std::size_t begin, std::size_t end)
    : Error(std::move(cause), positionAt(source, begin)), m_begin(begin), m_end(end)
{
}

Syntax parseExpression(std::string_view source)
{
    return ExpressionParser(source, 0).whole();
}

Syntax parseTemplate(std::string_view source)
{
    Syntax result{.form = Form::Template, .end = source.size()};
    std::size_t at = 0;
    for (std::size_t open = source.find("{{"); open != std::string_view::npos; open = source.find("{{", at)) {
        result.parts.push_back(literalText(source, at, open));
        auto [expression, rest] = ExpressionParser(source, open + 2).embedded();
        result.parts.push_back(std::move(expression));
        at = rest;
    }
    result.parts.push_back(literalText(source, at, source.size()));
    return result;
}

bool isBlankExpression(std::string_view source)
{
    Lexeme first = lexAt(source, 0);
    while (first.type == Lexeme::Type::Comment)
        first = lexAt(source, first.end);
    return first.type == Lexeme::Type::End;
}

} // namespace sluice
