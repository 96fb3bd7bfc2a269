#include "engine/expression/Expression.h"

#include "engine/data/Failure.h"
#include "engine/expression/Builtins.h"

#include <algorithm>

namespace sluice {
namespace {

using Code = Expression::Code;
using Form = Syntax::Form;

class Resolver {
public:
    Resolver(Vocabulary& vocabulary, const NameScope& scope)
        : m_vocabulary(vocabulary), m_scope(scope), m_locals(scope.locals)
    {
    }

    Expression resolve(const Syntax& syntax)
    {
        switch (syntax.form) {
        case Form::Constant:
            return {.value = syntax.value};
        case Form::Name:
            return name(syntax.name);
        case Form::Variable:
            return variable(syntax, Code::Local, Code::Variable);
        case Form::Assign:
            return variable(syntax, Code::AssignLocal, Code::Assign);
        case Form::Member:
            if (namesTheRecord(syntax.parts[0]))
                return field(syntax.name);
            return withParts({.code = Code::Member, .value = syntax.name}, syntax);
        case Form::Index:
            return withParts({Code::Item}, syntax);
        case Form::List:
            return withParts({Code::List}, syntax);
        case Form::Map:
            return withParts({.code = Code::Map, .value = syntax.value}, syntax);
        case Form::Operation:
            return operation(syntax);
        case Form::Call:
            return call(syntax);
        case Form::Sequence:
            return withParts({Code::Sequence}, syntax);
        case Form::Template:
            break;
        }
        return syntax.parts.size() == 1 ? resolve(syntax.parts[0]) : withParts({Code::Template}, syntax);
    }

private:
    Expression withParts(Expression expression, const Syntax& syntax)
    {
        expression.parts.reserve(syntax.parts.size());
        for (const Syntax& part : syntax.parts)
            expression.parts.push_back(resolve(part));
        return expression;
    }

    /// The innermost one wins.
    static Slot positionIn(const std::vector<std::string>& names, const std::string& name)
    {
        return Slot(names.rend() - std::find(names.rbegin(), names.rend(), name)) - 1;
    }

    bool namesTheRecord(const Syntax& syntax) const
    {
        return syntax.form == Form::Name && (syntax.name == "in" || syntax.name == m_scope.input) &&
               positionIn(m_scope.lookups, syntax.name) == none;
    }

    Expression field(const std::string& name)
    {
        return {.code = Code::Field, .slot = m_vocabulary.fields.intern(name)};
    }

    Expression name(const std::string& name)
    {
        if (const Slot local = positionIn(m_scope.locals, name); local != none)
            return {.code = Code::Local, .slot = local};
        if (const Slot lookup = positionIn(m_scope.lookups, name); lookup != none)
            return {.code = Code::Lookup, .slot = lookup};
        return field(name);
    }

    Expression variable(const Syntax& syntax, Code ifLocal, Code otherwise)
    {
        const Slot local = positionIn(m_locals, "$" + syntax.name);
        if (local != none)
            return withParts({.code = ifLocal, .slot = local}, syntax);
        return withParts({.code = otherwise, .slot = m_vocabulary.variables.intern(syntax.name)}, syntax);
    }

    Expression operation(const Syntax& syntax)
    {
        Expression result = withParts({.code = Code::Operation, .operation = syntax.operation}, syntax);
        std::vector<Expression>& parts = result.parts;
        if (syntax.operation == Operator::Negate && parts[0].code == Code::Constant && parts[0].value.isNumber())
            return {.value = -parts[0].value.number()};
        if (syntax.operation == Operator::Equal || syntax.operation == Operator::NotEqual) {
            for (std::size_t side = 0; side < 2; ++side)
                parts[1 - side].isOptional = parts[side].code == Code::Constant && parts[side].value.isNull();
        }
        return result;
    }

    Expression call(const Syntax& syntax)
    {
        Expression result{.code = Code::Call, .function = syntax.function};
        if (syntax.function == Function::ForEach || syntax.function == Function::Filter) {
            result.parts.push_back(resolve(syntax.parts[1]));
            m_locals.push_back("$" + syntax.parts[0].name);
            result.parts.push_back(resolve(syntax.parts[2]));
            m_locals.pop_back();
            forEachPart(result.parts.back(), [&](const Expression&) { ++result.partsInLoop; });
            return result;
        }
        result = withParts(std::move(result), syntax);
        if (syntax.function == Function::IfNull)
            result.parts[0].isOptional = true;
        if (syntax.function == Function::Matches && result.parts[1].code == Code::Constant &&
            result.parts[1].value.isText()) {
            try {
                result.pattern = compilePattern(result.parts[1].value.text());
            } catch (const Failure& failure) {
                throw Error(failure.message);
            }
        }
        return result;
    }

    Vocabulary& m_vocabulary;
    const NameScope& m_scope;
    std::vector<std::string> m_locals; ///< The scope's, then those of forEach and filter, which keep their $.
};

} // namespace

Expression compileExpression(const Syntax& syntax, Vocabulary& vocabulary, const NameScope& scope)
{
    return Resolver(vocabulary, scope).resolve(syntax);
}

} // namespace sluice
