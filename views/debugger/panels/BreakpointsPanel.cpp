#include "views/debugger/panels/BreakpointsPanel.h"

#include "model/base/Text.h"
#include "views/debugger/dialogs/BreakpointDialog.h"
#include "views/document/Document.h"
#include "views/widgets/Layouts.h"

#include <QMenu>
#include <QScrollBar>

namespace sluice {

BreakpointsPanel::BreakpointsPanel(Debugger& debugger) : DebugPanel(debugger), m_list(new CellTree(tr("Breakpoints")))
{
    setLayout(column({m_list}));
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &BreakpointsPanel::offerCommands);
    connect(m_list, &CellTree::deletePressed, this,
            [this] { m_debugger.probes().remove(breakpointOf(m_list->currentItem())); });
    connect(m_list, &CellTree::itemActivated, this,
            [this](QTreeWidgetItem* item) { editBreakpoint(m_debugger, breakpointOf(item), this); });
    connect(m_list, &CellTree::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (const Breakpoint breakpoint = breakpointOf(item); !breakpoint.workflow.empty())
            Q_EMIT subjectChosen(breakpoint.workflow, breakpoint.subject);
    });
    connect(m_list, &CellTree::itemChanged, this, [this](QTreeWidgetItem* item) {
        Breakpoint breakpoint = breakpointOf(item);
        breakpoint.isEnabled = item->checkState(0) == Qt::Checked;
        // Not at once, since the list is then filled anew, and it is still busy with this item.
        QTimer::singleShot(0, this, [this, breakpoint] { m_debugger.probes().put(breakpoint); });
    });
}

void BreakpointsPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    const int current = m_list->currentRow();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_shown = m_debugger.probes().breakpoints();
    std::erase_if(m_shown,
                  [this](const Breakpoint& one) { return titleOf(one, m_debugger.document().project()).isEmpty(); });
    m_list->clear();
    for (const Breakpoint& breakpoint : m_shown)
        m_list->add({cellOf(breakpoint)})->setCheckState(0, breakpoint.isEnabled ? Qt::Checked : Qt::Unchecked);
    m_list->setCurrentItem(m_list->topLevelItem(current));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

Cell BreakpointsPanel::cellOf(const Breakpoint& breakpoint) const
{
    Cell cell = Cell::of(titleOf(breakpoint, m_debugger.document().project()));
    cell.below = sourcePhrases(qs(breakpoint.condition));
    if (breakpoint.fromHit > 1)
        cell.below.insert(cell.below.begin(),
                          {tr("From hit %1").arg(breakpoint.fromHit) + "  ", &Colours::muted, Phrase::Type::Small});
    const Session* session = m_debugger.session();
    if (session == nullptr)
        return cell;
    const auto watched = std::ranges::find(session->breakpoints(), breakpoint, &BreakpointWatcher::Watched::breakpoint);
    if (watched == session->breakpoints().end())
        return cell;
    const auto hits =
        std::ranges::upper_bound(watched->hits, session->position(), {}, &BreakpointWatcher::Hit::position) -
        watched->hits.begin();
    if (hits > 0)
        cell.aside = {{tr("%n hits", nullptr, int(hits)), &Colours::muted, Phrase::Type::Small}};
    if (!watched->fault.isEmpty())
        cell.below = {{watched->fault.translated(), &Colours::error, Phrase::Type::Small}};
    return cell;
}

void BreakpointsPanel::offerCommands(const QPoint& point)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (QTreeWidgetItem* item = m_list->itemAt(point)) {
        const Breakpoint breakpoint = breakpointOf(item);
        menu->addAction(tr("Edit…"), this, [this, breakpoint] { editBreakpoint(m_debugger, breakpoint, this); });
        if (!isStanding(breakpoint))
            menu->addAction(tr("Remove"), this, [this, breakpoint] { m_debugger.probes().remove(breakpoint); });
    }
    menu->addAction(tr("Remove all"), &m_debugger.probes(), &Probes::removeBreakpoints);
    menu->popup(m_list->viewport()->mapToGlobal(point));
}

} // namespace sluice
