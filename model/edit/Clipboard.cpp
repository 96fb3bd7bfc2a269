#include "model/edit/Clipboard.h"

#include "model/base/Error.h"
#include "model/edit/Keys.h"
#include "model/edit/Names.h"
#include "model/edit/Placing.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "model/rules/RoutingRules.h"

namespace sluice {
namespace {

using Renaming = std::unordered_map<std::string, std::string>;

Project excerpt(const Project& project, const Workflow& source, const Ids& ids)
{
    const Diagram& sourceDiagram = project.diagramOf(source.id);
    IdSet chosen = movingWith(source, sourceDiagram, withOtherHalves(source, ids));
    for (const Node* head : headsOf(source, chosen)) {
        if (head->kind == Kind::Boundary)
            chosen.erase(head->id);
    }
    Workflow workflow{static_cast<const Graph&>(source), source.id};
    Diagram diagram = sourceDiagram;
    diagram.id = source.id;
    const auto isLeftOut = [&](const auto& thing) { return !chosen.contains(thing.id); };
    workflow.nodes.removeIf(isLeftOut);
    workflow.flows.removeIf([&](const Flow& flow) { return !chosen.contains(flow.from) || !chosen.contains(flow.to); });
    diagram.shapes.removeIf(isLeftOut);
    diagram.lanes.removeIf(isLeftOut);
    diagram.notes.removeIf(isLeftOut);

    List profiles;
    for (const Value& profile : project["profiles"].items()) {
        if (std::ranges::count(workflow.nodes, profile["name"], [](const Node& node) { return node["profile"]; }) > 0)
            profiles.push_back(profile);
    }
    Project result{{{"profiles", std::move(profiles)}}};
    result.workflows.put(std::move(workflow));
    result.diagrams.put(std::move(diagram));
    return result;
}

QRectF extentOf(const Project& excerpt)
{
    const Workflow& graph = excerpt.workflows[0];
    const Diagram& diagram = excerpt.diagramOf(graph.id);
    QRectF extent;
    for (const Node& node : graph.nodes)
        extent |= boundsIn(graph, diagram, node.id);
    for (const auto* annotations : {&diagram.lanes, &diagram.notes}) {
        for (const Annotation& annotation : *annotations)
            extent |= annotation.bounds;
    }
    return extent;
}

/// Rules that cannot be read stay as they are, for the checker to report.
Value withFormsRenamed(const Value& profile, const Renaming& forms)
{
    try {
        const RoutingRules before = rulesOfProfile(profile);
        RoutingRules after = before;
        for (RoutingRule& rule : after.rules) {
            for (RoutingCondition& condition : rule.conditions) {
                if (condition.field && forms.contains(condition.field->form))
                    condition.field->form = forms.at(condition.field->form);
            }
        }
        return after == before ? profile : profileWithRules(profile, after);
    } catch (const Error&) {
        return profile;
    }
}

/// Brings the first workflow of one project into a workflow of another.
class Graft {
public:
    Graft(Project& project, const std::string& workflow, const Project& source)
        : m_project(project), m_draft(project, workflow), m_source(source), m_graph(source.workflows[0]),
          m_diagram(source.diagramOf(m_graph.id)), m_pairNames(NameGiver::ofPairs(m_draft)),
          m_nodeNames(NameGiver::ofNodes(m_draft))
    {
    }

    Ids at(QPointF distance, const std::string& scope)
    {
        for (const Node& node : m_graph.nodes)
            m_nodeIds.emplace(node.id, m_draft.freshId(node.kind == Kind::Unknown ? "node" : describe(node.kind).name));
        // A routing rule finds a form by the name of its task, so that name must stay the original's alone.
        for (const Node& node : m_graph.nodes) {
            if (const std::string& name = node["name"].text(); node.kind == Kind::Manual && !name.empty())
                m_forms.emplace(name, m_nodeNames.take(name));
        }
        nameLinks();
        for (const Node& node : m_graph.nodes)
            bringNode(node, distance, scope);
        for (const Flow& flow : m_graph.flows)
            bringFlow(flow, distance);
        bringAnnotations(m_diagram.lanes, m_draft.diagram.lanes, "lane", distance);
        bringAnnotations(m_diagram.notes, m_draft.diagram.notes, "note", distance);
        for (const std::string& id : m_added)
            growScopesAround(m_draft, id);
        return m_added;
    }

private:
    /// A link that arrives with its landing must not lead to the original's.
    void nameLinks()
    {
        NameGiver names;
        for (const Node& node : m_draft.nodes) {
            if (isLinkEvent(node, Kind::Catch))
                names.take(node["ref"].text());
        }
        for (const Node& node : m_graph.nodes) {
            if (const std::string& ref = node["ref"].text(); isLinkEvent(node, Kind::Catch) && !m_links.contains(ref))
                m_links.emplace(ref, names.take(ref));
        }
    }

