#include "model/geometry/Metrics.h"

#include <array>
#include <cmath>

namespace sluice {
namespace {

int nearestPortRow(const QRectF& gateway, QPointF point)
{
    const double row = (point.y() - portPosition(gateway, ports::firstInput).y()) / metrics::portPitch;
    return int(std::lround(std::clamp(row, 0.0, ports::count - 1.0)));
}

int portOrFirst(const Value& port, int first)
{
    const std::int64_t number = port.integer().value_or(first);
    return number >= first && number < first + ports::count ? int(number) : first;
}

QPointF clampedTo(const QRectF& box, QPointF point)
{
    return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

} // namespace

KindDescription::Figure figureOf(const Node& node)
{
    return node.kind == Kind::Catch && node.keys["asTask"].isTrue() ? KindDescription::Figure::Task
                                                                    : describe(node.kind).figure;
}

QSizeF usualSize(Kind kind)
{
    using enum KindDescription::Figure;
    switch (describe(kind).figure) {
    case Event:
        return {32, 32};
    case Boundary:
        return {24, 24};
    case Gateway:
        return kind == Kind::Generic ? QSizeF(88, 136) : QSizeF(44, 44);
    case Scope:
        return {320, 176};
    case Table:
        return {96, 44};
    case Task:
        break;
    }
    return {124, 56};
}

QRectF boundsOf(Kind kind, const Shape& shape)
{
    if (kind == Kind::Scope && shape.isCollapsed)
        return centredAt(shape.centre, shape.collapsedSize.isEmpty() ? usualSize(Kind::Task) : shape.collapsedSize);
    return centredAt(shape.centre, shape.size.isEmpty() ? usualSize(kind) : shape.size);
}

QRectF boundsOf(const Graph& graph, const Diagram& diagram, std::string_view node)
{
    const Node* found = graph.nodes.find(node);
    const Shape* shape = diagram.shapes.find(node);
    return found && shape ? boundsOf(found->kind, *shape) : QRectF();
}

QRectF outlineOf(Kind kind, const QRectF& bounds)
{
    return kind == Kind::Generic ? bounds.adjusted(-metrics::portRadius, 0, metrics::portRadius, 0) : bounds;
}

QRectF centredAt(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QPointF middleOf(const QRectF& box, Side side)
{
    const QPointF centre = box.center();
    if (side == Side::Left || side == Side::Right)
        return {side == Side::Left ? box.left() : box.right(), centre.y()};
    return {centre.x(), side == Side::Top ? box.top() : box.bottom()};
}

Side nearestSide(const QRectF& box, QPointF point)
{
    // On a corner the lower or upper edge wins, where boundary events usually sit.
    constexpr std::array sides{Side::Bottom, Side::Top, Side::Right, Side::Left};
    const std::array depths{box.bottom() - point.y(), point.y() - box.top(), box.right() - point.x(),
                            point.x() - box.left()};
    return sides[std::size_t(std::ranges::min_element(depths) - depths.begin())];
}

QPointF portPosition(const QRectF& gateway, int port)
{
    const bool isOutput = port >= ports::firstOutput;
    const int row = port - (isOutput ? ports::firstOutput : ports::firstInput);
    return middleOf(gateway, isOutput ? Side::Right : Side::Left) +
           QPointF(0, (row - (ports::count - 1) / 2.0) * metrics::portPitch);
}

int nearestInputPort(const QRectF& gateway, QPointF point)
{
    return ports::firstInput + nearestPortRow(gateway, point);
}

int nearestOutputPort(const QRectF& gateway, QPointF point)
{
    return ports::firstOutput + nearestPortRow(gateway, point);
}

int inputPortOf(const Flow& flow)
{
    return portOrFirst(flow.keys["in"], ports::firstInput);
}

int outputPortOf(const Flow& flow)
{
    return portOrFirst(flow.keys["out"], ports::firstOutput);
}

QPointF nearestOnEdge(const QRectF& host, QPointF point)
{
    const Side side = nearestSide(host, point);
    const QPointF edge = middleOf(host, side);
    const QPointF inside = clampedTo(host, point);
    return side == Side::Left || side == Side::Right ? QPointF(edge.x(), inside.y()) : QPointF(inside.x(), edge.y());
}

QPointF boundaryPosition(const QRectF& host, std::size_t index, std::size_t count)
{
    constexpr double inset = 20;
    const double pitch = count > 1 ? std::floor((host.width() - 2 * inset) / double(count - 1)) : 0;
    return {host.right() - inset - pitch * double(index), host.bottom()};
}

QRectF scopeAround(const QRectF& contents)
{
    return grown(contents, metrics::scopePadding).adjusted(0, -metrics::scopeHeader, 0, 0);
}

QSizeF usualSize(const Map& note)
{
    const std::string& kind = note["kind"].text();
    if (kind == "pool")
        return {metrics::laneSize.width(), note["blackBox"].isTrue() ? 64 : metrics::laneSize.height()};
    return kind == "group"   ? QSizeF(320, 192)
           : kind == "data"  ? QSizeF(36, 48)
           : kind == "store" ? QSizeF(48, 48)
                             : metrics::noteSize;
}

bool isFrame(const Annotation& note)
{
    const std::string& kind = note.keys["kind"].text();
    return kind == "pool" || kind == "group";
}

bool isOwnPool(const Annotation& note)
{
    return note.keys["kind"].text() == "pool" && !note.keys["blackBox"].isTrue();
}

QRectF headerOf(const Annotation& band)
{
    QRectF header = band.bounds;
    if (band.keys["blackBox"].isTrue())
        return header;
    band.keys["vertical"].isTrue() ? header.setHeight(metrics::laneHeader) : header.setWidth(metrics::laneHeader);
    return header;
}

std::pair<QPointF, QPointF> noteTie(const QRectF& note, const QRectF& node)
{
    const QPointF onNode = middleOf(node, nearestSide(node, note.center()));
    return {clampedTo(note, onNode), onNode};
}

} // namespace sluice
