#pragma once

#include "model/edit/Stencil.h"

#include <QString>

namespace sluice {

/// Something that can be drawn and is no node: a note, a lane, or one of BPMN's other figures.
struct FigureType {
    Stencil stencil;
    QString title;
    QString help;
    QString icon;
};

std::vector<FigureType> figureTypes();
FigureType figureTypeOf(Stencil::Form form, const Map& keys);

} // namespace sluice
