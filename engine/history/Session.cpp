#include "engine/history/Session.h"

#include "engine/explain/Narrator.h"

namespace sluice {
namespace {

constexpr std::uint64_t mostMoves = 50'000'000;

} // namespace

/// Watches the moves that are new to the history, or to the breakpoints.
class Session::Recorder : public BreakpointWatcher {
public:
    explicit Recorder(Session& session) : BreakpointWatcher(session.m_player.engine()), m_session(session) {}

    /// What the move is about; for an input, what it turned out to act on.
    Move subject;
    std::vector<Footprint> sideEffects;
    std::vector<Footprint> drops;

    void begin(Move about)
    {
        subject = about;
        sideEffects.clear();
        drops.clear();
        beforeMove(m_session.position() + 1);
    }

    void visited(TokenId token, NodeIndex node) override
    {
        touched(token, node);
        BreakpointWatcher::visited(token, node);
    }

    void moved(TokenId token, FlowIndex flow) override
    {
        std::uint64_t& first = m_session.m_firstTravel[flow];
        first = std::min(first, m_session.position() + 1);
        actedOn(token, m_session.m_program->flows[flow].from);
        touched(token, m_session.m_program->flows[flow].from);
        BreakpointWatcher::moved(token, flow);
    }

    void failed(TokenId token, const Failure& failure) override
    {
        ending(token);
        touched(token, nodeOf(token));
        BreakpointWatcher::failed(token, failure);
    }

    void dropped(TokenId token) override
    {
        drops.push_back(footprintOf(token, nodeOf(token)));
        BreakpointWatcher::dropped(token);
    }

    void parked(TokenId token) override { touched(token, nodeOf(token)); }
    void ending(TokenId token) override { actedOn(token, nodeOf(token)); }

private:
    NodeIndex nodeOf(TokenId token) const { return m_session.engine().state.tokens[token].node; }

    Footprint footprintOf(TokenId token, NodeIndex node) const
    {
        const State& state = m_session.engine().state;
        return {std::uint32_t(m_session.position() + 1), node, state.contexts[state.tokens[token].context].process};
    }

    void actedOn(TokenId token, NodeIndex node)
    {
        if (subject.node == none)
            subject = {node, footprintOf(token, node).process};
    }

    void touched(TokenId token, NodeIndex node)
    {
        const Footprint print = footprintOf(token, node);
        if ((node != subject.node || print.process != subject.process) &&
            (sideEffects.empty() || sideEffects.back() != print))
            sideEffects.push_back(print);
    }

