#include "views/canvas/paint/Artifacts.h"

#include "model/base/Text.h"
#include "views/canvas/paint/Lettering.h"
#include "views/canvas/paint/ScenePainter.h"

#include <QPainter>

namespace sluice {
namespace {

/// Black, white and grey are how most tools say "no colour", and are left to the theme.
QColor hueIn(const Value& text)
{
    const QColor colour = text.text().empty() ? QColor() : QColor::fromString(qs(text.text()));
    return colour.isValid() && colour.hsvSaturationF() > 0.04 && colour.valueF() > 0.2 ? colour : QColor();
}

void paintDataObject(QPainter& painter, const QRectF& box)
{
    const double fold = std::min(box.width(), box.height()) / 3;
    const QPointF top = box.topRight() - QPointF(fold, 0);
    const QPointF side = box.topRight() + QPointF(0, fold);
    painter.drawPolygon(QPolygonF{box.topLeft(), top, side, box.bottomRight(), box.bottomLeft()});
    painter.drawPolyline(QPolygonF{top, {top.x(), side.y()}, side});
}

void paintDataStore(QPainter& painter, const QRectF& box)
{
    const QRectF lid(box.topLeft(), QSizeF(box.width(), box.height() / 4));
    QPainterPath drum(QPointF(box.left(), lid.center().y()));
    drum.arcTo(lid.translated(0, box.height() - lid.height()), 180, 180);
    drum.arcTo(lid, 0, 180);
    painter.drawPath(drum);
    for (const double depth : {0.0, lid.height() / 2})
        painter.drawArc(lid.translated(0, depth), 180 * 16, 180 * 16);
}

} // namespace

Emphasis withOwnColours(Emphasis emphasis, const Map& keys, const Colours& colours)
{
    const bool isDark = colours.canvas.lightnessF() < 0.5;
    if (const QColor fill = hueIn(keys["fill"]); fill.isValid() && !emphasis.fill.isValid())
        emphasis.fill = isDark || fill.lightnessF() < 0.65 ? mixed(colours.node, fill, 0.3) : fill;
    if (const QColor stroke = hueIn(keys["stroke"]); stroke.isValid() && !emphasis.stroke.isValid())
        emphasis.stroke = isDark ? mixed(stroke, colours.text, 0.45) : stroke;
    return emphasis;
}

void paintBand(QPainter& painter, const Annotation& band, const Colours& colours, const Emphasis& emphasis,
               bool showsText)
{
    const bool isPool = band.keys["kind"].text() == "pool";
    const QRectF header = headerOf(band);
    painter.save();
    painter.setOpacity(emphasis.opacity);
    painter.fillRect(header, emphasis.fill.isValid() ? emphasis.fill : colours.sunken);
    painter.setPen(QPen(emphasis.stroke.isValid() ? emphasis.stroke : isPool ? colours.outline : colours.edge, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(band.bounds);
    const bool isTurned = header.height() > header.width();
    const QSizeF room = isTurned ? header.size().transposed() : header.size();
    painter.translate(header.center());
    painter.rotate(isTurned ? -90 : 0);
    if (showsText)
        Lettering::of(band.keys[isPool ? "text" : "name"].text(), Face::Name, room.width() - 16, 2)
            ->paint(painter, centredAt({}, room), isPool ? colours.text : colours.muted);
    painter.restore();
}

void paintArtifact(QPainter& painter, const Annotation& artifact, const Colours& colours, const Emphasis& emphasis,
                   bool showsText)
{
    const std::string& kind = artifact.keys["kind"].text();
    if (kind == "pool")
        return paintBand(painter, artifact, colours, emphasis, showsText);
    const QRectF& box = artifact.bounds;
    const bool isGroup = kind == "group";
    QPen pen(emphasis.stroke.isValid() ? emphasis.stroke
             : isGroup                 ? colours.faint
                                       : colours.outline,
             1.25, isGroup ? Qt::DashDotLine : Qt::SolidLine);
    pen.setJoinStyle(Qt::RoundJoin);
    painter.setOpacity(emphasis.opacity);
    painter.setPen(pen);
    painter.setBrush(isGroup ? QBrush() : emphasis.fill.isValid() ? emphasis.fill : colours.node);
    if (isGroup)
        painter.drawRoundedRect(box, 10, 10);
    else if (kind == "store")
        paintDataStore(painter, box);
    else
        paintDataObject(painter, box);
    if (!showsText)
        return;
    const auto name = Lettering::of(artifact.keys["text"].text(), Face::Caption,
                                    isGroup ? box.width() - 16 : std::max(box.width(), 104.0), 3);
    name->paint(painter, {box.left(), (isGroup ? box.top() : box.bottom()) + 4, box.width(), name->size().height()},
                colours.muted);
}

void paintLink(QPainter& painter, const Surroundings::LinkItem& link, const Colours& colours, const Emphasis& emphasis)
{
    const QPen solid(emphasis.stroke.isValid() ? emphasis.stroke : colours.flow, 1.25, Qt::SolidLine, Qt::RoundCap,
                     Qt::RoundJoin);
    QPen broken = solid;
    broken.setDashPattern(link.isMessage ? QList<qreal>{6, 5} : QList<qreal>{0.1, 3.2});
    painter.setOpacity(emphasis.opacity);
    painter.strokePath(roundedPath(link.path), broken);
    const QPointF tip = link.path.back();
    const QLineF back(tip, link.path[link.path.size() - 2]);
    const auto barb = [&](double turn) { return tip + QLineF::fromPolar(9, back.angle() + turn).p2(); };
    const QPolygonF head{barb(-26), tip, barb(26)};
    painter.setPen(solid);
    painter.setBrush(colours.canvas);
    if (link.isMessage) {
        painter.drawPolygon(head);
        painter.drawEllipse(link.path.front(), 3.5, 3.5);
    } else if (link.isDirected) {
        painter.drawPolyline(head);
    }
}

} // namespace sluice
