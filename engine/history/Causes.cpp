#include "engine/history/Causes.h"

#include "engine/explain/Waits.h"

namespace sluice {
namespace {

struct WriteFinder : Observer {
    const Engine* engine = nullptr;
    StoreId wantedStore = none;
    Slot wantedSlot = none;
    std::uint64_t move = 0;
    std::uint64_t found = 0;
    Value value;

    void wrote(StoreId store, bool /*isVariable*/, Slot slot, const Value* /*before*/) override
    {
        if (store != wantedStore || slot != wantedSlot)
            return;
        found = move;
        value = *engine->state.stores[store].find(slot);
    }
};

/// Searches back from `to`, a stretch between checkpoints at a time, for the last move that made the write.
std::uint64_t searchBack(Session& session, std::uint64_t after, std::uint64_t to, WriteFinder& finder)
{
    while (to > after) {
        const std::uint64_t from = std::max(after, session.checkpointBefore(to - 1));
        session.replay(
            from, to, [&](const Engine& engine) { return finder.engine = &engine, &finder; },
            [&](const Player& player) { finder.move = player.position() + 1; });
        if (finder.found != 0)
            return finder.found;
        to = from;
    }
    return 0;
}

/// The last move up to `to` that left such a footprint; 0 if none did. `none` stands for any.
std::uint64_t lastFootprint(const std::deque<Session::Footprint>& prints, std::uint64_t to, NodeIndex node,
                            ProcessId process)
{
    const auto end = std::ranges::upper_bound(prints, to, {}, &Session::Footprint::move);
    const auto found = std::find_if(std::reverse_iterator(end), prints.rend(), [&](const Session::Footprint& print) {
        return (node == none || print.node == node) && (process == none || print.process == process);
    });
    return found != prints.rend() ? found->move : 0;
}

PastEvent lastEventIn(Session& session, std::uint64_t move, const std::function<bool(const Story::Event&)>& fits)
{
    if (move == 0)
        return std::nullopt;
    const std::vector<Story::Event> events = session.stories(move, move).front().events;
    const auto event = std::find_if(events.rbegin(), events.rend(), fits);
    return event == events.rend() ? std::nullopt : std::optional(std::pair(move, *event));
}

/// The flow from the event-based gateway for which this event decides; `none` if there is no such gateway.
FlowIndex raceWonBy(const Program& program, NodeIndex event)
{
    const std::vector<FlowIndex>& entries = program.nodes[event].entries;
    return entries.size() == 1 && program.nodes[program.flows[entries.front()].from].kind == Kind::Event
               ? entries.front()
               : none;
}

Slot slotOf(const Session& session, bool isVariable, const std::string& name)
{
    const Vocabulary& vocabulary = session.engine().vocabulary;
    return (isVariable ? vocabulary.variables : vocabulary.fields).find(name);
}

} // namespace

std::uint64_t lastWriteOf(Session& session, ContextId context, bool isVariable, const std::string& name)
{
    const State& state = session.engine().state;
    const auto storeOf = [&](ContextId id) {
        return isVariable ? state.contexts[id].variables : state.contexts[id].record;
    };
    const auto outerOf = [&](ContextId id) {
        return state.contexts[id].holder == none ? none : state.tokens[state.contexts[id].holder].context;
    };
    WriteFinder finder;
    finder.wantedSlot = slotOf(session, isVariable, name);
    const Value* seen = finder.wantedSlot == none ? nullptr : state.stores[storeOf(context)].find(finder.wantedSlot);
    // A copy has what its original had when it was made, unless making it wrote something else.
    for (std::uint64_t to = session.position();; context = outerOf(context)) {
        if (outerOf(context) != none && storeOf(outerOf(context)) == storeOf(context))
            continue;
        const std::uint64_t made = session.moveOf(state.contexts[context].number);
        finder.wantedStore = storeOf(context);
        if (seen != nullptr && searchBack(session, made, to, finder) != 0)
            return finder.value == *seen ? finder.found : to;
        if (outerOf(context) == none)
            return made;
        if (seen != nullptr && state.stores[storeOf(outerOf(context))].find(finder.wantedSlot) == nullptr)
            return made;
        to = made;
    }
}

std::uint64_t lastWriteInProcess(Session& session, ProcessId process, bool isVariable, const std::string& name)
{
    const Process& owner = session.engine().state.processes[process];
    WriteFinder finder;
    finder.wantedStore = isVariable ? owner.variables : owner.record;
    finder.wantedSlot = slotOf(session, isVariable, name);
    const std::uint64_t made = session.moveOf(owner.began);
    return std::max(made, searchBack(session, made, session.position(), finder));
}

PastEvent lastVisitOf(Session& session, NodeIndex node, ProcessId process)
{
    const auto isThere = [&](NodeIndex at, ProcessId of) { return at == node && (process == none || of == process); };
    const auto first = session.moves().begin();
    // A move that only stirs a token, such as a retry's timer, has nothing to tell; then the one before it counts.
    constexpr int mostTries = 16;
    std::uint64_t to = session.position();
    for (int tries = 0; tries < mostTries && to > 0; ++tries) {
        const std::uint64_t aside = lastFootprint(session.sideEffects(), to, node, process);
        const auto own = std::find_if(std::reverse_iterator(first + std::ptrdiff_t(to)),
                                      std::reverse_iterator(first + std::ptrdiff_t(aside)),
                                      [&](const Session::Move& move) { return isThere(move.node, move.process); });
        const auto move = std::uint64_t(own.base() - first);
        if (PastEvent past = lastEventIn(session, move,
                                         [&](const Story::Event& event) { return isThere(event.node, event.process); }))
            return past;
        to = std::max<std::uint64_t>(move, 1) - 1;
    }
    return std::nullopt;
}

PastEvent lastDropOf(Session& session, ProcessId process)
{
    return lastEventIn(session, lastFootprint(session.drops(), session.position(), none, process),
                       [](const Story::Event& event) { return event.type == Story::Event::Type::Dropped; });
}

StuckCause whyStuck(Session& session, ProcessId process)
{
    const State& state = session.engine().state;
    const Program& program = *session.program();
    // Joins may wait for one another. The cause lies at one for which nothing can come.
    StuckCause cause;
    FlowIndex missing = none;
    bool isHopeless = false;
    for (TokenId id = 0; id < state.tokens.size() && !isHopeless; ++id) {
        const Token& token = state.tokens[id];
        if (token.status != Token::Status::Parked || token.meeting == none ||
            state.contexts[token.context].process != process)
            continue;
        cause.parked = id;
        missing = none;
        for (const Reason& reason : whyWaiting(session.engine(), id).reasons) {
            if (reason.verdict != Reason::Verdict::Yes && !isHopeless)
                missing = reason.flow;
            isHopeless = isHopeless || reason.verdict == Reason::Verdict::No;
        }
    }
    if (cause.parked == none)
        return cause;
    const std::string join = labelOf(program, state.tokens[cause.parked].node);
    cause.message = Message::tr("'%1' holds a token that nothing can release.").arg(join);
    if (missing == none)
        return cause;
    const Message waits = Message::tr("'%1' waits for '%2'").arg(join, labelOf(program, program.flows[missing].from));
    cause.message = (isHopeless ? Message::tr("%1, and no token can come from there.")
                                : Message::tr("%1, which waits in its turn."))
                        .arg(waits);
    const std::vector<NodeIndex> upstream = nodesLeadingTo(program, missing);
    const std::set<NodeIndex> hopeful(upstream.begin(), upstream.end());
    const auto couldHaveFreedIt = [&](NodeIndex node) {
        const FlowIndex race = raceWonBy(program, node);
        return hopeful.contains(node) ||
               hopeful.contains(race != none ? program.flows[race].from : program.nodes[node].host);
    };
    for (std::uint64_t move = session.position(); isHopeless && move > 0 && cause.move == 0; --move) {
        const Session::Move& made = session.moves()[move - 1];
        if (made.process == process && made.node != none && couldHaveFreedIt(made.node))
            cause = {cause.parked, cause.message, move, made.node};
    }
    if (cause.move == 0)
        return cause;
    const std::vector<Story::Event> events = session.stories(cause.move, cause.move).front().events;
    const Story::Event& last = events.back();
    if (last.flows.empty() || std::ranges::count(last.flows, missing) > 0)
        return cause;
    const FlowIndex race = hopeful.contains(last.node) ? none : raceWonBy(program, last.node);
    const CompiledFlow& taken = program.flows[race != none ? race : last.flows.front()];
    cause.decision = race != none ? taken.from : last.node;
    cause.message = Message::tr("%1, but '%2' sent the token to '%3' in step %4.")
                        .arg(waits, labelOf(program, cause.decision), labelOf(program, taken.to), cause.move);
    return cause;
}

} // namespace sluice
