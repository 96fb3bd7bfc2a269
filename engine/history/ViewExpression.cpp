#include "engine/history/ViewExpression.h"

#include "engine/expression/ScratchEvaluator.h"

#include <set>

namespace sluice {

const ExpressionGatewaySettings::Lookup& lookupAt(const Program& program, LookupPlace place)
{
    return program.nodes[place.first].as<ExpressionGatewaySettings>().lookups[place.second];
}

Viewpoint Viewpoint::at(const Program& program, NodeIndex node)
{
    return {program.nodes[node].unit, program.nodes[node].kind == Kind::Expression ? node : none};
}

std::vector<LookupPlace> Viewpoint::lookups(const Program& program) const
{
    std::vector<LookupPlace> places;
    if (unit == none)
        return places;
    std::set<std::string_view> taken;
    const auto addThoseOf = [&](NodeIndex node) {
        for (Index index = 0; const auto& lookup : program.nodes[node].as<ExpressionGatewaySettings>().lookups) {
            if (taken.insert(lookup.name).second)
                places.emplace_back(node, index);
            ++index;
        }
    };
    if (gateway != none)
        addThoseOf(gateway);
    for (NodeIndex node = program.units[unit].firstNode; node < program.units[unit].endNode; ++node) {
        if (program.nodes[node].kind == Kind::Expression)
            addThoseOf(node);
    }
    return places;
}

class ViewExpression::LookingEvaluator : public ScratchEvaluator {
public:
    LookingEvaluator(const ViewExpression& asked, const Store& record, Store& variables)
        : ScratchEvaluator(*asked.m_vocabulary, record, variables, asked.m_engine->now()), m_asked(asked),
          m_fields(record)
    {
    }

protected:
    const Value& lookUp(Index index, Value& scratch) override
    {
        // Within a lookup's match, the index counts that gateway's own lookups.
        const LookupPlace place =
            m_underWay.empty() ? m_asked.m_lookups[index] : LookupPlace(m_underWay.back().first, index);
        const auto& lookup = lookupAt(m_asked.m_engine->program, place);
        if (m_underWay.empty() && place.first != m_asked.m_viewpoint.gateway) {
            if (const Value* field = fieldNamed(lookup.name))
                return *field;
        }
        if (const auto known = m_found.find(place); known != m_found.end())
            return known->second;
        if (std::ranges::count(m_underWay, place) > 0)
            throw Failure("LookupFailed", Message::tr("The lookup '%1' needs its own result.").arg(lookup.name));
        m_underWay.push_back(place);
        List keys;
        for (const Expression& key : lookup.keys)
            keys.push_back(evaluate(key));
        m_underWay.pop_back();
        return m_found[place] = m_asked.m_engine->world.table(lookup.table).find(lookup.columns, keys, scratch);
    }

private:
    const Value* fieldNamed(const std::string& name) const
    {
        const Value* value = m_fields.find(m_asked.m_vocabulary->fields.find(name));
        return value != nullptr ? value : m_fields.origin().members().find(name);
    }

    const ViewExpression& m_asked;
    const Store& m_fields;
    std::vector<LookupPlace> m_underWay;
    std::map<LookupPlace, Value> m_found;
};

ViewExpression::ViewExpression(const Engine& engine, Vocabulary& vocabulary, const Syntax& syntax, Viewpoint viewpoint)
    : m_engine(&engine), m_vocabulary(&vocabulary), m_viewpoint(viewpoint), m_lookups(viewpoint.lookups(engine.program))
{
    NameScope scope;
    if (viewpoint.gateway != none)
        scope.input = (*engine.program.nodes[viewpoint.gateway].source)["input"].text();
    for (const LookupPlace& place : m_lookups)
        scope.lookups.push_back(lookupAt(engine.program, place).name);
    m_expression = compileExpression(syntax, vocabulary, scope);
    forEachPart(m_expression, [&](const Expression& part) {
        m_readsOtherFields |=
            part.code == Expression::Code::Field && part.slot >= engine.program.vocabulary.fields.size();
        m_mayAssign |= part.code == Expression::Code::Assign || part.code == Expression::Code::Lookup;
    });
}

template <typename Ask>
auto ViewExpression::ask(const Store& record, Store& variables, const Ask& question) const
{
    if (!m_readsOtherFields && !m_mayAssign) [[likely]]
        return question(ScratchEvaluator(*m_vocabulary, record, variables, m_engine->now()));
    Store whole = record;
    Store scratch = variables;
    if (m_readsOtherFields) {
        for (const auto& [name, value] : record.origin().members()) {
            if (const Slot slot = m_vocabulary->fields.find(name); slot != none && whole.find(slot) == nullptr)
                whole.put(slot, value, false);
        }
    }
    return question(LookingEvaluator(*this, whole, scratch));
}

Value ViewExpression::evaluate(const Store& record, Store variables) const
{
    return ask(record, variables, [this](Evaluator&& evaluator) { return evaluator.evaluate(m_expression); });
}

bool ViewExpression::holds(const Store& record, Store& variables) const
{
    return ask(record, variables, [this](Evaluator&& evaluator) { return evaluator.holds(m_expression); });
}

} // namespace sluice
