#include "views/canvas/gestures/LinkGestures.h"

#include "model/geometry/Lines.h"
#include "model/geometry/Pools.h"
#include "model/project/Points.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/gestures/DropGesture.h"
#include "views/canvas/paint/Artifacts.h"

#include <QPainter>

namespace sluice {
namespace {

/// The node, pool, note or data at a point, in any workflow of the sheet. Another pool counts with all its inside.
std::optional<Endpoint> figureAt(const CanvasView& view, QPointF point)
{
    const Scene& scene = view.scene();
    const std::string own = scene.idAt(point, 0);
    if (scene.graph().nodes.contains(own) || scene.diagram().notes.contains(own))
        return Endpoint{view.workflow(), own};
    std::optional<Endpoint> end = scene.surroundings().partnerAt(point, 0);
    if (!end)
        return std::nullopt;
    const Scene& partner = *scene.surroundings().partners().at(end->workflow);
    if (partner.graph().nodes.contains(end->id) || partner.diagram().notes.contains(end->id))
        return end;
    const Annotation* pool = ownPoolOf(partner.diagram());
    return pool != nullptr ? std::optional(Endpoint{end->workflow, pool->id}) : std::nullopt;
}

} // namespace

LinkBendGesture::LinkBendGesture(CanvasView& view, std::string link, QPointF from)
    : ShapingGesture(view, tr("Bend"), from), m_link(std::move(link)),
      m_path(view.scene().surroundings().link(m_link)->path), m_segment(nearestOn(m_path, from).segment)
{
}

void LinkBendGesture::apply(Project& project) const
{
    Path path = m_path;
    const QPointF along = path[m_segment + 1] - path[m_segment];
    const QPointF by =
        std::abs(along.x()) > std::abs(along.y()) ? QPointF(0, m_distance.y()) : QPointF(m_distance.x(), 0);
    path[m_segment] += by;
    path[m_segment + 1] += by;
    // The ends stay where they are, and a corner is added beside each that would have moved.
    path.insert(path.begin(), m_path.front());
    path.push_back(m_path.back());
    setLinkKey(project, m_view.workflow(), m_link, "points", pointsValue(simplified(path)));
    setLinkKey(project, m_view.workflow(), m_link, "label", {});
}

LinkGesture::LinkGesture(CanvasView& view, const std::string& from)
    : Gesture(view), m_link{.from = {view.workflow(), from}}
{
    const Annotation* figure = view.scene().diagram().notes.find(from);
    m_link.isMessage = figure != nullptr && figure->keys["kind"].text() == "pool";
}

LinkGesture::LinkGesture(CanvasView& view, Link link, Terminal loose)
    : Gesture(view), m_link(std::move(link)), m_loose(loose)
{
}

void LinkGesture::move(const Pointer& pointer)
{
    m_pointer = pointer.at;
    m_target = figureAt(m_view, pointer.at);
    if (m_link.id().empty() && m_target == m_link.from)
        m_target.reset();
    const bool leads = m_loose == Terminal::Target;
    m_refusal = m_target ? refuseLink(m_view.shownProject(), leads ? m_link.from : *m_target,
                                      leads ? *m_target : m_link.to, m_link.id().empty() ? nullptr : &m_link)
                         : Refusal();
    m_view.tell(m_refusal ? m_refusal->translated() : QString(), pointer.at);
}

void LinkGesture::finish()
{
    if (!m_target || m_refusal)
        return;
    const bool isNew = m_link.id().empty();
    m_view.create(isNew ? tr("Connect") : tr("Reconnect"), [&](Project& project) {
        return Ids{isNew ? addLink(project, m_link.from, *m_target)
                         : reconnectLink(project, m_view.workflow(), m_link.id(), m_loose, *m_target)};
    });
}

void LinkGesture::paintAbove(QPainter& painter, const CanvasView& view) const
{
    const auto boundsAt = [&](const Endpoint& end) {
        return figureBounds(view.shownProject(), end.workflow, end.id).value_or(centredAt(m_pointer, {1, 1}));
    };
    const QRectF loose = boundsAt(m_target.value_or(Endpoint()));
    const Path path = m_loose == Terminal::Target ? linePath({}, boundsAt(m_link.from), loose, m_link.isMessage)
                                                  : linePath({}, loose, boundsAt(m_link.to), m_link.isMessage);
    paintLink(painter, {{}, m_link.isMessage, true, path}, colours(),
              {.stroke = m_refusal ? colours().error : colours().accent});
}

void LinkGesture::emphasise(const std::string& id, Emphasis& emphasis) const
{
    if (m_target && id == m_target->id)
        emphasiseTarget(emphasis, m_refusal.has_value());
    else if (id == m_link.id())
        emphasis.opacity = 0.25;
}

std::optional<Endpoint> linkTargetAt(const CanvasView& view, QPointF point)
{
    std::optional<Endpoint> end = figureAt(view, point);
    if (!end || end->workflow != view.workflow())
        return end;
    const Annotation* figure = view.scene().diagram().notes.find(end->id);
    return figure != nullptr && !isOwnPool(*figure) ? end : std::nullopt;
}

std::optional<CanvasView*> enterPartnerAt(CanvasView& view, QPointF point)
{
    const double reach = 4 / view.zoom();
    const auto partner =
        view.scene().idAt(point, reach).empty() ? view.scene().surroundings().partnerAt(point, reach) : std::nullopt;
    if (!partner)
        return std::nullopt;
    view.document().select({partner->workflow, {partner->id}});
    for (CanvasView* other : view.window()->findChildren<CanvasView*>()) {
        if (other->workflow() == partner->workflow && !other->isReadOnly()) {
            other->setZoom(view.zoom());
            other->panBy(view.toWidget().map(QPointF()) - other->toWidget().map(QPointF()));
            other->setFocus();
            return other;
        }
    }
    return nullptr;
}

} // namespace sluice
