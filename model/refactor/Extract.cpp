#include "model/edit/Draft.h"
#include "model/edit/Links.h"
#include "model/edit/Names.h"
#include "model/edit/Workflows.h"
#include "model/geometry/Metrics.h"
#include "model/geometry/Tidy.h"
#include "model/refactor/CallEffects.h"
#include "model/refactor/Refactor.h"
#include "model/refactor/Region.h"

namespace sluice {
namespace {

using namespace refactor;

/// An id made of the name, that no workflow has and that no connector seeks in a library.
std::string freeWorkflowId(const Project& project, const std::string& name)
{
    NameGiver taken;
    for (const Workflow& workflow : project.workflows) {
        taken.take(workflow.id);
        for (const Node& node : workflow.nodes) {
            if (node.kind == Kind::Connector)
                taken.take(node["workflow"].text());
        }
    }
    return taken.take(workflowIdFor(name), "-");
}

class Extractor {
public:
    Extractor(const Project& project, const Workflow& source, const Ids& selection, std::string name)
        : m_project(project), m_source(source), m_wiring(source, project), m_region(m_wiring, selection),
          m_crossing{m_wiring, source.id, m_region.ids, m_wiring, source.id, m_region.ids, *m_region.entry},
          m_name(std::move(name)), m_calleeId(freeWorkflowId(project, m_name)), m_moved(m_region.ids)
    {
        // A table that others look up too is copied.
        for (const Flow& flow : source.flows) {
            if (m_region.ids.contains(flow.from) && !m_region.ids.contains(flow.to) &&
                source.nodes.find(flow.from)->kind == Kind::Table)
                m_moved.erase(flow.from);
        }
    }

    Extraction applyTo(Project& result)
    {
        requireNoOtherWayIn();
        requireNoMessageFlows(m_crossing);
        requireNoRivals(m_crossing, m_wiring.dataUseOf(m_region.ids));
        requireRulesToSeeTheSame(m_crossing, true);
        requireFailuresToTravelAlike(m_crossing);
        requireScenariosBlindToCall(m_crossing);
        {
            Draft draft(result, m_source.id);
            m_connectorId = draft.freshId("connector");
            m_endId = draft.freshId("end");
            addCallee(result, draft);
            replaceRegion(draft);
        }
        removeLinks(result, m_source.id, m_moved);
        rewriteScenarios(result);
        return {m_connectorId, m_calleeId};
    }

private:
    bool goesAlong(const Annotation& note) const
    {
        return m_moved.contains(note.keys["on"].text()) || m_moved.contains(note.keys["parent"].text());
    }

    void requireNoOtherWayIn() const
    {
        for (const Workflow& workflow : m_project.workflows) {
            for (const Node& node : workflow.nodes) {
                if (node.kind == Kind::Connector && node["workflow"].text() == m_source.id &&
                    m_moved.contains(node["module"].text()))
                    throw Error(
                        Message::tr("“%1” in “%2” begins its call at “%3”, which would no longer be here.")
                            .arg(node.label(), workflow.label(), m_source.nodes.find(node["module"].text())->label()));
            }
        }
    }

    void addCallee(Project& result, Draft& draft) const
    {
        const std::string startId = draft.freshId("start");
        std::vector<Node> nodes{{startId, Kind::Start}};
        for (Node node : m_source.nodes) {
            if (!m_region.ids.contains(node.id))
                continue;
            if (!m_region.ids.contains(node.parent()))
                node.keys.remove("parent");
            nodes.push_back(std::move(node));
        }
        nodes.push_back({m_endId, Kind::End});

        std::vector<Flow> flows{{draft.freshId("f"), startId, m_region.entry->id}};
        if (const Value& port = m_region.entering.front()->keys["in"]; !port.isNull())
            flows.front().keys.set("in", port);
        for (Flow flow : m_source.flows) {
            const bool leaves = m_moved.contains(flow.from) && m_source.nodes.contains(flow.to);
            if (!m_region.ids.contains(flow.from) || (!m_region.ids.contains(flow.to) && !leaves))
                continue;
            if (!m_region.ids.contains(flow.to)) {
                flow.to = m_endId;
                flow.keys.remove("in");
            }
            flows.push_back(std::move(flow));
        }

        Workflow callee{{Collection(std::move(nodes)), Collection(std::move(flows))}, m_calleeId, {{"name", m_name}}};
        Diagram diagram{m_calleeId, {m_calleeId}, draft.diagram.shapes, {}, {}, draft.diagram.notes};
        diagram.shapes.removeIf([&](const Shape& shape) { return !m_region.ids.contains(shape.id); });
        diagram.notes.removeIf([&](const Annotation& note) { return !goesAlong(note); });
        result.diagrams.put(tidy(callee, diagram));
        result.workflows.put(std::move(callee));
    }

