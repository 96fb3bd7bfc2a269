#pragma once

#include "views/canvas/Scene.h"

// Where on a diagram tokens stand, and the ways between those places.

namespace sluice {

double lengthOf(const Path& path);
QPointF pointAlong(const Path& path, double distance);
/// The part between two distances from its beginning; backwards if `to` is the lesser.
Path stretchOf(const Path& path, double from, double to);

/// A point on the upper edge of a node's figure, on its right or on its left.
QPointF shoulderOf(const Scene::NodeItem& node, Qt::Edge side);
/// How far along a flow a token stands before it goes in. Where other flows to the same node share its last stretch,
/// that is before they meet, so that it can be seen which one the token came by.
double perchAlong(const Path& path, const std::vector<const Path*>& siblings);

} // namespace sluice
