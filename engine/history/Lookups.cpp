#include "engine/history/Lookups.h"

#include "engine/expression/ScratchEvaluator.h"

namespace sluice {
namespace {

using LookupPlace = std::pair<NodeIndex, Index>;

class ViewEvaluator : public ScratchEvaluator {
public:
    ViewEvaluator(const Engine& engine, const Vocabulary& vocabulary, const Store& record, Store& variables,
                  std::vector<LookupPlace> named)
        : ScratchEvaluator(vocabulary, record, variables, engine.now()), m_engine(engine), m_named(std::move(named))
    {
    }

protected:
    const Value& lookUp(Index index, Value& scratch) override
    {
        // Within a lookup's match, the index counts that gateway's own lookups.
        const LookupPlace place = m_underWay.empty() ? m_named[index] : LookupPlace(m_underWay.back().first, index);
        const auto& lookup = lookupAt(m_engine.program, place);
        if (const auto known = m_found.find(place); known != m_found.end())
            return known->second;
        if (std::ranges::count(m_underWay, place) > 0)
            throw Error(Message::tr("The lookup '%1' needs its own result.").arg(lookup.name));
        m_underWay.push_back(place);
        List keys;
        for (const Expression& key : lookup.keys)
            keys.push_back(evaluate(key));
        m_underWay.pop_back();
        return m_found[place] = m_engine.world.table(lookup.table).find(lookup.columns, keys, scratch);
    }

private:
    const Engine& m_engine;
    std::vector<LookupPlace> m_named;
    std::vector<LookupPlace> m_underWay;
    std::map<LookupPlace, Value> m_found;
};

NodeIndex gatewayInFocus(const Engine& engine, Focus focus)
{
    const bool isAtOne = focus.token != none && engine.nodeOf(focus.token).kind == Kind::Expression;
    return isAtOne ? engine.state.tokens[focus.token].node : none;
}

} // namespace

const ExpressionGatewaySettings::Lookup& lookupAt(const Program& program, LookupPlace place)
{
    return program.nodes[place.first].as<ExpressionGatewaySettings>().lookups[place.second];
}

std::vector<LookupPlace> lookupsInView(const Engine& engine, Focus focus)
{
    if (focus.process == none)
        return {};
    const Program& program = engine.program;
    std::vector<LookupPlace> places;
    std::set<std::string> taken;
    const auto addThoseOf = [&](NodeIndex gateway) {
        for (Index index = 0; const auto& lookup : program.nodes[gateway].as<ExpressionGatewaySettings>().lookups) {
            if (taken.insert(lookup.name).second)
                places.emplace_back(gateway, index);
            ++index;
        }
    };
    if (const NodeIndex here = gatewayInFocus(engine, focus); here != none)
        addThoseOf(here);
    for (const auto& [name, value] : sandboxOf(engine, focus).record)
        taken.insert(name);
    const Unit& unit =
        program
            .units[focus.token != none ? engine.nodeOf(focus.token).unit : engine.state.processes[focus.process].unit];
    for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node) {
        if (program.nodes[node].kind == Kind::Expression)
            addThoseOf(node);
    }
    return places;
}

Value valueInView(const Engine& engine, Focus focus, std::string_view source)
{
    std::vector<LookupPlace> places = lookupsInView(engine, focus);
    NameScope scope;
    if (const NodeIndex here = gatewayInFocus(engine, focus); here != none)
        scope.input = (*engine.program.nodes[here].source)["input"].text();
    for (const LookupPlace& place : places)
        scope.lookups.push_back(lookupAt(engine.program, place).name);
    Vocabulary vocabulary = engine.vocabulary;
    const Expression expression = compileExpression(parseExpression(source), vocabulary, scope);
    const Sandbox data = sandboxOf(engine, focus);
    const Store record = storeOf(data.record, vocabulary.fields);
    Store variables = storeOf(data.variables, vocabulary.variables);
    try {
        return ViewEvaluator(engine, vocabulary, record, variables, std::move(places)).evaluate(expression);
    } catch (const Failure& failure) {
        throw Error(failure.message);
    }
}

} // namespace sluice