    Session& m_session;
};

Session::Session(std::shared_ptr<const Program> program, const Value& scenario, std::stop_token stop)
    : m_program(std::move(program)), m_settings(scenario.without("steps")), m_steps(scenario["steps"].items()),
      m_isScripted(m_steps.size(), true), m_player(m_program, m_settings, m_steps),
      m_recorder(std::make_unique<Recorder>(*this)), m_firstTravel(m_program->flows.size(), UINT64_MAX),
      m_stop(std::move(stop))
{
    m_checkpoints.offer(m_player);
}

Session::~Session() = default;

std::uint64_t Session::moveOf(Serial serial) const
{
    return std::ranges::lower_bound(m_moves, serial, {}, [](const Move& move) { return Serial(move.lastSerial); }) -
           m_moves.begin() + 1;
}

void Session::advanceToNewGround(bool isInput)
{
    Engine& engine = m_player.engine();
    engine.observer = m_recorder.get();
    m_recorder->begin(isInput ? Move() : Move{m_player.upcoming().node, m_player.upcoming().process});
    isInput ? m_player.performInput() : m_player.move();
    m_recorder->afterMove(m_player.upcoming());
    m_watchedTo = position();
    if (position() <= m_moves.size())
        return;
    m_moves.push_back(
        {m_recorder->subject.node, m_recorder->subject.process, std::uint32_t(engine.state.lastSerial), isInput});
    std::ranges::copy(m_recorder->sideEffects, std::back_inserter(m_sideEffects));
    std::ranges::copy(m_recorder->drops, std::back_inserter(m_drops));
    if (isInput)
        m_inputPositions.push_back(position());
    m_checkpoints.offer(m_player);
}

void Session::throwIfStopped() const
{
    if (m_stop.stop_requested())
        throw Error(Message::tr("The run was stopped."));
}

bool Session::advance()
{
    throwIfStopped();
    if (position() < m_watchedTo) {
        m_player.engine().observer = nullptr;
        m_player.move();
        return true;
    }
    try {
        advanceToNewGround(m_player.isInputNext());
        return true;
    } catch (const Error& error) {
        const auto step = std::ptrdiff_t(m_player.inputsDone());
        m_notice = Message::tr("Step %1 of the scenario was left out: %2").arg(step + 1, error.message());
        m_steps.erase(m_steps.begin() + step);
        m_isScripted.erase(m_isScripted.begin() + step);
        m_isFutureKnown = false;
        return false;
    }
}

Session::Halt Session::run(std::uint64_t budget, const Goal& goal)
{
    const auto known = m_recorder->firstStopAfter(position());
    for (; budget > 0; --budget) {
        if (m_player.isAtEnd())
            return Halt::End;
        if (position() == mostMoves)
            return Halt::Full;
        if (!advance())
            return Halt::SkippedInput;
        if (position() == (known ? known->hit.position : m_recorder->lastStopPosition()))
            return Halt::Breakpoint;
        if (goal && goal(m_player))
            return Halt::Goal;
    }
    return m_player.isAtEnd() ? Halt::End : Halt::OutOfBudget;
}

Session::Halt Session::runBackwards()
{
    const auto stop = m_recorder->lastStopBefore(position());
    seek(stop ? stop->hit.position : 0);
    return stop ? Halt::Breakpoint : Halt::End;
}

void Session::rewindTo(std::uint64_t position)
{
    const Player::Checkpoint& checkpoint = m_checkpoints.before(position);
    if (this->position() > position || this->position() < checkpoint.position)
        m_player.restore(checkpoint);
}

void Session::seek(std::uint64_t target)
{
    constexpr std::uint64_t nearby = 512;
    const bool goesBack = target < position();
    rewindTo(std::min(target, m_watchedTo));
    const std::uint64_t keepAt = goesBack && target > position() + 4 * nearby ? target - nearby : 0;
    while (position() < std::min(target, mostMoves) && !m_player.isAtEnd()) {
        advance();
        if (position() == keepAt)
            m_checkpoints.keepAtHand(m_player);
    }
}

void Session::lookAhead(std::uint64_t reach, QDeadlineTimer deadline)
{
    if (m_isFutureKnown || m_player.isAtEnd() || m_moves.size() > position() + reach / 2)
        return;
    constexpr std::uint64_t movesBetweenLooksAtTheClock = 64;
    const std::uint64_t target = std::min(position() + reach, mostMoves);
    const Player::Checkpoint cursor = m_player.checkpoint();
    seek(m_moves.size());
    try {
        for (std::uint64_t made = 1; position() < target && !m_player.isAtEnd(); ++made) {
            advanceToNewGround(m_player.isInputNext());
            if (made % movesBetweenLooksAtTheClock == 0 && deadline.hasExpired())
                break;
        }
        m_isFutureKnown = m_player.isAtEnd();
    } catch (const Error&) {
        m_isFutureKnown = true; // The input stays, since what a person does before it may yet make it possible.
    }
    m_player.restore(cursor);
}

void Session::setBreakpoints(const std::vector<Breakpoint>& breakpoints)
{
    const std::uint64_t cursor = position();
    m_recorder->watch(breakpoints);
    if (std::ranges::none_of(breakpoints, &Breakpoint::isEnabled)) {
        m_watchedTo = m_moves.size();
        return;
    }
    m_watchedTo = 0;
    seek(0);
    seek(m_moves.size());
    seek(cursor);
}

const std::vector<BreakpointWatcher::Watched>& Session::breakpoints() const
{
    return m_recorder->watched();
}

std::optional<BreakpointWatcher::Stop> Session::stopHere() const
{
    const auto stop = m_recorder->lastStopBefore(position() + 1);
    return stop && stop->hit.position == position() ? stop : std::nullopt;
}

std::uint64_t Session::lastInputPosition() const
{
    return m_player.inputsDone() == 0 ? 0 : m_inputPositions[m_player.inputsDone() - 1];
}

Value Session::pauseAtCursor() const
{
    const Engine::Upcoming& next = m_player.upcoming();
    if (next.node == none)
        return {};
    const std::vector<NodeIndex> versions = names().findInOneWorkflow(names().nameOf(next.node));
    const auto earlier = std::count_if(m_moves.begin() + std::ptrdiff_t(lastInputPosition()),
                                       m_moves.begin() + std::ptrdiff_t(position()), [&](const Move& move) {
                                           return (next.process == none || move.process == next.process) &&
                                                  std::ranges::count(versions, move.node) > 0;
                                       });
    return Pause::describe(names(), next, std::uint64_t(earlier) + 1);
}

void Session::discardFuture()
{
    const std::size_t done = m_player.inputsDone();
    for (std::size_t step = m_steps.size(); step-- > done;) {
        if (m_isScripted[step])
            continue;
        m_steps.erase(m_steps.begin() + std::ptrdiff_t(step));
        m_isScripted.erase(m_isScripted.begin() + std::ptrdiff_t(step));
        // The pause before it was made for it.
        if (step > done)
            m_steps[step - 1] = m_steps[step - 1].without("pause");
    }
    m_moves.resize(position());
    for (std::deque<Footprint>* prints : {&m_sideEffects, &m_drops})
        prints->erase(std::ranges::upper_bound(*prints, position(), {}, &Footprint::move), prints->end());
    m_isFutureKnown = false;
    m_inputPositions.resize(done);
    m_recorder->truncate(position());
    m_watchedTo = position();
    std::ranges::replace_if(m_firstTravel, [&](std::uint64_t first) { return first > position(); }, UINT64_MAX);
}

void Session::tryInput(const Value& step) const
{
    const List only{step};
    Player trial(m_program, m_settings, only);
    trial.engine().vocabulary = engine().vocabulary;
    trial.restore({engine().state});
    trial.performInput();
}

void Session::input(const Value& step)
{
    // It is tried on a copy first, so that a refusal costs the person no history.
    tryInput(step);
    const std::uint64_t cursor = position();
    const std::size_t done = m_player.inputsDone();
    const Value pause = pauseAtCursor();
    discardFuture();
    m_steps.insert(m_steps.begin() + std::ptrdiff_t(done), step);
    m_isScripted.insert(m_isScripted.begin() + std::ptrdiff_t(done), false);
    m_checkpoints.truncate(cursor + 1);
    if (done > 0 && m_steps[done - 1]["pause"] != pause) {
        // Checkpoints hold how far the last input's pause has been counted, so they are made again.
        m_steps[done - 1] =
            pause.isNull() ? m_steps[done - 1].without("pause") : m_steps[done - 1].with("pause", pause);
        m_checkpoints.truncate(lastInputPosition());
        m_player.restore(m_checkpoints.before(cursor));
        for (m_player.engine().observer = nullptr; position() < cursor; m_checkpoints.offer(m_player)) {
            throwIfStopped();
            m_player.move();
        }
    }
    advanceToNewGround(true);
}

void Session::replay(std::uint64_t from, std::uint64_t to, const std::function<Observer*(const Engine&)>& makeObserver,
                     const std::function<void(const Player&)>& beforeMove)
{
    throwIfStopped();
    if (!m_replayer)
        m_replayer = std::make_unique<Player>(m_program, m_settings, m_steps);
    Engine& engine = m_replayer->engine();
    engine.vocabulary = this->engine().vocabulary;
    engine.observer = nullptr;
    m_replayer->restore(m_checkpoints.before(from));
    to = std::min<std::uint64_t>(to, m_moves.size());
    while (m_replayer->position() < std::min(from, to))
        m_replayer->move();
    engine.observer = makeObserver(engine);
    while (m_replayer->position() < to) {
        beforeMove(*m_replayer);
        m_replayer->move();
    }
}

std::vector<Story> Session::stories(std::uint64_t first, std::uint64_t last)
{
    std::optional<Narrator> narrator;
    replay(
        std::max<std::uint64_t>(first, 1) - 1, last, [&](const Engine& engine) { return &narrator.emplace(engine); },
        [&](const Player& player) {
            if (player.isInputNext())
                narrator->beginInput(describeInput(m_steps[player.inputsDone()]));
        });
    return narrator->takeStories();
}

Session::Replayed Session::replayedWith(std::shared_ptr<const Program> program, const Value& settings) const
{
    Replayed result{std::make_unique<Session>(std::move(program), settings.with("steps", m_steps), m_stop)};
    Session& next = *result.session;
    next.m_isScripted = m_isScripted;
    std::vector<Breakpoint> kept;
    std::ranges::transform(breakpoints(), std::back_inserter(kept), &BreakpointWatcher::Watched::breakpoint);
    next.m_recorder->watch(kept);

    std::vector<NodeIndex> counterpart(m_program->nodes.size(), none);
    const auto isSame = [&](const Move& old, const Move& now) {
        if (old.isInput != now.isInput || old.process != now.process || old.node == none || now.node == none)
            return old.isInput == now.isInput && old.process == now.process && old.node == now.node;
        if (counterpart[old.node] != now.node && names().nameOf(old.node) == next.names().nameOf(now.node))
            counterpart[old.node] = now.node;
        return counterpart[old.node] == now.node;
    };
    std::optional<Pause> place;
    try {
        place.emplace(next.names(), pauseAtCursor());
    } catch (const Error&) {
        result.parting = Message::tr("The node at which the run was paused is gone.");
    }
    const bool wasAtRest = m_player.upcoming().node == none;
    std::optional<std::uint64_t> partsAt;
    // An edit may have made a loop that never comes to that place.
    constexpr std::uint64_t longestDetour = 100'000;
    const std::uint64_t farthest = std::min(2 * position() + longestDetour, mostMoves);
    while (!(partsAt && !result.parting.isEmpty()) && next.position() < farthest) {
        const Player& player = next.m_player;
        const bool isLastStretch = player.inputsDone() == m_player.inputsDone();
        if (isLastStretch && place && (wasAtRest ? player.upcoming().node == none : place->isBefore(player.upcoming())))
            return result;
        if (isLastStretch && (player.isInputNext() || player.isAtEnd()))
            break;
        if (isLastStretch && place)
            place->pass(player.upcoming());
        if (!next.advance()) {
            result.parting = next.m_notice;
            break;
        }
        if (!partsAt && (next.position() > position() || !isSame(m_moves[next.position() - 1], next.m_moves.back())))
            partsAt = next.position() - 1;
    }
    if (result.parting.isEmpty())
        result.parting = Message::tr("The run now takes another way from here.");
    next.seek(partsAt.value_or(next.position()));
    return result;
}

} // namespace sluice
