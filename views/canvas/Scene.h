#pragma once

#include "model/edit/Family.h"
#include "model/geometry/Drawing.h"
#include "views/canvas/Surroundings.h"

namespace sluice {

/// A workflow as it is drawn: what is where, and what lies at a point. Its items stand in flat lists, which are
/// searched from end to end: for ten thousand nodes that takes less than a tenth of a millisecond.
class Scene {
public:
    struct NodeItem {
        QRectF extent; ///< With its label and badges.
        Kind kind;
        bool isOpenScope;
        NodeDrawing drawing;
        std::string id;
    };

    struct FlowItem {
        QRectF extent;
        FlowDrawing drawing;
        std::string id;
    };

    /// Works only on what differs from that which was shown before.
    void show(const Graph& graph, const Diagram& diagram);

    /// After `show`: the rest of the workflow's sheet.
    void showSurroundings(const Project& project, const std::string& workflow)
    {
        m_surroundings.show(project, workflow, *this);
    }

    const Surroundings& surroundings() const { return m_surroundings; }
    /// False for a note in a collapsed scope.
    bool shows(const Annotation& note) const;
    const Graph& graph() const { return m_graph; }
    const Diagram& diagram() const { return m_diagram; }
    const Obstacles& obstacles() const { return m_drawing.obstacles(); }
    bool isEmpty() const { return m_graph.nodes.empty() && m_diagram.notes.empty() && m_diagram.lanes.empty(); }
    /// In no particular order, and without what a collapsed scope hides.
    const std::vector<NodeItem>& nodes() const { return m_nodes.items; }
    const std::vector<FlowItem>& flows() const { return m_flows.items; }
    const NodeItem* node(const std::string& id) const { return m_nodes.find(id); }
    const FlowItem* flow(const std::string& id) const { return m_flows.find(id); }

    /// Of a node, flow, lane or note; null if it is not shown.
    QRectF bounds(const std::string& id) const;
    /// The node itself, or the collapsed scope that hides it.
    std::string shownFor(const std::string& id) const;
    /// Where to start reading: the first start event, or else the first node. Empty if there is none.
    std::string beginning() const;
    /// Around all there is.
    QRectF extent() const;

    /// The topmost thing at a point. An open scope or a lane counts where nothing else is.
    std::string idAt(QPointF point, double tolerance) const;
    const NodeItem* nodeAt(QPointF point, double tolerance) const;
    const FlowItem* flowAt(QPointF point, double tolerance) const;
    /// The innermost open scope.
    std::string scopeAt(QPointF point, const IdSet& ignored = {}) const;
    /// The nodes, lanes and notes that lie wholly inside.
    Ids idsIn(const QRectF& area) const;

private:
    template <typename Item>
    struct Items {
        std::vector<Item> items;
        std::unordered_map<std::string, std::size_t> places;

        const Item* find(const std::string& id) const
        {
            const auto place = places.find(id);
            return place != places.end() ? &items[place->second] : nullptr;
        }
        void put(Item item);
        void remove(const std::string& id);
    };

    Graph m_graph;
    Diagram m_diagram;
    Drawing m_drawing;
    Surroundings m_surroundings;
    Items<NodeItem> m_nodes;
    Items<FlowItem> m_flows;
};

/// The point of a path that is nearest to another, and the segment that it lies on.
struct PathPoint {
    QPointF point;
    std::size_t segment = 0;
    double distance = 0;
};
PathPoint nearestOn(const Path& path, QPointF point);

} // namespace sluice
