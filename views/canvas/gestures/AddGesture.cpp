#include "views/canvas/gestures/AddGesture.h"

#include "model/edit/Add.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/StencilTypes.h"
#include "views/canvas/gestures/LinkGestures.h"
#include "views/canvas/paint/ScenePainter.h"

#include <QPainter>

namespace sluice {

AddGesture::AddGesture(CanvasView& view, Stencil stencil) : DropGesture(view), m_stencil(std::move(stencil)) {}

void AddGesture::move(const Pointer& pointer)
{
    const bool isNode = m_stencil.form == Stencil::Form::Node;
    aim(pointer.at, pointer, {isNode && canAttach(m_stencil.kind), isNode});
    if (!isNode)
        m_drop.scope.clear();
    const bool canBeTied = m_stencil.form == Stencil::Form::Note && !isFrame({{}, {}, m_stencil.keys});
    if (const auto* subject = canBeTied ? m_view.scene().nodeAt(pointer.at, 0) : nullptr)
        m_drop.host = subject->id;
    judge(refuseAdding(m_view.scene().graph(), m_stencil, m_drop), pointer);
}

void AddGesture::finish()
{
    m_view.setFocus();
    const bool isLoose = m_stencil.form == Stencil::Form::Node && m_drop.host.empty() && m_drop.flow.empty();
    if (CanvasView* partner = isLoose ? enterPartnerAt(m_view, m_drop.at).value_or(nullptr) : nullptr)
        CanvasCommands(*partner).addAt({m_drop.at, partner->scene().scopeAt(m_drop.at)}, m_stencil);
    else if (m_stencil.form == Stencil::Form::Note && !m_drop.host.empty())
        CanvasCommands(m_view).append(m_drop.host, m_stencil);
    else
        CanvasCommands(m_view).addAt(m_drop, m_stencil);
}

void AddGesture::paintAbove(QPainter& painter, const CanvasView& view) const
{
    ScenePainter ghost(painter, colours(), {.zoom = view.zoom()});
    if (m_stencil.form == Stencil::Form::Note) {
        Annotation note{{}, centredAt(m_drop.at, usualSize(m_stencil.keys)), m_stencil.keys};
        note.keys.set("text", figureTypeOf(m_stencil.form, m_stencil.keys).title.toStdString());
        ghost.paintNote(note, {}, ghostLook());
        return;
    }
    if (m_stencil.form == Stencil::Form::Lane) {
        ghost.paintLane({{}, centredAt(m_drop.at, metrics::laneSize)}, ghostLook());
        return;
    }
    const Kind kind = m_drop.host.empty() ? m_stencil.kind : Kind::Boundary;
    const QRectF bounds = centredAt(m_drop.at, usualSize(kind));
    if (kind == Kind::Split) {
        const QRectF join = bounds.translated(pairSpan, 0);
        ghost.paintArrow({middleOf(bounds, Side::Right), middleOf(join, Side::Left)}, QPen(ghostLook().stroke, 1.5));
        ghost.paintNode({{}, Kind::Join}, join, false, ghostLook());
    }
    ghost.paintNode({{}, kind, m_stencil.keys}, bounds, false, ghostLook());
}

} // namespace sluice
