#include "model/geometry/layout/Arrangement.h"

#include <ranges>

namespace sluice::layout {
namespace {

/// How far a label may reach into a channel without touching a trunk.
constexpr double labelOverhang = 18;

QSizeF evenSize(QSizeF size)
{
    return {roundedUp(size.width(), 2), roundedUp(size.height(), 2)};
}

} // namespace

Arrangement::Arrangement(const Cast& cast, std::stop_token stop)
    : m_cast(cast), m_stop(std::move(stop)), m_groupOf(cast.members.size(), none), m_vertexOf(cast.members.size()),
      m_bounds(cast.members.size()), m_scopeSizes(cast.members.size()), m_plans(cast.ends.size()),
      m_notes(cast.diagram.notes.size())
{
}

Arrangement::Group& Arrangement::add(const Indices& nodes, const Indices& lanes)
{
    Indices outsideIn = nodes;
    for (std::size_t at = 0; at < outsideIn.size(); ++at) {
        const Indices& children = m_cast.members[outsideIn[at]].children;
        outsideIn.insert(outsideIn.end(), children.begin(), children.end());
    }
    for (const std::size_t node : outsideIn | std::views::reverse) {
        if (!m_cast.members[node].children.empty())
            fillScope(node);
    }
    return addLevel(nodes, lanes);
}

void Arrangement::fillScope(std::size_t scope)
{
    Group& group = addLevel(m_cast.members[scope].children, {});
    QRectF frame = scopeAround(group.bounds);
    // For a little more height, the line inside continues the one outside.
    constexpr double mostPadding = 64;
    const double imbalance = 2 * (frame.center().y() - group.start.y());
    if (std::abs(imbalance) <= mostPadding)
        frame |= frame.translated(0, -imbalance);
    const double nameWidth = textWidth(m_cast.node(scope).keys["name"].text(), metrics::nodeTextSize) + 64;
    m_scopeSizes[scope] = evenSize(frame.size().expandedTo({std::min(nameWidth, usualSize(Kind::Scope).width()), 0}));
    group.scope = scope;
    group.origin = -frame.center().toPoint();
}

Arrangement::Group& Arrangement::addLevel(const Indices& nodes, const Indices& lanes)
{
    const std::size_t number = m_groups.size();
    const std::vector<Cluster> clusters = clustersOf(nodes, lanes);
    Sketch sketch{.laneCount = lanes.empty() ? 1 : m_cast.lanes.size()};
    for (const Cluster& cluster : clusters) {
        throwIfStopped(m_stop);
        for (const std::size_t node : nodesOf(cluster)) {
            m_groupOf[node] = number;
            m_vertexOf[node] = sketch.vertices.size();
        }
        sketch.vertices.push_back({gather(cluster), cluster.lane});
    }
    Indices flows;
    for (std::size_t vertex = 0; vertex < clusters.size(); ++vertex)
        addEdges(vertex, clusters[vertex], sketch, flows);

    Placement placement = place(sketch, m_stop);
    Group& group = m_groups.emplace_back();
    const bool hasStart = m_cast.node(clusters.front().head).kind == Kind::Start;
    const auto start =
        hasStart ? placement.centres.begin() : std::ranges::min_element(placement.centres, {}, &QPointF::x);
    group.first = clusters[std::size_t(start - placement.centres.begin())].head;
    group.start = *start;
    group.laneTops = std::move(placement.laneTops);
    for (std::size_t vertex = 0; vertex < clusters.size(); ++vertex) {
        const QPointF centre = placement.centres[vertex];
        group.bounds |= sketch.vertices[vertex].room.translated(centre);
        for (const std::size_t node : nodesOf(clusters[vertex])) {
            m_bounds[node].translate(centre);
            group.bounds |= m_cast.labelOf(node, m_bounds).bounds;
            for (const std::size_t note : m_cast.members[node].notes)
                m_notes[note] = {number, m_notes[note].bounds.translated(centre)};
        }
    }
    for (std::size_t edge = 0; edge < flows.size(); ++edge) {
        Way& way = placement.ways[edge];
        const QRectF extent = grown(boundsOf(way.head), 1) | grown(boundsOf(way.tail), 1);
        group.bounds |= extent.adjusted(0, -sketch.edges[edge].text.height(), 0, 0);
        m_plans[flows[edge]] = {number, std::move(way)};
    }
    return group;
}

std::vector<Arrangement::Cluster> Arrangement::clustersOf(const Indices& nodes, const Indices& lanes)
{
    std::vector<Cluster> clusters;
    std::unordered_map<std::size_t, std::size_t> gateways;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (m_cast.node(nodes[at]).kind == Kind::Expression)
            gateways.emplace(nodes[at], at);
        clusters.push_back({nodes[at], lanes.empty() ? 0 : lanes[at]});
    }
    for (Cluster& table : clusters) {
        const Cast::Member& member = m_cast.members[table.head];
        if (m_cast.node(table.head).kind != Kind::Table || !member.incoming.empty())
            continue;
        for (const std::size_t flow : member.outgoing) {
            const auto gateway = gateways.find(m_cast.ends[flow].to);
            if (gateway != gateways.end() && clusters[gateway->second].lane == table.lane) {
                clusters[gateway->second].tables.push_back(std::exchange(table.head, none));
                break;
            }
        }
    }
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.head == none; });
    std::ranges::stable_partition(
        clusters, [&](const Cluster& cluster) { return m_cast.node(cluster.head).kind == Kind::Start; });
    return clusters;
}

