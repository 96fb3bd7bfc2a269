#include "engine/behaviours/Behaviours.h"
#include "engine/run/ContextEvaluator.h"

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
    Value lookUp(Index index) override
    {
        const auto& lookups = m_engine.program.nodes[m_node].as<ExpressionGatewaySettings>().lookups;
        const auto& lookup = lookups[index];
        m_results.resize(lookups.size());
        if (m_results[index].rows)
            return *m_results[index].rows;
        if (std::exchange(m_results[index].isBegun, true))
            throw Failure("LookupFailed", Message::tr("The lookup '%1' needs its own result.").arg(lookup.name));
        List keys;
        keys.reserve(lookup.keys.size());
        for (const Expression& key : lookup.keys)
            keys.push_back(evaluate(key));
        const Value& rows =
            m_results[index].rows.emplace(m_engine.world.table(lookup.table).find(lookup.columns, keys));
        m_engine.tell(&Observer::lookedUp, m_node, index, keys, rows);
        return rows;
    }

private:
    struct Result {
        bool isBegun = false;
        std::optional<Value> rows;
    };

    NodeIndex m_node;
    std::vector<Result> m_results;
};

void chooseOutputs(Engine& engine, TokenId id)
{
    const auto& gateway = engine.nodeOf(id).as<ExpressionGatewaySettings>();
    GatewayEvaluator evaluator(engine, id);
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
    if (!engine.takeForcedExits(engine.token(id).node))
        chooseOutputs(engine, id);
    if (engine.exits.empty())
        engine.drop(id);
    else
        engine.takeExits(id);
}

} // namespace sluice
