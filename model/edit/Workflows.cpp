#include "model/edit/Workflows.h"

#include "model/base/Text.h"
#include "model/edit/Links.h"
#include "model/usage/Usages.h"

#include <QRegularExpression>

#include <unordered_set>

namespace sluice {

std::string workflowIdFor(const std::string& name)
{
    static const QRegularExpression gaps("[^\\p{L}\\p{N}]+");
    const QStringList words = qs(name).toLower().split(gaps, Qt::SkipEmptyParts);
    return words.empty() ? "workflow" : words.join(u'-').toStdString();
}

std::string addWorkflow(Project& project, const std::string& name)
{
    std::unordered_set<std::string> labels;
    for (const Workflow& workflow : project.workflows)
        labels.insert(workflow.label());
    std::string label = name;
    std::string id = workflowIdFor(name);
    for (int number = 2; labels.contains(label) || project.workflows.contains(id) || project.diagrams.contains(id);
         ++number) {
        label = name + ' ' + std::to_string(number);
        id = workflowIdFor(label);
    }

    Workflow workflow;
    workflow.id = id;
    workflow.keys.set("name", label);
    workflow.nodes.put({"start", Kind::Start});
    project.workflows.put(std::move(workflow));
    Diagram diagram{id, {id}};
    diagram.shapes.put({"start", {0, 0}});
    project.diagrams.put(std::move(diagram));
    return id;
}

std::string calleeNameFor(const Node& connector)
{
    const QString name = qs(connector["name"].text()).simplified();
    return (name.isEmpty() ? Message::tr("Sub-workflow").translated() : name).toStdString();
}

void nameWorkflow(Project& project, const std::string& id, const std::string& name)
{
    if (const Workflow* workflow = project.workflows.find(id); workflow != nullptr && workflow->label() != name)
        project.workflows.change(id, [&](Workflow& changed) { changed.keys.set("name", name); });
}

std::string nameNewWorkflow(Project& project, const std::string& id, const std::string& name)
{
    nameWorkflow(project, id, name);
    const Symbol symbol{Symbol::Type::Workflow, id};
    std::string fitting = workflowIdFor(name);
    if (project.diagrams.contains(fitting) || !renameFault(project, symbol, fitting).isEmpty())
        return id;
    renameSymbol(project, symbol, fitting);
    return fitting;
}

void removeWorkflow(Project& project, const std::string& id)
{
    if (!project.workflows.contains(id))
        return;
    leaveCollaboration(project, id);
    const std::string shownIn = project.diagramOf(id).id;
    project.diagrams.change(shownIn, [&](Diagram& diagram) { std::erase(diagram.workflows, id); });
    project.diagrams.removeIf(
        [&](const Diagram& diagram) { return diagram.id == shownIn && diagram.workflows.empty(); });
    project.workflows.remove(id);
}

} // namespace sluice
