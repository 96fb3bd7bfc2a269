#include "views/canvas/paint/ScenePainter.h"

#include "model/edit/Ports.h"
#include "views/canvas/paint/Artifacts.h"
#include "views/canvas/paint/Lettering.h"
#include "views/canvas/paint/Sprites.h"

#include <QPainter>

namespace sluice {
namespace {

constexpr double leastZoomForText = 0.4;
constexpr double leastZoomForFigures = 0.2;
/// With more nodes than this in view, a frame would take too long.
constexpr std::size_t mostFigures = 1200;
/// A figure that is more pixels long than this is drawn, since few fit in view and its picture would be large.
constexpr double largestSprite = 600;
constexpr double cornerRadius = 10;
constexpr double arrowSize = 7;

QColor orElse(const QColor& colour, const QColor& otherwise)
{
    return colour.isValid() ? colour : otherwise;
}

QPointF stepTowards(QPointF from, QPointF to, double distance)
{
    const double length = QLineF(from, to).length();
    return length > 0 ? from + (to - from) * std::min(distance / length, 1.0) : from;
}

QPen dottedPen(const QColor& colour, double width)
{
    QPen pen(colour, width, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern({0.1, 4 / width});
    return pen;
}

template <typename Item>
std::vector<const Item*> itemsIn(const std::vector<Item>& items, const QRectF& area)
{
    std::vector<const Item*> found;
    for (const Item& item : items) {
        if (overlap(item.extent, area))
            found.push_back(&item);
    }
    return found;
}

} // namespace

QPainterPath roundedPath(const Path& path)
{
    if (path.empty())
        return {};
    QPainterPath rounded(path.front());
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const double radius = std::min(
            {cornerRadius, QLineF(path[i - 1], path[i]).length() / 2, QLineF(path[i], path[i + 1]).length() / 2});
        rounded.lineTo(stepTowards(path[i], path[i - 1], radius));
        rounded.quadTo(path[i], stepTowards(path[i], path[i + 1], radius));
    }
    rounded.lineTo(path.back());
    return rounded;
}

ScenePainter::ScenePainter(QPainter& painter, const Colours& colours, Options options)
    : m_painter(painter), m_colours(colours), m_options(std::move(options))
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

Emphasis ScenePainter::emphasisOf(const std::string& id) const
{
    return m_options.emphasisOf ? m_options.emphasisOf(id) : Emphasis();
}

bool ScenePainter::showsText() const
{
    return m_options.zoom >= leastZoomForText;
}

void ScenePainter::paint(const Scene& scene)
{
    for (const auto& [workflow, partner] : scene.surroundings().partners())
        ScenePainter(m_painter, m_colours, {m_options.area, m_options.zoom, {}, m_options.sprites}).paint(*partner);
    m_painter.save();
    for (const Annotation& lane : scene.diagram().lanes) {
        if (overlap(lane.bounds, m_options.area))
            paintLane(lane, emphasisOf(lane.id));
    }
    paintFrames(scene);
    auto nodes = itemsIn(scene.nodes(), m_options.area);
    const auto flows = itemsIn(scene.flows(), m_options.area);
    if (m_options.sprites != nullptr && (m_options.zoom < leastZoomForFigures || nodes.size() > mostFigures)) {
        paintSketch(nodes, flows);
        m_painter.restore();
        return;
    }

    std::ranges::stable_sort(nodes, {}, [](const Scene::NodeItem* item) {
        return std::tuple(!item->isOpenScope, item->kind == Kind::Boundary, item->drawing.depth);
    });
    const auto firstSolid = std::ranges::find(nodes, false, &Scene::NodeItem::isOpenScope);
    std::for_each(nodes.begin(), firstSolid, [&](const auto* item) { paintNodeItem(scene, *item); });

    // Flows share trunks, so those that stand out come last.
    std::vector<std::pair<const Scene::FlowItem*, Emphasis>> looks;
    looks.reserve(flows.size());
    for (const Scene::FlowItem* item : flows)
        looks.emplace_back(item, emphasisOf(item->id));
    std::ranges::stable_partition(looks, [](const auto& look) { return !look.second.stroke.isValid(); });
    for (const auto& [item, emphasis] : looks)
        paintFlow(scene, *item, emphasis);
    for (const auto& [item, emphasis] : looks)
        paintFlowText(item->drawing.text, emphasis);

    for (const Annotation& note : scene.diagram().notes) {
        const QRectF subject = scene.bounds(note.keys["on"].text());
        if (!isFrame(note) && scene.shows(note) && overlap(note.bounds | subject, m_options.area))
            paintNote(note, subject, emphasisOf(note.id));
    }
    std::for_each(firstSolid, nodes.end(), [&](const auto* item) { paintNodeItem(scene, *item); });
    paintLinks(scene);
    m_painter.restore();
}

void ScenePainter::paintNodeItem(const Scene& scene, const Scene::NodeItem& item)
{
    const Node& node = *scene.graph().nodes.find(item.id);
    paintNode(node, item.drawing.bounds, item.kind == Kind::Scope && !item.isOpenScope,
              withOwnColours(emphasisOf(item.id), node.keys, m_colours));
    const auto& label = item.drawing.label;
    if (!showsText())
        return;
    paintLines(label.bounds, label.lines, true, m_colours.text);
    if (label.hasCaption)
        paintLines(label.bounds.translated(0, label.bounds.height() - metrics::lineHeight),
                   {describe(node.kind).label.translated().toStdString()}, false, m_colours.muted);
}

void ScenePainter::paintNode(const Node& node, const QRectF& bounds, bool isCollapsed, const Emphasis& emphasis)
{
    m_painter.setOpacity(emphasis.opacity);
    NodeFigure figure = NodeFigure::of(node, bounds.size(), isCollapsed);
    const bool isTall = node.kind != Kind::Scope || isCollapsed;
    const bool isNamed = !node.keys["name"].text().empty();
    std::shared_ptr<const Lettering> name;
    if (showsText() && (describe(figure.kind).isActivity() || node.kind == Kind::Table)) {
        const double room = bounds.height() - (node.kind == Kind::Table ? 8 : 24);
        const std::string& callee = node.keys["workflow"].text();
        name =
            Lettering::of(isNamed || callee.empty() ? node.label() : callee, Face::Name,
                          nameBoxOf(figure, bounds).width(), isTall ? std::max(1, int(room / metrics::lineHeight)) : 1);
        figure.extraLines = std::max(0, int(name->size().height() / metrics::lineHeight) - 1);
    }
    if (m_options.sprites != nullptr && std::max(bounds.width(), bounds.height()) * m_options.zoom < largestSprite &&
        isTall) {
        m_options.sprites->stamp(m_painter, bounds.center(), figure, m_colours, emphasis);
    } else {
        m_painter.translate(bounds.center());
        paintFigure(m_painter, figure, m_colours, emphasis);
        m_painter.translate(-bounds.center());
    }
    if (name)
        name->paint(m_painter, nameBoxOf(figure, bounds), isNamed ? m_colours.text : m_colours.muted, Qt::AlignLeft);
}

void ScenePainter::paintLines(const QRectF& bounds, const std::vector<std::string>& lines, bool isName,
                              const QColor& colour)
{
    QRectF row(bounds.topLeft(), QSizeF(bounds.width(), metrics::lineHeight));
    for (const std::string& line : lines) {
        Lettering::of(line, isName ? Face::Name : Face::Caption)->paint(m_painter, row, colour);
        row.translate(0, metrics::lineHeight);
    }
}

void ScenePainter::paintFlow(const Scene& scene, const Scene::FlowItem& item, const Emphasis& emphasis)
{
    const Flow& flow = *scene.graph().flows.find(item.id);
    const bool isLookup = scene.node(flow.from)->kind == Kind::Table;
    const double width = emphasis.width > 0 ? emphasis.width : 1.5;
    QPen pen(orElse(withOwnColours(emphasis, flow.keys, m_colours).stroke, m_colours.flow), width, Qt::SolidLine,
             Qt::FlatCap);
    if (isLookup)
        pen = dottedPen(pen.color(), width);
    else if (flow.keys["default"].isTrue())
        pen.setDashPattern({5 / width, 5 / width});
    m_painter.setOpacity(emphasis.opacity);
    if (emphasis.halo.isValid())
        m_painter.strokePath(roundedPath(item.drawing.path), QPen(emphasis.halo, 9, Qt::SolidLine, Qt::FlatCap));
    paintArrow(item.drawing.path, pen, !isLookup);
}

void ScenePainter::paintArrow(const Path& path, const QPen& pen, bool hasHead)
{
    if (path.size() < 2)
        return;
    Path shaft = path;
    const QPointF tip = path.back();
    const QPointF base = stepTowards(tip, path[path.size() - 2], arrowSize);
    if (hasHead)
        shaft.back() = base;
    m_painter.strokePath(roundedPath(shaft), pen);
    if (!hasHead)
        return;
    const QPointF along = tip - base;
    const QPointF across = QPointF(along.y(), -along.x()) * (0.3 + pen.widthF() / 7);
    const std::array head{tip, base + across, base - across};
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawConvexPolygon(head.data(), int(head.size()));
}

void ScenePainter::paintFlowText(const FlowText& text, const Emphasis& emphasis)
{
    if (!showsText())
        return;
    m_painter.setOpacity(emphasis.opacity);
    paintLines(text.label.bounds, text.label.lines, false, m_colours.muted);
    if (!text.chip.bounds.isNull())
        paintChip(text.chip, emphasis);
}

void ScenePainter::paintChip(const Chip& chip, const Emphasis& emphasis)
{
    const bool isGreyed = emphasis.fill.isValid() && !emphasis.stroke.isValid();
    const QColor ink = chip.number == 0 ? m_colours.error
                       : isGreyed       ? m_colours.muted
                                        : orElse(emphasis.stroke, m_colours.accent);
    m_painter.setPen(isGreyed ? QPen(m_colours.edge, 1) : emphasis.stroke.isValid() ? QPen(ink, 1) : QPen(Qt::NoPen));
    m_painter.setBrush(orElse(emphasis.fill, m_colours.selection));
    m_painter.drawRoundedRect(chip.bounds, 6, 6);
    const auto number = Lettering::of(chip.number == 0 ? "?" : std::to_string(chip.number), Face::Badge);
    const auto name = Lettering::of(chip.name, Face::Chip);
    const double indent = number->size().width() + metrics::chipGap;
    const QRectF row = centredAt(chip.bounds.center(), {indent + name->size().width(), chip.bounds.height()});
    number->paint(m_painter, row, ink, Qt::AlignLeft);
    name->paint(m_painter, row.translated(indent, 0), ink, Qt::AlignLeft);
}

void ScenePainter::paintNote(const Annotation& note, const QRectF& subject, const Emphasis& emphasis)
{
    if (note.keys.contains("kind"))
        return paintArtifact(m_painter, note, m_colours, withOwnColours(emphasis, note.keys, m_colours), showsText());
    const QRectF& box = note.bounds;
    const QColor stroke = orElse(emphasis.stroke, m_colours.faint);
    m_painter.setOpacity(emphasis.opacity);
    if (!subject.isNull()) {
        const auto [from, to] = noteTie(box, subject);
        m_painter.setPen(dottedPen(stroke, 1.25));
        m_painter.drawLine(from, to);
    }
    const QPointF lip(9, 0);
    const std::array bracket{box.topLeft() + lip, box.topLeft(), box.bottomLeft(), box.bottomLeft() + lip};
    m_painter.setPen(QPen(stroke, 1.25));
    m_painter.drawPolyline(bracket.data(), int(bracket.size()));
    const QRectF page = box.adjusted(9, 2, -2, -2);
    if (showsText())
        Lettering::of(note.keys["text"].text(), Face::Note, page.width(),
                      std::max(1, int(page.height() / metrics::lineHeight)))
            ->paint(m_painter, page, m_colours.muted, Qt::AlignLeft);
}

void ScenePainter::paintLane(const Annotation& lane, const Emphasis& emphasis)
{
    paintBand(m_painter, lane, m_colours, withOwnColours(emphasis, lane.keys, m_colours), showsText());
}

void ScenePainter::paintFrames(const Scene& scene)
{
    for (const Annotation& note : scene.diagram().notes) {
        if (isFrame(note) && scene.shows(note) && overlap(note.bounds, m_options.area))
            paintNote(note, {}, emphasisOf(note.id));
    }
}

void ScenePainter::paintLinks(const Scene& scene)
{
    for (const Surroundings::LinkItem* link : itemsIn(scene.surroundings().links(), m_options.area)) {
        paintLink(m_painter, *link, m_colours, emphasisOf(link->id));
        if (showsText())
            paintLines(link->label.bounds, link->label.lines, false, m_colours.muted);
    }
}

void ScenePainter::paintSketch(const std::vector<const Scene::NodeItem*>& nodes,
                               const std::vector<const Scene::FlowItem*>& flows)
{
    // Whole pixels, in batches by colour.
    const QTransform toScreen = m_painter.worldTransform();
    const QColor flowColour = mixed(m_colours.flow, m_colours.canvas, 0.4);
    std::map<QRgb, std::vector<QLine>> lines;
    std::map<QRgb, std::vector<QRect>> boxes;
    const QRectF reach = grown(m_options.area, 1);
    const auto pixelOf = [&](QPointF point) {
        return toScreen
            .map(QPointF(std::clamp(point.x(), reach.left(), reach.right()),
                         std::clamp(point.y(), reach.top(), reach.bottom())))
            .toPoint();
    };
    const auto addLines = [&](const auto& points, const QColor& colour) {
        std::vector<QLine>& batch = lines[colour.rgb()];
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            if (const QLine line(pixelOf(points[i]), pixelOf(points[i + 1])); !line.isNull())
                batch.push_back(line);
        }
    };
    for (const Scene::FlowItem* item : flows) {
        if (std::max(item->extent.width(), item->extent.height()) * m_options.zoom >= 2)
            addLines(item->drawing.path, orElse(emphasisOf(item->id).stroke, flowColour));
    }
    for (const Scene::NodeItem* item : nodes) {
        const QRectF& box = item->drawing.bounds;
        const QColor colour = orElse(emphasisOf(item->id).stroke, m_colours.faint);
        if (item->isOpenScope)
            addLines(std::array{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()},
                     colour);
        else
            boxes[colour.rgb()].emplace_back(pixelOf(box.topLeft()), pixelOf(box.bottomRight()));
    }
    m_painter.resetTransform();
    m_painter.setOpacity(1);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [colour, batch] : lines) {
        m_painter.setPen(QPen(QColor(colour), 0));
        m_painter.drawLines(batch.data(), int(batch.size()));
    }
    m_painter.setPen(Qt::NoPen);
    for (const auto& [colour, batch] : boxes) {
        m_painter.setBrush(QColor(colour));
        m_painter.drawRects(batch.data(), int(batch.size()));
    }
}

} // namespace sluice
