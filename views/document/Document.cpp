#include "views/document/Document.h"

#include "model/edit/Links.h"

#include "model/edit/Audit.h"
#include "model/edit/TextRoom.h"

#include <QDateTime>
#include <set>

namespace sluice {
namespace {

/// A BPMN file lists its processes in any order, so there it is the first that has nodes, and that none calls.
std::string workflowToShowFirst(const Project& project)
{
    if (project.workflows.empty())
        return {};
    if (project["bpmn"].isNull())
        return project.workflows[0].id;
    std::set<std::string> callees;
    for (const Workflow& workflow : project.workflows) {
        for (const Node& node : workflow.nodes)
            callees.insert(node.keys["workflow"].text());
    }
    for (const Workflow& workflow : project.workflows) {
        if (!workflow.nodes.empty() && !callees.contains(workflow.id))
            return workflow.id;
    }
    return project.workflows[0].id;
}

} // namespace

/// The one command that serves every edit: undo and redo both exchange its project with the live one.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, Project other, QString mergeKey)
        : QUndoCommand(text), m_document(document), m_other(std::move(other)), m_mergeKey(std::move(mergeKey)),
          m_mergeEpoch(document.m_mergeEpoch)
    {
    }

    void undo() override { m_document.exchange(m_other); }
    void redo() override { m_document.exchange(m_other); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* later = static_cast<const Swap*>(command);
        return later->m_mergeKey == m_mergeKey && later->m_mergeEpoch == m_mergeEpoch;
    }

private:
    Document& m_document;
    Project m_other;
    QString m_mergeKey;
    int m_mergeEpoch;
};

Document::Document(QObject* parent) : QObject(parent) {}

void Document::reset(Project project, const QString& path)
{
    m_undoStack.clear();
    m_project = std::move(project);
    m_path = path;
    m_selection = existingPartOf({});
    Q_EMIT wasReset();
    Q_EMIT pathChanged();
    Q_EMIT selectionChanged();
}

void Document::setPath(const QString& path)
{
    if (std::exchange(m_path, path) != path)
        Q_EMIT pathChanged();
}

void Document::select(Selection selection)
{
    selection = existingPartOf(std::move(selection));
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    endMerge();
    Q_EMIT selectionChanged();
}

void Document::edit(const QString& text, const std::function<void(Project&)>& change, const QString& mergeKey)
{
    Project next = m_project;
    change(next);
    makeRoomForFlowTexts(next, m_project);
    if (!m_author.isEmpty())
        stampAudit(next, m_project, m_author.toStdString(),
                   QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString());
    const bool isUntouched = next.workflows.isSharedWith(m_project.workflows) &&
                             next.diagrams.isSharedWith(m_project.diagrams) && next.keys == m_project.keys;
    if (!isUntouched)
        m_undoStack.push(new Swap(*this, text, std::move(next), mergeKey));
}

void Document::exchange(Project& other)
{
    std::swap(m_project, other);
    const Selection before = std::exchange(m_selection, existingPartOf(m_selection));
    Q_EMIT changed(other);
    if (m_selection != before)
        Q_EMIT selectionChanged();
}

Selection Document::existingPartOf(Selection selection) const
{
    const Workflow* workflow = m_project.workflows.find(selection.workflow);
    if (workflow == nullptr)
        return {workflowToShowFirst(m_project)};
    const Diagram& diagram = m_project.diagramOf(workflow->id);
    std::erase_if(selection.ids, [&](const std::string& id) {
        return !workflow->nodes.contains(id) && !workflow->flows.contains(id) && !diagram.notes.contains(id) &&
               !diagram.lanes.contains(id) && !findLink(m_project, workflow->id, id);
    });
    return selection;
}

} // namespace sluice
