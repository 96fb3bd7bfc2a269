#include "views/debugger/DebugMode.h"

#include "views/debugger/DebugActions.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/Banner.h"
#include "views/debugger/canvas/Navigator.h"
#include "views/debugger/dialogs/InputDialogs.h"
#include "views/debugger/inspector/Inspector.h"
#include "views/debugger/panels/BreakpointsPanel.h"
#include "views/debugger/panels/ConsolePanel.h"
#include "views/debugger/panels/Timeline.h"
#include "views/debugger/panels/TokensPanel.h"
#include "views/debugger/panels/TracePanel.h"
#include "views/debugger/panels/WatchesPanel.h"
#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"
#include "views/window/Menus.h"
#include "views/window/StatusBar.h"
#include "views/window/WorkflowTabs.h"

#include <QApplication>
#include <QMenu>

namespace sluice {

DebugMode::DebugMode(MainWindow& window)
    : QObject(&window), m_window(window), m_debugger(window.document()), m_inspector(new Inspector(m_debugger)),
      m_tokens(new TokensPanel(m_debugger)), m_trace(new TracePanel(m_debugger)),
      m_console(new ConsolePanel(m_debugger)), m_state(window.status().addItem(Qt::LeftEdge)),
      m_inFlight(window.status().addItem(Qt::LeftEdge)), m_mocked(window.status().addItem(Qt::LeftEdge)),
      m_clock(window.status().addItem(Qt::RightEdge)), m_seed(window.status().addItem(Qt::RightEdge))
{
    auto* navigator = new Navigator(m_debugger, window.tabs(), this);
    const auto* actions = new DebugActions(window, m_debugger, *navigator);
    new Banner(m_debugger, window.tabs());
    window.addStrip(m_timeline = new Timeline(m_debugger, *actions));
    window.rightDock().addPage(m_inspector, tr("Inspector"), 0);
    addLeftDocks(*actions);
    addBottomDocks(*actions);
    for (const Dock* dock : {m_breakpointsDock, m_watchesDock, m_traceDock})
        window.menus().panels->addAction(dock->toggleViewAction());

    m_clock->setClickable(tr("Move the clock"));
    connect(m_clock, &StatusItem::clicked, this, [this] {
        if (m_debugger.pausedSession() != nullptr)
            askToMoveClock(m_debugger, &m_window);
    });
    // Queued, so that the form whose answer led here has closed.
    const auto openForm = [this](TokenId id) {
        if (m_debugger.session() != nullptr && !m_debugger.isRunning() && m_debugger.focus().token == id &&
            QApplication::activeModalWidget() == nullptr)
            askForAnswer(m_debugger, id, &m_window);
    };
    connect(&m_debugger, &Debugger::formWanted, this, openForm, Qt::QueuedConnection);
    connect(&m_debugger, &Debugger::activeChanged, this, &DebugMode::arrange);
    connect(&m_debugger, &Debugger::changed, this, &DebugMode::showStatus);
    connect(&m_debugger, &Debugger::noticed, this, &DebugMode::showNotice);
    connect(&m_debugger, &Debugger::announced, &window.status(), &StatusBar::announce);
    arrange();
}

void DebugMode::addLeftDocks(const DebugActions& actions)
{
    auto* breakpoints = new BreakpointsPanel(m_debugger);
    auto* watches = new WatchesPanel(m_debugger);
    m_breakpointsDock = &m_window.addLeftDock("breakpoints", tr("Breakpoints"), breakpoints);
    m_watchesDock = &m_window.addLeftDock("watches", tr("Watches"), watches);
    QToolButton* addBreakpoint = iconButton("plus-lg", tr("Break when a value changes"));
    QToolButton* addWatch = iconButton("plus-lg", tr("Add a watch"));
    m_breakpointsDock->addTool(addBreakpoint);
    m_watchesDock->addTool(addWatch);
    for (Dock* dock : {m_breakpointsDock, m_watchesDock})
        dock->setPageMargins({8, 6, 8, 0});
    connect(addBreakpoint, &QToolButton::clicked, actions.breakOnChange, &QAction::trigger);
    connect(addWatch, &QToolButton::clicked, watches, &WatchesPanel::add);
    connect(
        breakpoints, &BreakpointsPanel::subjectChosen, this,
        [this](const std::string& workflow, const std::string& id) { m_window.tabs().reveal(workflow, {id}); },
        Qt::QueuedConnection);
}

void DebugMode::addBottomDocks(const DebugActions& actions)
{
    Dock& bottom = m_window.bottomDock();
    bottom.addPage(m_tokens, tr("Tokens"));
    m_traceDock = new Dock("trace", tr("Trace and console"), Dock::Heading::Tab, &m_window);
    m_traceDock->addPage(m_trace, tr("Trace"));
    m_traceDock->addPage(m_console, tr("Console"));
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_traceDock);
    for (const bool isApart : {false, true}) {
        auto* save = new QToolButton;
        save->setDefaultAction(actions.save);
        save->setToolButtonStyle(isApart ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        save->setFont(uiFont(textSize::hint));
        (isApart ? *m_traceDock : bottom).addTool(save);
        m_narrowSave = isApart ? m_narrowSave : save;
    }
    // Side by side, they fold together.
    connect(&bottom, &Dock::foldedChanged, m_traceDock, &Dock::setFolded);
    connect(m_traceDock, &Dock::foldedChanged, &bottom, &Dock::setFolded);
}

void DebugMode::placeTraceAndConsole(bool areApart)
{
    m_narrowSave->setHidden(areApart);
    if (std::exchange(m_isTraceApart, areApart) == areApart)
        return;
    Dock& bottom = m_window.bottomDock();
    for (const auto& [page, title] : {std::pair(m_trace, tr("Trace")), std::pair(m_console, tr("Console"))}) {
        (areApart ? bottom : *m_traceDock).removePage(page);
        (areApart ? *m_traceDock : bottom).addPage(page, title);
    }
}

void DebugMode::arrange()
{
    const bool isActive = m_debugger.isActive();
    Dock& bottom = m_window.bottomDock();
    if (isActive && !m_modelling)
        m_modelling = {m_window.saveState(), bottom.isFolded(), bottom.currentPage()};
    constexpr int leastWidthForTwoTables = 1500;
    placeTraceAndConsole(!isActive || m_window.width() >= leastWidthForTwoTables);
    for (Dock* dock : {m_breakpointsDock, m_watchesDock, m_traceDock}) {
        const bool isOfUse = isActive && (dock != m_traceDock || m_isTraceApart);
        dock->setVisible(isOfUse);
        dock->toggleViewAction()->setVisible(isOfUse);
    }
    m_timeline->setVisible(isActive);
    m_window.rightDock().setPageOffered(m_inspector, isActive);
    bottom.setPageOffered(m_tokens, isActive);
    if (isActive) {
        const bool isLow = m_window.height() < 900;
        m_window.paletteDock().hide();
        m_window.rightDock().showPage(m_inspector);
        bottom.showPage(m_tokens);
        const int width = m_window.centralWidget()->width();
        const int left = std::clamp(bottom.headingWidth(), width / 2, width * 2 / 3);
        if (m_isTraceApart)
            m_window.resizeDocks({&bottom, m_traceDock}, {left, width - left}, Qt::Horizontal);
        m_window.resizeDocks({&bottom}, {isLow ? 172 : 228}, Qt::Vertical);
        m_window.resizeDocks({m_breakpointsDock, m_watchesDock}, {isLow ? 180 : 240, isLow ? 172 : 296}, Qt::Vertical);
    } else if (const auto before = std::exchange(m_modelling, {})) {
        bottom.showPage(before->bottomPage);
        bottom.setFolded(before->isBottomFolded);
        m_window.restoreState(before->docks);
    }
}

void DebugMode::showStatus()
{
    const Session* session = m_debugger.session();
    const Cell headline = m_debugger.isActive() ? Banner::headlineOf(m_debugger) : Cell();
    m_state->set(headline.plainText(), headline.icon.isEmpty() ? QIcon() : icon(headline.icon, headline.iconTone));
    if (session == nullptr) {
        for (StatusItem* item : {m_inFlight, m_mocked, m_clock, m_seed})
            item->set({});
        return;
    }
    const Engine& engine = session->engine();
    const auto open = int(std::ranges::count_if(engine.state.processes, &Process::tokens));
    const bool hasJobs = std::ranges::any_of(engine.program.nodes, &CompiledNode::isJob);
    m_inFlight->set(open == 0 ? QString() : tr("%Ln records in flight", nullptr, open));
    m_mocked->set(hasJobs ? tr("Jobs are mocked") : QString());
    m_clock->set(tr("Clock %1").arg(clockText(engine.state.now)));
    m_seed->set(tr("Seed %1").arg(engine.options.seed));
    int tokens = 0;
    for (TokenId id = 0; id < engine.state.tokens.size(); ++id)
        tokens += isShown(engine, id) ? 1 : 0;
    if (std::exchange(m_tokenCount, tokens) != tokens)
        m_window.bottomDock().setCount(m_tokens, tokens);
}

void DebugMode::showNotice(const QString& text)
{
    if (text.isEmpty())
        m_window.notices().withdraw("debugger");
    else
        m_window.notices().post("debugger", {Notice::Severity::Warning, text});
}

} // namespace sluice
