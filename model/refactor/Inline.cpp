#include "model/edit/Arrange.h"
#include "model/edit/Draft.h"
#include "model/edit/Links.h"
#include "model/edit/Names.h"
#include "model/edit/Workflows.h"
#include "model/geometry/Metrics.h"
#include "model/geometry/Tidy.h"
#include "model/refactor/Call.h"
#include "model/refactor/Refactor.h"
#include "model/schema/ProjectKeys.h"

namespace sluice {
namespace {

using namespace refactor;

class Inliner {
public:
    explicit Inliner(const Call& call)
        : m_call(call), m_connector(call.connector), m_exits(call.callerWiring.flowsFrom(call.connector)),
          m_isScoped(needsScope())
    {
        for (const Node& node : call.caller.nodes)
            m_ids.take(node.id);
        for (const Flow& flow : call.caller.flows)
            m_ids.take(flow.id);
        const Diagram& diagram = call.project.diagramOf(call.caller.id);
        for (const auto* annotations : {&diagram.lanes, &diagram.notes}) {
            for (const Annotation& annotation : *annotations)
                m_ids.take(annotation.id);
        }
    }

    Ids applyTo(Project& result)
    {
        copyCallee();
        connect();
        makeRoom(result);
        {
            Draft draft(result, m_call.caller.id);
            replaceConnector(draft);
        }
        if (!m_isScoped)
            removeLinks(result, m_call.caller.id, {m_connector.id});
        rewriteScenarios(result);
        if (!m_call.isCalleeUsedElsewhere())
            removeWorkflow(result, m_call.callee.id);
        Ids added;
        std::ranges::transform(m_nodes, std::back_inserter(added), &Node::id);
        return added;
    }

private:
    /// The callee's start and plain ends, which are not needed where its nodes stand in the caller's own line.
    bool isFrame(const Node& node) const
    {
        return node.parent().empty() && (isPlainEnd(node) || (&node == &m_call.module && node.kind == Kind::Start));
    }

    /// A scope does all that a call does to tokens, and keeps the connector's id.
    bool needsScope() const
    {
        const auto isPlain = [](const Flows& flows) {
            return flows.size() == 1 && flows.front()->keys["when"].isNull();
        };
        const Wiring& wiring = m_call.calleeWiring;
        if (!m_call.isSingleTrack || !isPlain(m_exits) || !m_connector["each"].isNull() ||
            !m_connector["loop"].isNull() || !m_connector["access"].items().empty() ||
            !m_call.callerWiring.boundariesOf(m_connector).empty())
            return true;
        const Node& module = m_call.module;
        if (isFrame(module) &&
            (!isPlain(wiring.flowsFrom(module)) || isFrame(wiring.targetOf(*wiring.flowsFrom(module).front()))))
            return true;

        std::size_t waysOut = 0;
        for (const Node& node : m_call.callee.nodes) {
            if (m_call.ids.contains(node.id) && isFrame(node)) {
                waysOut += wiring.flowsTo(node).size();
                if (!node["access"].items().empty())
                    return true;
            }
        }
        const Node& next = m_call.callerWiring.targetOf(*m_exits.front());
        const bool hasRules = std::ranges::any_of(m_call.project.workflows, [&](const Workflow& workflow) {
            return &workflow != &m_call.callee && std::ranges::count(workflow.nodes, Kind::Generic, &Node::kind) > 0;
        });
        return waysOut == 0 || (waysOut > 1 && next.kind == Kind::Parallel) ||
               (hasRules && wiring.dataUseOf(m_call.ids).writesKeys) || isFrameNamed();
    }

