#include "engine/expression/Sandbox.h"

#include "engine/expression/ScratchEvaluator.h"

namespace sluice {

Store storeOf(const Map& values, const Names& names)
{
    Store store;
    for (Slot slot = 0; slot < names.size(); ++slot) {
        if (const Value* value = values.find(names[slot]))
            store.put(slot, *value, false);
    }
    return store;
}

Value Sandbox::evaluate(const Syntax& syntax) const
{
    Vocabulary vocabulary;
    const Expression expression = compileExpression(syntax, vocabulary, scope);
    const Store fields = storeOf(record, vocabulary.fields);
    Store scratch = storeOf(variables, vocabulary.variables);
    ScratchEvaluator evaluator(vocabulary, fields, scratch, now, lookups);
    for (std::size_t i = 0; i < scope.locals.size(); ++i)
        evaluator.bind(i < locals.size() ? locals[i] : Value());
    return evaluator.evaluate(expression);
}

} // namespace sluice
