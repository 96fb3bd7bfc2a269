#pragma once

#include "engine/expression/Evaluator.h"
#include "engine/run/Engine.h"

namespace sluice {

/// Evaluates on the data that the tokens of a context see. No store may be added to the state while it lives.
class ContextEvaluator : public Evaluator {
public:
    ContextEvaluator(Engine& engine, ContextId context, const Store& record)
        : Evaluator(engine.vocabulary, record, engine.state.stores[engine.state.contexts[context].variables]),
          m_engine(engine), m_context(context)
    {
        m_reportsReads = engine.observer != nullptr && engine.observer->wantsReads;
    }
    ContextEvaluator(Engine& engine, ContextId context)
        : ContextEvaluator(engine, context, engine.state.stores[engine.state.contexts[context].record])
    {
    }

    /// These leave the answer to the engine's oracle, if it has one.
    Value evaluate(const Expression& expression)
    {
        Value value =
            m_engine.oracle != nullptr ? m_engine.oracle->valueOf(expression) : Evaluator::evaluate(expression);
        chargeIfCostly();
        return value;
    }
    bool holds(const Expression& condition)
    {
        const bool result =
            m_engine.oracle != nullptr ? m_engine.oracle->holds(condition) : Evaluator::holds(condition);
        chargeIfCostly();
        return result;
    }
    /// Runs rows that write a token, and the data that it sees.
    void run(const Rows& rows, TokenId target);
    /// Text, or null.
    Value asKey(Value value);

protected:
    void assign(Slot variable, Value value) override;
    Date now() override { return m_engine.now(); }
    double randomFraction() override;
    void sawRead(const Expression& name, const Value& value) override { m_engine.observer->read(name, value); }

    Engine& m_engine;

private:
    /// The limit on steps would stop an endless loop too late if each step did a great deal, so work counts too.
    void chargeIfCostly()
    {
        if (m_budget.spent() - m_charged > bytesOfStep) [[unlikely]]
            charge();
    }
    void charge();

    static constexpr std::uint64_t bytesOfStep = 4000;

    ContextId m_context;
    std::uint64_t m_charged = 0;
};

} // namespace sluice
