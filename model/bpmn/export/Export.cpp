#include "model/bpmn/export/Export.h"

#include <list>

namespace sluice::bpmn {
namespace {

constexpr std::string_view emptyDocument = R"(<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="definitions" targetNamespace="urn:sluice:project" exporter="Sluice">
</definitions>
)";

/// The first holds the contents of all. The others must live as long as it does.
std::list<XmlDocument> documentsOf(const Project& project)
{
    std::list<XmlDocument> documents;
    for (const Value& source : project.keys["bpmn"].items()) {
        try {
            documents.emplace_back(textOfSource(source));
        } catch (const Error& error) {
            throw Error(Message::tr("The text under the project's key \"bpmn\" is damaged: %1").arg(error.message()));
        }
        if (documents.size() > 1)
            mergeInto(documents.front(), documents.back());
    }
    if (documents.empty())
        documents.emplace_back(std::string(emptyDocument));
    return documents;
}

void eraseProcess(Export& context, const ProcessOrigin& process)
{
    if (process.collaboration != nullptr) {
        for (XmlElement& child : *process.collaboration) {
            if (context.editor.definitions.find(child.get("processRef")) == process.element)
                context.editor.erase(child);
        }
    }
    context.editor.erase(*process.element);
}

/// A workflow whose id has changed is known by the nodes that it still has.
void matchRenamed(const Project& before, const Project& now, std::vector<std::size_t>& matches)
{
    for (std::size_t old = 0; old < before.workflows.size(); ++old) {
        const Collection<Node>& nodes = before.workflows[old].nodes;
        for (std::size_t i = 0; i < matches.size() && std::ranges::count(matches, old) == 0; ++i) {
            const auto isKept = [&](const Node& node) { return now.workflows[i].nodes.contains(node.id); };
            if (matches[i] == before.workflows.size() &&
                std::size_t(std::ranges::count_if(nodes, isKept)) * 2 > nodes.size())
                matches[i] = old;
        }
    }
}

void renameProcess(Editor& editor, XmlElement& process, const std::string& id)
{
    const std::string_view now = editor.definitions.giveId(process, id);
    editor.xml.assign(process, "id", now == id ? "" : id, own);
    XmlElement& root = editor.xml.root();
    for (XmlElement* at = &root; at != nullptr; at = at->following(root)) {
        for (const std::string_view name : {"processRef", "bpmnElement", "calledElement"}) {
            if (editor.definitions.find(at->get(name)) == &process)
                editor.xml.set(*at, name, now);
        }
    }
}

void matchProcesses(Export& context)
{
    const Project& project = context.project;
    const Project& before = context.before.project;
    XmlElement& root = context.editor.xml.root();
    std::vector<std::size_t> matches = matchById(before.workflows, project.workflows);
    matchRenamed(before, project, matches);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const Workflow& workflow = project.workflows[i];
        ProcessExport& process =
            context.processes.emplace_back(ProcessExport{&workflow, project.diagramOf(workflow.id)});
        process.isOwn = matches[i] == before.workflows.size() || root.get("exporter") == "Sluice";
        if (matches[i] == before.workflows.size()) {
            process.origin.element = &context.editor.add(root, "process", workflow.id);
            continue;
        }
        process.before = before.workflows[matches[i]];
        process.diagramBefore = before.diagrams[matches[i]];
        process.origin = context.before.processes[matches[i]];
        if (process.before.id != workflow.id)
            renameProcess(context.editor, *process.origin.element, workflow.id);
    }
    for (std::size_t i = 0; i < before.workflows.size(); ++i) {
        if (std::ranges::count(matches, i) == 0)
            eraseProcess(context, context.before.processes[i]);
    }
}

} // namespace

ProcessExport* Export::processOf(std::string_view workflow)
{
    const std::size_t position = project.workflows.positionOf(workflow);
    return position < processes.size() ? &processes[position] : nullptr;
}

XmlText exportedFile(const Project& project)
{
    std::list<XmlDocument> documents = documentsOf(project);
    XmlDocument& xml = documents.front();
    Definitions definitions(xml);
    definitions.takesUndrawnFigures = anySourceIs(project, "undrawn");
    Export context{Editor(definitions), project, importDefinitions(definitions)};
    context.editor.setNameAndDescription(xml.root(), context.before.project.keys, project.keys);
    matchProcesses(context);
    for (ProcessExport& process : context.processes)
        exportGraph(context, process);
    exportCollaborations(context);
    placeProcesses(context);
    for (ProcessExport& process : context.processes) {
        exportShapes(context, process);
        exportFigures(context, process);
    }
    exportLines(context);
    exportExtensions(context);
    const List& sources = project.keys["bpmn"].items();
    return {xml.text(), sources.empty() ? "" : sources.front()["encoding"].text()};
}

} // namespace sluice::bpmn