    /// Points a key at the copy of the node that it names; with no copy, at `otherwise`.
    void follow(Map& keys, std::string_view key, const std::string& otherwise = {}) const
    {
        const auto copy = m_nodeIds.find(keys[key].text());
        const std::string& id = copy != m_nodeIds.end() ? copy->second : otherwise;
        assignKey(keys, {}, key, id.empty() ? Value() : Value(id));
    }

    void bringNode(Node node, QPointF distance, const std::string& scope)
    {
        const Shape* shape = m_diagram.shapes.find(node.id);
        node.id = m_nodeIds.at(node.id);
        node.keys.remove("audit");
        follow(node.keys, "parent", scope);
        if (node.kind == Kind::Boundary)
            follow(node.keys, "on");
        if (const auto form = m_forms.find(node["name"].text()); node.kind == Kind::Manual && form != m_forms.end())
            node.keys.set("name", form->second);
        if (const auto link = m_links.find(node["ref"].text()); node["event"].text() == "link" && link != m_links.end())
            node.keys.set("ref", link->second);
        if (const auto pair = isHalfOfPair(node) ? pairName(node) : std::nullopt) {
            if (!m_pairs.contains(*pair))
                m_pairs[*pair] = m_pairNames.take(*pair);
            node.keys.remove("marker");
            node.keys.set("pair", m_pairs[*pair]);
        }
        if (const Value& profile = entryNamed(m_source["profiles"], node["profile"].text());
            node.kind == Kind::Generic && !profile.isNull()) {
            const std::string& name = profile["name"].text();
            if (!m_profiles.contains(name))
                m_profiles[name] = adoptProfile(m_project, withFormsRenamed(profile, m_forms));
            node.keys.set("profile", m_profiles[name]);
        }
        if (shape != nullptr) {
            Shape moved = *shape;
            moved.id = node.id;
            moved.centre += distance;
            m_draft.diagram.shapes.put(std::move(moved));
        }
        m_added.push_back(node.id);
        m_draft.nodes.put(std::move(node));
    }

    void bringFlow(const Flow& flow, QPointF distance)
    {
        if (!m_nodeIds.contains(flow.from) || !m_nodeIds.contains(flow.to))
            return;
        const std::string id = m_draft.freshId("f");
        m_draft.flows.put({id, m_nodeIds.at(flow.from), m_nodeIds.at(flow.to), flow.keys});
        if (const Route* route = m_diagram.routes.find(flow.id)) {
            Route moved = *route;
            moved.id = id;
            moved.translate(distance);
            m_draft.diagram.routes.put(std::move(moved));
        }
    }

    void bringAnnotations(const Collection<Annotation>& from, Collection<Annotation>& to, std::string_view prefix,
                          QPointF distance)
    {
        for (Annotation annotation : from) {
            annotation.id = m_draft.freshId(prefix);
            annotation.bounds.translate(distance);
            follow(annotation.keys, "on");
            follow(annotation.keys, "parent");
            m_added.push_back(annotation.id);
            to.put(std::move(annotation));
        }
    }

    Project& m_project;
    Draft m_draft;
    const Project& m_source;
    const Workflow& m_graph;
    const Diagram& m_diagram;
    NameGiver m_pairNames;
    NameGiver m_nodeNames;
    Renaming m_nodeIds;
    Renaming m_forms;
    Renaming m_links;
    Renaming m_pairs;
    Renaming m_profiles;
    Ids m_added;
};

Ids graftNear(Project& project, const std::string& workflow, const Project& source, const Drop& drop)
{
    const QRectF extent = extentOf(source);
    const QRectF place = freePlace(Draft(project, workflow), centredAt(drop.at, extent.size()), drop.scope);
    return Graft(project, workflow, source).at(onGrid(place.center() - extent.center()), drop.scope);
}

} // namespace

std::string copyText(const Project& project, const std::string& workflow, const Ids& ids)
{
    const Workflow* source = project.workflows.find(workflow);
    if (source == nullptr)
        return {};
    const Project copy = excerpt(project, *source, ids);
    return copy.workflows[0].nodes.empty() && extentOf(copy).isNull() ? "" : projectText(copy);
}

Ids paste(Project& project, const std::string& workflow, std::string_view text, const Drop& drop)
{
    Project source = parseProject(text);
    if (source.workflows.empty() || !project.workflows.contains(workflow))
        return {};
    placeMissing(source);
    return graftNear(project, workflow, source, drop);
}

Ids duplicate(Project& project, const std::string& workflow, const Ids& ids)
{
    const Workflow* graph = project.workflows.find(workflow);
    if (graph == nullptr)
        return {};
    const Project source = excerpt(project, *graph, ids);
    const std::vector<const Node*> heads = headsOf(*graph, familyOf(*graph, ids));
    const std::string scope = heads.empty() ? "" : scopeOf(*graph, *heads.front());
    const QRectF extent = extentOf(source);
    return graftNear(project, workflow, source, {extent.center() + QPointF(0, extent.height() + nodeGap), scope});
}

} // namespace sluice
