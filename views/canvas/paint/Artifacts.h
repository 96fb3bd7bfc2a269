#pragma once

#include "views/canvas/Surroundings.h"
#include "views/canvas/paint/Figures.h"

// What BPMN draws besides nodes and sequence flows.

namespace sluice {

/// A pool, group, data object or data store.
void paintArtifact(QPainter& painter, const Annotation& artifact, const Colours& colours, const Emphasis& emphasis,
                   bool showsText);
/// A pool or lane, with its name in a strip at its left, or at its top if it is `vertical`.
void paintBand(QPainter& painter, const Annotation& band, const Colours& colours, const Emphasis& emphasis,
               bool showsText);
/// Without its name.
void paintLink(QPainter& painter, const Surroundings::LinkItem& link, const Colours& colours, const Emphasis& emphasis);

/// The emphasis, with the `fill` and `stroke` among the keys where it has none. They are fitted to the theme.
Emphasis withOwnColours(Emphasis emphasis, const Map& keys, const Colours& colours);

} // namespace sluice
