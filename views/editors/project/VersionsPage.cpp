#include "views/editors/project/VersionsPage.h"

#include "model/base/Text.h"
#include "model/schema/ProjectKeys.h"
#include "model/versions/Versions.h"
#include "views/editors/ChipsEditor.h"
#include "views/editors/KeyForm.h"
#include "views/editors/project/CompareDialog.h"
#include "views/widgets/Layouts.h"

#include <QPushButton>
#include <QTreeWidget>

#include <ranges>

namespace sluice {

VersionsPage::VersionsPage(Document& document)
    : ProjectPage(document, tr("Versions")), m_active(makeSubjectForm(workflowKeys(), {"active"})),
      m_list(new QTreeWidget), m_tags(new ChipsEditor(*findKey(versionKeys(), "tags"), m_context))
{
    addWorkflowPicker();
    QPushButton* publish = pushButton(tr("Publish a version"), "box-arrow-up");
    QPushButton* compare = pushButton(tr("Compare…"), "layout-split");
    QPushButton* restore = pushButton(tr("Restore as the working copy"), "arrow-counterclockwise");
    QPushButton* remove = pushButton(tr("Delete"), "trash");
    addTool(publish);
    m_list->setHeaderLabels({tr("Version"), tr("Tags"), tr("Nodes")});
    m_list->setAccessibleName(tr("Versions"));
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(1, 300);
    m_list->setFixedHeight(230);
    m_details = boxed(column({labelled(tr("Tags"), m_tags),
                              hint(tr("A tag names one version, so adding it here moves it from any other. A connector "
                                      "picks a version by its TagName property.")),
                              boxed(row({compare, restore, remove, nullptr}))}));
    for (QWidget* part : QWidgetList{m_active, m_list, m_details})
        m_content->addWidget(part);

    const auto edit = [this](const QString& text, const auto& change) {
        m_context.document.edit(text, [&](Project& project) { change(project, m_context.workflowId, m_number); });
    };
    connect(publish, &QPushButton::clicked, this, [edit] {
        edit(tr("Publish a version"),
             [](Project& project, auto& workflow, auto& number) { number = publishVersion(project, workflow); });
    });
    connect(restore, &QPushButton::clicked, this, [edit] { edit(tr("Restore a version"), restoreVersion); });
    connect(remove, &QPushButton::clicked, this, [edit] { edit(tr("Delete a version"), removeVersion); });
    connect(compare, &QPushButton::clicked, this,
            [this] { openCompareDialog(m_context.document, m_context.workflowId, m_number, this); });
    connect(m_tags, &ValueEditor::edited, this, [edit](const Value& tags) {
        edit(tr("Change tags"), [&](Project& project, auto& workflow, auto number) {
            setVersionTags(project, workflow, number, tags.items());
        });
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_number = item != nullptr ? item->data(0, Qt::UserRole).toLongLong() : 0;
        showChosen();
    });
}

void VersionsPage::showEntry(const std::string& name)
{
    if (!name.empty())
        m_context.workflowId = name;
}

void VersionsPage::refresh()
{
    refreshWorkflowPicker();
    const Workflow& workflow = m_context.workflow();
    m_active->setValue(workflow.keys);
    explainIfEmpty("versions", List(workflow.versions.size()));
    m_list->setHidden(workflow.versions.empty());
    m_details->setHidden(workflow.versions.empty());
    if (!workflow.versions.empty() && std::ranges::count(workflow.versions, m_number, &Version::number) == 0)
        m_number = workflow.versions.back().number();
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const Version& version : workflow.versions | std::views::reverse) {
        auto* item =
            new QTreeWidgetItem(m_list, {tr("Version %1").arg(version.number()), qs(sourceOf(version.keys["tags"])),
                                         QString::number(version.nodes.size())});
        item->setData(0, Qt::UserRole, qlonglong(version.number()));
        if (version.number() == m_number)
            m_list->setCurrentItem(item);
    }
    showChosen();
}

void VersionsPage::showChosen()
{
    const std::vector<Version>& versions = m_context.workflow().versions;
    const auto version = std::ranges::find(versions, m_number, &Version::number);
    m_details->setEnabled(version != versions.end());
    m_tags->setValue(version != versions.end() ? version->keys["tags"] : Value());
}

} // namespace sluice
