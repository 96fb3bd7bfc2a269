#include "engine/run/ContextEvaluator.h"
#include "engine/expression/Operations.h"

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
            m_engine.writeKey(target, row.name, asKey(std::move(value)));
    }
}

Value ContextEvaluator::asKey(Value value)
{
    if (value.isNull() || value.isText())
        return value;
    std::string text;
    appendAsText(text, value, m_budget);
    return text;
}

void ContextEvaluator::charge()
{
    const std::uint64_t cost = m_budget.spent() - m_charged;
    m_charged += cost;
    const std::uint64_t steps = std::max(m_engine.program.limits.steps, Program::Limits::usual);
    if (m_engine.state.contexts[m_context].work.add(m_engine.state.rest, cost) / bytesOfStep > steps)
        throw Failure("StepLimit",
                      Message::tr("Expressions have done the work of more than %1 steps without a rest.").arg(steps),
                      Failure::Reach::Halt);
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
