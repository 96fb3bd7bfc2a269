#include "views/debugger/panels/WatchesPanel.h"

#include "engine/history/Lookups.h"
#include "views/widgets/Layouts.h"

#include <QLineEdit>

namespace sluice {

WatchesPanel::WatchesPanel(Debugger& debugger) : DebugPanel(debugger), m_list(new CellTree(tr("Watches")))
{
    setLayout(column({m_list}));
    Probes* probes = &debugger.probes();
    connect(probes, &Probes::watchesChanged, this, &WatchesPanel::refresh);
    connect(m_list, &CellTree::typed, probes,
            [probes](const QModelIndex& index, const QString& text) { probes->setWatch(index.row(), text); });
    connect(m_list, &CellTree::deletePressed, probes, [this, probes] { probes->setWatch(m_list->currentRow(), {}); });
    connect(m_list, &CellTree::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (m_list->itemBelow(item) == nullptr)
            add();
    });
}

void WatchesPanel::add()
{
    QTreeWidgetItem* last = m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    m_list->setCurrentItem(last);
    m_list->editItem(last);
}

void WatchesPanel::refresh()
{
    if (const auto* editor = m_list->findChild<QLineEdit*>(); editor != nullptr && editor->isVisible())
        return;
    const int current = m_list->currentRow();
    const Session* session = m_debugger.session();
    const QStringList& watches = m_debugger.probes().watches();
    m_list->clear();
    for (const QString& source : watches) {
        Cell cell{sourcePhrases(source)};
        try {
            if (session != nullptr)
                cell.aside = valuePhrases(valueInView(session->engine(), m_debugger.focus(), source.toStdString()));
        } catch (const Error& error) {
            cell.below = {{error.cause().translated(), &Colours::muted, Phrase::Type::Small}};
        }
        CellTree::setEditable(m_list->add({cell}), source);
    }
    CellTree::setEditable(m_list->add({Cell::of(tr("Add a watch"), &Colours::faint)}), "");
    m_list->setCurrentItem(m_list->topLevelItem(current));
}

} // namespace sluice
