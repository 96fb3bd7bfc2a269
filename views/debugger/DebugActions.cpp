#include "views/debugger/DebugActions.h"

#include "engine/history/Goals.h"
#include "engine/history/Steering.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/Remedies.h"
#include "views/debugger/ScenarioPicker.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/Navigator.h"
#include "views/debugger/dialogs/BreakpointDialog.h"
#include "views/debugger/dialogs/InputDialogs.h"
#include "views/debugger/dialogs/RecordsDialog.h"
#include "views/theme/Icons.h"
#include "views/theme/Style.h"
#include "views/widgets/Label.h"
#include "views/window/MainWindow.h"
#include "views/window/Menus.h"
#include "views/window/ToolBar.h"

#include <QMenu>
#include <QToolButton>

namespace sluice {
namespace {

void dress(QAction* action, const QString& iconName, const QString& shortText = {}, Tone tone = &Colours::text)
{
    const QString name = action->iconText();
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? name : DebugActions::tr("%1 (%2)").arg(name, keys));
    action->setIcon(icon(iconName, tone));
    action->setIconVisibleInMenu(false);
    action->setIconText(shortText);
}

} // namespace

DebugActions::DebugActions(MainWindow& window, Debugger& debugger, Navigator& navigator)
    : QObject(&navigator), m_window(window), m_debugger(debugger), m_navigator(navigator),
      m_picker(new ScenarioPicker(debugger)), m_menu(window.menus().addProjectMenu(tr("&Debug")))
{
    addRunning();
    m_menu->addSeparator();
    addBreakpoints();
    m_menu->addSeparator();
    addInputs();
    fillToolBar();
    connect(&debugger, &Debugger::changed, this, &DebugActions::update);
    connect(&navigator, &Navigator::selectionChanged, this, &DebugActions::update);
    connect(&navigator, &Navigator::canvasAdopted, this, [this](CanvasView* canvas) {
        connect(canvas, &CanvasView::contextMenuOpening, this, &DebugActions::fillCanvasMenu);
    });
    update();
}

QAction* DebugActions::add(const QString& text, const QKeySequence& keys, const Condition& isUsable,
                           const std::function<void()>& act)
{
    QAction* action = m_menu->addAction(text, keys, this, [this, isUsable, act] {
        // Bringing in an edit that was still due may have changed what can be done.
        if (!m_debugger.isRunning())
            m_debugger.pausedSession();
        if (isUsable())
            act();
    });
    m_conditions.emplace_back(action, isUsable);
    return action;
}

bool DebugActions::canGoOn() const
{
    const Session* session = m_debugger.session();
    return m_debugger.isActive() ? session != nullptr && !m_debugger.isRunning() && !session->player().isAtEnd()
                                 : m_navigator.canvas() != nullptr;
}

