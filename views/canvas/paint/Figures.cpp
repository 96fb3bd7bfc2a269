#include "views/canvas/paint/Figures.h"

#include "model/base/Text.h"
#include "model/geometry/Labels.h"
#include "model/geometry/Metrics.h"
#include "views/canvas/paint/Lettering.h"
#include "views/canvas/paint/Marks.h"
#include "views/theme/Icons.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace sluice {
namespace {

using Figure = KindDescription::Figure;

constexpr double textInset = 11;
constexpr double iconSide = 13;
constexpr double markPitch = 18;

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

double strokeWidthOf(Kind kind)
{
    if (kind == Kind::End)
        return 3;
    if (kind == Kind::Connector)
        return 2.5;
    return kind == Kind::Start || describe(kind).figure == Figure::Gateway ? 1.5 : 1.25;
}

QPainterPath diamond(const QRectF& bounds)
{
    const double side = bounds.width() / std::numbers::sqrt2 + bounds.width() / 30;
    QPainterPath square;
    square.addRoundedRect(centredAt({}, {side, side}), side / 10, side / 10);
    const QPointF centre = bounds.center();
    return QTransform::fromTranslate(centre.x(), centre.y())
        .scale(1, bounds.height() / bounds.width())
        .rotate(45)
        .map(square);
}

bool hasInnerRing(Kind kind)
{
    return kind == Kind::Catch || kind == Kind::Throw || kind == Kind::Boundary;
}

bool isOpenScope(const NodeFigure& figure)
{
    // Other tools draw the process that is called inside a connector that they make large enough.
    const bool holdsCallee = figure.kind == Kind::Connector && figure.width >= 240 && figure.height >= 110;
    return (figure.kind == Kind::Scope && !figure.isCollapsed) || holdsCallee;
}

/// The centre line of the row that says what kind of task it is.
double kindRowOf(const NodeFigure& figure, const QRectF& bounds)
{
    if (isOpenScope(figure))
        return bounds.top() + 17;
    if (figure.kind == Kind::Table)
        return bounds.center().y();
    return bounds.center().y() - (figure.extraLines > 0 ? 8.5 : 10) - figure.extraLines * metrics::lineHeight / 2;
}

void paintPorts(QPainter& painter, const QRectF& bounds, const Colours& colours, const QColor& stroke)
{
    for (int i = 0; i < ports::count; ++i) {
        for (const int port : {ports::firstInput + i, ports::firstOutput + i}) {
            const QRectF disc = grown({portPosition(bounds, port), QSizeF(0, 0)}, metrics::portRadius - 0.5);
            painter.setPen(QPen(stroke, 1));
            painter.setBrush(colours.node);
            painter.drawEllipse(disc);
            Lettering::of(std::to_string(port), Face::Caption)->paint(painter, disc, colours.muted);
        }
    }
}

void paintRepetition(QPainter& painter, const NodeFigure& figure, QPointF centre, const QColor& colour)
{
    if (figure.repetition == NodeFigure::Repetition::Loop)
        return paintIcon(painter, "arrow-counterclockwise", centredAt(centre, {iconSide, iconSide}), colour);
    painter.setPen(roundPen(colour, 1.25));
    for (const double offset : {-3.5, 0.0, 3.5}) {
        const bool isUpright = figure.repetition == NodeFigure::Repetition::Parallel;
        const QPointF middle = centre + (isUpright ? QPointF(offset, 0) : QPointF(0, offset));
        const QPointF half = isUpright ? QPointF(0, 4) : QPointF(4, 0);
        painter.drawLine(middle - half, middle + half);
    }
}

/// The icon and the word in the row above its name.
std::pair<std::string_view, Message> captionOf(const NodeFigure& figure)
{
    static const std::map<std::string_view, std::pair<std::string_view, Message>> byRole{
        {"service", {"gear", Message::tr("Service")}},
        {"script", {"file-code", Message::tr("Script")}},
        {"rule", {"table", Message::tr("Rule")}},
        {"send", {"envelope-fill", Message::tr("Send")}},
        {"receive", {"envelope", Message::tr("Receive")}},
        {"adHoc", {"shuffle", Message::tr("Ad hoc")}},
        {"compensation", {"skip-backward", Message::tr("Undo")}},
        {"triggered", {"lightning", Message::tr("On event")}}};
    const auto found = byRole.find(figure.role);
    return found != byRole.end() ? found->second : std::pair(describe(figure.kind).icon, describe(figure.kind).label);
}

/// What an imported node keeps of a BPMN figure that has no kind of its own.
void addBpmnRole(const Node& node, NodeFigure& figure)
{
    using Repetition = NodeFigure::Repetition;
    const std::string& lacking = node.keys["unsupported"].text();
    figure.role = node.keys["triggered"].isTrue() ? "triggered" : node.keys["placeholder"].text();
    if (figureOf(node) != describe(node.kind).figure) {
        figure.kind = Kind::Task;
        figure.role = "receive";
    }
    const std::string_view repeats =
        lacking == unsupported::repetition ? std::string_view(node.keys["original"].text()) : "";
    if (node.keys["loop"].isMap() || repeats == "loop")
        figure.repetition = Repetition::Loop;
    else if (!repeats.empty())
        figure.repetition = repeats == "sequential" ? Repetition::Sequential : Repetition::Parallel;
    else if (!lacking.empty() && figure.event.empty())
        figure.role = figure.event = lacking;
}

void paintActivityMarks(QPainter& painter, const NodeFigure& figure, const QRectF& bounds, const Colours& colours)
{
    const auto [icon, word] = captionOf(figure);
    const double row = kindRowOf(figure, bounds);
    const QRectF iconBox(bounds.left() + textInset, row - iconSide / 2, iconSide, iconSide);
    paintIcon(painter, qs(icon), iconBox, colours.muted);
    const bool repeats = figure.repetition != NodeFigure::Repetition::None;
    const int marks = int(repeats) + int(figure.kind == Kind::Scope);
    const QRectF box(QPointF(iconBox.right() + 5, iconBox.top()),
                     QPointF(bounds.right() - 8 - marks * markPitch, iconBox.bottom()));
    const std::string kind = word.translated().toStdString();
    // The marks say more than a stump of the word would.
    const bool fits = marks == 0 || Lettering::of(kind, Face::Caption)->size().width() <= box.width();
    if (!isOpenScope(figure) && figure.kind != Kind::Table && fits)
        Lettering::of(kind, Face::Caption, box.width())->paint(painter, box, colours.muted, Qt::AlignLeft);
    if (repeats)
        paintRepetition(painter, figure, {bounds.right() + 2 - marks * markPitch, row}, colours.muted);
    if (figure.kind == Kind::Scope) {
        const QRectF toggle = scopeToggleOf(bounds);
        paintIcon(painter, figure.isCollapsed ? "plus-square" : "dash-square", grown(toggle, -3), colours.muted);
    }
    if (figure.isAsync) {
        const QRectF badge = centredAt(bounds.topRight() + QPointF(-5, 2), {18, 18});
        painter.setPen(QPen(colours.canvas, 2));
        painter.setBrush(colours.text);
        painter.drawEllipse(grown(badge, 1));
        //: The letter on an asynchronous connector.
        Lettering::of(Message::tr("A").translated().toStdString(), Face::Badge)->paint(painter, badge, colours.canvas);
    }
}

} // namespace

