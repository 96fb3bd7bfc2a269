#include "views/canvas/Scene.h"

#include "model/edit/Placing.h"
#include "views/canvas/paint/Figures.h"

#include <QLineF>

namespace sluice {

template <typename Item>
void Scene::Items<Item>::put(Item item)
{
    const auto [place, isNew] = places.try_emplace(item.id, items.size());
    if (isNew)
        items.push_back(std::move(item));
    else
        items[place->second] = std::move(item);
}

template <typename Item>
void Scene::Items<Item>::remove(const std::string& id)
{
    const auto place = places.find(id);
    if (place == places.end())
        return;
    places[items.back().id] = place->second;
    std::swap(items[place->second], items.back());
    items.pop_back();
    places.erase(place);
}

void Scene::show(const Graph& graph, const Diagram& diagram)
{
    const Drawing::Changes changes = m_drawing.update(graph, diagram);
    m_graph = graph;
    m_diagram = diagram;
    for (const std::string& id : changes.nodes) {
        const NodeDrawing* drawing = m_drawing.node(id);
        if (drawing == nullptr) {
            m_nodes.remove(id);
            continue;
        }
        const Kind kind = graph.nodes.find(id)->kind;
        m_nodes.put({grown(drawing->bounds, figureOverhang) | drawing->label.bounds, kind,
                     kind == Kind::Scope && !diagram.shapes.find(id)->isCollapsed, *drawing, id});
    }
    for (const std::string& id : changes.flows) {
        const FlowDrawing* drawing = m_drawing.flow(id);
        if (drawing == nullptr || drawing->path.size() < 2)
            m_flows.remove(id);
        else
            m_flows.put({grown(boundsOf(drawing->path), 6) | drawing->text.bounds(), *drawing, id});
    }
}

bool Scene::shows(const Annotation& note) const
{
    const std::string& parent = note.keys["parent"].text();
    const NodeItem* scope = node(parent);
    return !m_graph.nodes.contains(parent) || (scope != nullptr && scope->isOpenScope);
}

QRectF Scene::bounds(const std::string& id) const
{
    if (const NodeItem* item = node(id))
        return item->drawing.bounds;
    if (const FlowItem* item = flow(id))
        return item->extent;
    if (const Surroundings::LinkItem* item = m_surroundings.link(id))
        return item->extent;
    return m_graph.nodes.contains(id) ? QRectF() : boundsIn(m_graph, m_diagram, id);
}

std::string Scene::shownFor(const std::string& id) const
{
    const Node* hidden = m_graph.nodes.find(id);
    for (std::size_t hops = 0; hidden != nullptr && hops < m_graph.nodes.size(); ++hops) {
        if (node(hidden->id) != nullptr)
            return hidden->id;
        hidden = m_graph.nodes.find(holderOf(*hidden));
    }
    return id;
}

std::string Scene::beginning() const
{
    const auto start = std::ranges::find_if(
        m_graph.nodes, [](const Node& node) { return node.kind == Kind::Start && node.parent().empty(); });
    if (start != m_graph.nodes.end())
        return start->id;
    return nodes().empty() ? "" : nodes().front().id;
}

QRectF Scene::extent() const
{
    QRectF all = m_surroundings.extent();
    for (const NodeItem& item : nodes())
        all |= item.extent;
    for (const FlowItem& item : flows())
        all |= item.extent;
    for (const auto* annotations : {&m_diagram.lanes, &m_diagram.notes}) {
        for (const Annotation& annotation : *annotations)
            all |= shows(annotation) ? annotation.bounds : QRectF();
    }
    return all;
}

std::string Scene::idAt(QPointF point, double tolerance) const
{
    if (const NodeItem* item = nodeAt(point, 1))
        return item->id;
    for (const Annotation& note : m_diagram.notes) {
        if (note.bounds.contains(point) && !isFrame(note) && shows(note))
            return note.id;
    }
    if (const FlowItem* item = flowAt(point, tolerance))
        return item->id;
    if (const Surroundings::LinkItem* item = m_surroundings.linkAt(point, tolerance))
        return item->id;
    for (const Annotation& note : m_diagram.notes) {
        const bool isOnRim =
            grown(note.bounds, tolerance).contains(point) && !grown(note.bounds, -tolerance).contains(point);
        if (isFrame(note) && shows(note) &&
            (note.keys["kind"].text() == "pool" ? headerOf(note).contains(point) : isOnRim))
            return note.id;
    }
    for (const NodeItem& item : nodes()) {
        if (item.drawing.label.bounds.contains(point))
            return item.id;
    }
    if (std::string scope = scopeAt(point); !scope.empty())
        return scope;
    for (const Annotation& lane : m_diagram.lanes) {
        if (headerOf(lane).contains(point))
            return lane.id;
    }
    return {};
}

const Scene::NodeItem* Scene::nodeAt(QPointF point, double tolerance) const
{
    const auto height = [](const NodeItem& item) { return std::pair(item.kind == Kind::Boundary, item.drawing.depth); };
    const NodeItem* top = nullptr;
    for (const NodeItem& item : nodes()) {
        if (!item.isOpenScope && grown(item.extent, tolerance).contains(point) &&
            grown(outlineOf(item.kind, item.drawing.bounds), tolerance).contains(point) &&
            (top == nullptr || height(item) >= height(*top)))
            top = &item;
    }
    return top;
}

const Scene::FlowItem* Scene::flowAt(QPointF point, double tolerance) const
{
    const FlowItem* nearest = nullptr;
    double least = tolerance;
    for (const FlowItem& item : flows()) {
        if (!grown(item.extent, tolerance).contains(point))
            continue;
        const FlowText& text = item.drawing.text;
        const bool isOnText = text.chip.bounds.contains(point) || text.label.bounds.contains(point);
        if (const double distance = isOnText ? 0 : nearestOn(item.drawing.path, point).distance; distance <= least) {
            least = distance;
            nearest = &item;
        }
    }
    return nearest;
}

std::string Scene::scopeAt(QPointF point, const IdSet& ignored) const
{
    const NodeItem* innermost = nullptr;
    for (const NodeItem& item : nodes()) {
        if (item.isOpenScope && item.drawing.bounds.contains(point) && !ignored.contains(item.id) &&
            (innermost == nullptr || item.drawing.depth >= innermost->drawing.depth))
            innermost = &item;
    }
    return innermost != nullptr ? innermost->id : "";
}

Ids Scene::idsIn(const QRectF& area) const
{
    Ids ids;
    for (const NodeItem& item : nodes()) {
        if (area.contains(item.drawing.bounds))
            ids.push_back(item.id);
    }
    for (const auto* annotations : {&m_diagram.lanes, &m_diagram.notes}) {
        for (const Annotation& annotation : *annotations) {
            if (area.contains(annotation.bounds) && shows(annotation))
                ids.push_back(annotation.id);
        }
    }
    return ids;
}

PathPoint nearestOn(const Path& path, QPointF point)
{
    PathPoint best{point, 0, std::numeric_limits<double>::max()};
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const QPointF along = path[i + 1] - path[i];
        const double length = std::max(QPointF::dotProduct(along, along), 1e-9);
        const QPointF foot =
            path[i] + along * std::clamp(QPointF::dotProduct(point - path[i], along) / length, 0.0, 1.0);
        if (const double distance = QLineF(point, foot).length(); distance < best.distance)
            best = {foot, i, distance};
    }
    return best;
}

} // namespace sluice
