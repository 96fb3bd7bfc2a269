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
        return m_engine.oracle != nullptr ? m_engine.oracle->valueOf(expression) : Evaluator::evaluate(expression);
    }
    bool holds(const Expression& condition)
    {
        return m_engine.oracle != nullptr ? m_engine.oracle->holds(condition) : Evaluator::holds(condition);
    }
    /// Runs rows that write a token, and the data that it sees.
    void run(const Rows& rows, TokenId target);

protected:
    void assign(Slot variable, Value value) override;
    Date now() override { return m_engine.now(); }
    double randomFraction() override;
    void sawRead(const Expression& name, const Value& value) override { m_engine.observer->read(name, value); }

    Engine& m_engine;

private:
    ContextId m_context;
};

} // namespace sluice
