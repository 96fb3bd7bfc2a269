#include "views/canvas/Surroundings.h"

#include "model/geometry/Lines.h"
#include "model/project/Points.h"
#include "views/canvas/Scene.h"

namespace sluice {
namespace {

TextBlock labelOfLink(const Value& keys, const Path& path)
{
    const Path corners = pointsIn(keys["label"]);
    const bool isInPlace = corners.size() == 2 && path == pointsIn(keys["points"]);
    TextBlock label = placedLabel(keys["name"].text(), metrics::flowTextSize,
                                  isInPlace ? QRectF(corners[0], corners[1]) : QRectF(middleOf(path), QSizeF(0, 0)));
    if (!isInPlace && !label.bounds.isNull())
        label.bounds.translate(label.bounds.width() / 2 + 6, 0);
    return label;
}

} // namespace

void Surroundings::show(const Project& project, const std::string& workflow, const Scene& own)
{
    auto earlier = std::exchange(m_partners, {});
    for (const Value& member : collaborationOf(project, workflow)["workflows"].items()) {
        const Workflow* partner = project.workflows.find(member.text());
        if (partner == nullptr || partner->id == workflow)
            continue;
        const std::shared_ptr<Scene>& known = earlier[partner->id];
        (m_partners[partner->id] = known ? known : std::make_shared<Scene>())
            ->show(*partner, project.diagramOf(partner->id));
    }
    m_links.clear();
    const auto boundsAt = [&](const Endpoint& end) {
        const auto partner = m_partners.find(end.workflow);
        const Scene& scene = partner != m_partners.end() ? *partner->second : own;
        if (const Scene::FlowItem* flow = scene.flow(end.id))
            return centredAt(middleOf(flow->drawing.path), {1, 1});
        const Annotation* note = scene.diagram().notes.find(end.id);
        return note != nullptr && !scene.shows(*note) ? QRectF() : scene.bounds(end.id);
    };
    for (const Link& link : linksAround(project, workflow)) {
        const QRectF from = boundsAt(link.from);
        const QRectF to = boundsAt(link.to);
        if (from.isNull() || to.isNull())
            continue;
        LinkItem item{link.id(), link.isMessage, link.keys["directed"].isTrue(),
                      linePath(link.keys, from, to, link.isMessage)};
        item.label = labelOfLink(link.keys, item.path);
        item.extent = grown(boundsOf(item.path), 6) | item.label.bounds;
        m_links.push_back(std::move(item));
    }
}

const Surroundings::LinkItem* Surroundings::link(const std::string& id) const
{
    const auto found = std::ranges::find(m_links, id, &LinkItem::id);
    return found == m_links.end() || id.empty() ? nullptr : &*found;
}

const Surroundings::LinkItem* Surroundings::linkAt(QPointF point, double tolerance) const
{
    const auto found = std::ranges::find_if(m_links, [&](const LinkItem& item) {
        return item.label.bounds.contains(point) || nearestOn(item.path, point).distance <= tolerance;
    });
    return found == m_links.end() ? nullptr : &*found;
}

std::optional<Endpoint> Surroundings::partnerAt(QPointF point, double tolerance) const
{
    for (const auto& [workflow, scene] : m_partners) {
        std::string id = scene->idAt(point, tolerance);
        const bool isInPool = std::ranges::any_of(scene->diagram().notes, [&](const Annotation& note) {
            return isOwnPool(note) && note.bounds.contains(point);
        });
        if (!id.empty() || isInPool)
            return Endpoint{workflow, std::move(id)};
    }
    return std::nullopt;
}

QRectF Surroundings::extent() const
{
    QRectF all;
    for (const auto& [workflow, scene] : m_partners)
        all |= scene->extent();
    for (const LinkItem& item : m_links)
        all |= item.extent;
    return all;
}

} // namespace sluice
