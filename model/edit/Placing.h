#pragma once

#include "model/edit/Draft.h"
#include "model/edit/Family.h"
#include "model/geometry/Metrics.h"

// The geometry that edits share.

namespace sluice {

/// New and dragged things come to rest on multiples of this: half the distance between the canvas's dots.
constexpr double gridStep = metrics::grid / 2;
/// Between a node and the next one.
constexpr double nodeGap = 48;

double onGrid(double coordinate);
QPointF onGrid(QPointF point);

/// Of a node, lane or note; null if it has no place.
QRectF boundsIn(const Graph& graph, const Diagram& diagram, const std::string& id);
QRectF boundsIn(const Draft& draft, const std::string& id);

/// What moves when these do: their families, and all that stands in their lanes.
IdSet movingWith(const Graph& graph, const Diagram& diagram, Ids ids);

using Shifts = std::unordered_map<std::string, QPointF>;
/// Moves each by its own distance, and the bends of a flow whose ends move alike.
void shift(Draft& draft, const Shifts& shifts);
/// Moves all that `movingWith` gives, and returns that.
IdSet shiftTogether(Draft& draft, const Ids& ids, QPointF distance);

/// Keeps an activity's boundary events on its edge.
void setBounds(Draft& draft, const std::string& id, const QRectF& bounds);
void reseatBoundaries(Draft& draft, const std::string& host, const QRectF& before);
/// Grows the scopes around a node until they hold it.
void growScopesAround(Draft& draft, const std::string& node);

/// Moves what lies past `line` by `amount`, and stretches the scopes, lanes, pools and groups that it cuts.
void shiftBeyond(Draft& draft, Qt::Orientation direction, double line, double amount, const IdSet& spared = {});

/// The first place at or below `wanted` that no node of this scope takes up.
QRectF freePlace(const Draft& draft, QRectF wanted, const std::string& scope, const Ids& ignored = {});

} // namespace sluice
