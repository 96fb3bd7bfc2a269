#pragma once

class QContextMenuEvent;

namespace sluice {

class CanvasView;

/// Selects what is under the pointer, and pops up the menu for it.
void openContextMenu(CanvasView& view, const QContextMenuEvent& event);

} // namespace sluice
