#include "views/canvas/gestures/DropGesture.h"

#include "views/canvas/CanvasView.h"

namespace sluice {

void emphasiseTarget(Emphasis& emphasis, bool isRefused)
{
    emphasis.stroke = isRefused ? colours().error : colours().accent;
    emphasis.halo = withAlpha(emphasis.stroke, 0.2);
    emphasis.width = 2;
}

void DropGesture::aim(QPointF centre, const Pointer& pointer, Abilities abilities)
{
    constexpr double reach = 14;
    const Scene& scene = m_view.scene();
    m_drop = {m_snapper.snap(centre, pointer, m_view, m_carried), scene.scopeAt(centre, m_carried)};
    for (const Scene::NodeItem& item :
         abilities.attaches ? std::span(scene.nodes()) : std::span<const Scene::NodeItem>()) {
        const QRectF& bounds = item.drawing.bounds;
        const bool isOnEdge =
            grown(bounds, reach).contains(centre) && !(item.isOpenScope && grown(bounds, -reach).contains(centre));
        if (!isOnEdge || !describe(item.kind).isActivity() || m_carried.contains(item.id))
            continue;
        m_drop = {nearestOnEdge(bounds, m_drop.at), scene.graph().nodes.find(item.id)->parent(), item.id};
        if (!item.isOpenScope)
            break;
    }
    if (const Scene::FlowItem* flow =
            abilities.inserts && m_drop.host.empty() ? scene.flowAt(centre, reach) : nullptr) {
        const Graph& graph = scene.graph();
        m_drop = {nearestOn(flow->drawing.path, m_drop.at).point,
                  scopeOf(graph, *graph.nodes.find(graph.flows.find(flow->id)->from)),
                  {},
                  flow->id};
    }
}

void DropGesture::judge(Refusal refusal, const Pointer& pointer)
{
    m_refusal = std::move(refusal);
    m_view.tell(m_refusal ? m_refusal->translated() : QString(), pointer.at);
}

void DropGesture::emphasise(const std::string& id, Emphasis& emphasis) const
{
    const std::string& target = !m_drop.host.empty() ? m_drop.host : !m_drop.flow.empty() ? m_drop.flow : m_drop.scope;
    if (id == target)
        emphasiseTarget(emphasis, isRefused());
}

Emphasis DropGesture::ghostLook() const
{
    return {.stroke = isRefused() ? colours().error : colours().accent, .opacity = 0.85};
}

} // namespace sluice
