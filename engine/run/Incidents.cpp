#include "engine/run/Incidents.h"

#include "engine/behaviours/Behaviours.h"
#include "engine/run/Subscriptions.h"

#include <ranges>

namespace sluice {
namespace {

using ErrorRoute = Observer::ErrorRoute;

/// How far a failure goes, and what it passes on the way.
struct Journey {
    TokenId last = none;       ///< Where it is caught, or where the caller goes on.
    NodeIndex boundary = none; ///< What catches it.
    bool cutsLoose = false;
    std::vector<ContextId> calls; ///< Innermost first.
    std::vector<std::pair<TokenId, ErrorRoute>> connectors;
};

/// Gives the context of the call in which the search ended.
ContextId findBoundary(Engine& engine, TokenId id, const std::string& code, Journey& journey)
{
    const Catcher catcher = findCatcher(engine, id, EventSettings::Type::Error, code);
    journey.boundary = catcher.event;
    journey.last = catcher.token;
    return catcher.context;
}

Journey travel(Engine& engine, TokenId id, const std::string& code)
{
    Journey journey;
    bool onlyBoundariesCount = false;
    ContextId call = findBoundary(engine, id, code, journey);
    while (journey.boundary == none && engine.state.contexts[call].holder != none) {
        const TokenId caller = engine.state.contexts[call].holder;
        const auto& connector = engine.nodeOf(caller).as<ConnectorSettings>();
        journey.calls.push_back(call);
        call = findBoundary(engine, caller, code, journey);
        if (journey.boundary != none) {
            journey.connectors.assign(1, {caller, ErrorRoute::Caught});
        } else if (onlyBoundariesCount) {
            continue;
        } else if (connector.handlesErrors) {
            journey.connectors.emplace_back(caller, ErrorRoute::Echoed);
        } else if (connector.mindsCallStack) {
            journey.connectors.emplace_back(caller, ErrorRoute::CallerWaits);
            onlyBoundariesCount = true;
        } else {
            journey.connectors.emplace_back(caller, ErrorRoute::CutLoose);
            journey.last = caller;
            journey.cutsLoose = true;
            break;
        }
    }
    return journey;
}

void writeErrorVariables(Engine& engine, TokenId id, const Failure& failure)
{
    const StoreId variables = engine.contextOf(id).variables;
    Names& names = engine.vocabulary.variables;
    engine.writeVariable(variables, names.intern("ISErrorKey"), failure.code);
    engine.writeVariable(variables, names.intern("ISErrorString"), failure.message.english());
    const Slot outputs = names.intern("ISErrorOutputs");
    if (!failure.outputs.isNull() || engine.state.stores[variables].find(outputs) != nullptr)
        engine.writeVariable(variables, outputs, failure.outputs);
}

void catchAtBoundary(Engine& engine, const Journey& journey, const Failure& failure)
{
    const bool keepsInput = !journey.calls.empty() && engine.state.contexts[journey.calls.back()].keepsInputOnError;
    for (const ContextId call : journey.calls | std::views::reverse)
        bringBackForErrorBranch(engine, call, journey.last, !keepsInput);
    writeErrorVariables(engine, journey.last, failure);
    engine.commit();
    wake(engine, journey.last, journey.boundary, {});
}

Incident& addIncident(Engine& engine, const Incident::Key& key, const Failure& failure)
{
    Process& process = engine.processOf(key.first);
    ++process.incidents;
    process.halts += failure.reach == Failure::Reach::Halt ? 1 : 0;
    const Incident incident{key, engine.contextOf(key.first).process, engine.token(key.first).node, failure};
    return engine.state.incidents.emplace(key, incident).first->second;
}

void closeIncident(Engine& engine, Incident::Key key)
{
    const auto entry = engine.state.incidents.extract(key);
    if (entry.empty())
        return;
    const Incident& incident = entry.mapped();
    Process& process = engine.state.processes[incident.process];
    --process.incidents;
    for (const Incident::Key& echo : incident.echoes)
        closeIncident(engine, echo);
    if (incident.failure.reach != Failure::Reach::Halt || --process.halts > 0)
        return;
    releaseHeldTimers(engine, process);
    for (const TokenRef held : std::exchange(process.heldTokens, {})) {
        if (engine.isCurrent(held))
            engine.enqueue(held.id);
    }
}

/// Merging can be tried again without its branches running again. Around a job it must be, or the job would repeat.
bool keepsItsBranches(Engine& engine, TokenId id)
{
    const Kind kind = engine.nodeOf(id).kind;
    const Index fanOut = engine.token(id).fanOut;
    return fanOut != none && (kind == Kind::Join || describe(kind).isJob) &&
           engine.state.fanOuts[fanOut].ended == engine.state.fanOuts[fanOut].total;
}

} // namespace

void failNode(Engine& engine, TokenId id, const Failure& failure)
{
    engine.tell(&Observer::failed, id, failure);
    if (!keepsItsBranches(engine, id))
        engine.discardInside(id);
    unsubscribeOwn(engine, id);
    releaseWorker(engine, id);
    engine.token(id).retries = 0;

    const Journey journey = failure.reach == Failure::Reach::Catchable ? travel(engine, id, failure.code) : Journey();
    for (const auto& [caller, route] : journey.connectors)
        engine.tell(&Observer::routedError, engine.token(caller).node, route);
    if (journey.boundary != none)
        return catchAtBoundary(engine, journey, failure);

    engine.setStatus(id, Token::Status::Failed);
    Incident& incident = addIncident(engine, {id, engine.nextSerial()}, failure);
    for (const auto& [caller, route] : journey.connectors) {
        if (route == ErrorRoute::Echoed)
            addIncident(engine, incident.echoes.emplace_back(caller, engine.nextSerial()), failure);
    }
    if (journey.cutsLoose) {
        engine.state.contexts[std::exchange(engine.token(journey.last).inner, none)].holder = none;
        engine.attempt(journey.last, [&] {
            writeErrorVariables(engine, journey.last, failure);
            engine.leave(journey.last);
        });
    }
}

void clearIncidents(Engine& engine, TokenId id)
{
    while (const Incident* incident = incidentOf(engine.state, id))
        closeIncident(engine, incident->key);
}

} // namespace sluice
