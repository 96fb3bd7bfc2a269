#include "views/canvas/gestures/LinkGestures.h"

#include "model/project/Points.h"
#include "views/canvas/CanvasView.h"

namespace sluice {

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

std::optional<Endpoint> linkTargetAt(const CanvasView& view, QPointF point)
{
    const Scene& scene = view.scene();
    const std::string own = scene.idAt(point, 0);
    const std::optional<Endpoint> end =
        own.empty() ? scene.surroundings().partnerAt(point, 0) : Endpoint{view.workflow(), own};
    if (!end)
        return std::nullopt;
    const Project& project = view.shownProject();
    const Annotation* figure = project.diagramOf(end->workflow).notes.find(end->id);
    const bool fits = figure != nullptr ? !(isOwnPool(*figure) && !own.empty())
                                        : own.empty() && project.workflows.find(end->workflow)->nodes.contains(end->id);
    return fits ? end : std::nullopt;
}

bool enterPartnerAt(CanvasView& view, QPointF point)
{
    const double reach = 4 / view.zoom();
    const auto partner =
        view.scene().idAt(point, reach).empty() ? view.scene().surroundings().partnerAt(point, reach) : std::nullopt;
    if (!partner)
        return false;
    view.document().select({partner->workflow, {partner->id}});
    for (CanvasView* other : view.window()->findChildren<CanvasView*>()) {
        if (other->workflow() == partner->workflow && !other->isReadOnly()) {
            other->setZoom(view.zoom());
            other->panBy(view.toWidget().map(QPointF()) - other->toWidget().map(QPointF()));
            other->setFocus();
        }
    }
    return true;
}

} // namespace sluice
