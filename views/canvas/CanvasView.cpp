#include "views/canvas/CanvasView.h"

#include "model/geometry/Tidy.h"
#include "views/canvas/Accessibility.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasInput.h"
#include "views/canvas/CaptionEditor.h"
#include "views/canvas/Minimap.h"
#include "views/canvas/layers/Callout.h"
#include "views/canvas/layers/ContextPad.h"
#include "views/canvas/layers/FindingBadges.h"
#include "views/canvas/layers/SelectionLayer.h"
#include "views/canvas/paint/DotGrid.h"
#include "views/canvas/paint/ScenePainter.h"
#include "views/canvas/paint/Sprites.h"

#include <QPainter>
#include <QResizeEvent>

namespace sluice {
namespace {

constexpr double leastZoom = 0.0005;
constexpr double greatestZoom = 4;
/// A diagram that would have to be smaller than this to fit opens at its beginning.
constexpr double leastOpeningZoom = 0.5;
constexpr double viewMargin = 20;
/// The strip at the top that a breadcrumb may cover.
constexpr double headroom = 32;

/// A project that has only this version, as if it were the working copy.
Project withVersionInPlace(const Project& project, const std::string& workflow, std::int64_t number)
{
    Project frozen;
    const Workflow* owner = project.workflows.find(workflow);
    for (const Version& version : owner != nullptr ? std::span(owner->versions) : std::span<const Version>()) {
        if (version.number() != number)
            continue;
        frozen.keys.set("profiles", version.keys["profiles"]);
        frozen.workflows.put({static_cast<const Graph&>(version), workflow, owner->keys});
        frozen.diagrams.put(version.diagram);
    }
    return frozen;
}

} // namespace

struct CanvasView::Parts {
    explicit Parts(CanvasView& view) : callout(view), input(view), minimap(view), captionEditor(view) {}

    SelectionLayer selection;
    FindingBadges badges;
    ContextPad pad;
    Callout callout;
    CanvasInput input;
    Minimap minimap;
    CaptionEditor captionEditor;
    Sprites sprites;
};

CanvasView::CanvasView(Document& document, std::string workflow, QWidget* parent)
    : CanvasView(document, std::move(workflow), std::nullopt, parent)
{
}

CanvasView::CanvasView(Document& document, std::string workflow, std::optional<std::int64_t> version, QWidget* parent)
    : QWidget(parent), m_document(document), m_workflow(std::move(workflow)), m_version(version),
      m_parts(std::make_unique<Parts>(*this))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(!isReadOnly());
    setAttribute(Qt::WA_OpaquePaintEvent);
    makeAccessible(*this);
    connect(&document, &Document::changed, this, &CanvasView::followDocument);
    connect(&document, &Document::wasReset, this, [this] {
        m_wasTouched = false;
        followDocument();
        lookAtBeginning();
    });
    connect(&document, &Document::selectionChanged, this, &CanvasView::followSelection);
    followDocument();
}

CanvasView::~CanvasView()
{
    m_document.disconnect(this);
    m_parts->captionEditor.dismiss();
}

void CanvasView::followDocument()
{
    m_placed = m_version ? withVersionInPlace(m_document.project(), m_workflow, *m_version) : m_document.project();
    if (const Workflow* graph = m_placed.workflows.find(m_workflow);
        graph != nullptr && m_placed.diagramOf(m_workflow).shapes.size() < graph->nodes.size())
        m_placed.diagrams.put(placeMissing(*graph, m_placed.diagramOf(m_workflow)));
    input().cancel();
    showProject(m_placed);
    followSelection();
    Q_EMIT sceneChanged();
}

void CanvasView::showProject(const Project& project)
{
    const Graph* graph = project.workflows.find(m_workflow);
    m_scene.show(graph != nullptr ? *graph : Graph(), project.diagramOf(m_workflow));
    m_scene.showSurroundings(project, m_workflow);
    update();
}

void CanvasView::followSelection()
{
    const Selection& shared = m_document.selection();
    m_parts->selection.set(isReadOnly() ? selection() : shared.workflow == m_workflow ? shared.ids : Ids(), m_scene);
    m_parts->pad.follow(*this);
    update();
    Q_EMIT selectionChanged();
}

