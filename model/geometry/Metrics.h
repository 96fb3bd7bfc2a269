#pragma once

#include "model/project/Project.h"

// Sizes and places in a diagram, in logical pixels.

namespace sluice {

namespace metrics {
constexpr double grid = 16;
constexpr double portRadius = 9;
constexpr double portPitch = 24;
/// How far from a node its flows turn.
constexpr double stub = 24;
/// Between a scope's edge and what it holds. Its name takes a further `scopeHeader` at the top.
constexpr double scopePadding = 24;
constexpr double scopeHeader = 24;
/// The strip at a lane's left that holds its name.
constexpr double laneHeader = 32;
constexpr QSizeF noteSize{176, 56};
constexpr QSizeF laneSize{960, 192};
} // namespace metrics

enum class Side : std::uint8_t { Left, Top, Right, Bottom };

/// Its kind's figure, except that a catch event can be drawn as a task.
KindDescription::Figure figureOf(const Node& node);

/// A scope's is that of an empty, expanded one. A generic gateway is a box, with its ports on the edges.
QSizeF usualSize(Kind kind);
/// For a note with these keys, which may make it a pool, a group or data.
QSizeF usualSize(const Map& note);

/// A collapsed scope is drawn as large as a task; its shape keeps the size that it expands to.
QRectF boundsOf(Kind kind, const Shape& shape);
/// Null if there is no such node, or it has no shape.
QRectF boundsOf(const Graph& graph, const Diagram& diagram, std::string_view node);
/// The bounds with what sticks out of them: a generic gateway's ports.
QRectF outlineOf(Kind kind, const QRectF& bounds);

QRectF centredAt(QPointF centre, QSizeF size);
inline QRectF grown(const QRectF& box, double margin)
{
    return box.adjusted(-margin, -margin, margin, margin);
}
QPointF middleOf(const QRectF& box, Side side);
Side nearestSide(const QRectF& box, QPointF point);

/// The centre of a generic gateway's port: 1 to 5 down its left edge, 11 to 15 down its right.
QPointF portPosition(const QRectF& gateway, int port);
int nearestInputPort(const QRectF& gateway, QPointF point);
int nearestOutputPort(const QRectF& gateway, QPointF point);
/// The port by which a flow enters or leaves a generic gateway. One that does not exist is drawn as the first.
int inputPortOf(const Flow& flow);
int outputPortOf(const Flow& flow);

/// Where a boundary event that is dropped at `point` comes to sit.
QPointF nearestOnEdge(const QRectF& host, QPointF point);
/// The usual place of a boundary event: along the lower edge, from the right.
QPointF boundaryPosition(const QRectF& host, std::size_t index, std::size_t count);

/// The bounds of a scope that holds `contents`.
QRectF scopeAround(const QRectF& contents);

/// A pool or a group: it lies around other things, and is not in their way.
bool isFrame(const Annotation& note);
/// The pool of the workflow that has it, as against a black box.
bool isOwnPool(const Annotation& note);
/// The strip of a lane or pool that holds its name. A black box is all header.
QRectF headerOf(const Annotation& band);

/// The line that ties a note to its node.
std::pair<QPointF, QPointF> noteTie(const QRectF& note, const QRectF& node);

} // namespace sluice
