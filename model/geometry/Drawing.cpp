#include "model/geometry/Drawing.h"

#include "model/geometry/Lines.h"

#include "model/geometry/Nesting.h"
#include "model/geometry/Passage.h"

namespace sluice {
namespace {

/// Looking at all the flows of a node that has more would make each move of a neighbour slow.
constexpr std::size_t mostFlows = 16;

/// Calls `visit` with the id of each thing that differs; perhaps twice, and with a few more if the order changed.
template <typename T, typename Visit>
void forEachDifference(const Collection<T>& before, const Collection<T>& after, const Visit& visit)
{
    if (before.isSharedWith(after))
        return;
    std::size_t old = 0;
    std::size_t now = 0;
    while (old < before.size() && now < after.size()) {
        if (&before[old] == &after[now]) {
            ++old, ++now;
        } else if (before[old].id == after[now].id) {
            visit(after[now].id);
            ++old, ++now;
        } else {
            visit(after.contains(before[old].id) ? after[now++].id : before[old++].id);
        }
    }
    for (; old < before.size(); ++old)
        visit(before[old].id);
    for (; now < after.size(); ++now)
        visit(after[now].id);
}

/// Slots that are to be drawn again, each once.
class SlotSet {
public:
    bool contains(std::uint32_t slot) const { return slot < m_isIn.size() && m_isIn[slot]; }
    const std::vector<std::uint32_t>& all() const { return m_slots; }

    bool add(std::uint32_t slot)
    {
        if (contains(slot))
            return false;
        if (slot >= m_isIn.size())
            m_isIn.resize(2 * std::size_t(slot) + 1);
        m_isIn[slot] = true;
        m_slots.push_back(slot);
        return true;
    }

private:
    std::vector<bool> m_isIn;
    std::vector<std::uint32_t> m_slots;
};

TextBlock labelAtItsPlace(const Node& node, const Shape& shape, const QRectF& bounds)
{
    TextBlock label =
        placedLabel(node.keys["name"].text(), metrics::nodeTextSize, shape.label.translated(shape.centre));
    // In Sluice's type it may take more room than it was given, and then grows away from its node.
    const QRectF clear = grown(bounds, 3);
    const QPointF away = shape.label.center();
    if (!label.bounds.intersects(clear))
        return label;
    if (std::abs(away.y()) >= bounds.height() / 2)
        away.y() > 0 ? label.bounds.moveTop(clear.bottom()) : label.bounds.moveBottom(clear.top());
    else
        away.x() > 0 ? label.bounds.moveLeft(clear.right()) : label.bounds.moveRight(clear.left());
    return label;
}

} // namespace

struct Drawing::Work {
    /// Those whose flows must follow.
    SlotSet nodes;
    /// Those that stay as they are, but whose label may change sides.
    SlotSet neighbours;
    SlotSet flows;
    /// What is reported even if it looks the same.
    SlotSet editedNodes;
    SlotSet editedFlows;
    /// Where an obstacle came or went.
    Obstacles areas;
    QRectF extent;
    Changes changes;