const Ids& CanvasView::selection() const
{
    return m_parts->selection.ids();
}

bool CanvasView::isSelected(const std::string& id) const
{
    return m_parts->selection.contains(id);
}

std::string CanvasView::soleSelection() const
{
    return selection().size() == 1 ? selection().front() : "";
}

void CanvasView::select(Ids ids)
{
    if (!isReadOnly()) {
        m_document.select({m_workflow, std::move(ids)});
        return;
    }
    m_parts->selection.set(std::move(ids), m_scene);
    followSelection();
}

void CanvasView::edit(const QString& text, const Change& change, const QString& mergeKey)
{
    if (isReadOnly())
        return;
    m_wasTouched = true;
    Project next = m_placed;
    change(next);
    if (!next.workflows.isSharedWith(m_placed.workflows) || !next.diagrams.isSharedWith(m_placed.diagrams) ||
        next.keys["collaborations"] != m_placed.keys["collaborations"])
        m_document.edit(text, [&](Project& project) { project = std::move(next); }, mergeKey);
}

Ids CanvasView::create(const QString& text, const std::function<Ids(Project&)>& make)
{
    Ids made;
    edit(text, [&](Project& project) { made = make(project); });
    if (!made.empty())
        select(made);
    return made;
}

void CanvasView::preview(const Change& change)
{
    Project next = m_placed;
    if (change)
        change(next);
    showProject(next);
}

void CanvasView::add(const Stencil& stencil)
{
    setFocus();
    CanvasCommands(*this).add(stencil);
}

void CanvasView::editCaption(const std::string& id)
{
    if (!isReadOnly())
        m_parts->captionEditor.open(id);
}

void CanvasView::look(double zoom, QPointF origin)
{
    m_wasTouched = true;
    m_origin = origin;
    if (std::exchange(m_zoom, zoom) != zoom)
        Q_EMIT zoomChanged(zoom);
    update();
    Q_EMIT viewMoved();
}

void CanvasView::setZoom(double zoom)
{
    zoomAround(QRectF(rect()).center(), zoom);
}

void CanvasView::zoomAround(QPointF pixel, double zoom)
{
    zoom = std::clamp(zoom, leastZoom, greatestZoom);
    look(zoom, pixel - (pixel - m_origin) * zoom / m_zoom);
}

double CanvasView::zoomThatFits(const QRectF& extent) const
{
    if (extent.isEmpty())
        return 1;
    // Its true size is sharper, and so worth giving up the margin for.
    if (extent.width() <= width() && extent.height() <= height() - headroom)
        return 1;
    const QRectF room = grown(rect(), -viewMargin).adjusted(0, headroom, 0, 0);
    return std::clamp(std::min(room.width() / extent.width(), room.height() / extent.height()), leastZoom, 1.0);
}

void CanvasView::zoomToFit()
{
    const QRectF extent = m_scene.extent();
    const double zoom = zoomThatFits(extent);
    look(zoom, QRectF(rect()).center() + QPointF(0, headroom / 2) - extent.center() * zoom);
}

void CanvasView::lookAtBeginning()
{
    const QRectF extent = m_scene.extent();
    if (zoomThatFits(extent) >= leastOpeningZoom) {
        zoomToFit();
    } else {
        const QRectF first = m_scene.bounds(m_scene.beginning());
        look(1, QPointF(4 * viewMargin - first.left(), height() / 2.0 - first.center().y()));
    }
    m_wasTouched = false;
}

void CanvasView::panBy(QPointF pixels)
{
    look(m_zoom, m_origin + pixels);
}

void CanvasView::centreOn(const std::string& id)
{
    const QRectF bounds = m_scene.bounds(m_scene.shownFor(id));
    if (bounds.isNull())
        return;
    if (m_zoom < leastOpeningZoom)
        setZoom(1);
    centreOn(bounds.center());
}

void CanvasView::centreOn(QPointF point)
{
    look(m_zoom, QRectF(rect()).center() - point * m_zoom);
}

