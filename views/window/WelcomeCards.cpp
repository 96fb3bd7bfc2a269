#include "views/window/WelcomeCards.h"

#include "model/base/Text.h"
#include "model/geometry/Drawing.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Label.h"

#include <QDir>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace sluice {
namespace {

void makeInviting(QAbstractButton& button, const QString& name, const QString& description)
{
    button.setAccessibleName(name);
    button.setAccessibleDescription(description);
    button.setToolTip(plainToolTip(description));
    button.setAttribute(Qt::WA_Hover);
    button.setCursor(Qt::PointingHandCursor);
    button.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

bool isPointedAt(const QWidget& widget)
{
    return widget.underMouse() || (widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange));
}

void paintSketchNode(QPainter& painter, Kind kind, const QRectF& box)
{
    using Figure = KindDescription::Figure;
    const Figure figure = describe(kind).figure;
    const QPointF centre = box.center();
    QPen pen(figure == Figure::Gateway ? colours().accent : colours().flow, 1);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(figure == Figure::Scope     ? QBrush()
                     : figure == Figure::Gateway ? colours().accent
                                                 : colours().node);
    if (figure == Figure::Gateway && kind != Kind::Generic) {
        painter.drawPolygon(QPolygonF({{centre.x(), box.top()},
                                       {box.right(), centre.y()},
                                       {centre.x(), box.bottom()},
                                       {box.left(), centre.y()}}));
    } else if (figure == Figure::Event || figure == Figure::Boundary) {
        painter.drawEllipse(box);
    } else {
        painter.drawRoundedRect(box, 12, 12);
    }
}

/// The first workflow's outlines, without the words, which would be too small to read.
void paintSketch(QPainter& painter, const Project& project, const QRectF& room)
{
    const Workflow& workflow = project.workflows[0];
    const Drawing drawing(workflow, project.diagramOf(workflow.id));
    QRectF extent;
    for (const Node& node : workflow.nodes) {
        if (const NodeDrawing* drawn = drawing.node(node.id))
            extent |= drawn->bounds;
    }
    const qreal scale = std::min({room.width() / extent.width(), room.height() / extent.height(), 0.3});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center() - extent.center() * scale);
    painter.scale(scale, scale);
    painter.setPen(QPen(colours().faint, 1 / scale));
    for (const Flow& flow : workflow.flows) {
        if (const FlowDrawing* drawn = drawing.flow(flow.id))
            painter.drawPolyline(drawn->path.data(), int(drawn->path.size()));
    }
    for (const Node& node : workflow.nodes) {
        if (const NodeDrawing* drawn = drawing.node(node.id))
            paintSketchNode(painter, node.kind, drawn->bounds);
    }
    painter.restore();
}

} // namespace

ExampleCard::ExampleCard(Project project, QWidget* parent) : QAbstractButton(parent), m_project(std::move(project))
{
    makeInviting(*this, qs(m_project["name"].text()), qs(m_project["description"].text()));
}

void ExampleCard::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& c = colours();
    QPainter painter(this);
    paintBox(painter, rect(), cardRadius, c.panel, isPointedAt(*this) ? c.accent : c.divider);
    const QRect picture(6, 6, width() - 12, 112);
    paintBox(painter, picture, 5, c.sunken);
    if (!m_project.workflows.empty())
        paintSketch(painter, m_project, picture.adjusted(12, 12, -12, -12));

    const QRect title(14, picture.bottom() + 9, width() - 28, 20);
    paintText(painter, title, accessibleName(), uiFont(textSize::body, QFont::DemiBold), c.text);
    painter.setFont(uiFont(textSize::hint));
    painter.setPen(c.muted);
    const QRect words(title.x(), title.bottom() + 3, title.width(), 4 * painter.fontMetrics().lineSpacing());
    const QString description = accessibleDescription();
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, description);
    painter.drawText(words, Qt::TextWordWrap, description.left(sentences.toNextBoundary()));
}

RecentFileRow::RecentFileRow(const QString& path, QWidget* parent) : QAbstractButton(parent)
{
    makeInviting(*this, QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path()));
}

void RecentFileRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (isPointedAt(*this))
        paintBox(painter, rect(), controlRadius, hoverColour());
    paintIcon(painter, "file-earmark", {8, 14, 16, 16}, colours().muted);
    const QRect line(34, 5, width() - 42, 18);
    paintText(painter, line, accessibleName(), uiFont(textSize::body, QFont::Medium), colours().text);
    const QFont small = uiFont(textSize::hint);
    paintText(painter, line.translated(0, 17),
              QFontMetrics(small).elidedText(accessibleDescription(), Qt::ElideLeft, line.width()), small,
              colours().muted);
}

} // namespace sluice
