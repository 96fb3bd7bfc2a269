#include "views/debugger/Debugger.h"

#include "engine/history/Goals.h"
#include "views/document/Document.h"

namespace sluice {

Debugger::Debugger(Document& document, QObject* parent) : QObject(parent), m_document(document), m_probes(document)
{
    constexpr int typingPause = 300;
    m_editTimer.setSingleShot(true);
    m_editTimer.setInterval(typingPause);
    m_sinceMoved.start();
    m_sinceChanged.start();
    connect(&m_editTimer, &QTimer::timeout, this, &Debugger::catchUp);
    connect(&document, &Document::changed, this, &Debugger::followEdit);
    connect(&document, &Document::wasReset, this, [this] {
        m_past = {};
        stop();
    });
    connect(&m_playback, &Playback::advanced, this, &Debugger::showProgress);
    connect(&m_playback, &Playback::halted, this, &Debugger::halt);
    connect(&m_probes, &Probes::breakpointsChanged, this, [this] {
        m_hasNewBreakpoints = true;
        catchUp();
    });
}

Debugger::~Debugger()
{
    m_stop.request_stop();
}

Session* Debugger::pausedSession()
{
    if (isRunning())
        pause();
    catchUp();
    return session();
}

void Debugger::play(Playback::Order order)
{
    m_inspected = none;
    m_playback.start(*m_session, std::move(order));
    if (isRunning()) {
        m_focus = focusAtCursor();
        publish();
    }
}

void Debugger::resume(bool isPaced)
{
    if (pausedSession() == nullptr)
        return;
    m_isContinuing = true;
    m_formsOfferedUpTo = 0;
    play({.isPaced = isPaced});
}

void Debugger::pause()
{
    if (!isRunning())
        return;
    m_playback.stop();
    halt(Session::Halt::OutOfBudget);
}

void Debugger::step(Step step)
{
    if (pausedSession() == nullptr)
        return;
    Session::Goal goal = step == Step::Out    ? stepOut(*m_session, m_focus.token)
                         : step == Step::Over ? stepOver(*m_session)
                                              : [](const Player&) { return true; };
    if (!goal)
        return;
    const TokenId next = m_session->player().upcoming().token;
    if (m_followed && (step == Step::Into || step == Step::Over) &&
        (m_session->player().isInputNext() || next == none ||
         strandOf(m_session->engine().state, next).number != m_followed->strand))
        goal = stepInStrand(*m_session, m_followed->strand, m_followed->process);
    m_isContinuing = false;
    m_goesDeeper = step == Step::Into;
    play({goal});
}

void Debugger::runTo(const std::string& workflow, const std::string& node)
{
    if (pausedSession() == nullptr)
        return;
    m_isContinuing = false;
    m_runsToNode = true;
    play({runToNode(workflow, node), true});
}

void Debugger::stepBack()
{
    if (pausedSession() != nullptr && m_session->position() > 0)
        seek(m_session->position() - 1);
}

void Debugger::runBackwards()
{
    if (pausedSession() == nullptr)
        return;
    m_isContinuing = false;
    halt(m_session->runBackwards() == Session::Halt::Breakpoint ? Session::Halt::Breakpoint : Session::Halt::Goal);
}

void Debugger::seek(std::uint64_t position, ProcessId process)
{
    if (pausedSession() == nullptr)
        return;
    m_isContinuing = false;
    m_session->seek(position);
    const Focus focus = focusAtCursor();
    const bool isElsewhere = process < m_session->engine().state.processes.size() && focus.process != process;
    arrive(isElsewhere ? focusOnProcess(m_session->engine(), process) : focus);
}

void Debugger::seekDecision(std::uint64_t move, ProcessId process, NodeIndex node)
{
    const Session* asked = session();
    seek(move, process);
    // An edit that was still due replaces the session, and with it what the node's index means.
    if (node != none && asked != nullptr && session() == asked)
        Q_EMIT pointed(node);
}

void Debugger::seekBy(const Search& search)
{
    if (pausedSession() == nullptr)
        return;
    const auto found = std::make_shared<std::uint64_t>();
    work(
        hasLongHistory(), [session = m_session, search, found] { *found = search(*session); },
        [this, found](const Message&) { seek(*found, m_focus.process); });
}

void Debugger::input(const Value& step)
{
    if (pausedSession() == nullptr)
        throw Error(Message::tr("The run is not paused."));
    m_session->tryInput(step);
    if (step.members().contains("complete"))
        m_formsOfferedUpTo = 0;
    const bool isEdit = step.members().contains("set");
    work(
        hasLongHistory(), [session = m_session, step] { session->input(step); },
        [this, isEdit](const Message&) {
            Q_EMIT historyChanged();
            Q_EMIT noticed({});
            arrive(isEdit ? m_focus : focusAtCursor());
            if (m_isContinuing && !isEdit)
                play({.isPaced = true});
        });
}

void Debugger::showProgress()
{
    // Panels take longer to fill than the canvas to paint, and the more tokens there are, the longer.
    const qint64 crowding = m_session->engine().state.tokens.size() / 500;
    const bool isPanelsTurn = m_sinceChanged.elapsed() > 200 + 2 * crowding;
    m_focus.token = none; // It may have ended.
    if (!isPanelsTurn && m_playback.isRacing() && m_sinceMoved.elapsed() < 30 + crowding)
        return;
    m_focus = focusAtCursor();
    if (isPanelsTurn)
        return publish();
    Q_EMIT moved();
    m_sinceMoved.start();
}

void Debugger::halt(Session::Halt reason)
{
    using Halt = Session::Halt;
    const Engine& engine = m_session->engine();
    const auto stop = reason == Halt::Breakpoint ? m_session->stopHere() : std::nullopt;
    const TokenId halted = stop                                   ? tokenOnBreakpoint(*m_session)
                           : reason == Halt::Goal && m_runsToNode ? m_session->player().upcoming().token
                                                                  : none;
    Focus focus = focusAtCursor();
    if (halted != none)
        focus = focusOnToken(engine.state, halted);
    else if (stop && stop->hit.process != none && stop->hit.process != focus.process)
        focus = focusOnProcess(engine, stop->hit.process);
    else if (reason == Halt::End && m_isContinuing && focus.process != none)
        focus = focusOnProcess(engine, firstOpenProcess(engine.state, focus.process));
    m_isContinuing = m_isContinuing && reason == Halt::End;
    m_goesDeeper = false;
    m_runsToNode = false;
    if (reason == Halt::SkippedInput)
        Q_EMIT noticed(m_session->notice().translated());
    if (reason == Halt::Full)
        Q_EMIT noticed(tr("The history is full, so the run goes no further."));
    arrive(focus);
    if (m_isContinuing)
        offerForm();
}

void Debugger::offerForm()
{
    const State& state = m_session->engine().state;
    TokenId oldest = none;
    for (TokenId id = 0; id < state.tokens.size() && state.incidents.empty(); ++id) {
        const Token& token = state.tokens[id];
        if (token.status == Token::Status::Waiting && token.wait == Token::Wait::Person &&
            token.since > m_formsOfferedUpTo && (oldest == none || token.since < state.tokens[oldest].since))
            oldest = id;
    }
    if (oldest == none)
        return;
    m_formsOfferedUpTo = state.lastSerial;
    setFocus(focusOnToken(state, oldest));
    Q_EMIT formWanted(oldest);
}

Focus Debugger::focusAtCursor() const
{
    const Focus focus = focusAfterMove(*m_session, m_goesDeeper && !m_followed);
    return focusInFollowed(focus).value_or(focus);
}

std::optional<Focus> Debugger::focusInFollowed(Focus wanted) const
{
    const Engine& engine = m_session->engine();
    if (!m_followed || m_followed->process >= engine.state.processes.size())
        return std::nullopt;
    const auto isFollowed = [&](TokenId id) { return strandOf(engine.state, id).number == m_followed->strand; };
    if (wanted.token != none && isFollowed(wanted.token))
        return wanted;
    const std::vector<TokenId> tokens = shownTokens(engine);
    const auto found = std::find_if(tokens.rbegin(), tokens.rend(), isFollowed);
    return found != tokens.rend() ? focusOnToken(engine.state, *found) : focusOnProcess(engine, m_followed->process);
}

void Debugger::arrive(Focus focus)
{
    m_inspected = none;
    setFocus(focus);
}

void Debugger::setFocus(Focus focus)
{
    if (focus != m_focus)
        m_inspected = none;
    m_focus = focus;
    if (m_followed)
        setFollowing(true);
    else
        publish();
    Q_EMIT arrived();
}

void Debugger::inspect(NodeIndex node)
{
    if (std::exchange(m_inspected, node) != node)
        publish();
}

void Debugger::setFollowing(bool follows)
{
    m_followed.reset();
    if (follows && session() != nullptr && m_focus.token != none)
        m_followed = {m_focus.process, strandOf(m_session->engine().state, m_focus.token).number};
    publish();
}

void Debugger::publish()
{
    constexpr std::uint64_t movesShownAhead = 500;
    constexpr int mostMilliseconds = 8;
    if (session() != nullptr && !isRunning())
        m_session->lookAhead(movesShownAhead, QDeadlineTimer(mostMilliseconds));
    Q_EMIT moved();
    Q_EMIT changed();
    m_sinceMoved.start();
    m_sinceChanged.start();
}

} // namespace sluice