    void replaceRegion(Draft& draft) const
    {
        Node connector{
            m_connectorId, Kind::Connector, {{"name", m_name}, {"workflow", m_calleeId}, {"overridePriority", true}}};
        if (!m_region.entry->parent().empty())
            connector.keys.set("parent", m_region.entry->parent());
        const std::optional<QPointF> centre = connectorCentre(draft);

        // The flow out takes the place of the first that it stands for, since a join goes by their order.
        std::vector<Flow> flows;
        for (const Flow& flow : m_source.flows) {
            if (&flow == m_region.leaving.front()) {
                flows.push_back({draft.freshId("f"), m_connectorId, flow.to});
                if (!flow.keys["in"].isNull())
                    flows.back().keys.set("in", flow.keys["in"]);
            } else if (!m_region.ids.contains(flow.from) && m_moved.contains(flow.to)) {
                flows.push_back({flow.id, flow.from, m_connectorId, flow.keys});
                flows.back().keys.remove("in");
            } else if (!m_moved.contains(flow.from) && !m_moved.contains(flow.to)) {
                flows.push_back(flow);
            }
        }
        draft.flows = Collection(std::move(flows));
        draft.nodes.removeIf([&](const Node& node) { return m_moved.contains(node.id); });
        draft.nodes.put(std::move(connector));

        Diagram& diagram = draft.diagram;
        diagram.shapes.removeIf([&](const Shape& shape) { return m_moved.contains(shape.id); });
        diagram.notes.removeIf([&](const Annotation& note) { return goesAlong(note); });
        diagram.routes.removeIf([&](const Route& route) {
            const Flow* flow = draft.flows.find(route.id);
            return !flow || flow->to == m_connectorId;
        });
        if (centre)
            diagram.shapes.put({m_connectorId, *centre});
        diagram = placeMissing(draft, diagram);
    }

    /// Where the region began, if the connector fits there.
    std::optional<QPointF> connectorCentre(const Draft& draft) const
    {
        const QRectF entry = boundsOf(draft, draft.diagram, m_region.entry->id);
        QRectF place = centredAt(entry.center(), usualSize(Kind::Connector));
        place.moveLeft(entry.left());
        const bool isTaken = std::ranges::any_of(draft.nodes, [&](const Node& node) {
            return !m_moved.contains(node.id) && node.parent() == m_region.entry->parent() &&
                   boundsOf(draft, draft.diagram, node.id).intersects(grown(place, metrics::grid));
        });
        return entry.isNull() || isTaken ? std::nullopt : std::optional(place.center());
    }

    /// A step that mends the process's data for a node in the region must now mend the callee's copy too.
    Value withDataSetInCallee(const Scenario& scenario) const
    {
        const List& old = scenario.value()["steps"].items();
        List steps;
        for (std::size_t at = 0; at < old.size(); ++at) {
            if (setsProcessData(old[at]) && at > 0 && mayRestWithin(m_crossing, scenario, at - 1)) {
                const Place next = at + 1 < old.size() ? scenario.targetOf(old[at + 1]) : Place();
                if (next.workflow != m_source.id || !m_moved.contains(next.node))
                    throw Error(Message::tr("Step %1 of the scenario “%2” sets data that a sub-workflow would not see.")
                                    .arg(at + 1, scenario.name()));
                steps.push_back(old[at].without("expect").with("at", scenario.nameOf(next)));
            }
            steps.push_back(old[at]);
        }
        return steps.size() == old.size() ? scenario.value() : scenario.value().with("steps", std::move(steps));
    }

    void rewriteScenarios(Project& result) const
    {
        const auto moves = [&](const Place& place) {
            return place.workflow == m_source.id && m_moved.contains(place.node);
        };
        const Scenario::Moves rewrite{
            [&](const Place& place) { return moves(place) ? Place{m_calleeId, place.node} : place; },
            [](const Place&, const std::string& flow) { return flow; },
            [&](const Place& chooser, const std::string& next) {
                if (chooser.workflow != m_source.id || moves(chooser) == m_moved.contains(next))
                    return next;
                return moves(chooser) ? m_endId : m_connectorId;
            }};
        List scenarios;
        for (const Scenario& scenario : scenariosOf(m_project)) {
            for (const Place& place : scenario.places()) {
                const auto hasNode = [&](const Version& version) {
                    return !version.keys["tags"].items().empty() && version.nodes.contains(place.node);
                };
                if (moves(place) && scenario.workflow() != m_source.id &&
                    std::ranges::any_of(m_source.versions, hasNode))
                    throw Error(
                        Message::tr("The scenario “%1” names “%2”, which may mean that node in a tagged version.")
                            .arg(scenario.name(), scenario.nameOf(place)));
            }
            scenarios.push_back(Scenario(m_project, withDataSetInCallee(scenario)).rewritten(rewrite));
        }
        if (!scenarios.empty())
            result.keys.set("scenarios", std::move(scenarios));
    }

    const Project& m_project;
    const Workflow& m_source;
    Wiring m_wiring;
    Region m_region;
    Crossing m_crossing;
    std::string m_name;
    std::string m_calleeId;
    /// Those of the region that the caller loses.
    IdSet m_moved;
    std::string m_connectorId;
    std::string m_endId;
};

} // namespace

Extraction extractWorkflow(Project& project, const std::string& workflow, const std::vector<std::string>& ids,
                           const std::string& name)
{
    const Workflow* source = project.workflows.find(workflow);
    if (!source)
        throw Error(Message::tr("There is no workflow “%1”.").arg(workflow));
    Project result = project;
    Extraction extraction = Extractor(project, *source, ids, name).applyTo(result);
    project = std::move(result);
    return extraction;
}

} // namespace sluice
