#include "views/debugger/panels/TokensPanel.h"

#include "views/debugger/Wording.h"

namespace sluice {
namespace {

enum TokenColumn { TokenRecord, TokenPlace, TokenBranch, TokenState, TokenSince };

} // namespace

TokensPanel::TokensPanel(Debugger& debugger)
    : FilteredPanel(debugger, tr("Tokens"),
                    {{tr("Record"), recordColumnWidth},
                     {tr("At", "a node"), 84, 1},
                     {tr("Branch"), 58},
                     {tr("State"), 110, 1},
                     {tr("Since"), 78}})
{
    m_table->setPlaceholder(tr("Each token that is under way is listed here, with what it waits for."));
    connect(m_table, &CellTable::chosen, this, [this](int row, int column) { choose(row, column == TokenSince); });
    connect(m_table, &CellTable::activated, this, [this](const QModelIndex& index) { choose(index.row(), true); });
}

void TokensPanel::refresh()
{
    m_tokens.clear();
    if (const Session* session = m_debugger.session()) {
        const State& state = session->engine().state;
        m_tokens = shownTokens(session->engine());
        if (const auto admits = filter())
            std::erase_if(m_tokens, [&](TokenId id) {
                return !admits({focusOnToken(state, id).process, state.tokens[id].node});
            });
    }
    const auto current = std::ranges::find(m_tokens, m_debugger.focus().token);
    m_table->setRows(int(m_tokens.size()), current != m_tokens.end() ? int(current - m_tokens.begin()) : -1);
}

TokenId TokensPanel::tokenAt(int row) const
{
    const Session* session = m_debugger.session();
    const TokenId id = session != nullptr && row < int(m_tokens.size()) ? m_tokens[row] : none;
    return id != none && id < session->engine().state.tokens.size() && isShown(session->engine(), id) ? id : none;
}

FilteredPanel::Subject TokensPanel::subjectOf(int row) const
{
    const State& state = m_debugger.session()->engine().state;
    const TokenId id = tokenAt(row);
    return id == none ? Subject() : Subject{focusOnToken(state, id).process, state.tokens[id].node};
}

Cell TokensPanel::cellAt(int row, int column)
{
    const TokenId id = tokenAt(row);
    if (id == none)
        return {};
    const Session& session = *m_debugger.session();
    const Engine& engine = session.engine();
    switch (column) {
    case TokenRecord:
        return Cell::ofRecord(subjectOf(row).process);
    case TokenPlace: {
        const UnitIndex unit = engine.nodeOf(id).unit;
        Cell cell = Cell::of(nodeName(engine.program, subjectOf(row).node));
        if (unit != session.names().mainUnit())
            cell.words.push_back({"  " + unitName(engine.program.units[unit]), &Colours::muted, Phrase::Type::Small});
        return cell;
    }
    case TokenBranch:
        return Cell::of(describeBranch(engine.state, id).translated(), &Colours::muted);
    case TokenState:
        if (id == tokenOnBreakpoint(session))
            return {.words = {{tr("On breakpoint")}}, .icon = "pause-circle-fill", .iconTone = &Colours::error};
        return Cell::ofStatus(engine, id);
    default:
        return Cell::of(tr("step %1").arg(session.moveOf(engine.state.tokens[id].since)), &Colours::accent);
    }
}

void TokensPanel::choose(int row, bool goesToMoment)
{
    const TokenId id = tokenAt(row);
    if (id == none)
        return;
    m_debugger.pause();
    const Session& session = *m_debugger.session();
    const Focus focus = focusOnToken(session.engine().state, id);
    if (goesToMoment)
        m_debugger.seek(session.moveOf(session.engine().state.tokens[id].since));
    // It has stood where it is since that moment, so it had the same id then.
    if (m_debugger.session() == &session)
        m_debugger.setFocus(focus);
}

} // namespace sluice
