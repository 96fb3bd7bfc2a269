#include "views/canvas/Minimap.h"

#include "views/canvas/CanvasView.h"
#include "views/theme/Painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace sluice {
namespace {

constexpr int mapInset = 8;
/// With more nodes, each is a pixel or so, and flows and rounded corners would not be seen.
constexpr std::size_t mostDetailedNodes = 300;

void paintDot(QPainter& painter, const Scene::NodeItem& item, const QTransform& toMap, const QColor& colour,
              bool isDetailed)
{
    const QRectF box = toMap.mapRect(item.drawing.bounds);
    if (isDetailed)
        painter.fillPath(toMap.map(silhouetteOf(item.kind, item.drawing.bounds)),
                         item.isOpenScope ? withAlpha(colour, 0.3) : colour);
    else if (!item.isOpenScope)
        painter.fillRect(QRect(box.topLeft().toPoint(), box.size().toSize().expandedTo({1, 1})), colour);
}

} // namespace

Minimap::Minimap(CanvasView& view) : QWidget(&view), m_view(view)
{
    setFixedSize(184, 112);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Minimap"));
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    const auto discardPicture = [this] {
        m_picture = {};
        update();
    };
    m_delay.callOnTimeout(this, discardPicture);
    connect(&Theme::instance(), &Theme::changed, this, discardPicture);
    connect(&view, &CanvasView::sceneChanged, this, [this] {
        m_delay.start();
        m_extent = m_view.scene().extent();
        keepInCorner();
    });
    connect(&view, &CanvasView::viewMoved, this, [this] {
        if (!m_isHeld)
            keepInCorner();
    });
}

void Minimap::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    keepInCorner();
}

void Minimap::keepInCorner()
{
    constexpr double elbowRoom = 48;
    move(m_view.width() - width() - panelPadding, m_view.height() - height() - panelPadding);
    const QRectF diagram = m_view.toWidget().mapRect(m_extent);
    const bool isInTheWay =
        grown(m_view.rect(), 1).contains(diagram) && grown(diagram, elbowRoom).intersects(geometry());
    setVisible(m_isWanted && !isInTheWay && !m_view.scene().isEmpty() && m_view.width() > 3 * width() &&
               m_view.height() > 4 * height());
}

void Minimap::redraw()
{
    const Scene& scene = m_view.scene();
    const QRectF extent = grown(scene.extent(), 48);
    const QRectF room = grown(rect(), -mapInset);
    const double scale = std::min({room.width() / extent.width(), room.height() / extent.height(), 0.2});
    const QPointF offset = room.center() - extent.center() * scale;
    m_toMap = {scale, 0, 0, scale, offset.x(), offset.y()};

    m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    paintBox(painter, rect(), cardRadius, colours().panel, colours().divider);
    const bool isDetailed = scene.nodes().size() <= mostDetailedNodes;
    painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    painter.setPen(QPen(colours().edge, 0.75));
    if (isDetailed) {
        for (const Scene::FlowItem& flow : scene.flows())
            painter.drawPolyline(m_toMap.map(QPolygonF(QList(flow.drawing.path.begin(), flow.drawing.path.end()))));
    }
    for (const Scene::NodeItem& item : scene.nodes())
        paintDot(painter, item, m_toMap, colours().edge, isDetailed);
    for (const auto& [workflow, pool] : scene.surroundings().partners()) {
        for (const Scene::NodeItem& item : pool->nodes())
            paintDot(painter, item, m_toMap, colours().divider, isDetailed);
    }
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF())
        redraw();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    const Ids& selection = m_view.selection();
    for (const std::string& id : std::span(selection).first(std::min(selection.size(), mostDetailedNodes))) {
        if (const Scene::NodeItem* item = m_view.scene().node(id))
            paintDot(painter, *item, m_toMap, colours().accent, true);
    }
    const QRectF shown = m_toMap.mapRect(m_view.visibleArea());
    const QRectF frame = centredAt(shown.center(), shown.size().expandedTo({6, 6})) & grown(rect(), 1 - mapInset);
    if (!frame.isEmpty())
        paintBox(painter, frame.toRect(), 3, withAlpha(colours().accent, 0.04), colours().accent);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_isHeld = event->buttons().testFlag(Qt::LeftButton);
    if (m_isHeld)
        m_view.centreOn((event->position() - m_toMap.map(QPointF())) / m_toMap.m11());
}

} // namespace sluice
