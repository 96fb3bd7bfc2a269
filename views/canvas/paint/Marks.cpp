#include "views/canvas/paint/Marks.h"

#include <QPainter>
#include <QPainterPath>

namespace sluice {
namespace {

void strokeThrough(QPainter& painter, std::initializer_list<QPointF> points)
{
    painter.drawPolyline(points.begin(), int(points.size()));
}

void fillThrough(QPainter& painter, std::initializer_list<QPointF> points)
{
    painter.drawPolygon(points.begin(), int(points.size()));
}

/// One way in, and three out.
void paintFork(QPainter& painter, double direction)
{
    QPainterPath fork({-8 * direction, 0});
    fork.lineTo(7.5 * direction, 0);
    for (const double side : {-5.5, 5.5}) {
        fork.moveTo(-3 * direction, 0);
        fork.cubicTo(direction, 0, -direction, side, 3.5 * direction, side);
        fork.lineTo(7.5 * direction, side);
    }
    painter.drawPath(fork);
}

void paintFormula(QPainter& painter)
{
    QPainterPath letter({-8.5, 8});
    letter.cubicTo(-5.5, 8.5, -5, 6, -4.2, 1);
    letter.cubicTo(-3.2, -5, -3, -8.5, 0.8, -8);
    painter.drawPath(letter);
    strokeThrough(painter, {{-6.5, -2.5}, {-0.5, -2.5}});
    strokeThrough(painter, {{2, 0}, {8, 6.5}});
    strokeThrough(painter, {{8, 0}, {2, 6.5}});
}

} // namespace

void paintGatewayMark(QPainter& painter, Kind kind)
{
    painter.setBrush(Qt::NoBrush);
    switch (kind) {
    case Kind::Exclusive:
        strokeThrough(painter, {{-6, -6}, {6, 6}});
        strokeThrough(painter, {{6, -6}, {-6, 6}});
        break;
    case Kind::Parallel:
        strokeThrough(painter, {{-8.5, 0}, {8.5, 0}});
        strokeThrough(painter, {{0, -8.5}, {0, 8.5}});
        break;
    case Kind::Inclusive:
        painter.drawEllipse(QPointF(), 8, 8);
        break;
    case Kind::Event:
        fillThrough(painter, {{0, -8}, {7.6, -2.5}, {4.7, 6.5}, {-4.7, 6.5}, {-7.6, -2.5}});
        break;
    case Kind::Expression:
        paintFormula(painter);
        break;
    case Kind::Split:
    case Kind::Join:
        paintFork(painter, kind == Kind::Split ? 1 : -1);
        break;
    default:
        strokeThrough(painter, {{-8, -4.5}, {-4, -4.5}, {4, 4.5}, {8, 4.5}});
        strokeThrough(painter, {{-8, 4.5}, {-4, 4.5}, {4, -4.5}, {8, -4.5}});
    }
}

void paintComplexMark(QPainter& painter)
{
    paintGatewayMark(painter, Kind::Parallel);
    paintGatewayMark(painter, Kind::Exclusive);
}

void paintEventMark(QPainter& painter, std::string_view event, bool isThrown, const QColor& background)
{
    const QPen pen = painter.pen();
    painter.setBrush(isThrown ? pen.brush() : QBrush());
    if (event == "timer") {
        painter.drawEllipse(QPointF(), 8, 8);
        strokeThrough(painter, {{0, -5}, {0, 0}, {3.5, 2}});
    } else if (event == "message") {
        painter.drawRoundedRect(QRectF(-7.5, -5.5, 15, 11), 1, 1);
        painter.setPen(QPen(isThrown ? background : pen.color(), pen.widthF()));
        strokeThrough(painter, {{-7, -4.5}, {0, 1}, {7, -4.5}});
    } else if (event == "signal") {
        fillThrough(painter, {{0, -7.5}, {7, 5}, {-7, 5}});
    } else if (event == "link") {
        fillThrough(painter, {{-7, -2.5}, {1, -2.5}, {1, -6}, {7.5, 0}, {1, 6}, {1, 2.5}, {-7, 2.5}});
    } else if (event == "error") {
        fillThrough(painter, {{-6.5, 6.5}, {-2.5, -6.5}, {2, 1}, {6.5, -6.5}, {2.5, 6.5}, {-2, -1}});
    } else if (event == "escalation") {
        fillThrough(painter, {{0, -7.5}, {5.5, 6.5}, {0, 1.5}, {-5.5, 6.5}});
    } else if (event == "condition") {
        painter.drawRect(QRectF(-5.5, -7, 11, 14));
        for (const double y : {-3.5, 0.0, 3.5})
            strokeThrough(painter, {{-3, y}, {3, y}});
    } else if (event == "compensation") {
        for (const double x : {-8.0, -1.0})
            fillThrough(painter, {{x, 0}, {x + 7, -5}, {x + 7, 5}});
    } else if (event == "cancel") {
        paintGatewayMark(painter, Kind::Exclusive);
    } else if (event == "multiple") {
        paintGatewayMark(painter, Kind::Event);
    } else if (event == "terminate") {
        painter.drawEllipse(QPointF(), 8.5, 8.5);
    }
}

} // namespace sluice
