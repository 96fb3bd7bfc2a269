#include "model/usage/Renamer.h"

namespace sluice {
namespace {

/// In the same order, since that of nodes has a meaning.
template <typename Item>
Collection<Item> withIdChanged(const Collection<Item>& items, const std::string& from, const std::string& to)
{
    std::vector<Item> changed(items.begin(), items.end());
    for (Item& item : changed) {
        if (item.id == from)
            item.id = to;
    }
    return Collection(std::move(changed));
}

void moveShape(Diagram& diagram, const std::string& from, const std::string& to)
{
    diagram.shapes = withIdChanged(diagram.shapes, from, to);
    for (const Annotation& note : Collection(diagram.notes)) {
        if (note.keys["on"] == from)
            diagram.notes.change(note.id, [&](Annotation& changed) { changed.keys.set("on", to); });
    }
}

void moveInGraph(Graph& graph, const std::string& from, const std::string& to)
{
    graph.nodes = withIdChanged(graph.nodes, from, to);
    for (const Flow& flow : Collection(graph.flows)) {
        if (flow.from == from || flow.to == from)
            graph.flows.put({flow.id, flow.from == from ? to : flow.from, flow.to == from ? to : flow.to, flow.keys});
    }
}

} // namespace

void Renamer::moveWorkflow()
{
    m_project.workflows = withIdChanged(m_project.workflows, m_symbol.name, m_name);
    std::vector<Diagram> diagrams(m_project.diagrams.begin(), m_project.diagrams.end());
    for (Diagram& diagram : diagrams)
        std::ranges::replace(diagram.workflows, m_symbol.name, m_name);
    m_project.diagrams = withIdChanged(Collection(std::move(diagrams)), m_symbol.name, m_name);
    walkCollaborations();
}

void Renamer::moveNode()
{
    const std::string& from = m_symbol.name;
    m_project.workflows.change(m_symbol.workflow, [&](Workflow& workflow) {
        moveInGraph(workflow, from, m_name);
        for (Version& version : workflow.versions) {
            moveInGraph(version, from, m_name);
            moveShape(version.diagram, from, m_name);
        }
        List lines = workflow["associations"].items();
        for (Value& line : lines) {
            for (const std::string_view end : {"from", "to"})
                line = line[end] == from ? line.with(end, m_name) : line;
        }
        if (!lines.empty())
            workflow.keys.set("associations", lines);
    });
    m_project.diagrams.change(std::string(m_project.diagramOf(m_symbol.workflow).id),
                              [&](Diagram& diagram) { moveShape(diagram, from, m_name); });
    m_scenarioWorkflow = {};
    walkCollaborations();
}

/// A scenario writes "workflow/node", and may leave the workflow out. An incident has ":Code" behind it.
std::string Renamer::nodeNameAfter(const std::string& name)
{
    if (is(Symbol::Type::Workflow))
        return name.starts_with(m_symbol.name + "/") ? renamed(m_symbol.name, name) + name.substr(m_symbol.name.size())
                                                     : name;
    const std::string prefix = m_symbol.workflow + "/";
    const bool hasPrefix = name.starts_with(prefix);
    const std::string rest = name.substr(hasPrefix ? prefix.size() : 0);
    if (rest != m_symbol.name && !rest.starts_with(m_symbol.name + ":"))
        return name;
    const bool isAtHome = m_scenarioWorkflow == m_symbol.workflow;
    const auto hasNamesake = [this](const Workflow& other) {
        return other.id != m_symbol.workflow && other.nodes.contains(m_symbol.name);
    };
    if (!hasPrefix && !isAtHome && std::ranges::any_of(m_project.workflows, hasNamesake))
        return name;
    return (hasPrefix || !isAtHome ? prefix : "") + renamed(m_symbol.name, name) + rest.substr(m_symbol.name.size());
}

} // namespace sluice
