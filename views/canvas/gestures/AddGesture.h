#pragma once

#include "views/canvas/gestures/DropGesture.h"

namespace sluice {

/// Something from the palette, on its way in.
class AddGesture : public DropGesture {
public:
    AddGesture(CanvasView& view, Stencil stencil);

    void move(const Pointer& pointer) override;
    void finish() override;
    void paintAbove(QPainter& painter, const CanvasView& view) const override;

private:
    Stencil m_stencil;
};

} // namespace sluice