void CanvasView::reveal(const std::string& id)
{
    const Scene::NodeItem* node = m_scene.node(m_scene.shownFor(id));
    const QRectF bounds = node != nullptr ? node->extent : m_scene.bounds(id);
    const QRectF shown = toWidget().mapRect(bounds);
    const QRectF covered = coveredPixels();
    if (bounds.isNull() || (QRectF(rect()).contains(shown) && !covered.intersects(shown)))
        return;
    QRectF room = grown(rect(), -4 * viewMargin);
    if (!covered.isNull() && shown.right() > covered.left())
        room.setBottom(std::min(room.bottom(), covered.top() - viewMargin));
    const auto way = [](double before, double after) { return before > 0 ? before : std::clamp(after, before, 0.0); };
    panBy({way(room.left() - shown.left(), room.right() - shown.right()),
           way(room.top() - shown.top(), room.bottom() - shown.bottom())});
}

QTransform CanvasView::toWidget() const
{
    // Whole pixels keep lines from shimmering while the view pans.
    return {m_zoom, 0, 0, m_zoom, std::round(m_origin.x()), std::round(m_origin.y())};
}

QPointF CanvasView::toDiagram(QPointF pixel) const
{
    return (pixel - toWidget().map(QPointF())) / m_zoom;
}

QRectF CanvasView::visibleArea() const
{
    return {toDiagram({}), QSizeF(size()) / m_zoom};
}

QRectF CanvasView::coveredPixels() const
{
    return m_parts->minimap.isVisible() ? m_parts->minimap.geometry() : QRect();
}

void CanvasView::addLayer(CanvasLayer* layer)
{
    m_layers.push_back(layer);
    update();
}

void CanvasView::removeLayer(CanvasLayer* layer)
{
    std::erase(m_layers, layer);
    update();
}

std::vector<CanvasLayer*> CanvasView::layers() const
{
    std::vector<CanvasLayer*> all{&m_parts->selection, &m_parts->badges};
    all.insert(all.end(), m_layers.begin(), m_layers.end());
    if (Gesture* gesture = input().gesture())
        all.push_back(gesture);
    else if (!m_parts->captionEditor.isVisible())
        all.push_back(&m_parts->pad);
    all.push_back(&m_parts->callout);
    return all;
}

void CanvasView::setFindings(const std::vector<Finding>& findings)
{
    std::vector<Finding> own = findings;
    std::erase_if(own, [this](const Finding& one) { return one.workflow != m_workflow || one.version != m_version; });
    m_parts->badges.set(std::move(own));
    update();
}

void CanvasView::tell(const QString& text, std::optional<QPointF> point)
{
    m_parts->callout.say(text, point);
    if (!text.isEmpty() && input().gesture() == nullptr)
        Q_EMIT announced(text);
}

void CanvasView::setMinimapShown(bool isShown)
{
    m_parts->minimap.setWanted(isShown);
}

CanvasInput& CanvasView::input() const
{
    return m_parts->input;
}

ContextPad& CanvasView::pad() const
{
    return m_parts->pad;
}

bool CanvasView::event(QEvent* event)
{
    return (CanvasInput::concerns(*event) && input().handle(*event)) || QWidget::event(event);
}

void CanvasView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), colours().canvas);
    paintDotGrid(painter, event->rect(), toWidget(), colours().gridDot);
    painter.setTransform(toWidget());
    painter.setRenderHint(QPainter::Antialiasing);

    const std::vector<CanvasLayer*> all = layers();
    const auto paintLayers = [&](auto paint) {
        for (const CanvasLayer* layer : all) {
            painter.save();
            (layer->*paint)(painter, *this);
            painter.restore();
        }
    };
    const auto emphasisOf = [&all](const std::string& id) {
        Emphasis emphasis;
        for (const CanvasLayer* layer : all)
            layer->emphasise(id, emphasis);
        return emphasis;
    };
    paintLayers(&CanvasLayer::paintBelow);
    const QRectF area(toDiagram(event->rect().topLeft()), QSizeF(event->rect().size()) / m_zoom);
    ScenePainter(painter, colours(), {area, m_zoom, emphasisOf, &m_parts->sprites}).paint(m_scene);
    paintLayers(&CanvasLayer::paintAbove);
}

void CanvasView::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_wasTouched)
        lookAtBeginning();
    m_parts->minimap.keepInCorner();
}

} // namespace sluice
