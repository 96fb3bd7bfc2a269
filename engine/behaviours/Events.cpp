#include "engine/behaviours/Behaviours.h"
#include "engine/run/ContextEvaluator.h"
#include "engine/run/Inputs.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"

namespace sluice {
namespace {

using EventType = EventSettings::Type;

const EventSettings& eventOf(Engine& engine, TokenId id)
{
    return engine.nodeOf(id).as<EventSettings>();
}

Value evaluated(Engine& engine, TokenId id, const MaybeExpression& expression)
{
    return expression ? ContextEvaluator(engine, engine.token(id).context).evaluate(*expression) : Value();
}

void terminate(Engine& engine, TokenId id)
{
    const bool endsAll = eventOf(engine, id).endsWholeProcess;
    const auto reachesBeyond = [&](const Context& at) {
        if (at.holder == none)
            return false;
        // A triggered scope acts for the scope or call around it.
        return endsAll || at.type == Context::Type::Branch || at.type == Context::Type::Item ||
               engine.nodeOf(at.holder).source->keys["triggered"].isTrue();
    };
    ContextId context = engine.token(id).context;
    while (reachesBeyond(engine.state.contexts[context]))
        context = engine.token(engine.state.contexts[context].holder).context;
    engine.discardTokens(context);
}

void leaveAndThrow(Engine& engine, TokenId id)
{
    const EventSettings& event = eventOf(engine, id);
    const Value key = evaluated(engine, id, event.correlate);
    const ProcessId process = engine.contextOf(id).process;
    const bool hasMessageFlows = engine.nodeOf(id).hasMessageFlows;
    const Catcher catcher = event.type == EventType::Escalation ? findEscalationCatcher(engine, id) : Catcher();
    // Nothing is sent unless the node can also leave.
    engine.leave(id);
    if (catcher.event != none)
        wake(engine, catcher.token, catcher.event, {});
    if (event.type == EventType::Signal)
        raiseSignal(engine, event.ref, none, {});
    if (event.type != EventType::Message || hasMessageFlows)
        return;
    KeptMessage message{event.ref, key, key.isNull() ? process : none};
    if (!deliverMessage(engine, message))
        keepMessage(engine, std::move(message));
}

void leaveWith(Engine& engine, TokenId id, const Map& payload)
{
    engine.attempt(id, [&] {
        writeIncoming(engine, engine.contextOf(id).record, payload);
        engine.leave(id);
    });
}

/// The token goes to the catch event that happened first, as if along the flow to it.
void passEventGateway(Engine& engine, TokenId id, NodeIndex event)
{
    const std::vector<FlowIndex>& exits = engine.nodeOf(id).exits;
    const FlowIndex flow =
        *std::ranges::find(exits, event, [&](FlowIndex exit) { return engine.program.flows[exit].to; });
    engine.relocate(id, event);
    engine.tell(&Observer::moved, id, flow);
    engine.countVisit(id);
}

} // namespace

void enterEnd(Engine& engine, TokenId id)
{
    const EventSettings& event = eventOf(engine, id);
    if (event.type == EventType::Error) {
        const std::string code = event.code.empty() ? "Error" : event.code;
        throw Failure(code, Message::verbatim(event.message ? evaluated(engine, id, event.message).text() : code));
    }
    if (engine.contextOf(id).isTopLevel)
        engine.processOf(id).lastEnd = engine.token(id).node;
    if (event.type != EventType::None && event.type != EventType::Terminate)
        return leaveAndThrow(engine, id);
    engine.commit();
    if (engine.nodeOf(id).hasMessageFlows)
        sendAlongMessageFlows(engine, id);
    if (event.type == EventType::Terminate)
        terminate(engine, id);
    else
        engine.removeToken(id);
}

void enterCatch(Engine& engine, TokenId id)
{
    if (eventOf(engine, id).type == EventType::Link)
        return engine.leave(id);
    subscribe(engine, id, engine.token(id).node);
    engine.beginWait(id, Token::Wait::Event);
}

void enterThrow(Engine& engine, TokenId id)
{
    const EventSettings& event = eventOf(engine, id);
    if (event.type == EventType::Link) {
        engine.commit();
        engine.relocate(id, engine.nodeOf(id).linkTarget);
        return engine.enqueue(id);
    }
    leaveAndThrow(engine, id);
}

void enterEventGateway(Engine& engine, TokenId id)
{
    const NodeIndex node = engine.token(id).node;
    if (engine.takeForcedExits(node))
        return engine.takeExits(id);
    if (engine.program.nodes[node].exits.empty())
        return engine.leave(id);
    for (const FlowIndex exit : engine.program.nodes[node].exits)
        subscribe(engine, id, engine.program.flows[exit].to);
    engine.beginWait(id, Token::Wait::Event);
}

void armBoundaries(Engine& engine, TokenId id)
{
    // A restart leaves them as they are: a deadline does not move because the work failed once.
    if (engine.token(id).hasArmedBoundaries)
        return;
    try {
        for (const NodeIndex boundary : engine.nodeOf(id).boundaries)
            subscribe(engine, id, boundary);
    } catch (const Failure&) {
        unsubscribeAll(engine, id);
        throw;
    }
    engine.token(id).hasArmedBoundaries = true;
}

void wake(Engine& engine, TokenId id, NodeIndex event, const Map& payload)
{
    const Kind kind = engine.program.nodes[event].kind;
    if (kind == Kind::Start && id != none) {
        fireHandler(engine, id, payload);
    } else if (kind == Kind::Start) {
        startProcess(engine, {event, payload});
    } else if (kind == Kind::Boundary) {
        fireBoundary(engine, id, event, payload);
    } else if (kind == Kind::Catch) {
        if (engine.token(id).node != event)
            passEventGateway(engine, id, event);
        leaveWith(engine, id, payload);
    } else {
        engine.attempt(id, [&] { resumeTask(engine, id); });
    }
}

void fireBoundary(Engine& engine, TokenId host, NodeIndex boundary, const Map& payload)
{
    const TokenId id = engine.addToken(engine.token(host).context, boundary, engine.token(host).marks);
    engine.relocate(id, boundary);
    if (engine.program.nodes[boundary].as<EventSettings>().isInterrupting)
        engine.removeToken(host);
    engine.countVisit(id);
    leaveWith(engine, id, payload);
}

void raiseSignal(Engine& engine, const std::string& ref, ProcessId process, const Map& payload)
{
    broadcastSignal(engine, ref, process, payload);
    if (process == none)
        startByEvent(engine, EventType::Signal, ref, payload);
}

bool startByEvent(Engine& engine, EventType type, const std::string& ref, const Map& payload)
{
    bool hasStarted = false;
    for (const NodeIndex start : startEvents(engine.program, type)) {
        if (engine.program.nodes[start].as<EventSettings>().ref != ref || (hasStarted && type == EventType::Message))
            continue;
        hasStarted = true;
        const auto failure = countStartByEvent(engine);
        if (!failure) {
            startProcess(engine, {start, payload});
            continue;
        }
        const TokenId first =
            addProcess(engine, start, {}, engine.program.units[engine.program.nodes[start].unit].variables, {});
        engine.attempt(first, [&] { throw Failure(*failure); });
    }
    return hasStarted;
}

std::vector<NodeIndex> startEvents(const Program& program, EventType type)
{
    std::vector<NodeIndex> found;
    std::ranges::copy_if(program.triggeredStarts, std::back_inserter(found),
                         [&](NodeIndex start) { return program.nodes[start].as<EventSettings>().type == type; });
    return found;
}

} // namespace sluice
