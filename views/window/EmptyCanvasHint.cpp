#include "views/window/EmptyCanvasHint.h"

#include "views/canvas/CanvasView.h"
#include "views/theme/Theme.h"

#include <QPainter>

namespace sluice {

void EmptyCanvasHint::paintBelow(QPainter& painter, const CanvasView& view) const
{
    if (view.isReadOnly() || view.scene().graph().nodes.size() > 1)
        return;
    painter.save();
    painter.resetTransform();
    painter.setFont(uiFont());
    painter.setPen(colours().muted);
    painter.drawText(view.rect().adjusted(48, 72, -48, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("Draw the workflow here. Drag nodes in from the palette, or select a node and press Tab to add "
                        "the next one."));
    painter.restore();
}

} // namespace sluice
