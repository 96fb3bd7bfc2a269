#include "views/repository/RepositoryModel.h"

#include "model/base/Text.h"
#include "model/edit/Workflows.h"
#include "model/usage/Glossary.h"
#include "views/canvas/NodeIcon.h"
#include "views/document/Settled.h"
#include "views/theme/Icons.h"
#include "views/widgets/Label.h"
#include "views/widgets/RowDelegate.h"

namespace sluice {
namespace {

using Type = RepositoryEntry::Type;

constexpr int entryRole = Qt::UserRole;
constexpr int pictureRole = Qt::UserRole + 1;

struct Branch {
    RepositoryEntry entry;
    QString text;
    QString picture; ///< A Bootstrap icon. A node has `kind` instead.
    Kind kind = Kind::Unknown;
    QString aside;
    QString badge;
    std::vector<Branch> children;
};

Branch workflowBranch(const Workflow& workflow, std::size_t position)
{
    Branch branch{{Type::Workflow, position, workflow.id, workflow.id}, qs(workflow.label()), "diagram-3"};
    if (!workflow["active"].isTrue())
        branch.badge = RepositoryModel::tr("inactive");
    for (std::size_t at = 0; at < workflow.nodes.size(); ++at) {
        if (const Node& node = workflow.nodes[at]; node["showInRepository"].isTrue())
            branch.children.push_back({{Type::Node, at, node.id, workflow.id}, qs(labelOf(node)), {}, node.kind});
    }
    for (std::size_t at = workflow.versions.size(); at-- > 0;) {
        const Version& version = workflow.versions[at];
        QStringList tags;
        for (const Value& tag : version.keys["tags"].items())
            tags << qs(tag.text());
        branch.children.push_back({.entry = {Type::Version, at, {}, workflow.id, version.number()},
                                   .text = RepositoryModel::tr("Version %1").arg(version.number()),
                                   .picture = "clock-history",
                                   .badge = tags.join(", ")});
    }
    return branch;
}

Branch listBranch(Type type, const QString& heading, const QString& picture, const List& members)
{
    Branch branch{{type}, heading, picture};
    for (const Value& member : members) {
        const std::string& name = member["name"].text();
        branch.children.push_back({{type, branch.children.size(), name, member["workflow"].text()},
                                   name.empty() ? RepositoryModel::tr("Unnamed") : qs(name),
                                   picture});
    }
    return branch;
}

std::vector<Branch> outlineOf(const Project& project)
{
    std::vector<Branch> headings{
        {{Type::Workflow}, RepositoryModel::tr("Workflows"), "folder2"},
        listBranch(Type::Profile, RepositoryModel::tr("Profiles"), "sliders", project["profiles"].items()),
        listBranch(Type::Section, RepositoryModel::tr("Data"), "table", project["sections"].items()),
        listBranch(Type::Team, RepositoryModel::tr("Teams"), "people", project["teams"].items()),
        listBranch(Type::Connection, RepositoryModel::tr("Connections"), "plug", project["connections"].items()),
        listBranch(Type::Scenario, RepositoryModel::tr("Scenarios"), "clipboard-check", project["scenarios"].items())};
    std::vector<Branch>& workflows = headings.front().children;
    for (const Workflow& workflow : project.workflows)
        workflows.push_back(workflowBranch(workflow, workflows.size()));
    for (Branch& heading : headings)
        heading.aside = heading.children.empty() ? QString() : QString::number(heading.children.size());
    return headings;
}

/// Changes rows where they stand, so that the view keeps what is expanded, selected and being edited.
void showBranches(QStandardItem& parent, const std::vector<Branch>& branches)
{
    const int count = int(branches.size());
    if (parent.rowCount() > count)
        parent.removeRows(count, parent.rowCount() - count);
    QList<QStandardItem*> added;
    for (int row = 0; row < count; ++row) {
        const Branch& branch = branches[row];
        QStandardItem* item = row < parent.rowCount() ? parent.child(row) : added.emplace_back(new QStandardItem(0, 1));
        item->setData(QVariant::fromValue(branch.entry), entryRole);
        item->setText(branch.text);
        item->setToolTip(plainToolTip(branch.text));
        item->setData(branch.aside, RowDelegate::AsideRole);
        item->setData(branch.badge, RowDelegate::BadgeRole);
        item->setEditable(branch.entry.type == Type::Workflow && !branch.entry.isHeading());
        if (const QString key = branch.picture + QString::number(int(branch.kind)); item->data(pictureRole) != key) {
            item->setData(key, pictureRole);
            item->setIcon(branch.picture.isEmpty() ? nodeIcon(branch.kind, &Colours::muted)
                                                   : icon(branch.picture, &Colours::muted));
        }
        showBranches(*item, branch.children);
    }
    if (!added.empty())
        parent.appendRows(added);
}

} // namespace

RepositoryModel::RepositoryModel(Document& document, QObject* parent)
    : QStandardItemModel(0, 1, parent), m_document(document)
{
    whenSettled(document, this, 100, [this] { refresh(); });
    refresh();
}

void RepositoryModel::refresh()
{
    m_isRefreshing = true;
    showBranches(*invisibleRootItem(), outlineOf(m_document.project()));
    m_isRefreshing = false;
    Q_EMIT refreshed();
}

RepositoryEntry RepositoryModel::entry(const QModelIndex& index)
{
    return index.data(entryRole).value<RepositoryEntry>();
}

QModelIndex RepositoryModel::indexOfWorkflow(const std::string& id) const
{
    return index(int(m_document.project().workflows.positionOf(id)), 0, index(0, 0));
}

bool RepositoryModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const std::string name = value.toString().trimmed().toStdString();
    // A row that goes while its name is being typed hands in that name first.
    if (m_isRefreshing || role != Qt::EditRole || name.empty() || !index.flags().testFlag(Qt::ItemIsEditable))
        return false;
    std::string id = entry(index).name;
    const bool isNew = std::exchange(m_added, {}) == id;
    m_document.edit(tr("Rename workflow"), [&](Project& project) {
        if (isNew)
            id = nameNewWorkflow(project, id, name);
        else
            nameWorkflow(project, id, name);
    });
    if (isNew)
        m_document.select({id});
    refresh();
    return true;
}

} // namespace sluice
