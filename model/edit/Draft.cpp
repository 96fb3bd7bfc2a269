#include "model/edit/Draft.h"

#include "model/project/Collaboration.h"
#include "model/schema/ProjectKeys.h"

namespace sluice {
namespace {

template <typename T, typename Change>
void changeIfDifferent(Collection<T>& things, std::string_view id, const Change& change)
{
    if (const T* thing = things.find(id)) {
        T copy = *thing;
        change(copy);
        if (copy != *thing)
            things.put(std::move(copy));
    }
}

std::vector<Flow> flowsWith(const Graph& graph, std::string Flow::* end, std::string_view node)
{
    std::vector<Flow> found;
    std::ranges::copy_if(graph.flows, std::back_inserter(found), [&](const Flow& flow) { return flow.*end == node; });
    return found;
}

} // namespace

Draft::Draft(Project& project, std::string workflow)
    : diagram(project.diagramOf(workflow)), m_project(project), m_workflow(std::move(workflow))
{
    if (const Workflow* found = project.workflows.find(m_workflow))
        Graph::operator=(*found);
}

Draft::~Draft()
{
    const Workflow* workflow = m_project.workflows.find(m_workflow);
    if (workflow == nullptr)
        return;
    if (!nodes.isSharedWith(workflow->nodes) || !flows.isSharedWith(workflow->flows))
        m_project.workflows.change(m_workflow, [this](Graph& graph) { graph = *this; });
    const Diagram& was = m_project.diagramOf(m_workflow);
    if (diagram.shapes.isSharedWith(was.shapes) && diagram.routes.isSharedWith(was.routes) &&
        diagram.lanes.isSharedWith(was.lanes) && diagram.notes.isSharedWith(was.notes))
        return;
    if (diagram.id.empty()) {
        diagram.id = m_workflow;
        diagram.workflows = {m_workflow};
    }
    m_project.diagrams.put(std::move(diagram));
}

std::string Draft::freshId(std::string_view prefix)
{
    int& number = m_lastNumber[std::string(prefix)];
    for (;;) {
        std::string id = std::string(prefix) + std::to_string(++number);
        if (!isTaken(id))
            return id;
    }
}

bool Draft::isTaken(const std::string& id) const
{
    const auto holds = [&](const Graph* graph) {
        return graph != nullptr && (graph->nodes.contains(id) || graph->flows.contains(id));
    };
    // What the pools of one sheet show is told apart by id.
    const auto shows = [&](const Value& partner) {
        const Diagram& other = m_project.diagramOf(partner.text());
        return partner.text() != m_workflow && (holds(m_project.workflows.find(partner.text())) ||
                                                other.lanes.contains(id) || other.notes.contains(id));
    };
    return holds(this) || std::ranges::any_of(collaborationOf(m_project, m_workflow)["workflows"].items(), shows) ||
           diagram.lanes.contains(id) || diagram.notes.contains(id) ||
           std::ranges::any_of(diagram.workflows,
                               [&](const std::string& other) { return holds(m_project.workflows.find(other)); });
}

std::vector<Flow> Draft::flowsFrom(std::string_view node) const
{
    return flowsWith(*this, &Flow::from, node);
}

std::vector<Flow> Draft::flowsTo(std::string_view node) const
{
    return flowsWith(*this, &Flow::to, node);
}

void Draft::setNodeKey(std::string_view id, std::string_view key, const Value& value)
{
    changeIfDifferent(nodes, id, [&](Node& node) { assignKey(node.keys, describe(node.kind).keys, key, value); });
}

void Draft::setFlowKey(std::string_view id, std::string_view key, const Value& value)
{
    changeIfDifferent(flows, id, [&](Flow& flow) { assignKey(flow.keys, flowKeys(), key, value); });
}

void Draft::changeAnnotation(std::string_view id, const std::function<void(Annotation&)>& change)
{
    changeIfDifferent(diagram.notes.contains(id) ? diagram.notes : diagram.lanes, id, change);
}

void assignKey(Map& values, const Keys& keys, std::string_view key, const Value& value)
{
    const Key* known = findKey(keys, key);
    if (value.isNull() || (known != nullptr && isDefault(*known, value)))
        values.remove(key);
    else
        values.set(key, value);
}

} // namespace sluice
