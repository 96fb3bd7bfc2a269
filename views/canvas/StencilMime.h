#pragma once

#include "model/edit/Stencil.h"

#include <QMimeData>

namespace sluice {

constexpr auto stencilMimeType = "application/x-sluice-stencil";

/// What a drag from the palette carries. The canvas draws its own preview, so the drag needs no picture.
std::unique_ptr<QMimeData> stencilMimeData(const Stencil& stencil);
std::optional<Stencil> stencilIn(const QMimeData& data);

} // namespace sluice