Indices Arrangement::nodesOf(const Cluster& cluster) const
{
    const Indices& boundaries = m_cast.members[cluster.head].boundaries;
    Indices nodes{cluster.head};
    nodes.insert(nodes.end(), boundaries.begin(), boundaries.end());
    nodes.insert(nodes.end(), cluster.tables.begin(), cluster.tables.end());
    return nodes;
}

QSizeF Arrangement::sizeOf(std::size_t node) const
{
    const Shape* shape = m_cast.shape(node);
    if (m_scopeSizes[node].isValid() && !(shape && shape->isCollapsed))
        return m_scopeSizes[node];
    return evenSize(boundsOf(m_cast.node(node).kind, shape ? *shape : Shape()).size());
}

/// Places a cluster's parts around the origin, and returns the room that they take.
QRectF Arrangement::gather(const Cluster& cluster)
{
    const std::size_t head = cluster.head;
    m_bounds[head] = centredAt({}, sizeOf(head));
    QRectF room = seatBoundaries(head) | seatTables(cluster);
    room |= outlineOf(m_cast.node(head).kind, m_bounds[head]);
    for (const std::size_t node : nodesOf(cluster)) {
        if (const QRectF label = m_cast.labelOf(node, m_bounds).bounds; !label.isNull()) {
            const double overhang = std::min(labelOverhang, label.width() / 2 - 1);
            room |= label.adjusted(overhang, 0, -overhang, 0);
        }
    }
    for (const std::size_t node : nodesOf(cluster)) {
        for (const std::size_t note : m_cast.members[node].notes) {
            const QSizeF given = m_cast.diagram.notes[note].bounds.size();
            QRectF& bounds = m_notes[note].bounds;
            bounds = centredAt({}, given.isEmpty() ? metrics::noteSize : given);
            bounds.moveBottom(room.top() - metrics::stub);
            room |= bounds;
        }
    }
    return room;
}

