#pragma once

#include "engine/data/Store.h"
#include "engine/expression/Expression.h"

#include <QtGlobal>

#include "engine/expression/Budget.h"
#include <span>

namespace sluice {

/// Evaluates expressions on one record and one set of variables, and throws Failure where they fail.
/// A subclass says what becomes of assignments, and where time, chance and lookups come from.
class Evaluator {
public:
    Evaluator(const Vocabulary& vocabulary, const Store& record, const Store& variables)
        : m_vocabulary(vocabulary), m_record(record), m_variables(variables)
    {
    }
    virtual ~Evaluator() = default;
    Q_DISABLE_COPY_MOVE(Evaluator)

    Value evaluate(const Expression& expression);
    bool holds(const Expression& condition);
    /// Gives the next of the NameScope's locals its value.
    void bind(Value value) { m_locals.push_back(std::move(value)); }

protected:
    /// Must make the value visible in the variables that were given to the constructor.
    virtual void assign(Slot variable, Value value) = 0;
    virtual Date now() = 0;
    virtual double randomFraction() = 0;
    /// The rows, where they stand for as long as the evaluator lives, or else in `scratch`.
    virtual const Value& lookUp(Index /*lookup*/, Value& scratch) { return scratch; }
    /// Is told each field and variable that is read, if `m_reportsReads` is set.
    virtual void sawRead(const Expression& /*name*/, const Value& /*value*/) {}

    bool m_reportsReads = false;
    Budget m_budget;

private:
    const Value& read(const Expression& name);
    const Value& missing(const Expression& name) const;
    /// The value without a copy, where it stands somewhere already.
    const Value& borrow(const Expression& expression, Value& scratch);
    const Value& borrowComputed(const Expression& expression, Value& scratch);
    template <typename Operate>
    auto onOperands(const Expression& operation, const Operate& operate);
    Value operate(const Expression& operation);
    const Value& lookUpOutsideLoops(Index lookup, Value& scratch);
    List evaluateAll(const std::vector<Expression>& expressions);
    Value fillTemplate(const Expression& text);
    Value call(const Expression& call);
    Value callEagerly(const Expression& call);
    Value loop(const Expression& call);
    Value draw(Function distribution, std::span<const Value> parameters);

    const Vocabulary& m_vocabulary;
    const Store& m_record;
    const Store& m_variables;
    List m_locals;
};

} // namespace sluice