    bool isFrameNamed() const
    {
        const auto isOfFrame = [&](const Place& place) {
            return place == Place{m_call.caller.id, m_connector.id} ||
                   (place.workflow == m_call.callee.id && isFrame(*m_call.callee.nodes.find(place.node)));
        };
        const auto beginsThere = [&](const Workflow& workflow) {
            return std::ranges::any_of(workflow.nodes, [&](const Node& node) {
                return node.kind == Kind::Connector &&
                       isOfFrame({node["workflow"].text() == m_call.caller.id ? m_call.caller.id : "",
                                  node["module"].text()});
            });
        };
        return std::ranges::any_of(m_call.project.workflows, beginsThere) ||
               std::ranges::any_of(scenariosOf(m_call.project), [&](const Scenario& scenario) {
                   return scenario.uses(m_call.caller.id) && std::ranges::any_of(scenario.places(), isOfFrame);
               });
    }

    const std::string& renamed(const std::string& id) const
    {
        const auto found = m_newIds.find(id);
        return found == m_newIds.end() ? id : found->second;
    }

    void copyCallee()
    {
        NameGiver pairs = NameGiver::ofPairs(m_call.caller);
        NameGiver links;
        for (const Node& node : m_call.caller.nodes) {
            if (node["event"].text() == "link")
                links.take(node["ref"].text());
        }
        std::map<std::pair<const NameGiver*, std::string>, std::string> given;
        const auto fresh = [&](NameGiver& names, const std::string& old) {
            const auto [found, isNew] = given.try_emplace({&names, old});
            return isNew ? found->second = names.take(old) : found->second;
        };
        for (const Node& node : m_call.callee.nodes) {
            if (!m_call.ids.contains(node.id) || (!m_isScoped && isFrame(node)))
                continue;
            Node copy{m_newIds[node.id] = m_ids.take(node.id, "-"), node.kind,
                      withVariablesRenamed(node.keys, describe(node.kind).keys, m_call.renames)};
            if (const auto pair = node.kind == Kind::Split || node.kind == Kind::Join ? pairName(node) : std::nullopt;
                pair && fresh(pairs, *pair) != *pair) {
                copy.keys.remove("marker");
                copy.keys.set("pair", fresh(pairs, *pair));
            }
            if (node["event"].text() == "link")
                copy.keys.set("ref", fresh(links, node["ref"].text()));
            m_nodes.push_back(std::move(copy));
        }
        for (Node& node : m_nodes) {
            if (node.kind == Kind::Boundary)
                node.keys.set("on", renamed(node["on"].text()));
            setParent(node, !node.parent().empty() ? renamed(node.parent())
                            : m_isScoped           ? m_connector.id
                                                   : m_connector.parent());
        }
        for (const Flow& flow : m_call.callee.flows) {
            if (!m_newIds.contains(flow.from) || !m_call.ids.contains(flow.to))
                continue;
            // One that leads to a dropped end event is left loose for now.
            m_flows.push_back({m_newFlowIds[flow.id] = m_ids.take(flow.id, "-"), renamed(flow.from),
                               m_newIds.contains(flow.to) ? renamed(flow.to) : "",
                               withVariablesRenamed(flow.keys, flowKeys(), m_call.renames)});
        }
    }

    static void setParent(Node& node, const std::string& parent)
    {
        if (!parent.empty())
            node.keys.set("parent", parent);
    }

    std::string addNode(const std::string& id, Kind kind, Map keys, const std::string& parent)
    {
        m_nodes.push_back({m_ids.take(id, "-"), kind, std::move(keys)});
        setParent(m_nodes.back(), parent);
        return m_nodes.back().id;
    }

    /// What the call did on its way in: the callee's own variables start afresh, and the mapping runs.
    List openingRows() const
    {
        const auto newName = [&](const std::string& name) {
            return m_call.renames.contains(name) ? m_call.renames.at(name) : name;
        };
        const List& mapping = m_connector["map"].items();
        List rows;
        for (const auto& [name, value] : m_call.callee["variables"].members()) {
            if (std::ranges::count(mapping, "$" + name, targetOf) == 0)
                rows.emplace_back(Map{{"variable", newName(name)}, {"value", literalOf(value)}});
        }
        for (const Value& row : mapping)
            rows.push_back(row["variable"].isText() ? row.with("variable", newName(row["variable"].text())) : row);
        return rows;
    }

