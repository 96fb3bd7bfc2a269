#pragma once

#include "model/base/Error.h"
#include "model/expression/Functions.h"
#include "model/value/Value.h"

namespace sluice {

enum class Operator {
    Negate,
    Not,
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
};

/// A parsed expression, or a part of one.
struct Syntax {
    enum class Form {
        Constant,  ///< `value`
        Name,      ///< `name`: a field, unless the place gives it another meaning, as with `in`, `out` or a lookup
        Variable,  ///< `$name`
        Member,    ///< parts[0].`name`
        Index,     ///< parts[0][parts[1]]
        List,      ///< [parts…]
        Map,       ///< {…}; `value` lists the names of the parts
        Operation, ///< `operation` on one or two parts
        Call,      ///< `function`(parts…)
        Assign,    ///< `$name` = parts[0]
        Sequence,  ///< parts[0]; parts[1]; …
        Template,  ///< Literal text at even places, and an expression at each odd one
    };

    Form form = Form::Constant;
    Operator operation = Operator::Add;
    Function function = Function::If;
    std::string name;
    Value value;
    std::vector<Syntax> parts;
    std::size_t begin = 0; ///< In bytes of the source.
    std::size_t end = 0;
    std::size_t height = 1;
};

/// An Error that also knows the bytes at fault, for underlining. Its position has a line only if the source has
/// several.
class SyntaxError : public Error {
public:
    SyntaxError(Message cause, std::string_view source, std::size_t begin, std::size_t end);

    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_end; }

private:
    std::size_t m_begin;
    std::size_t m_end;
};

/// These throw SyntaxError.
Syntax parseExpression(std::string_view source);
Syntax parseTemplate(std::string_view source);

/// Whether there is nothing but spaces and comments.
bool isBlankExpression(std::string_view source);

/// Calls `visit` on the expression and on every part of it, outermost first.
template <typename Visit>
void forEachPart(const Syntax& syntax, const Visit& visit)
{
    visit(syntax);
    for (const Syntax& part : syntax.parts)
        forEachPart(part, visit);
}

} // namespace sluice
