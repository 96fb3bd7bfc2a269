#pragma once

#include "model/edit/Stencil.h"

#include <QString>

namespace sluice {

/// A stencil that is not just a kind of node, with what it is called.
struct StencilType {
    Stencil stencil;
    QString title;
    QString help;
    QString icon;
};

/// Each kind of event with each of its triggers, such as "Catch: Timer".
std::vector<StencilType> eventTypes();
/// What can be drawn and is no node: a note, a lane, or one of BPMN's other figures.
std::vector<StencilType> figureTypes();
StencilType figureTypeOf(Stencil::Form form, const Map& keys);

} // namespace sluice
