#include "views/canvas/gestures/ViewGestures.h"

#include "views/canvas/CanvasView.h"

#include <QPainter>

namespace sluice {

void PanGesture::move(const Pointer& pointer)
{
    m_view.panBy(pointer.pixel - std::exchange(m_pixel, pointer.pixel));
}

void RubberBandGesture::move(const Pointer& pointer)
{
    m_band = spanOf(m_from, pointer.at);
    const Ids inside = m_view.scene().idsIn(m_band);
    m_caught = {inside.begin(), inside.end()};
}

void RubberBandGesture::finish()
{
    Ids ids = m_kept;
    std::erase_if(ids, [this](const std::string& id) { return m_caught.contains(id); });
    std::ranges::copy(m_view.scene().idsIn(m_band), std::back_inserter(ids));
    m_view.select(std::move(ids));
}

void RubberBandGesture::paintAbove(QPainter& painter, const CanvasView& view) const
{
    painter.setPen(QPen(colours().accent, 1 / view.zoom()));
    painter.setBrush(withAlpha(colours().accent, 0.07));
    painter.drawRect(m_band);
}

void RubberBandGesture::emphasise(const std::string& id, Emphasis& emphasis) const
{
    if (m_caught.contains(id))
        emphasis.stroke = colours().accent;
}

} // namespace sluice
