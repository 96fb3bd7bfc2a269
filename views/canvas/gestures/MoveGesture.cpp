#include "views/canvas/gestures/MoveGesture.h"

#include "model/edit/Arrange.h"
#include "model/edit/Placing.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/paint/ScenePainter.h"

namespace sluice {

MoveGesture::MoveGesture(CanvasView& view, const std::string& grabbed, QPointF from)
    : DropGesture(view), m_ids(view.selection()), m_centre(view.scene().bounds(grabbed).center()), m_from(from)
{
    const Graph& graph = view.scene().graph();
    m_carried = movingWith(graph, view.scene().diagram(), m_ids);
    const Node* node = graph.nodes.find(grabbed);
    if (node == nullptr)
        return;
    if (m_ids.size() == 1) {
        const bool isEntered = std::ranges::count(graph.flows, grabbed, &Flow::to) > 0;
        const bool isLeft = std::ranges::count(graph.flows, grabbed, &Flow::from) > 0;
        m_abilities = {canAttach(node->kind) && !isEntered, passesThrough(*node) && !isEntered && !isLeft};
    }
    if (!m_carried.contains(holderOf(*node)) && (m_ids.size() == 1 || node->kind != Kind::Boundary)) {
        m_grabbed = *node;
        m_home = scopeOf(graph, *node);
    }
}

bool MoveGesture::changesHolder() const
{
    return m_grabbed && (m_drop.scope != m_home || !m_drop.host.empty() || !m_drop.flow.empty() ||
                         m_grabbed->kind == Kind::Boundary);
}

void MoveGesture::move(const Pointer& pointer)
{
    aim(m_centre + pointer.at - m_from, pointer, m_abilities);
    judge(changesHolder() ? refuseMoving(m_view.scene().graph(), m_ids, m_drop) : Refusal(), pointer);
    if (isGhost())
        return;
    m_view.preview([this](Project& project) {
        Draft draft(project, m_view.workflow());
        shiftTogether(draft, m_ids, m_drop.at - m_centre);
    });
}

void MoveGesture::finish()
{
    m_view.edit(tr("Move"), [this](Project& project) {
        if (changesHolder())
            putDown(project, m_view.workflow(), m_ids, m_drop.at - m_centre, m_drop);
        else
            moveElements(project, m_view.workflow(), m_ids, m_drop.at - m_centre);
    });
}

void MoveGesture::emphasise(const std::string& id, Emphasis& emphasis) const
{
    if (changesHolder())
        DropGesture::emphasise(id, emphasis);
    if (isGhost() && m_carried.contains(id))
        emphasis.opacity = 0.3;
}

void MoveGesture::paintAbove(QPainter& painter, const CanvasView& view) const
{
    if (const Scene::NodeItem* item = isGhost() ? view.scene().node(m_ids.front()) : nullptr)
        ScenePainter(painter, colours(), {.zoom = view.zoom()})
            .paintNode(*view.scene().graph().nodes.find(item->id), centredAt(m_drop.at, item->drawing.bounds.size()),
                       item->kind == Kind::Scope && !item->isOpenScope, ghostLook());
}

} // namespace sluice
