#pragma once

#include "model/edit/Stencil.h"
#include "views/theme/Theme.h"

#include <QIcon>

namespace sluice {

/// A small picture of a kind of node. It follows the theme, and is sharp at any size.
QIcon nodeIcon(Kind kind, Tone tone = &Colours::text);
QIcon stencilIcon(const Stencil& stencil, Tone tone = &Colours::text);

} // namespace sluice