NodeFigure NodeFigure::of(const Node& node, QSizeF size, bool isCollapsed)
{
    NodeFigure figure{node.kind, size.width(), size.height(), node.keys["event"].text()};
    if (const Value& each = node.keys["each"]; each.isMap())
        figure.repetition = each["sequential"].isTrue() ? Repetition::Sequential : Repetition::Parallel;
    figure.isAsync = node.kind == Kind::Connector && node.keys["mode"].text() == "async";
    figure.isInterrupting = figure.event == "error" || node.keys["interrupting"] != Value(false);
    figure.isCollapsed = isCollapsed;
    addBpmnRole(node, figure);
    return figure;
}

QPainterPath silhouetteOf(Kind kind, const QRectF& bounds)
{
    const Figure figure = describe(kind).figure;
    if (figure == Figure::Gateway && kind != Kind::Generic)
        return diamond(bounds);
    QPainterPath path;
    const double radius = figure == Figure::Table ? 4 : 8;
    if (figure == Figure::Event || figure == Figure::Boundary)
        path.addEllipse(bounds);
    else
        path.addRoundedRect(bounds, radius, radius);
    return path;
}

void paintFigure(QPainter& painter, const NodeFigure& figure, const Colours& colours, const Emphasis& emphasis)
{
    const QRectF bounds = centredAt({}, {figure.width, figure.height});
    const Figure form = describe(figure.kind).figure;
    const QColor stroke = emphasis.stroke.isValid() ? emphasis.stroke : colours.outline;
    const QColor usualFill = isOpenScope(figure) ? withAlpha(colours.node, 0.55) : colours.node;
    const QColor fill = emphasis.fill.isValid() && !isOpenScope(figure) ? emphasis.fill : usualFill;
    const QColor mark = emphasis.fill.isValid() && emphasis.stroke.isValid() ? stroke : colours.text;
    const QPainterPath silhouette = silhouetteOf(figure.kind, grown(bounds, figure.kind == Kind::End ? -1 : 0));

    painter.save();
    if (emphasis.halo.isValid())
        painter.strokePath(silhouette, roundPen(emphasis.halo, 9));
    QPen pen(stroke, std::max(strokeWidthOf(figure.kind), emphasis.width));
    if (!figure.isInterrupting || figure.role == "triggered")
        pen.setDashPattern({2, 2.5});
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawPath(silhouette);
    if (hasInnerRing(figure.kind)) {
        pen.setWidthF(1);
        painter.setPen(pen);
        painter.drawEllipse(grown(bounds, -2.75));
    }

    if (form == Figure::Event || form == Figure::Boundary) {
        const double scale = std::min(figure.width, figure.height) / (form == Figure::Event ? 32 : 35);
        painter.scale(scale, scale);
        painter.setPen(roundPen(mark, 1.3));
        paintEventMark(painter, figure.event, figure.kind == Kind::Throw || figure.kind == Kind::End, fill);
    } else if (form == Figure::Gateway) {
        if (figure.kind == Kind::Generic) {
            painter.strokePath(diamond(centredAt({}, usualSize(Kind::Exclusive))), QPen(stroke, 1.25));
            paintPorts(painter, bounds, colours, stroke);
        }
        painter.setPen(roundPen(mark, 1.75));
        figure.role == "complex" ? paintComplexMark(painter) : paintGatewayMark(painter, figure.kind);
    } else {
        paintActivityMarks(painter, figure, bounds, colours);
    }
    painter.restore();
}

