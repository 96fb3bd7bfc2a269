#include "views/debugger/panels/QueuePanel.h"

#include "engine/run/Inputs.h"
#include "model/base/Text.h"
#include "views/debugger/Remedies.h"
#include "views/debugger/Wording.h"
#include "views/debugger/panels/FilteredPanel.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

namespace sluice {
namespace {

enum QueueColumn { QueueProcess, QueueWorkflow, QueueEntry };

} // namespace

QueuePanel::QueuePanel(Debugger& debugger)
    : DebugPanel(debugger), m_search(searchField(tr("Search"))),
      m_table(new CellTable(tr("Queue manager"),
                            {{tr("Process"), recordColumnWidth}, {tr("Workflow"), 100, 1}, {tr("Entry"), 180, 4}},
                            [this](int row, int column) {
                                return row < int(m_entries.size()) ? cellOf(m_entries[row], column) : Cell();
                            })),
      m_restart(linkButton(tr("Restart"))), m_skip(linkButton(tr("Skip"))), m_cancel(linkButton(tr("Cancel process"))),
      m_tools(row({m_search, nullptr, m_restart, m_skip, m_cancel}, 4))
{
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(320);
    m_table->setPlaceholder(
        tr("A failure that nothing catches is listed here, to be restarted, skipped or cancelled."));
    QVBoxLayout* all = column({}, 2);
    all->setContentsMargins(8, 4, 4, 0);
    all->addLayout(m_tools);
    all->addWidget(m_table);
    setLayout(all);
    connect(m_search, &QLineEdit::textChanged, this, &QueuePanel::refresh);
    connect(m_table, &CellTable::chosen, this, &QueuePanel::choose);
    const auto current = [this] { return m_entries[m_table->currentIndex().row()]; };
    connect(m_restart, &QAbstractButton::clicked, this,
            [this, current] { actOnToken(m_debugger, "restart", current().token); });
    connect(m_skip, &QAbstractButton::clicked, this,
            [this, current] { actOnToken(m_debugger, "skip", current().token); });
    connect(m_cancel, &QAbstractButton::clicked, this,
            [this, current] { cancelRecord(m_debugger, current().process); });
}

void QueuePanel::refresh()
{
    m_entries.clear();
    const Session* session = m_debugger.session();
    if (session != nullptr) {
        const State& state = session->engine().state;
        for (const Incident* incident : state.incidentsByAge())
            m_entries.push_back({incident->process, incident->key.first});
        for (ProcessId process = 0; process < state.processes.size(); ++process) {
            if (state.processes[process].incidents == 0)
                m_entries.push_back({process});
        }
        std::ranges::stable_sort(m_entries, {}, &Focus::process);
        const RowFilter filter(m_search->text());
        std::erase_if(m_entries, [&](Focus entry) {
            return !filter.admitsProcess(entry.process) ||
                   (!filter.words.isEmpty() && !filter.admitsText(cellOf(entry, QueueWorkflow).plainText() + ' ' +
                                                                  cellOf(entry, QueueEntry).plainText()));
        });
    }
    auto current = std::ranges::find(m_entries, m_debugger.focus());
    if (current == m_entries.end())
        current = std::ranges::find(m_entries, m_debugger.focus().process, &Focus::process);
    m_table->setRows(int(m_entries.size()), current != m_entries.end() ? int(current - m_entries.begin()) : -1);
    const bool isOpen = current != m_entries.end() && !m_debugger.isRunning();
    m_restart->setEnabled(isOpen && current->token != none);
    m_skip->setEnabled(m_restart->isEnabled() && canSkip(session->engine().nodeOf(current->token)));
    m_cancel->setEnabled(isOpen && session->engine().state.processes[current->process].contexts > 0);
}

bool QueuePanel::exists(Focus entry) const
{
    const Session* session = m_debugger.session();
    return session != nullptr && entry.process < session->engine().state.processes.size() &&
           (entry.token == none || incidentOf(session->engine().state, entry.token) != nullptr);
}

Cell QueuePanel::cellOf(Focus entry, int column) const
{
    if (!exists(entry))
        return {};
    const Engine& engine = m_debugger.session()->engine();
    const Process& process = engine.state.processes[entry.process];
    const Incident* incident = entry.token != none ? incidentOf(engine.state, entry.token) : nullptr;
    if (column == QueueProcess)
        return Cell::ofRecord(entry.process);
    if (column == QueueWorkflow)
        return Cell::of(unitName(
            engine.program.units[incident != nullptr ? engine.program.nodes[incident->node].unit : process.unit]));
    if (incident != nullptr)
        return {.words = {{describeIncident(engine.program, *incident).translated().simplified()}},
                .icon = "x-octagon-fill",
                .iconTone = &Colours::error};
    Cell cell = Cell::ofStatus(process.status());
    if (process.parent != none)
        cell.words.push_back({"  " + tr("started by %1").arg(recordName(process.parent)), &Colours::muted});
    return cell;
}

void QueuePanel::choose(int row)
{
    const Focus entry = m_entries[row];
    if (!exists(entry))
        return;
    m_debugger.pause();
    m_debugger.setFocus(entry.token != none ? entry : focusOnProcess(m_debugger.session()->engine(), entry.process));
}

} // namespace sluice
