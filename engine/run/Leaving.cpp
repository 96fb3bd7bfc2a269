#include "engine/behaviours/Behaviours.h"
#include "engine/run/ContextEvaluator.h"

namespace sluice {

bool Engine::askForExits(NodeIndex node)
{
    auto forced = world.forcedExits(node, state.steerCounts[node]++);
    if (!forced)
        return false;
    exits = std::move(*forced);
    tell(&Observer::forced, node);
    return true;
}

void Engine::chooseExitsByConditions(NodeIndex index, ContextId context, const Store& record)
{
    const CompiledNode& node = program.nodes[index];
    const bool alwaysTakesDefault = node.kind == Kind::Inclusive && node.as<InclusiveSettings>().alwaysTakesDefault;
    FlowIndex fallback = none;
    exits.clear();
    for (const FlowIndex exit : node.exits) {
        const CompiledFlow& flow = program.flows[exit];
        if (flow.isDefault && !alwaysTakesDefault) {
            fallback = exit;
            continue;
        }
        if (flow.when) {
            const bool holds = ContextEvaluator(*this, context, record).holds(*flow.when);
            tell(&Observer::testedFlow, exit, holds);
            if (!holds)
                continue;
        }
        exits.push_back(exit);
        if (node.kind == Kind::Exclusive)
            return;
    }
    if (!exits.empty() || node.exits.empty())
        return;
    if (fallback == none)
        throw Failure("NoFlowTaken", Message::tr("No condition holds, and there is no default flow."));
    exits.push_back(fallback);
}

void Engine::chooseExits(TokenId id)
{
    const Token& leaving = token(id);
    if (leaving.isItem)
        exits.clear();
    else if (!takeForcedExits(leaving.node))
        chooseExitsByConditions(leaving.node, leaving.context, state.stores[contextOf(id).record]);
}

void Engine::takeExits(TokenId id)
{
    checkRoomForExits(id);
    commit();
    if (nodeOf(id).hasMessageFlows) [[unlikely]]
        sendAlongMessageFlows(*this, id);
    if (exits.empty())
        return removeToken(id);
    send(id, exits.front());
    for (std::size_t i = 1; i < exits.size(); ++i)
        send(addToken(token(id).context, none, token(id).marks), exits[i]);
}

void Engine::leave(TokenId id)
{
    const Token& leaving = token(id);
    const CompiledNode& node = program.nodes[leaving.node];
    const bool hasOneWay = node.exits.size() == 1 && !program.flows[node.exits.front()].when && !node.asksPerson &&
                           !node.hasMessageFlows && !leaving.isItem && !world.steers(leaving.node);
    if (hasOneWay) [[likely]] {
        const FlowIndex exit = node.exits.front();
        commit();
        return send(id, exit);
    }
    if (!node.asksPerson || leaving.isItem) [[likely]]
        chooseExits(id);
    else if (!takeForcedExits(leaving.node))
        return beginWait(id, Token::Wait::Choice);
    takeExits(id);
}

void Engine::drop(TokenId id)
{
    commit();
    processOf(id).hadDrop = true;
    tell(&Observer::dropped, id);
    removeToken(id);
}

} // namespace sluice