void paintEmblem(QPainter& painter, Kind kind, const QRectF& box, const QColor& colour)
{
    const bool isGateway = describe(kind).figure == Figure::Gateway;
    const double side = isGateway ? 40 : 46;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(box.width() / side, box.width() / side);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(colour, kind == Kind::End ? 6 : 2.8));
    if (isGateway) {
        painter.drawPath(diamond(centredAt({}, {38, 38})));
        painter.scale(0.85, 0.85);
        paintGatewayMark(painter, kind);
    } else {
        const double radius = kind == Kind::End ? 18.5 : 20;
        painter.drawEllipse(QPointF(), radius, radius);
        if (kind == Kind::Catch || kind == Kind::Boundary)
            painter.drawEllipse(QPointF(), 13.5, 13.5);
        if (kind == Kind::Throw || kind == Kind::Boundary)
            paintEventMark(painter, kind == Kind::Throw ? "signal" : "error", true, {});
    }
    painter.restore();
}

QRectF nameBoxOf(const NodeFigure& figure, const QRectF& bounds)
{
    const double row = kindRowOf(figure, bounds);
    const double besideIcon = bounds.left() + textInset + iconSide + 5;
    if (isOpenScope(figure))
        return {besideIcon, row - 8, bounds.right() - 48 - besideIcon, 16};
    if (figure.kind == Kind::Table)
        return {besideIcon, bounds.top() + 4, bounds.right() - 3 - besideIcon, bounds.height() - 8};
    return {bounds.left() + textInset, row + (figure.extraLines > 0 ? 8.5 : 12.5), bounds.width() - textInset - 7,
            (figure.extraLines + 1) * metrics::lineHeight};
}

QRectF scopeToggleOf(const QRectF& bounds)
{
    return centredAt(bounds.topRight() + QPointF(-17, 17), {19, 19});
}

} // namespace sluice
