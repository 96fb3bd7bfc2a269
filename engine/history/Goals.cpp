#include "engine/history/Goals.h"

#include "engine/history/Inspection.h"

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
    const std::vector<TokenId> stack = token != none ? callStackOf(state, token) : std::vector<TokenId>();
    return stack.size() > 1 ? untilItGoesOn(state, stack[1]) : Session::Goal();
}

Session::Goal stepInStrand(const Session& session, Serial strand, ProcessId process)
{
    const auto isNext = [strand](const Player& player) {
        const TokenId next = player.upcoming().token;
        return !player.isInputNext() && next != none && strandOf(player.engine().state, next).number == strand;
    };
    return [&session, process, isNext, wasNext = isNext(session.player())](const Player& player) mutable {
        const Session::Move& move = session.moves()[player.position() - 1];
        return std::exchange(wasNext, isNext(player)) || (move.isInput && move.process == process);
    };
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
