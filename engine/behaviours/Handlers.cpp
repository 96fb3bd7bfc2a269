#include "engine/behaviours/Behaviours.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"

// A handler is a scope that an event triggers: BPMN's event subprocess. While the scope or call around it runs,
// a listener token stands at it and holds the subscription.

namespace sluice {
namespace {

using EventType = EventSettings::Type;

const EventSettings& triggerOf(const Program& program, NodeIndex event)
{
    return program.nodes[event].as<EventSettings>();
}

/// Keeps the better of two catchers: a matching code beats none.
void consider(const Program& program, Catcher candidate, EventType type, const std::string& code, Catcher& best)
{
    const EventSettings& event = triggerOf(program, candidate.event);
    if (event.type != type || (!event.code.empty() && event.code != code))
        return;
    if (best.event == none || (!event.code.empty() && triggerOf(program, best.event).code.empty()))
        best = candidate;
}

std::vector<TokenId> tokensIn(Engine& engine, ContextId context)
{
    std::vector<TokenId> ids;
    for (TokenId id = engine.state.contexts[context].firstToken; id != none; id = engine.token(id).next)
        ids.push_back(id);
    std::ranges::reverse(ids);
    return ids;
}

} // namespace

void armHandlers(Engine& engine, TokenId id)
{
    std::vector<TokenId> listeners;
    try {
        for (const NodeIndex handler : engine.nodeOf(id).handlers) {
            const TokenId listener = engine.addToken(engine.token(id).context, handler, engine.token(id).marks);
            listeners.push_back(listener);
            engine.token(listener).isListener = true;
            --engine.contextOf(id).openTokens;
            engine.setStatus(listener, Token::Status::Busy);
            subscribe(engine, listener, engine.program.nodes[handler].start);
        }
        engine.leave(id);
    } catch (const Failure&) {
        for (const TokenId listener : listeners)
            engine.removeToken(listener);
        throw;
    }
}

void fireHandler(Engine& engine, TokenId listener, const Map& payload)
{
    const ContextId context = engine.token(listener).context;
    const NodeIndex handler = engine.token(listener).node;
    const SharedMarks marks = engine.token(listener).marks;
    if (triggerOf(engine.program, engine.program.nodes[handler].start).isInterrupting)
        engine.discardTokens(context);
    const TokenId id = engine.addToken(context, handler, marks);
    engine.countVisit(id);
    engine.attempt(id, [&] {
        writeIncoming(engine, engine.contextOf(id).record, payload);
        enterScope(engine, id);
    });
}

Catcher findCatcher(Engine& engine, TokenId id, EventType type, const std::string& code)
{
    const Program& program = engine.program;
    Catcher best;
    // An item's boundaries belong to its holder, and a Join's do not see into the branches.
    for (bool mayCatch = !engine.token(id).isItem;;) {
        for (const NodeIndex boundary : mayCatch ? std::span(engine.nodeOf(id).boundaries) : std::span<NodeIndex>())
            consider(program, {id, boundary}, type, code, best);
        const ContextId home = engine.token(id).context;
        const Context& context = engine.state.contexts[home];
        if (best.event == none && !program.nodes[context.entry].handlers.empty()) {
            for (const TokenId other : tokensIn(engine, home)) {
                if (engine.token(other).isListener)
                    consider(program, {other, engine.nodeOf(other).start}, type, code, best);
            }
        }
        best.context = home;
        if (best.event != none || context.type == Context::Type::Call || context.type == Context::Type::Root)
            return best;
        id = context.holder;
        mayCatch = context.type != Context::Type::Branch && !engine.token(id).isItem;
    }
}

Catcher findEscalationCatcher(Engine& engine, TokenId id)
{
    const std::string& code = triggerOf(engine.program, engine.token(id).node).code;
    Catcher catcher;
    for (TokenId at = id; at != none && catcher.event == none; at = engine.state.contexts[catcher.context].holder)
        catcher = findCatcher(engine, at, EventType::Escalation, code);
    // The thrower is gone by the time that the catcher fires, so its own boundaries cannot be the catcher.
    return catcher.token == id ? Catcher() : catcher;
}

} // namespace sluice
