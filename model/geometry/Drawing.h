#pragma once

#include "model/geometry/Routing.h"

namespace sluice {

struct NodeDrawing {
    QRectF bounds;
    TextBlock label;
    /// How many scopes are around it. Deeper nodes are painted later.
    std::size_t depth = 0;

    bool operator==(const NodeDrawing&) const = default;
};

struct FlowDrawing {
    Path path;
    FlowText text;

    bool operator==(const FlowDrawing&) const = default;
};

/// Where everything in a workflow is drawn: nodes, labels, and the way of each flow.
/// An update works only on what differs from the last one, so it can follow a drag: give it a copy of the diagram
/// with the shapes moved.
class Drawing {
public:
    /// The ids of all that appeared, went, moved or was edited.
    struct Changes {
        std::vector<std::string> nodes;
        std::vector<std::string> flows;
    };

    Drawing() = default;
    Drawing(const Graph& graph, const Diagram& diagram) { update(graph, diagram); }

    Changes update(const Graph& graph, const Diagram& diagram);

    /// Null for what is not shown: a node without a shape or in a collapsed scope, and a flow that lacks a shown end.
    /// The pointer lasts until the next update.
    const NodeDrawing* node(const std::string& id) const;
    const FlowDrawing* flow(const std::string& id) const;

    /// The nodes, their labels, and the notes.
    const Obstacles& obstacles() const { return m_obstacles; }

private:
    using Slot = std::uint32_t;

    struct NodeState {
        std::string id;
        const Node* node = nullptr;
        std::optional<NodeDrawing> drawing;
        std::size_t depth = 0;
        bool isHidden = false;
        QRectF host;
        double trunk = metrics::stub;
        std::vector<Slot> outgoing;
        std::vector<Slot> incoming;
        OutputNumbers outputs;
        Obstacles::Key body = 0;
        Obstacles::Key label = 0;
        QRectF covered; ///< By both of these.
    };

    struct FlowState {
        std::string id;
        const Flow* flow = nullptr;
        const Route* route = nullptr;
        Slot from = 0;
        Slot to = 0;
        std::optional<FlowDrawing> drawing;
    };

    struct Work;

    Slot nodeSlot(const std::string& id);
    void noteNodes(const Graph& before, const Diagram& diagramBefore, Work& work);
    void noteNesting(Work& work);
    void noteFlows(const Graph& before, const Diagram& diagramBefore, Work& work);
    void noteNotes(const Diagram& before, Work& work);
    void drawNode(Slot slot, Work& work);
    bool leavesDownward(const NodeState& state, const QRectF& bounds) const;
    double trunkOf(const NodeState& state, const QRectF& body) const;
    bool isDisturbed(Slot slot, const Work& work) const;
    void drawFlows(Work& work);
    void drawFlow(Slot slot, std::span<const QRectF> siblingTexts, Work& work);

    Graph m_graph;
    Diagram m_diagram;
    std::unordered_map<std::string, Slot> m_nodeSlots;
    std::unordered_map<std::string, Slot> m_flowSlots;
    std::unordered_map<std::string, Obstacles::Key> m_noteKeys;
    std::vector<NodeState> m_nodes;
    std::vector<FlowState> m_flows;
    /// What each flow looked at in finding its way.
    std::vector<Obstacles::Searches> m_searches;
    /// The boundary events, which follow their hosts.
    std::vector<Slot> m_boundaries;
    Obstacles m_obstacles;
};

} // namespace sluice
