#include "views/debugger/panels/TracePanel.h"

#include "model/base/Text.h"
#include "views/debugger/Wording.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace sluice {
namespace {

enum TraceColumn { TraceStep, TraceRecord, TraceNode, TraceAccount };

Phrases phrasesOfStory(const Story& story, const Program& program)
{
    constexpr std::size_t mostChanges = 6;
    Phrases phrases{{story.summary(program).translated().simplified()}};
    for (const Story::Change& change : std::span(story.changes).first(std::min(story.changes.size(), mostChanges))) {
        phrases.push_back({(change.isVariable ? "  $" : "  ") + qs(change.name),
                           change.isVariable ? &Colours::codeVariable : &Colours::codeField, Phrase::Type::Code});
        phrases.push_back({" = ", &Colours::muted, Phrase::Type::Code});
        phrases = phrases + valuePhrases(change.after);
    }
    return phrases;
}

} // namespace

TracePanel::TracePanel(Debugger& debugger)
    : FilteredPanel(
          debugger, tr("Trace"),
          {{tr("Step"), 44}, {tr("Record"), recordColumnWidth}, {tr("Node"), 100, 1}, {tr("What happened"), 160, 5}}),
      m_runBar(new QScrollBar)
{
    m_runBar->setAccessibleName(tr("The whole run"));
    m_runBar->hide();
    m_tableRow->addWidget(m_runBar);
    connect(m_runBar, &QScrollBar::actionTriggered, this, &TracePanel::scrollRun);
    m_table->setPlaceholder(tr("Each step of the run is listed here. Click one to go back to it."));
    connect(&debugger, &Debugger::historyChanged, this, [this] {
        m_accounts.clear();
        m_listedOf = 0;
    });
    connect(m_table, &CellTable::chosen, this, [this](int row) { m_debugger.seek(m_moves[row]); });
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &TracePanel::slide);
}

void TracePanel::applyFilter()
{
    m_listedOf = 0;
    refresh();
}

void TracePanel::refresh()
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    const Session* session = m_debugger.session();
    if (session == nullptr) {
        m_listedOf = 0;
        return m_table->setRows(0, -1);
    }
    const std::uint64_t cursor = session->position();
    const bool isWithin =
        !m_moves.empty() && (!m_hasEarlier || cursor > m_moves.front()) && (!m_hasLater || cursor < m_moves.back());
    if (!isWithin || m_listedOf != session->moves().size() || cursor + 1 >= m_listedOf)
        listAround(cursor);
    m_table->setColumnWidth(TraceStep, std::max(44, widthOf({{QString::number(m_listedOf + 1)}}) + 20));
    m_table->setRows(int(m_moves.size()), rowAtOrBefore(cursor));
    placeRunBar();
}

void TracePanel::listAround(std::uint64_t middle)
{
    constexpr std::size_t mostOnEachSide = 2000;
    const Session& session = *m_debugger.session();
    const auto admits = filter();
    const auto consider = [&](std::uint64_t move) {
        if (const Session::Move& made = session.moves()[move - 1]; !admits || admits({made.process, made.node}))
            m_moves.push_back(move);
    };
    m_listedOf = session.moves().size();
    m_moves.clear();
    std::uint64_t move = middle;
    for (; move > 0 && m_moves.size() < mostOnEachSide; --move)
        consider(move);
    m_hasEarlier = move > 0;
    std::ranges::reverse(m_moves);
    for (move = middle + 1; move <= m_listedOf && m_moves.size() < 2 * mostOnEachSide; ++move)
        consider(move);
    m_hasLater = move <= m_listedOf;
    if (!admits && !m_hasLater && session.position() == m_listedOf && !session.player().isAtEnd())
        m_moves.push_back(m_listedOf + 1);
}

int TracePanel::rowAtOrBefore(std::uint64_t move) const
{
    return int(std::ranges::upper_bound(m_moves, move) - m_moves.begin()) - 1;
}

void TracePanel::slide()
{
    if (m_isRefreshing || m_debugger.session() == nullptr || m_moves.empty())
        return;
    const QScrollBar* bar = m_table->verticalScrollBar();
    if ((bar->value() == 0 && m_hasEarlier) || (bar->value() == bar->maximum() && m_hasLater))
        showFrom(m_moves[bar->value()]);
    placeRunBar();
}

void TracePanel::showFrom(std::uint64_t top)
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    const std::uint64_t cursor = m_debugger.session()->position();
    listAround(top);
    m_table->setRows(int(m_moves.size()), std::ranges::binary_search(m_moves, cursor) ? rowAtOrBefore(cursor) : -1);
    m_table->scrollTo(m_table->model()->index(std::max(rowAtOrBefore(top), 0), 0), QAbstractItemView::PositionAtTop);
}

void TracePanel::scrollRun(int action)
{
    if (m_debugger.session() == nullptr || m_moves.empty())
        return;
    if (action == QScrollBar::SliderMove || action == QScrollBar::SliderToMinimum ||
        action == QScrollBar::SliderToMaximum)
        return showFrom(std::min<std::uint64_t>(m_runBar->sliderPosition(), m_debugger.session()->moves().size()));
    // With a filter, a line or a page further may be any number of moves.
    m_table->verticalScrollBar()->triggerAction(QScrollBar::SliderAction(action));
    placeRunBar();
}

void TracePanel::placeRunBar()
{
    const bool isStretch = (m_hasEarlier || m_hasLater) && !m_moves.empty();
    m_table->setVerticalScrollBarPolicy(isStretch ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    m_runBar->setVisible(isStretch);
    if (!isStretch || m_runBar->isSliderDown())
        return;
    m_runBar->setRange(1, int(m_listedOf));
    m_runBar->setValue(int(m_moves[std::min<std::size_t>(m_table->verticalScrollBar()->value(), m_moves.size() - 1)]));
}

FilteredPanel::Subject TracePanel::subjectOf(int row) const
{
    const Session& session = *m_debugger.session();
    if (m_moves[row] <= session.moves().size())
        return {session.moves()[m_moves[row] - 1].process, session.moves()[m_moves[row] - 1].node};
    const Engine::Upcoming& next = session.player().upcoming();
    return session.player().isInputNext() ? Subject() : Subject{next.process, next.node};
}

const Phrases& TracePanel::accountOf(std::uint64_t move)
{
    constexpr std::uint64_t toldAtOnce = 32;
    constexpr std::size_t mostKept = 4096;
    if (!m_accounts.contains(move)) {
        if (m_accounts.size() > mostKept)
            m_accounts.clear();
        Session& session = *m_debugger.session();
        std::uint64_t told = move;
        for (const Story& story : session.stories(move, move + toldAtOnce))
            m_accounts[told++] = phrasesOfStory(story, *session.program());
    }
    return m_accounts[move];
}

Cell TracePanel::cellAt(int row, int column)
{
    if (row >= int(m_moves.size()))
        return {};
    const Session& session = *m_debugger.session();
    const std::uint64_t move = m_moves[row];
    Cell cell;
    if (column == TraceStep)
        cell = Cell::of(QString::number(move), move == session.position() ? &Colours::accent : &Colours::muted);
    else if (column == TraceRecord)
        cell = Cell::ofRecord(subjectOf(row).process);
    else if (column == TraceNode)
        cell = Cell::of(nodeName(*session.program(), subjectOf(row).node));
    else if (move <= session.moves().size())
        cell.words = accountOf(move);
    else
        cell = Cell::of(session.player().isInputNext() ? tr("Next: %1").arg(nextInputName(session)) : tr("Next"));
    cell.isDim = move > session.position();
    return cell;
}

} // namespace sluice
