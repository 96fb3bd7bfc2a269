#pragma once

#include "views/canvas/CanvasLayer.h"
#include "views/canvas/Scene.h"

namespace sluice {

/// Shows what is selected, with its handles. A selected Split or Join lights its other half, and tints what lies
/// between them.
class SelectionLayer : public CanvasLayer {
public:
    void set(Ids ids, const Scene& scene);
    const Ids& ids() const { return m_ids; }
    bool contains(const std::string& id) const { return m_selected.contains(id); }

    void paintBelow(QPainter& painter, const CanvasView& view) const override;
    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

private:
    Ids m_ids;
    IdSet m_selected;
    std::string m_otherHalf;
    Ids m_between;
};

/// The frame around something that is selected. Its corners are the handles.
QRectF selectionFrame(const Scene& scene, const std::string& id);

} // namespace sluice