    /// Finds where the connector's flows now end and begin, with tasks for its mapping and its returns.
    void connect()
    {
        const Node& module = m_call.module;
        m_entry = {renamed(module.id)};
        if (!m_isScoped && isFrame(module)) {
            const Flow& first = *m_call.calleeWiring.flowsFrom(module).front();
            m_entry = {renamed(first.to), first.keys["in"]};
        }
        if (m_isScoped) {
            if (module.kind != Kind::Start)
                leadToEntry(addNode("start", Kind::Start, {}, m_connector.id));
            m_entry = {m_connector.id};
        }
        if (List rows = openingRows(); !rows.empty()) {
            const std::string name = Message::tr("Prepare %1").arg(m_call.callee.label()).translated().toStdString();
            leadToEntry(
                addNode("prepare", Kind::Task, {{"name", name}, {"set", std::move(rows)}}, m_connector.parent()));
        }

        m_exitSource = m_isScoped ? m_connector.id : "";
        m_onward = m_exits.empty() ? Target() : Target{m_exits.front()->to, m_exits.front()->keys["in"]};
        List rows;
        for (const Value& row : m_connector["returns"].items())
            rows.push_back(row.with("value", withVariablesRenamed(row["value"], m_call.renames)));
        if (!rows.empty()) {
            const std::string name = Message::tr("Result of %1").arg(m_call.callee.label()).translated().toStdString();
            m_onward = {
                addNode("result", Kind::Task, {{"name", name}, {"set", std::move(rows)}}, m_connector.parent())};
            if (m_isScoped)
                m_flows.push_back({m_ids.take("f", "-"), m_connector.id, m_onward.node});
            m_exitSource = m_onward.node;
        }
        if (m_onward.node == m_connector.id)
            m_onward = m_entry;
        for (Flow& flow : m_flows) {
            if (flow.to.empty())
                m_onward.takes(flow);
        }
    }

    void leadToEntry(const std::string& node)
    {
        m_flows.push_back({m_ids.take("f", "-"), node});
        m_entry.takes(m_flows.back());
        m_entry = {node};
    }

    /// Moves what follows the connector to the right, as far as the new nodes need.
    void makeRoom(Project& result) const
    {
        const Diagram& diagram = m_call.project.diagramOf(m_call.caller.id);
        const QRectF old = boundsOf(m_call.caller, diagram, m_connector.id);
        Graph added{Collection(m_nodes), Collection(m_flows)};
        if (m_isScoped)
            added.nodes.put({m_connector.id, Kind::Scope});
        const Diagram trial = tidy(added, {});
        QRectF extent;
        for (const Node& node : added.nodes)
            extent |= boundsOf(added, trial, node.id);
        double room = std::numeric_limits<double>::max();
        for (const Node& node : m_call.caller.nodes) {
            const QRectF other = boundsOf(m_call.caller, diagram, node.id);
            if (other.left() >= old.right() && node.parent() == m_connector.parent())
                room = std::min(room, other.left() - old.left());
        }
        const double lack = extent.width() + 3 * metrics::stub - room;
        if (!old.isNull() && lack > metrics::stub)
            makeSpace(result, m_call.caller.id, Qt::Horizontal, old.right(),
                      std::ceil(lack / metrics::grid) * metrics::grid);
    }

