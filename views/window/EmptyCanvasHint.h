#pragma once

#include "views/canvas/CanvasLayer.h"

#include <QCoreApplication>

namespace sluice {

/// Says how to begin, on a canvas that has no more than its start event.
class EmptyCanvasHint : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(sluice::EmptyCanvasHint)

public:
    void paintBelow(QPainter& painter, const CanvasView& view) const override;
};

} // namespace sluice
