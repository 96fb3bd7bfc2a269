#pragma once

#include "engine/data/Random.h"
#include "engine/expression/Evaluator.h"

#include <span>

namespace sluice {

/// Evaluates without touching a run: assignments go to `variables`, and it draws random numbers of its own.
class ScratchEvaluator : public Evaluator {
public:
    ScratchEvaluator(const Vocabulary& vocabulary, const Store& record, Store& variables, Date now,
                     std::span<const Value> lookups = {})
        : Evaluator(vocabulary, record, variables), m_scratch(variables), m_now(now), m_lookups(lookups)
    {
    }

protected:
    void assign(Slot variable, Value value) override { m_scratch.put(variable, std::move(value), true); }
    Date now() override { return m_now; }
    double randomFraction() override { return m_random.fraction(); }
    const Value& lookUp(Index lookup, Value& scratch) override
    {
        return lookup < m_lookups.size() ? m_lookups[lookup] : scratch;
    }

private:
    Store& m_scratch;
    Date m_now;
    std::span<const Value> m_lookups;
    Random m_random;
};

} // namespace sluice
