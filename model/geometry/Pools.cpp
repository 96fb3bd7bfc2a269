#include "model/geometry/Pools.h"

#include "model/geometry/Metrics.h"
#include "model/project/Collaboration.h"

namespace sluice {
namespace {

constexpr double poolGap = 3 * metrics::grid;

bool isBlackBox(const Annotation& note)
{
    return note.keys["kind"].text() == "pool" && !isOwnPool(note);
}

/// What moves up or down as one: a workflow with its pool, or a black box.
struct Band {
    std::string workflow;
    std::string blackBox;
    /// The pool, if there is one.
    QRectF frame;
    QRectF extent;
    bool isUnplaced = false;
};

std::vector<Band> bandsOf(const Project& project, const Value& collaboration)
{
    std::vector<Band> bands;
    std::vector<Band> boxes;
    for (const Value& member : collaboration["workflows"].items()) {
        const Workflow* workflow = project.workflows.find(member.text());
        if (workflow == nullptr)
            continue;
        const Diagram& diagram = project.diagramOf(workflow->id);
        const Annotation* pool = ownPoolOf(diagram);
        if (const QRectF extent = extentOfWorkflow(*workflow, diagram); !extent.isNull())
            bands.push_back({workflow->id, {}, pool ? pool->bounds : extent, extent, pool && isUnplaced(*pool)});
        for (const Annotation& note : diagram.notes) {
            if (isBlackBox(note))
                boxes.push_back({workflow->id, note.id, note.bounds, note.bounds, isUnplaced(note)});
        }
    }
    std::ranges::move(boxes, std::back_inserter(bands));
    return bands;
}

template <typename Thing, typename Change>
void changeAll(Collection<Thing>& things, const Change& change)
{
    std::vector<Thing> copies(things.begin(), things.end());
    std::ranges::for_each(copies, change);
    things = Collection(std::move(copies));
}

/// With a `right`, its pool and lanes are stretched that far.
void moveBand(Project& project, const Band& band, QPointF by, std::optional<double> right = {})
{
    Diagram diagram = project.diagramOf(band.workflow);
    const auto move = [&](Annotation& figure, bool isBand) {
        figure.bounds.translate(by);
        figure.keys.remove(unplacedKey);
        if (isBand && right)
            figure.bounds.setRight(*right);
    };
    changeAll(diagram.notes, [&](Annotation& note) {
        if (band.blackBox.empty() ? !isBlackBox(note) : note.id == band.blackBox)
            move(note, note.keys["kind"].text() == "pool");
    });
    if (band.blackBox.empty()) {
        changeAll(diagram.shapes, [&](Shape& shape) { shape.centre += by; });
        changeAll(diagram.routes, [&](Route& route) { route.translate(by); });
        changeAll(diagram.lanes, [&](Annotation& lane) { move(lane, true); });
    }
    project.diagrams.put(std::move(diagram));
}

double upToGrid(double distance)
{
    return std::ceil(distance / metrics::grid) * metrics::grid;
}

} // namespace

bool isUnplaced(const Annotation& figure)
{
    return figure.keys.contains(unplacedKey);
}

bool hasUnplacedFigures(const Diagram& diagram)
{
    return std::ranges::any_of(diagram.lanes, isUnplaced) || std::ranges::any_of(diagram.notes, isUnplaced);
}

const Annotation* ownPoolOf(const Diagram& diagram)
{
    const auto pool = std::ranges::find_if(diagram.notes, isOwnPool);
    return pool == diagram.notes.end() ? nullptr : &*pool;
}

QRectF extentOfWorkflow(const Graph& graph, const Diagram& diagram)
{
    QRectF all;
    for (const Node& node : graph.nodes) {
        if (node.parent().empty())
            all |= boundsOf(graph, diagram, node.id);
    }
    for (const auto* figures : {&diagram.lanes, &diagram.notes}) {
        for (const Annotation& figure : *figures)
            all |= isBlackBox(figure) || figure.keys.contains("parent") ? QRectF() : figure.bounds;
    }
    return all;
}

QRectF nextPoolBounds(const Project& project, std::string_view workflow, double height)
{
    QRectF frames;
    QRectF all;
    for (const Band& band : bandsOf(project, collaborationOf(project, workflow))) {
        frames |= band.frame;
        all |= band.extent;
    }
    return {frames.left(), all.bottom() + poolGap, frames.width(), height};
}

void stackPools(Project& project, const Value& collaboration, const std::set<std::string>& fresh)
{
    std::vector<Band> loose;
    QRectF taken;
    double width = 0;
    for (Band& band : bandsOf(project, collaboration)) {
        const bool moves = band.isUnplaced || (band.blackBox.empty() && fresh.contains(band.workflow));
        width = std::max(width, band.isUnplaced ? 0 : band.frame.width());
        if (moves)
            loose.push_back(std::move(band));
        else
            taken |= band.extent;
    }
    const double left = taken.left();
    double top = taken.isNull() ? 0 : taken.bottom() + poolGap;
    for (const Band& band : loose) {
        const QPointF by(left - band.frame.left(), upToGrid(top - band.extent.top()));
        moveBand(project, band, by, band.frame.left() + by.x() + (width > 0 ? width : band.frame.width()));
        top = band.extent.bottom() + by.y() + poolGap;
    }
}

void makeRoomForPool(Project& project, const std::string& workflow)
{
    std::vector<Band> others = bandsOf(project, collaborationOf(project, workflow));
    const auto own = std::ranges::find_if(
        others, [&](const Band& band) { return band.workflow == workflow && band.blackBox.empty(); });
    if (own == others.end())
        return;
    const QRectF frame = own->frame;
    others.erase(own);
    const auto isBelow = [&](const Band& band) { return band.frame.center().y() >= frame.center().y(); };
    double down = 0;
    double up = 0;
    for (const Band& band : others) {
        if (band.frame.intersects(frame) && isBelow(band))
            down = std::max(down, upToGrid(frame.bottom() + poolGap - band.frame.top()));
        else if (band.frame.intersects(frame))
            up = std::max(up, upToGrid(band.frame.bottom() + poolGap - frame.top()));
    }
    for (const Band& band : others) {
        if (const double by = isBelow(band) ? down : -up; by != 0)
            moveBand(project, band, {0, by});
    }
}

} // namespace sluice