void DebugActions::addRunning()
{
    using Step = Debugger::Step;
    Debugger& d = m_debugger;
    const auto hasCanvas = [this] { return m_navigator.canvas() != nullptr; };
    const auto canStep = [this] { return canGoOn(); };
    const auto hasPast = [&d] { return d.session() != nullptr && d.session()->position() > 0; };
    const auto waits = [&d] {
        return d.session() != nullptr && !d.isRunning() &&
               (std::ranges::count(d.session()->engine().state.processes, Process::Status::Waiting, &Process::status) >
                0);
    };
    go = add(tr("&Debug"), Qt::Key_F5, [=] { return canStep() || waits(); }, [this] { goOn(); });
    add(tr("Debug t&yped records…"), {}, hasCanvas, [this] { m_picker->startFromRecords(false); });
    add(tr("Debug rows of a CS&V file…"), {}, hasCanvas, [this] { m_picker->startFromRecords(true); });
    pause = add(tr("&Pause"), Qt::Key_F6, [&d] { return d.isRunning(); }, [&d] { d.pause(); });
    add(
        tr("Start a&gain"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5, [&d] { return d.isActive(); },
        [this] { m_debugger.start(m_picker->scenario()); });
    stop = add(tr("&Stop"), Qt::SHIFT | Qt::Key_F5, [&d] { return d.isActive(); }, [&d] { d.stop(); });
    m_menu->addSeparator();
    stepOver = add(tr("Step &over"), Qt::Key_F10, canStep, [this] { step(Step::Over); });
    stepInto = add(tr("Step &into"), Qt::Key_F11, canStep, [this] { step(Step::Into); });
    stepOut = add(
        tr("Step o&ut"), Qt::SHIFT | Qt::Key_F11,
        [=, &d] { return d.isActive() && canStep() && sluice::stepOut(*d.session(), d.focus().token); },
        [this] { step(Step::Out); });
    m_onSelection << add(
        tr("Run to this &node"), Qt::CTRL | Qt::Key_F10,
        [this] { return canGoOn() && selectedBreakpoint() && selectedBreakpoint()->type == Breakpoint::Type::Node; },
        [this] { runToSelection(); });
    runToEnd = add(
        tr("Continue at &full speed"), Qt::SHIFT | Qt::Key_F8,
        [&d] { return d.session() != nullptr && !d.session()->player().isAtEnd(); }, [&d] { d.resume(false); });
    m_menu->addSeparator();
    stepBack = add(tr("Step &back"), Qt::Key_F7, hasPast, [&d] { d.stepBack(); });
    stepForward = add(
        tr("Step for&ward"), Qt::Key_F8, [=, &d] { return d.isActive() && canStep(); },
        [&d] { d.step(Step::Forward); });
    runBackwards = add(tr("Continue bac&kwards"), Qt::SHIFT | Qt::Key_F7, hasPast, [&d] { d.runBackwards(); });

    dress(go, "play-fill", {}, &Colours::onAccent);
    dress(pause, "pause-fill");
    dress(stop, "stop-fill", {}, &Colours::error);
    dress(stepOver, "arrow-90deg-right", tr("Over"));
    dress(stepInto, "box-arrow-in-down", tr("Into"));
    dress(stepOut, "box-arrow-up", tr("Out"));
    dress(stepBack, "skip-start-fill");
    dress(stepForward, "skip-end-fill");
    dress(runBackwards, "rewind-fill");
    dress(runToEnd, "fast-forward-fill");
}

void DebugActions::addBreakpoints()
{
    Probes& probes = m_debugger.probes();
    const auto hasSubject = [this] { return selectedBreakpoint().has_value(); };
    const auto hasCanvas = [this] { return m_navigator.canvas() != nullptr; };
    m_onSelection << add(tr("&Toggle breakpoint"), Qt::Key_F9, hasSubject, [this, &probes] {
        const Breakpoint breakpoint = *selectedBreakpoint();
        probes.breakpointOn(breakpoint.workflow, breakpoint.subject) != nullptr ? probes.remove(breakpoint)
                                                                                : probes.put(breakpoint);
    });
    m_onSelection << add(tr("Breakpoint with a &condition…"), Qt::SHIFT | Qt::Key_F9, hasSubject,
                         [this] { editBreakpoint(m_debugger, *selectedBreakpoint(), &m_window); });
    breakOnChange = add(tr("Break when a value c&hanges…"), {}, hasCanvas,
                        [this] { editBreakpoint(m_debugger, {.type = Breakpoint::Type::Change}, &m_window); });
    add(tr("Remove all breakpoints"), Qt::CTRL | Qt::SHIFT | Qt::Key_F9, hasCanvas,
        [&probes] { probes.removeBreakpoints(); });
}

void DebugActions::addInputs()
{
    Debugger& d = m_debugger;
    const auto isPaused = [&d] { return d.session() != nullptr && !d.isRunning(); };
    add(tr("&Add records…"), {}, isPaused, [this, &d] {
        const Session& session = *d.session();
        const std::string& workflow = session.program()->units[session.names().mainUnit()].workflow->id;
        if (d.document().project().workflows.contains(workflow))
            new RecordsDialog(d.document(), workflow, {}, [&d](const Value& step) { d.input(step); }, &m_window);
    });
    add(tr("Move the c&lock…"), {}, isPaused, [this] { askToMoveClock(m_debugger, &m_window); });
    add(tr("Send a &message…"), {}, isPaused, [this] { askForMessage(m_debugger, {}, &m_window); });
    add(
        tr("&Edit the mocks…"), {},
        [=, &d] { return isPaused() && std::ranges::any_of(d.session()->program()->nodes, canBeMocked); },
        [this] { askForMocks(m_debugger, &m_window); });
    m_onSelection << add(
        tr("Make its next &job fail…"), {},
        [=, this] { return isPaused() && selectedNode() != nullptr && selectedNode()->isJob(); },
        [this] { askToFailNextJob(m_debugger, m_navigator.selectedNode(), &m_window); });
    m_onSelection << add(
        tr("Fo&rce its next visit…"), {},
        [=, this] {
            const CompiledNode* node = isPaused() ? selectedNode() : nullptr;
            return node != nullptr && canBeForced(*node);
        },
        [this] { askToForce(m_debugger, m_navigator.selectedNode(), &m_window); });
    m_menu->addSeparator();
    save = add(tr("Save as scenario"), {}, isPaused, [&d] { d.saveAsScenario(d.freshScenarioName()); });
    add(tr("Save as a scenario named…"), {}, isPaused, [this] { askToSaveScenario(m_debugger, &m_window); });
    dress(save, "clipboard-plus", {}, &Colours::muted);
}

void DebugActions::fillToolBar()
{
    ToolBar& bar = m_window.toolBar();
    bar.addWidget(m_picker);
    bar.addSeparator();
    setButtonLook(bar.addLabelled(go), ButtonLook::Primary);
    for (QAction* action : {pause, stepOver, stepInto, stepOut, stop}) {
        // A button of its own, since hiding the action would take it out of the menu too.
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize(bar.iconSize());
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolButtonStyle(action == pause ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        setButtonLook(button, action == stop ? ButtonLook::Outlined : ButtonLook::Flat);
        m_whileActive.emplace_back(bar.addWidget(button), action);
    }
}

void DebugActions::fillCanvasMenu(QMenu* menu)
{
    const Session* session = m_debugger.pausedSession();
    update();
    menu->addSeparator();
    if (const TokenId id = m_debugger.focus().token;
        session != nullptr && id != none && session->engine().state.tokens[id].node == m_navigator.selectedNode()) {
        for (const Remedy& remedy : remediesFor(m_debugger, id, &m_window))
            menu->addAction(withoutMnemonics(remedy.asksFirst ? tr("%1…").arg(remedy.label) : remedy.label), this,
                            remedy.apply);
    }
    for (QAction* action : m_onSelection) {
        if (action->isEnabled())
            menu->addAction(action);
    }
}

void DebugActions::update()
{
    for (const auto& [action, isUsable] : m_conditions)
        action->setEnabled(isUsable());
    for (const auto& [place, action] : m_whileActive) {
        place->setVisible(m_debugger.isActive());
        place->setEnabled(action->isEnabled());
    }
    if (const QString text = m_debugger.isActive() ? tr("Continue") : tr("&Debug"); text != go->text()) {
        go->setText(text);
        dress(go, "play-fill", {}, &Colours::onAccent);
    }
}

void DebugActions::goOn()
{
    if (!m_debugger.isActive())
        return m_picker->withScenario([this](const Value& scenario) { m_debugger.start(scenario); });
    if (!m_debugger.session()->player().isAtEnd())
        return m_debugger.resume();
    const Focus before = m_debugger.focus();
    m_debugger.continueAfterInput();
    // Nothing can move, so it asks for what is waited for.
    const Engine& engine = m_debugger.session()->engine();
    std::vector<TokenId> tokens = shownTokens(engine);
    std::ranges::stable_partition(tokens,
                                  [&](TokenId id) { return focusOnToken(engine.state, id).process == before.process; });
    std::ranges::stable_partition(tokens, [&](TokenId id) { return id == before.token; });
    for (const TokenId id : tokens) {
        if (engine.state.tokens[id].status != Token::Status::Waiting)
            continue;
        m_debugger.setFocus(focusOnToken(engine.state, id));
        const std::vector<Remedy> remedies = remediesFor(m_debugger, id, &m_window);
        if (!remedies.empty() && remedies.front().asksFirst)
            remedies.front().apply();
        else if (engine.state.tokens[id].wait != Token::Wait::Choice)
            askToMoveClock(m_debugger, &m_window);
        else
            Q_EMIT m_debugger.announced(tr("Choose a way in the Inspector."));
        return;
    }
}

void DebugActions::step(Debugger::Step step)
{
    if (m_debugger.isActive())
        m_debugger.step(step);
    else
        m_picker->withScenario([this](const Value& scenario) { m_debugger.openAtMove(scenario, 1); });
}

void DebugActions::runToSelection()
{
    const Breakpoint place = *selectedBreakpoint();
    if (m_debugger.isActive())
        return m_debugger.runTo(place.workflow, place.subject);
    m_picker->withScenario(
        [this, place](const Value& scenario) { m_debugger.startTowards(scenario, place.workflow, place.subject); });
}

std::optional<Breakpoint> DebugActions::selectedBreakpoint() const
{
    const CanvasView* canvas = m_navigator.canvas();
    const std::string id = canvas != nullptr ? canvas->soleSelection() : "";
    if (id.empty())
        return std::nullopt;
    if (const Breakpoint* set = m_debugger.probes().breakpointOn(canvas->workflow(), id))
        return *set;
    const Graph& graph = canvas->scene().graph();
    const Flow* flow = graph.flows.find(id);
    const Node* node = graph.nodes.find(flow != nullptr ? flow->from : id);
    if (node == nullptr || node->kind == Kind::Table)
        return std::nullopt;
    return Breakpoint{flow != nullptr ? Breakpoint::Type::Flow : Breakpoint::Type::Node, canvas->workflow(), id};
}

const CompiledNode* DebugActions::selectedNode() const
{
    const NodeIndex node = m_navigator.selectedNode();
    return node != none ? &m_debugger.session()->program()->nodes[node] : nullptr;
}

} // namespace sluice
