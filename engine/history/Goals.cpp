#include "engine/history/Goals.h"

namespace sluice {
namespace {

Session::Goal untilItGoesOn(const State& state, TokenId id)
{
    return [id, number = state.tokens[id].number, node = state.tokens[id].node](const Player& player) {
        const Token& token = player.engine().state.tokens[id];
        return token.number != number || token.node != node || token.status != Token::Status::Busy;
    };
}

} // namespace

Session::Goal stepOver(const Session& session)
{
    const Engine::Upcoming& next = session.player().upcoming();
    if (session.player().isInputNext() || next.token == none ||
        session.engine().state.tokens[next.token].status != Token::Status::Ready)
        return [](const Player&) { return true; };
    return untilItGoesOn(session.engine().state, next.token);
}

Session::Goal stepOut(const Session& session, TokenId token)
{
    const State& state = session.engine().state;
    while (token != none) {
        const Context& context = state.contexts[state.tokens[token].context];
        token = context.holder;
        if (context.type == Context::Type::Call && token != none)
            return untilItGoesOn(state, token);
    }
    return {};
}

Session::Goal runToNode(const std::string& workflow, const std::string& node)
{
    return [workflow, node](const Player& player) {
        const Program& program = player.engine().program;
        const NodeIndex next = player.upcoming().node;
        return next != none && program.nodes[next].source->id == node &&
               program.units[program.nodes[next].unit].workflow->id == workflow;
    };
}

Session::Goal runThroughStep(std::size_t count)
{
    return [count](const Player& player) {
        return player.inputsDone() >= count && (player.isInputNext() || player.isAtEnd());
    };
}

} // namespace sluice
