#include "engine/behaviours/Behaviours.h"
#include "engine/run/ContextEvaluator.h"

#include <QVarLengthArray>

namespace sluice {
namespace {

/// Looks each lookup up when an expression first needs it, and once in a visit.
class GatewayEvaluator : public ContextEvaluator {
public:
    GatewayEvaluator(Engine& engine, TokenId id)
        : ContextEvaluator(engine, engine.token(id).context), m_node(engine.token(id).node)
    {
    }

protected:
    const Value& lookUp(Index index, Value& /*scratch*/) override
    {
        const auto& lookups = m_engine.program.nodes[m_node].as<ExpressionGatewaySettings>().lookups;
        const auto& lookup = lookups[index];
        m_results.resize(qsizetype(lookups.size()));
        Result& result = m_results[index];
        if (result.rows != nullptr)
            return *result.rows;
        if (std::exchange(result.isBegun, true))
            throw Failure("LookupFailed", Message::tr("The lookup '%1' needs its own result.").arg(lookup.name));
        QVarLengthArray<Value, 4> keys;
        for (const Expression& key : lookup.keys)
            keys.push_back(evaluate(key));
        result.rows = &m_engine.world.table(lookup.table).find(lookup.columns, keys, result.scratch);
        if (m_engine.observer != nullptr)
            m_engine.observer->lookedUp(m_node, index, List(keys.begin(), keys.end()), *result.rows);
        return *result.rows;
    }

private:
    struct Result {
        bool isBegun = false;
        const Value* rows = nullptr;
        Value scratch;
    };

    NodeIndex m_node;
    QVarLengthArray<Result, 4> m_results;
};

void chooseOutputs(Engine& engine, TokenId id, GatewayEvaluator& evaluator)
{
    const auto& gateway = engine.nodeOf(id).as<ExpressionGatewaySettings>();
    engine.exits.clear();
    for (Index index = 0; index < gateway.outputs.size(); ++index) {
        const auto& output = gateway.outputs[index];
        const bool holds = !output.condition || evaluator.holds(*output.condition);
        engine.tell(&Observer::testedOutput, engine.token(id).node, index, holds);
        if (!holds)
            continue;
        engine.exits.insert(engine.exits.end(), output.flows.begin(), output.flows.end());
        if (gateway.isExclusive)
            break;
    }
}

} // namespace

void enterExpressionGateway(Engine& engine, TokenId id)
{
    GatewayEvaluator evaluator(engine, id);
    if (!engine.takeForcedExits(engine.token(id).node))
        chooseOutputs(engine, id, evaluator);
    if (engine.exits.empty())
        return engine.drop(id);
    if (const Rows& rows = engine.nodeOf(id).as<ExpressionGatewaySettings>().rows; !rows.empty())
        evaluator.run(rows, id);
    engine.takeExits(id);
}

} // namespace sluice