    void disturb(const QRectF& area)
    {
        if (!area.isNull())
            areas.add(area);
        extent |= area;
    }
};

Drawing::Changes Drawing::update(const Graph& graph, const Diagram& diagram)
{
    const Graph before = std::exchange(m_graph, graph);
    const Diagram diagramBefore = std::exchange(m_diagram, diagram);
    if (m_nodes.empty()) {
        m_nodes.reserve(graph.nodes.size());
        m_flows.reserve(graph.flows.size());
    }
    Work work;
    noteNodes(before, diagramBefore, work);
    noteFlows(before, diagramBefore, work);
    noteNotes(diagramBefore, work);

    for (const Slot slot : work.nodes.all()) {
        work.neighbours.add(slot);
        for (const auto* flows : {&m_nodes[slot].outgoing, &m_nodes[slot].incoming}) {
            for (const Slot flow : *flows)
                work.flows.add(flow);
        }
    }
    for (const Slot flow : work.flows.all()) {
        work.neighbours.add(m_flows[flow].from);
        work.neighbours.add(m_flows[flow].to);
    }
    for (const Slot slot : work.neighbours.all())
        drawNode(slot, work);
    for (Slot slot = 0; slot < m_flows.size(); ++slot) {
        if (!work.flows.contains(slot) && overlap(m_searches[slot].area, work.extent) && isDisturbed(slot, work))
            work.flows.add(slot);
    }
    drawFlows(work);
    return std::move(work.changes);
}

const NodeDrawing* Drawing::node(const std::string& id) const
{
    const auto found = m_nodeSlots.find(id);
    return found != m_nodeSlots.end() && m_nodes[found->second].drawing ? &*m_nodes[found->second].drawing : nullptr;
}

const FlowDrawing* Drawing::flow(const std::string& id) const
{
    const auto found = m_flowSlots.find(id);
    return found != m_flowSlots.end() && m_flows[found->second].drawing ? &*m_flows[found->second].drawing : nullptr;
}

Drawing::Slot Drawing::nodeSlot(const std::string& id)
{
    const auto [found, isNew] = m_nodeSlots.try_emplace(id, Slot(m_nodes.size()));
    if (isNew)
        m_nodes.push_back({.id = id, .body = m_obstacles.add({}), .label = m_obstacles.add({})});
    return found->second;
}

void Drawing::noteNodes(const Graph& before, const Diagram& diagramBefore, Work& work)
{
    bool isNestingStale = false;
    forEachDifference(before.nodes, m_graph.nodes, [&](const std::string& id) {
        const Slot slot = nodeSlot(id);
        NodeState& state = m_nodes[slot];
        const Node* old = std::exchange(state.node, m_graph.nodes.find(id));
        state.outputs = state.node ? outputNumbers(*state.node) : OutputNumbers();
        isNestingStale = isNestingStale || !old || !state.node || old->kind != state.node->kind ||
                         old->parent() != state.node->parent() || old->keys["on"] != state.node->keys["on"];
        work.nodes.add(slot);
        work.editedNodes.add(slot);
    });
    forEachDifference(diagramBefore.shapes, m_diagram.shapes, [&](const std::string& id) {
        const auto isCollapsedIn = [&id](const Diagram& diagram) {
            const Shape* shape = diagram.shapes.find(id);
            return shape && shape->isCollapsed;
        };
        const Slot slot = nodeSlot(id);
        work.nodes.add(slot);
        if (!isNestingStale && isCollapsedIn(diagramBefore) != isCollapsedIn(m_diagram))
            isNestingStale = true;
        if (m_nodes[slot].node && m_nodes[slot].node->kind == Kind::Scope)
            work.editedNodes.add(slot);
    });
    if (isNestingStale)
        noteNesting(work);
    for (const Slot slot : m_boundaries) {
        const std::string& host = m_nodes[slot].node->keys["on"].text();
        if (work.nodes.contains(slot) || work.nodes.contains(m_nodeSlots.at(host))) {
            m_nodes[slot].host = boundsOf(m_graph, m_diagram, host);
            work.nodes.add(slot);
        }
    }
}

void Drawing::noteNesting(Work& work)
{
    const Nesting nesting(m_graph);
    std::vector<bool> hidesChildren(m_graph.nodes.size());
    const std::vector<Slot> oldBoundaries = std::exchange(m_boundaries, {});
    for (const Slot slot : oldBoundaries) {
        m_nodes[slot].host = {};
        work.nodes.add(slot);
    }
    for (const std::size_t at : nesting.outsideIn) {
        const Node& node = m_graph.nodes[at];
        const bool isHidden = nesting.parents[at] != Nesting::none && hidesChildren[nesting.parents[at]];
        const Shape* shape = node.kind == Kind::Scope ? m_diagram.shapes.find(node.id) : nullptr;
        hidesChildren[at] = isHidden || (shape && shape->isCollapsed);
        const Slot slot = nodeSlot(node.id);
        NodeState& state = m_nodes[slot];
        if (state.node != &node)
            continue;
        if (nesting.hosts[at] != Nesting::none)
            m_boundaries.push_back(slot);
        if (state.isHidden != isHidden || state.depth != nesting.depths[at] || nesting.hosts[at] != Nesting::none)
            work.nodes.add(slot);
        state.isHidden = isHidden;
        state.depth = nesting.depths[at];
    }
}

void Drawing::noteFlows(const Graph& before, const Diagram& diagramBefore, Work& work)
{
    SlotSet rewired;
    std::vector<Slot> joined;
    SlotSet unhooked;
    const auto note = [&](const std::string& id) {
        const auto [found, isNew] = m_flowSlots.try_emplace(id, Slot(m_flows.size()));
        if (isNew)
            m_flows.push_back({id});
        const Slot slot = found->second;
        if (!work.editedFlows.add(slot))
            return;
        work.flows.add(slot);
        FlowState& state = m_flows[slot];
        const Flow* old = std::exchange(state.flow, m_graph.flows.find(id));
        state.route = m_diagram.routes.find(id);
        if (old && state.flow && old->from == state.flow->from && old->to == state.flow->to)
            return;
        if (old) {
            unhooked.add(slot);
            rewired.add(state.from);
            rewired.add(state.to);
        }
        if (state.flow)
            joined.push_back(slot);
    };
    forEachDifference(before.flows, m_graph.flows, note);
    forEachDifference(diagramBefore.routes, m_diagram.routes, note);
    m_searches.resize(m_flows.size());

    for (const Slot slot : rewired.all()) {
        for (auto* flows : {&m_nodes[slot].outgoing, &m_nodes[slot].incoming})
            std::erase_if(*flows, [&](Slot flow) { return unhooked.contains(flow); });
        work.nodes.add(slot);
    }
    for (const Slot slot : joined) {
        FlowState& state = m_flows[slot];
        state.from = nodeSlot(state.flow->from);
        state.to = nodeSlot(state.flow->to);
        m_nodes[state.from].outgoing.push_back(slot);
        m_nodes[state.to].incoming.push_back(slot);
        work.nodes.add(state.from);
        work.nodes.add(state.to);
    }
}

void Drawing::noteNotes(const Diagram& before, Work& work)
{
    forEachDifference(before.notes, m_diagram.notes, [&](const std::string& id) {
        const auto [found, isNew] = m_noteKeys.try_emplace(id);
        if (isNew)
            found->second = m_obstacles.add({});
        const auto boundsIn = [&id](const Diagram& diagram) {
            const Annotation* note = diagram.notes.find(id);
            return note && !isFrame(*note) ? note->bounds : QRectF();
        };
        m_obstacles.move(found->second, boundsIn(m_diagram));
        work.disturb(boundsIn(before));
        work.disturb(boundsIn(m_diagram));
    });
}

void Drawing::drawNode(Slot slot, Work& work)
{
    NodeState& state = m_nodes[slot];
    const Shape* shape = state.node && !state.isHidden ? m_diagram.shapes.find(state.id) : nullptr;
    std::optional<NodeDrawing> drawing;
    QRectF body;
    if (shape) {
        const QRectF bounds = boundsOf(state.node->kind, *shape);
        TextBlock label =
            state.host.isNull() ? nodeLabel(*state.node, bounds) : boundaryLabel(*state.node, bounds, state.host);
        if (state.host.isNull() && !label.bounds.isNull() && leavesDownward(state, bounds))
            label = nodeLabel(*state.node, bounds, true);
        if (!shape->label.isNull() && !label.bounds.isNull() && !label.hasCaption)
            label = labelAtItsPlace(*state.node, *shape, bounds);
        drawing = {bounds, std::move(label), state.depth};
        body = outlineOf(state.node->kind, bounds);
    }
    if (const double trunk = trunkOf(state, body); trunk != std::exchange(state.trunk, trunk)) {
        for (const Slot flow : state.outgoing)
            work.flows.add(flow);
    }
    if (drawing == state.drawing && !work.editedNodes.contains(slot))
        return;
    const QRectF label = drawing ? drawing->label.bounds : QRectF();
    m_obstacles.move(state.body, body);
    m_obstacles.move(state.label, label);
    work.disturb(state.covered);
    state.covered = body | label;
    work.disturb(state.covered);
    if (drawing || state.drawing)
        work.changes.nodes.push_back(state.id);
    state.drawing = std::move(drawing);
}

bool Drawing::leavesDownward(const NodeState& state, const QRectF& bounds) const
{
    if (state.outgoing.size() + state.incoming.size() > mostFlows || state.node->kind == Kind::Generic)
        return false;
    bool isBelow = false;
    bool isAbove = false;
    for (const bool isOutgoing : {true, false}) {
        for (const Slot slot : isOutgoing ? state.outgoing : state.incoming) {
            const FlowState& flow = m_flows[slot];
            QPointF next;
            if (flow.route && !flow.route->bends.empty())
                next = isOutgoing ? flow.route->bends.front() : flow.route->bends.back();
            else if (const Shape* other = m_diagram.shapes.find(isOutgoing ? flow.flow->to : flow.flow->from))
                next = other->centre;
            else
                continue;
            if (bounds.left() <= next.x() && next.x() <= bounds.right()) {
                isBelow = isBelow || next.y() > bounds.bottom();
                isAbove = isAbove || next.y() < bounds.top();
            }
        }
    }
    return isBelow && !isAbove;
}

double Drawing::trunkOf(const NodeState& state, const QRectF& body) const
{
    constexpr double farthest = 8 * metrics::stub;
    double trunk = metrics::stub;
    for (std::size_t at = 0; at < state.outgoing.size() && state.outgoing.size() <= mostFlows; ++at) {
        const Route* route = m_flows[state.outgoing[at]].route;
        if (route && !route->bends.empty() && route->bends.front().x() - body.right() <= farthest)
            trunk = std::max(trunk, route->bends.front().x() - body.right());
    }
    return trunk;
}

bool Drawing::isDisturbed(Slot slot, const Work& work) const
{
    const std::optional<FlowDrawing>& drawing = m_flows[slot].drawing;
    if (m_searches[slot].foundAny || !drawing)
        return work.areas.find(m_searches[slot].area).has_value();
    // It got the first way that it tried, so only that way counts. The flows of a tall fan span much and touch little.
    const Path& path = drawing->path;
    for (std::size_t at = 1; at < path.size(); ++at) {
        if (work.areas.find(grown(spanOf(path[at - 1], path[at]), Passage::clearance)))
            return true;
    }
    return work.areas.find(drawing->text.bounds()).has_value();
}

void Drawing::drawFlows(Work& work)
{
    SlotSet sources;
    for (const Slot slot : work.flows.all()) {
        const FlowState& state = m_flows[slot];
        if (state.flow == nullptr || m_nodes[state.from].outgoing.size() > mostFlows)
            drawFlow(slot, {}, work);
        else
            sources.add(state.from);
    }
    // The texts of a node's flows keep clear of one another, in an order that does not depend on the history of edits.
    std::vector<QRectF> texts;
    for (const Slot source : sources.all()) {
        std::vector<Slot>& fan = m_nodes[source].outgoing;
        std::ranges::sort(fan, {}, [this](Slot slot) { return std::string_view(m_flows[slot].id); });
        texts.clear();
        for (const Slot slot : fan) {
            const std::optional<FlowDrawing>& drawing = m_flows[slot].drawing;
            const auto hasText = [&drawing] { return drawing && !drawing->text.bounds().isNull(); };
            if (work.flows.contains(slot) || hasText())
                drawFlow(slot, texts, work);
            if (hasText())
                texts.push_back(drawing->text.bounds());
        }
    }
}

void Drawing::drawFlow(Slot slot, std::span<const QRectF> siblingTexts, Work& work)
{
    FlowState& state = m_flows[slot];
    std::optional<FlowDrawing> drawing;
    m_obstacles.takeSearches();
    if (state.flow && m_nodes[state.from].drawing && m_nodes[state.to].drawing) {
        const NodeState& source = m_nodes[state.from];
        const NodeState& target = m_nodes[state.to];
        FlowEnd from = FlowEnd::leaving(source.node->kind, source.drawing->bounds, *state.flow, source.host);
        FlowEnd to = FlowEnd::entering(target.node->kind, target.drawing->bounds, *state.flow, target.host);
        from.isShared = source.outgoing.size() > 1;
        from.trunk = source.trunk;
        to.isShared = target.incoming.size() > 1;
        const Route* route = state.route;
        const bool isExact = route && stillFits(*route, *source.node, from.bounds, *target.node, to.bounds);
        drawing = {isExact                          ? pathOf(*route)
                   : route && !route->bends.empty() ? routeFlow(from, to, route->bends, m_obstacles)
                                                    : routeFlow(from, to, m_obstacles),
                   FlowText::of(*state.flow, *source.node, source.outputs)};
        placeFlowText(drawing->text, drawing->path, from, to, m_obstacles, siblingTexts);
        if (const std::string& name = state.flow->keys["name"].text();
            isExact && !route->label.isNull() && !name.empty())
            drawing->text.label = placedLabel(name, metrics::flowTextSize, route->label);
    }
    m_searches[slot] = m_obstacles.takeSearches();
    if ((drawing || state.drawing) && (drawing != state.drawing || work.editedFlows.contains(slot)))
        work.changes.flows.push_back(state.id);
    state.drawing = std::move(drawing);
}

} // namespace sluice
