#include "tests/model/geometry/LayoutFaults.h"

#include "model/base/Text.h"
#include "model/geometry/Nesting.h"

namespace sluice::testing {
namespace {

/// Compares everything with everything, so that it shares no shortcut with what it checks.
class Inspection {
public:
    Inspection(const Graph& graph, const Diagram& diagram)
        : m_graph(graph), m_diagram(diagram), m_nesting(graph), m_drawing(graph, diagram)
    {
        for (const Node& node : graph.nodes) {
            const NodeDrawing* drawn = graph.nodes.find(node.id) == &node ? m_drawing.node(node.id) : nullptr;
            m_bounds.push_back(drawn ? drawn->bounds : QRectF());
        }
    }

    QString nodes()
    {
        for (std::size_t at = 0; at < m_bounds.size(); ++at) {
            const std::string& id = m_graph.nodes[at].id;
            const std::size_t parent = m_nesting.parents[at];
            const std::size_t host = m_nesting.hosts[at];
            require(m_diagram.shapes.contains(id), id + " has no shape");
            if (m_bounds[at].isNull())
                continue;
            require(parent == Nesting::none || m_bounds[parent].contains(m_bounds[at]), id + " is outside its scope");
            require(host == Nesting::none ||
                        nearestOnEdge(m_bounds[host], m_bounds[at].center()) == m_bounds[at].center(),
                    id + " is off its host's edge");
            requireClear(m_bounds[at], id, [&](std::size_t other) {
                return other == at || other == host || m_nesting.hosts[other] == at || holds(at, other) ||
                       holds(other, at);
            });
        }
        return m_fault;
    }

    QString all()
    {
        nodes();
        for (std::size_t at = 0; at < m_bounds.size(); ++at) {
            const std::string& id = m_graph.nodes[at].id;
            if (!m_bounds[at].isNull())
                requireClear(m_drawing.node(id)->label.bounds, "the label of " + id,
                             [&](std::size_t other) { return holds(other, at); });
        }
        for (const Annotation& note : m_diagram.notes) {
            const std::size_t on = m_graph.nodes.positionOf(note.keys["on"].text());
            requireClear(note.bounds, note.id,
                         [&](std::size_t other) { return on < m_bounds.size() && holds(other, on); });
        }
        for (const Flow& flow : m_graph.flows) {
            if (m_drawing.flow(flow.id) && m_graph.flows.find(flow.id) == &flow)
                inspect(flow, *m_drawing.flow(flow.id));
        }
        return m_fault;
    }

private:
    void require(bool holds, const std::string& fault)
    {
        if (!holds && m_fault.isEmpty())
            m_fault = qs(fault);
    }

    bool holds(std::size_t scope, std::size_t node) const
    {
        do
            node = m_nesting.parents[node];
        while (node != Nesting::none && node != scope);
        return node == scope;
    }

    void requireClear(const QRectF& area, const std::string& what, const std::function<bool(std::size_t)>& isExempt)
    {
        for (std::size_t at = 0; at < m_bounds.size() && !area.isNull(); ++at) {
            if (overlap(area, m_bounds[at]) && !m_bounds[at].isNull() && !isExempt(at))
                require(false, what + " crosses " + m_graph.nodes[at].id);
        }
    }

    void inspect(const Flow& flow, const FlowDrawing& drawn)
    {
        const std::size_t from = m_graph.nodes.positionOf(flow.from);
        const std::size_t to = m_graph.nodes.positionOf(flow.to);
        const auto isAround = [&](std::size_t other) { return holds(other, from) || holds(other, to); };
        const auto touches = [&](QPointF point, std::size_t node) {
            return nearestOnEdge(outlineOf(m_graph.nodes[node].kind, m_bounds[node]), point) == point;
        };
        const Path& path = drawn.path;
        require(touches(path.front(), from) && touches(path.back(), to), flow.id + " is loose");
        for (std::size_t at = 1; at < path.size(); ++at) {
            require(path[at].x() == path[at - 1].x() || path[at].y() == path[at - 1].y(), flow.id + " is askew");
            requireClear(spanOf(path[at - 1], path[at]), flow.id, isAround);
        }
        requireClear(drawn.text.chip.bounds, "the chip of " + flow.id, isAround);
        requireClear(drawn.text.label.bounds, "the label of " + flow.id, isAround);
    }

    const Graph& m_graph;
    const Diagram& m_diagram;
    Nesting m_nesting;
    Drawing m_drawing;
    std::vector<QRectF> m_bounds;
    QString m_fault;
};

} // namespace

QString nodeFault(const Graph& graph, const Diagram& diagram)
{
    return Inspection(graph, diagram).nodes();
}

QString layoutFault(const Graph& graph, const Diagram& diagram)
{
    return Inspection(graph, diagram).all();
}

} // namespace sluice::testing
