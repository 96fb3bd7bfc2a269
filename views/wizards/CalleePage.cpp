#include "views/wizards/CalleePage.h"

#include "engine/preview/CallPreview.h"
#include "model/base/Text.h"
#include "model/configure/Calls.h"
#include "model/schema/ProjectKeys.h"
#include "views/document/Background.h"
#include "views/editors/ChipsEditor.h"
#include "views/theme/Icons.h"
#include "views/widgets/Layouts.h"

#include <QHeaderView>
#include <QSettings>
#include <QTabBar>
#include <QTreeWidget>

namespace sluice {
namespace {

constexpr const char* groupsSetting = "user/groups";

List savedGroups()
{
    List groups;
    for (const QString& group : QSettings().value(groupsSetting).toStringList())
        groups.emplace_back(group.toStdString());
    return groups;
}

} // namespace

CalleePage::CalleePage(const EditContext& context)
    : m_context(context), m_tabs(new QTabBar), m_list(new QTreeWidget), m_hidden(hint()),
      m_groups(new ChipsEditor(*findKey(workflowKeys(), "access"), context))
{
    m_tabs->addTab(tr("This project"));
    m_tabs->addTab(tr("Libraries"));
    m_tabs->setExpanding(false);
    m_list->setHeaderLabels({tr("Workflow"), tr("Notes")});
    m_list->setAccessibleName(tr("Target workflow"));
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 220);
    m_groups->setValue(savedGroups());
    setLayout(column({m_tabs, m_list, m_hidden, labelled(tr("Your groups"), m_groups)}));
    const std::string& callee = context.node()["workflow"].text();
    m_tabs->setCurrentIndex(int(context.callee(callee) != nullptr && !context.project().workflows.contains(callee)));

    connect(m_tabs, &QTabBar::currentChanged, this, &CalleePage::fill);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        for (const QTreeWidgetItem* item : m_list->selectedItems())
            Q_EMIT chosen(item->data(0, Qt::UserRole).toString().toStdString());
    });
    connect(m_groups, &ValueEditor::edited, this, [this](const Value& groups) {
        QStringList names;
        for (const Value& group : groups.items())
            names << qs(group.text());
        QSettings().setValue(groupsSetting, names);
        fill();
    });

    std::vector<CallTarget> targets;
    for (const Workflow* workflow : context.callees())
        targets.push_back({workflow->id});
    inBackground(
        this,
        [project = context.project(), path = context.document.path(), targets] {
            return callFaults(project, path, targets);
        },
        [this, targets](const std::vector<Message>& faults) {
            for (std::size_t at = 0; at < targets.size(); ++at)
                m_faults[targets[at].workflow] = faults[at];
            fill();
        });
    fill();
}

void CalleePage::fill()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    int hidden = 0;
    for (const Workflow* workflow : m_context.callees()) {
        if (m_context.project().workflows.contains(workflow->id) != (m_tabs->currentIndex() == 0))
            continue;
        if (!isOpenTo(*workflow, m_groups->value().items())) {
            ++hidden;
            continue;
        }
        const QString fault = m_faults[workflow->id].translated();
        const QString remark =
            (*workflow)["active"].isTrue() ? qs((*workflow)["description"].text()).simplified() : tr("Inactive");
        auto* item = new QTreeWidgetItem(m_list, {qs(workflow->label()), fault.isEmpty() ? remark : fault});
        item->setData(0, Qt::UserRole, qs(workflow->id));
        item->setIcon(0, fault.isEmpty() ? icon("diagram-3", &Colours::muted) : icon("x-circle-fill", &Colours::error));
        item->setToolTip(1, plainToolTip(item->text(1)));
    }
    showOrHide(m_hidden, hidden > 0 ? tr("Not shown, since your groups may not use them: %1.").arg(hidden)
                         : m_list->topLevelItemCount() == 0
                             ? tr("There are none. Libraries are added in the project's settings.")
                             : QString());
    refresh();
}

void CalleePage::refresh()
{
    const QSignalBlocker blocker(m_list);
    const QString callee = qs(m_context.node()["workflow"].text());
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setSelected(item->data(0, Qt::UserRole) == callee);
        if (item->isSelected())
            m_list->setCurrentItem(item);
    }
}

} // namespace sluice
