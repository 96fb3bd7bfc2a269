#include "views/debugger/canvas/Banner.h"

#include "engine/explain/Waits.h"
#include "engine/history/Causes.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/document/Document.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

namespace sluice {
namespace {

Cell headline(const QString& text, const QString& icon, Tone tone)
{
    return {.words = {{text, &Colours::text, Phrase::Type::Strong}}, .icon = icon, .iconTone = tone};
}

std::size_t countWith(const State& state, Process::Status status)
{
    return std::ranges::count(state.processes, status, &Process::status);
}

/// The process in focus if it fits, or else the first that does; `none` if none does.
template <typename Fits>
ProcessId pickProcess(const Debugger& debugger, const Fits& fits)
{
    const std::vector<Process>& processes = debugger.session()->engine().state.processes;
    if (const ProcessId focused = debugger.focus().process; focused != none && fits(processes[focused]))
        return focused;
    const auto found = std::ranges::find_if(processes, fits);
    return found != processes.end() ? ProcessId(found - processes.begin()) : none;
}

Cell remarkOf(const Debugger& debugger)
{
    const Session& session = *debugger.session();
    const auto about = [](ProcessId process, const QString& text) {
        return Cell{.words = {{text, &Colours::muted}}, .process = process};
    };
    if (const auto stop = session.stopHere(); stop && stop->hit.process != none) {
        const Breakpoint& breakpoint = session.breakpoints()[stop->breakpoint].breakpoint;
        const QString record = recordName(stop->hit.process);
        switch (breakpoint.type) {
        case Breakpoint::Type::Change:
            return about(stop->hit.process, titleOf(breakpoint, debugger.document().project()));
        case Breakpoint::Type::Incident:
            return about(stop->hit.process, Banner::tr("%1 has an incident").arg(record));
        default:
            return about(stop->hit.process, Banner::tr("%1 hit a breakpoint").arg(record));
        }
    }
    const ProcessId next = session.player().isInputNext() ? none : session.player().upcoming().process;
    return next != none ? about(next, Banner::tr("%1 is next").arg(recordName(next))) : Cell();
}

} // namespace

Banner::Banner(Debugger& debugger, QWidget& over)
    : DebugPanel(debugger), m_headline(new CellButton), m_remark(new CellButton)
{
    setParent(&over);
    m_headline->setInert();
    m_remark->setInert();
    QVBoxLayout* lines = column({}, 2);
    lines->setContentsMargins(6, 4, 8, 4);
    lines->setSizeConstraint(QLayout::SetNoConstraint);
    lines->addLayout(row({m_headline, m_remark, nullptr}, 2));
    setLayout(lines);
    over.installEventFilter(this);
    hide();
    connect(&debugger, &Debugger::activeChanged, this, &QWidget::setVisible);
    connect(&debugger, &Debugger::arrived, this, &QWidget::raise, Qt::QueuedConnection);
}

Cell Banner::headlineOf(const Debugger& debugger)
{
    using Status = Process::Status;
    const Session* session = debugger.session();
    if (session == nullptr)
        return headline(tr("Playing the run again…"), "arrow-repeat", &Colours::accent);
    if (debugger.isRunning())
        return headline(tr("Running"), "play-circle-fill", &Colours::success);
    const Player& player = session->player();
    const State& state = session->engine().state;
    const auto stop = session->stopHere();
    if (stop && stop->hit.node != none)
        return headline(tr("Paused at %1").arg(nodeName(*session->program(), stop->hit.node)), "pause-circle-fill",
                        &Colours::error);
    if (!player.isAtEnd())
        return headline(player.isInputNext()
                            ? tr("Paused before an input: %1").arg(nextInputName(*session))
                            : tr("Paused at %1").arg(nodeName(*session->program(), player.upcoming().node)),
                        "pause-circle-fill", stop ? &Colours::error : &Colours::accent);
    if (countWith(state, Status::Failed) > 0)
        return headline(tr("An incident is open"), "x-octagon-fill", &Colours::error);
    const Focus focus = debugger.focus();
    const auto waits = [&](TokenId id) { return id != none && state.tokens[id].status == Token::Status::Waiting; };
    if (const TokenId id = waits(focus.token) || focus.process == none
                               ? focus.token
                               : focusOnProcess(session->engine(), focus.process).token;
        waits(id))
        return headline(describeStatus(session->engine(), id).translated(), "hourglass-split", &Colours::warning);
    if (countWith(state, Status::Waiting) > 0 || state.processes.empty())
        return headline(tr("Waiting"), "hourglass-split", &Colours::warning);
    if (countWith(state, Status::Stuck) > 0)
        return headline(tr("Stuck"), "exclamation-triangle-fill", &Colours::warning);
    return headline(tr("Finished"), "check-circle-fill", &Colours::success);
}

void Banner::refresh()
{
    for (QWidget* alert : std::exchange(m_alerts, {})) { // Its own link may have led here.
        alert->hide();
        alert->deleteLater();
    }
    Session* session = m_debugger.isRunning() ? nullptr : m_debugger.session();
    const Cell remark = session != nullptr ? remarkOf(m_debugger) : Cell();
    m_headline->setCell(headlineOf(m_debugger));
    m_headline->setHidden(m_headline->accessibleName() == tr("Stuck")); // The alert says so, and more.
    m_remark->setCell(remark);
    m_remark->setHidden(remark.words.empty());
    if (session != nullptr) {
        announceStuck(*session);
        announceDrop(*session);
    }
    keepInCorner();
}

void Banner::announceStuck(Session& session)
{
    const ProcessId process =
        pickProcess(m_debugger, [](const Process& one) { return one.status() == Process::Status::Stuck; });
    if (process == none)
        return;
    const StuckCause cause = whyStuck(session, process);
    const std::size_t others = countWith(session.engine().state, Process::Status::Stuck) - 1;
    const QString who = others == 0 ? tr("%1 is stuck.") : tr("%1 and %Ln more are stuck.", nullptr, int(others));
    addAlert(who.arg(recordName(process)) + ' ' + cause.message.translated(), tr("Go to the cause"), cause.move,
             process, cause.decision);
}

void Banner::announceDrop(Session& session)
{
    const ProcessId process = pickProcess(m_debugger, [](const Process& one) { return one.hadDrop; });
    if (process == none)
        return;
    const PastEvent drop = lastDropOf(session, process);
    const auto others = std::ranges::count_if(session.engine().state.processes, &Process::hadDrop) - 1;
    QString text = drop ? tr("%1 at %2. %3.")
                              .arg(recordName(process), nodeName(*session.program(), drop->second.node),
                                   drop->second.summary.translated())
                        : tr("%1 was dropped.").arg(recordName(process));
    if (others > 0)
        text += ' ' + tr("%Ln more had a drop.", nullptr, int(others));
    addAlert(text, tr("Go to the drop"), drop ? drop->first : 0, process, drop ? drop->second.node : none);
}

void Banner::addAlert(const QString& text, const QString& link, std::uint64_t move, ProcessId process,
                      NodeIndex decision)
{
    QHBoxLayout* line = row({new IconLabel(icon("exclamation-triangle-fill", &Colours::warning), 13)}, 7);
    line->setContentsMargins(4, 3, 0, 3);
    line->addWidget(hint(text, &Colours::text), 1);
    if (move > 0 && move != m_debugger.session()->position()) {
        QToolButton* button = linkButton(link);
        connect(button, &QToolButton::clicked, &m_debugger,
                [=, &debugger = m_debugger] { debugger.seekDecision(move, process, decision); });
        line->addWidget(button);
    }
    QWidget* alert = m_alerts.emplace_back(boxed(line));
    alert->setAccessibleName(text);
    layout()->addWidget(alert);
    alert->show();
    if (QAccessibleEvent event(alert, QAccessible::Alert); std::exchange(m_lastAnnounced, text) != text)
        QAccessible::updateAccessibility(&event);
}

void Banner::keepInCorner()
{
    constexpr int top = 44;
    constexpr int margin = 12;
    constexpr int alertWidth = 440;
    layout()->itemAt(0)->invalidate();
    layout()->invalidate();
    const int wide =
        std::min(m_alerts.empty() ? layout()->sizeHint().width() : alertWidth, parentWidget()->width() - 2 * margin);
    setGeometry(parentWidget()->width() - margin - wide, top, wide,
                m_alerts.empty() ? layout()->sizeHint().height() : layout()->totalHeightForWidth(wide));
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && isVisible())
        keepInCorner();
    return false;
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), cardRadius, colours().panel, colours().edge);
}

} // namespace sluice
