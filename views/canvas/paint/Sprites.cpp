#include "views/canvas/paint/Sprites.h"

#include <QPainter>

namespace sluice {
namespace {

constexpr std::size_t mostSprites = 400;

QRgb keyOf(const QColor& colour)
{
    return colour.isValid() ? colour.rgba() : 0;
}

} // namespace

void Sprites::stamp(QPainter& painter, QPointF centre, const NodeFigure& figure, const Colours& colours,
                    const Emphasis& emphasis)
{
    const QTransform world = painter.worldTransform();
    const double ratio = painter.device()->devicePixelRatioF();
    const double scale = world.m11() * ratio;
    if (scale != m_scale || colours.canvas.rgb() != m_background || m_images.size() > mostSprites)
        m_images.clear();
    m_scale = scale;
    m_background = colours.canvas.rgb();

    const QPoint half(qCeil((figure.width / 2 + figureOverhang) * scale),
                      qCeil((figure.height / 2 + figureOverhang) * scale));
    QImage& image =
        m_images[{figure, keyOf(emphasis.stroke), keyOf(emphasis.fill), keyOf(emphasis.halo), emphasis.width}];
    if (image.isNull()) {
        image = QImage(2 * half.x(), 2 * half.y(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter own(&image);
        own.setRenderHint(QPainter::Antialiasing);
        own.translate(half);
        own.scale(scale, scale);
        paintFigure(own, figure, colours, emphasis);
    }
    // Undoing the device's ratio too leaves a plain copy of pixels.
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawImage((world.map(centre) * ratio).toPoint() - half, image);
    painter.setWorldTransform(world);
}

} // namespace sluice
