#pragma once

#include "engine/data/Names.h"
#include "model/expression/Syntax.h"

namespace re2 {
class RE2;
}

namespace sluice {

/// An expression, or a part of one, with its names resolved to slots.
struct Expression {
    enum class Code : std::uint8_t {
        Constant,    ///< `value`
        Field,       ///< `slot`
        Variable,    ///< `slot`
        Local,       ///< `slot` counts the locals, outermost first
        Lookup,      ///< `slot` counts the gateway's lookups
        Member,      ///< parts[0].`value`
        Item,        ///< parts[0][parts[1]]
        List,        ///< [parts…]
        Map,         ///< `value` lists the names of the parts
        Operation,   ///< `operation`
        Call,        ///< `function`; forEach and filter have lost their first argument to a local
        Assign,      ///< variable `slot` = parts[0]
        AssignLocal, ///< local `slot` = parts[0]
        Sequence,
        Template,
        UrlTemplate,
    };

    Code code = Code::Constant;
    /// A field or variable that may be missing, and is then null.
    bool isOptional = false;
    Operator operation = Operator::Add;
    Function function = Function::If;
    Slot slot = none;
    /// Of forEach and filter: how many parts are evaluated for each item.
    Index partsInLoop = 0;
    Value value;
    std::vector<Expression> parts;
    /// The pattern of `matches`, if that is a constant.
    std::shared_ptr<const re2::RE2> pattern;
};

/// What names mean at the place where an expression stands, besides fields.
struct NameScope {
    /// A name for the record itself, besides `in`.
    std::string input;
    std::vector<std::string> lookups;
    /// Such as `out`. Evaluator::bind gives their values, in this order.
    std::vector<std::string> locals;
};

/// Gives slots to new names. Throws Error for a constant pattern that is no regular expression.
Expression compileExpression(const Syntax& syntax, Vocabulary& vocabulary, const NameScope& scope = {});

inline bool drawsByChance(const Expression& part)
{
    return part.code == Expression::Code::Call &&
           (part.function == Function::Uniform || part.function == Function::Normal ||
            part.function == Function::Exponential);
}

template <typename Visit>
void forEachPart(const Expression& expression, const Visit& visit)
{
    visit(expression);
    for (const Expression& part : expression.parts)
        forEachPart(part, visit);
}

} // namespace sluice
