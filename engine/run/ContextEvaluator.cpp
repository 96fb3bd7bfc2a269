#include "engine/run/ContextEvaluator.h"

namespace sluice {

void ContextEvaluator::run(const Rows& rows, TokenId target)
{
    if (m_engine.oracle != nullptr) [[unlikely]]
        return m_engine.oracle->skipRows(target, rows);
    const Context& context = m_engine.contextOf(target);
    for (const Row& row : rows) {
        Value value = evaluate(row.value);
        if (row.target == Row::Target::Field)
            m_engine.writeField(context.record, row.slot, std::move(value));
        else if (row.target == Row::Target::Variable)
            m_engine.writeVariable(context.variables, row.slot, std::move(value));
        else if (row.target == Row::Target::Key)
            m_engine.writeKey(target, row.name, value);
    }
}

void ContextEvaluator::assign(Slot variable, Value value)
{
    m_engine.writeVariable(m_engine.state.contexts[m_context].variables, variable, std::move(value));
}

double ContextEvaluator::randomFraction()
{
    return m_engine.state.processes[m_engine.state.contexts[m_context].process].random.fraction();
}

} // namespace sluice
