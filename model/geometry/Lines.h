#pragma once

#include "model/geometry/Routing.h"

// Lines that another tool drew, and those that carry no tokens: message flows and associations.

namespace sluice {

/// Whether the route's `ends` still lie on the outlines of its two nodes, so that it can be drawn just as it is.
bool stillFits(const Route& route, const Node& from, const QRectF& fromBounds, const Node& to, const QRectF& toBounds);
Path pathOf(const Route& route);
QPointF middleOf(const Path& path);

/// The line's `points`, with an end that its figure has moved away from drawn to it again. Without any, an
/// association is straight, and a message flow goes up or down with one step aside.
Path linePath(const Value& line, const QRectF& from, const QRectF& to, bool isMessage);

/// A node's, lane's or note's bounds, or the middle of a flow; nothing if the workflow shows no such thing.
std::optional<QRectF> figureBounds(const Project& project, std::string_view workflow, std::string_view id);

} // namespace sluice
