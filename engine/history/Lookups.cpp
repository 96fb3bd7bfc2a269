#include "engine/history/Lookups.h"

namespace sluice {
namespace {

Viewpoint viewpointOf(const Engine& engine, Focus focus)
{
    if (focus.token != none)
        return Viewpoint::at(engine.program, engine.state.tokens[focus.token].node);
    return {focus.process != none ? engine.state.processes[focus.process].unit : none};
}

} // namespace

std::vector<LookupPlace> lookupsInView(const Engine& engine, Focus focus)
{
    const Viewpoint viewpoint = viewpointOf(engine, focus);
    const Map record = sandboxOf(engine, focus).record;
    std::vector<LookupPlace> places = viewpoint.lookups(engine.program);
    std::erase_if(places, [&](LookupPlace place) {
        return place.first != viewpoint.gateway && record.contains(lookupAt(engine.program, place).name);
    });
    return places;
}

Value valueInView(const Engine& engine, Focus focus, std::string_view source)
{
    Vocabulary vocabulary = engine.vocabulary;
    const ViewExpression expression(engine, vocabulary, parseExpression(source), viewpointOf(engine, focus));
    const auto inView = [&](bool isVariables) {
        return focus.process != none ? engine.state.stores[storeInView(engine.state, focus, isVariables)] : Store();
    };
    try {
        return expression.evaluate(inView(false), inView(true));
    } catch (const Failure& failure) {
        throw Error(failure.message);
    }
}

} // namespace sluice