QRectF Arrangement::seatBoundaries(std::size_t host)
{
    const Indices& boundaries = m_cast.members[host].boundaries;
    if (boundaries.empty())
        return {};
    // Labels point outward, so only those of the inner events need room between two.
    double pitch = 0;
    for (std::size_t at = 0; at < boundaries.size(); ++at) {
        const bool isInner = at > 0 && at + 1 < boundaries.size();
        const double label = isInner ? boundaryLabel(m_cast.node(boundaries[at]), {}, {}).bounds.width() : 0;
        pitch = std::max({pitch, sizeOf(boundaries[at]).width() + 8, label + metrics::grid});
    }
    QRectF& bounds = m_bounds[host];
    const double width = roundedUp(pitch * double(boundaries.size() - 1) + 40, 2);
    if (const Shape* shape = m_cast.shape(host); !shape || !shape->isCollapsed)
        bounds = centredAt({}, bounds.size().expandedTo({width, 0}));
    QRectF room;
    for (std::size_t at = 0; at < boundaries.size(); ++at) {
        const std::size_t event = boundaries[at];
        m_bounds[event] = centredAt(boundaryPosition(bounds, at, boundaries.size()), sizeOf(event));
        const double below = std::max(m_cast.labelOf(event, m_bounds).bounds.height(), metrics::grid);
        room |= m_bounds[event].adjusted(0, 0, 0, below);
    }
    return room;
}

QRectF Arrangement::seatTables(const Cluster& cluster)
{
    constexpr double distance = 72;
    QRectF room;
    double pitch = 0;
    for (const std::size_t table : cluster.tables) {
        pitch = std::max(pitch, sizeOf(table).width() + metrics::grid);
        for (const std::size_t flow : m_cast.members[table].outgoing) {
            const double text = FlowText::of(m_cast.graph.flows[flow], m_cast.node(table), {}).bounds().width();
            pitch = std::max(pitch, roundedUp(2 * text, metrics::grid));
        }
    }
    double x = -pitch * (double(cluster.tables.size()) - 1) / 2;
    for (const std::size_t table : cluster.tables) {
        m_bounds[table] = centredAt({x, 0}, sizeOf(table));
        m_bounds[table].moveTop(m_bounds[cluster.head].bottom() + distance);
        room |= m_bounds[table] | centredAt(m_bounds[table].center(), {pitch - metrics::grid, 1});
        x += pitch;
    }
    return room;
}

void Arrangement::addEdges(std::size_t vertex, const Cluster& cluster, Sketch& sketch, Indices& flows) const
{
    const std::size_t head = cluster.head;
    double drop = roundedUp(sketch.vertices[vertex].room.bottom() + 6, 8);
    for (const std::size_t source : nodesOf(cluster)) {
        const Node& node = m_cast.node(source);
        const OutputNumbers outputs = outputNumbers(node);
        std::vector<std::tuple<std::size_t, std::size_t, QRectF>> ordered;
        for (const std::size_t flow : m_cast.members[source].outgoing) {
            const Flow& keys = m_cast.graph.flows[flow];
            const FlowText text = FlowText::of(keys, node, outputs);
            ordered.emplace_back(node.kind == Kind::Generic ? std::size_t(outputPortOf(keys)) : text.chip.number, flow,
                                 text.bounds());
        }
        std::ranges::stable_sort(ordered, {}, [](const auto& entry) { return std::get<0>(entry); });
        for (const auto& [rank, flow, text] : ordered) {
            // Lookups within a cluster are short, and flows across a scope's edge or into a boundary event are
            // faults. These find their own way.
            const std::size_t target = m_cast.ends[flow].to;
            const bool isLookup = node.kind == Kind::Table && source != head;
            if (m_groupOf[target] != m_groupOf[head] || m_cast.carrierOf(target) != target ||
                (isLookup && target == head))
                continue;
            const auto [from, to] = m_cast.flowEnds(flow, m_bounds);
            Edge edge{vertex,
                      m_vertexOf[target],
                      middleOf(from.bounds, source == head ? Side::Right : Side::Bottom),
                      middleOf(to.bounds, Side::Left),
                      {text.width(), -text.top()}};
            if (source != head)
                edge.drop = drop;
            edge.ordersEnds = !isLookup;
            sketch.edges.push_back(edge);
            flows.push_back(flow);
        }
        // Each source turns at a level of its own, so that their flows do not run together.
        if (!sketch.edges.empty() && sketch.edges.back().from == vertex && sketch.edges.back().drop == drop)
            sketch.vertices[vertex].room.setBottom(drop += 8);
    }
}

} // namespace sluice::layout