    void replaceConnector(Draft& draft)
    {
        // The callee's flows go where the connector's first one was, since a join goes by their order.
        std::vector<Flow> flows;
        IdSet rerouted;
        for (const Flow& old : m_call.caller.flows) {
            Flow flow = old;
            if (old.to == m_connector.id)
                m_entry.takes(flow);
            if (old.from == m_connector.id) {
                std::ranges::move(std::exchange(m_flows, {}), std::back_inserter(flows));
                flow.from = m_exitSource;
            }
            if (old.from == m_connector.id || old.to == m_connector.id)
                rerouted.insert(old.id);
            if (!flow.from.empty())
                flows.push_back(std::move(flow));
        }
        std::ranges::move(m_flows, std::back_inserter(flows));
        draft.flows = Collection(std::move(flows));

        std::vector<Node> nodes;
        for (const Node& node : m_call.caller.nodes) {
            if (&node != &m_connector) {
                nodes.push_back(node);
                continue;
            }
            if (m_isScoped)
                nodes.push_back(scopeInPlaceOfConnector());
            std::ranges::copy(m_nodes, std::back_inserter(nodes));
        }
        draft.nodes = Collection(std::move(nodes));

        Diagram& diagram = draft.diagram;
        diagram.shapes.remove(m_connector.id);
        diagram.routes.removeIf([&](const Route& route) { return rerouted.contains(route.id); });
        for (const Annotation& note : m_call.project.diagramOf(m_call.caller.id).notes) {
            if (note.keys["on"].text() == m_connector.id)
                draft.changeAnnotation(note.id, [&](Annotation& moved) { moved.keys.set("on", m_entry.node); });
        }
        for (Annotation note : m_call.project.diagramOf(m_call.callee.id).notes) {
            const auto on = m_newIds.find(note.keys["on"].text());
            note.id = m_ids.take(note.id, "-");
            note.keys.set("on", on == m_newIds.end() ? m_entry.node : on->second);
            diagram.notes.put(std::move(note));
        }
        diagram = placeMissing(draft, diagram);
    }

    Node scopeInPlaceOfConnector() const
    {
        Node scope{m_connector.id, Kind::Scope, {{"name", m_call.callee.label()}}};
        for (const auto& [name, value] : m_connector.keys) {
            if (findKey(describe(Kind::Scope).keys, name) || !findKey(describe(Kind::Connector).keys, name))
                scope.keys.set(name, value);
        }
        return scope;
    }

    void rewriteScenarios(Project& result) const
    {
        List scenarios;
        for (const Scenario& scenario : scenariosOf(m_call.project)) {
            const bool follows = m_call.isOnlyCallOf(scenario);
            const auto moves = [&](const Place& place) { return follows && place.workflow == m_call.callee.id; };
            scenarios.push_back(scenario.rewritten({
                [&](const Place& place) { return moves(place) ? Place{m_call.caller.id, renamed(place.node)} : place; },
                [&](const Place& place, const std::string& flow) {
                    return moves(place) && m_newFlowIds.contains(flow) ? m_newFlowIds.at(flow) : flow;
                },
                [&](const Place& chooser, const std::string& next) {
                    if (moves(chooser))
                        return m_newIds.contains(next) ? renamed(next) : m_onward.node;
                    return chooser.workflow == m_call.caller.id && next == m_connector.id ? m_entry.node : next;
                },
            }));
        }
        if (!scenarios.empty())
            result.keys.set("scenarios", std::move(scenarios));
    }

    /// A node, and the port by which it is entered.
    struct Target {
        std::string node;
        Value port;

        void takes(Flow& flow) const
        {
            flow.to = node;
            port.isNull() ? flow.keys.remove("in") : flow.keys.set("in", port);
        }
    };

    const Call& m_call;
    const Node& m_connector;
    const Flows& m_exits;
    bool m_isScoped;
    NameGiver m_ids;
    std::unordered_map<std::string, std::string> m_newIds;
    std::unordered_map<std::string, std::string> m_newFlowIds;
    std::vector<Node> m_nodes;
    std::vector<Flow> m_flows;
    /// Where the flows into the connector now lead, and those to the callee's end.
    Target m_entry;
    Target m_onward;
    /// Where the flows out of the connector now begin; empty if the callee's last flows take their place.
    std::string m_exitSource;
};

} // namespace

std::vector<std::string> inlineConnector(Project& project, const std::string& workflow, const std::string& connector)
{
    const Workflow* caller = project.workflows.find(workflow);
    const Node* node = caller ? caller->nodes.find(connector) : nullptr;
    if (!node || node->kind != Kind::Connector)
        throw Error(Message::tr("Select a connector to inline."));
    Project result = project;
    Ids added = Inliner(Call(project, *caller, *node)).applyTo(result);
    project = std::move(result);
    return added;
}

} // namespace sluice
