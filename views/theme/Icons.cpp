#include "views/theme/Icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace sluice {
namespace {

using IconPainter = std::function<void(QPainter&, const QRectF&, const QColor&)>;

class PaintedIconEngine : public QIconEngine {
public:
    PaintedIconEngine(IconPainter paint, Tone tone) : m_paint(std::move(paint)), m_tone(tone) {}

    QIconEngine* clone() const override { return new PaintedIconEngine(m_paint, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const qreal side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter, square, colourFor(mode));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap& pixmap = m_pixmaps[{size.width(), size.height(), colourFor(mode).rgba()}];
        if (pixmap.isNull() && !size.isEmpty()) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

private:
    QColor colourFor(QIcon::Mode mode) const
    {
        if (mode == QIcon::Disabled)
            return withAlpha(colours().faint, 0.7);
        return mode == QIcon::Selected && m_tone == &Colours::muted ? colours().accent : colours().*m_tone;
    }

    IconPainter m_paint;
    Tone m_tone;
    std::map<std::tuple<int, int, QRgb>, QPixmap> m_pixmaps;
};

} // namespace

void paintIcon(QPainter& painter, const QString& name, const QRectF& bounds, const QColor& colour)
{
    thread_local std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    const auto [found, isNew] = renderers.try_emplace({name, colour.rgb()});
    if (isNew) {
        QFile file(":/bootstrap/" + name + ".svg");
        if (file.open(QFile::ReadOnly))
            found->second.load(file.readAll().replace("currentColor", colour.name().toLatin1()));
        else
            qWarning("There is no icon named %s", qPrintable(name));
    }
    painter.save();
    painter.setOpacity(painter.opacity() * colour.alphaF());
    found->second.render(&painter, bounds);
    painter.restore();
}

QIcon paintedIcon(IconPainter paint, Tone tone)
{
    return QIcon(new PaintedIconEngine(std::move(paint), tone));
}

QIcon icon(const QString& name, Tone tone)
{
    return paintedIcon(
        [name](QPainter& painter, const QRectF& bounds, const QColor& ink) { paintIcon(painter, name, bounds, ink); },
        tone);
}

QIcon logo()
{
    const auto paint = [](QPainter& painter, const QRectF& bounds, const QColor& colour) {
        painter.translate(bounds.topLeft());
        painter.scale(bounds.width() / 18, bounds.height() / 18);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0, 0, 18, 18), 5, 5);
        painter.setPen(QPen(colours().onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{4, 5.5}, {7.5, 5.5}, {7.5, 9}, {10.5, 9}, {10.5, 12.5}, {14, 12.5}}));
    };
    return paintedIcon(paint, &Colours::accent);
}

} // namespace sluice
