#include "model/bpmn/export/Export.h"
#include "model/project/Points.h"

// The diagram interchange part of a document: planes, shapes and edges.

namespace sluice::bpmn {
namespace {

constexpr double tolerance = 0.03;

void setNumber(XmlDocument& xml, XmlElement& element, std::string_view name, double before, double now)
{
    if (std::abs(now - before) > tolerance || element.attribute(name) == nullptr)
        xml.set(element, name, coordinateValue(now).number().toText());
}

void setBounds(XmlDocument& xml, XmlElement& picture, const QRectF& bounds)
{
    const QRectF old = boundsIn(&picture);
    XmlElement* element = picture.child(dc, "Bounds");
    if (element == nullptr)
        element = &xml.add(picture, dc, "Bounds", picture.child(bpmndi, "BPMNLabel"));
    setNumber(xml, *element, "x", old.x(), bounds.x());
    setNumber(xml, *element, "y", old.y(), bounds.y());
    setNumber(xml, *element, "width", old.width(), bounds.width());
    setNumber(xml, *element, "height", old.height(), bounds.height());
}

void shiftLabel(XmlDocument& xml, const XmlElement& picture, QPointF by)
{
    XmlElement* label = picture.child(bpmndi, "BPMNLabel");
    if (const QRectF bounds = boundsIn(label); !bounds.isNull())
        setBounds(xml, *label, bounds.translated(by));
}

XmlElement& pictureFor(Editor& editor, XmlElement& element, const Sheet& sheet, std::string_view name)
{
    if (XmlElement* picture = editor.definitions.pictureOf(element, sheet.plane))
        return *picture;
    XmlElement& picture = editor.xml.add(*sheet.plane, bpmndi, name);
    const std::string id(editor.referenceTo(element));
    editor.definitions.giveId(picture, id + "_di");
    editor.xml.set(picture, "bpmnElement", id);
    editor.definitions.notePicture(element, picture);
    return picture;
}

} // namespace

bool isNear(std::span<const QPointF> a, std::span<const QPointF> b)
{
    return std::ranges::equal(
        a, b, [](QPointF one, QPointF other) { return (one - other).manhattanLength() <= 2 * tolerance; });
}

bool isNear(const QRectF& a, const QRectF& b)
{
    return isNear(std::array{a.topLeft(), a.bottomRight()}, std::array{b.topLeft(), b.bottomRight()});
}

Sheet Export::sheetOf(XmlElement& element)
{
    Sheet& sheet = before.sheets[&element];
    if (sheet.plane != nullptr)
        return sheet;
    XmlDocument& xml = editor.xml;
    const std::string id(editor.referenceTo(element));
    // A document that is made from nothing needs no search, which would be long for each of many workflows.
    const bool isAllNew = project.keys["bpmn"].items().empty() && element.name == "process";
    for (const XmlElement* at = isAllNew ? nullptr : xml.root().first; at != nullptr; at = at->next) {
        XmlElement* plane = at->name == "BPMNDiagram" ? at->child(bpmndi, "BPMNPlane") : nullptr;
        if (plane != nullptr && plane->get("bpmnElement") == id)
            return sheet = {plane};
    }
    XmlElement& diagram =
        xml.add(xml.root(), bpmndi, "BPMNDiagram", isAllNew ? nullptr : xml.root().child(model, "relationship"));
    editor.definitions.giveId(diagram, id + "_diagram");
    sheet.plane = &xml.add(diagram, bpmndi, "BPMNPlane");
    editor.definitions.giveId(*sheet.plane, id + "_plane");
    xml.set(*sheet.plane, "bpmnElement", id);
    return sheet;
}

bool drawShape(Editor& editor, XmlElement& element, const Sheet& sheet, const QRectF& bounds)
{
    XmlElement& picture = pictureFor(editor, element, sheet, "BPMNShape");
    const QRectF old = boundsIn(&picture);
    const QRectF now = bounds.translated(-sheet.offset);
    if (isNear(old, now))
        return false;
    setBounds(editor.xml, picture, now);
    shiftLabel(editor.xml, picture, now.center() - old.center());
    return true;
}

XmlElement& drawEdge(Editor& editor, XmlElement& element, const Sheet& sheet, const std::vector<QPointF>& path)
{
    XmlElement& edge = pictureFor(editor, element, sheet, "BPMNEdge");
    const std::vector<QPointF> old = waypointsIn(&edge);
    std::vector<XmlElement*> waypoints;
    for (XmlElement& child : edge) {
        if (child.is(di, "waypoint"))
            waypoints.push_back(&child);
    }
    for (std::size_t i = 0; i < std::max(path.size(), old.size()); ++i) {
        if (i >= path.size()) {
            editor.xml.remove(*waypoints[i]);
            continue;
        }
        XmlElement& waypoint =
            i < old.size() ? *waypoints[i] : editor.xml.add(edge, di, "waypoint", edge.child(bpmndi, "BPMNLabel"));
        const QPointF before = i < old.size() ? old[i] : QPointF();
        setNumber(editor.xml, waypoint, "x", before.x(), path[i].x() - sheet.offset.x());
        setNumber(editor.xml, waypoint, "y", before.y(), path[i].y() - sheet.offset.y());
    }
    if (!old.empty())
        shiftLabel(editor.xml, edge, (path.front() + path.back() - old.front() - old.back()) / 2 - sheet.offset);
    return edge;
}

void drawColours(Editor& editor, const XmlElement& element, const Map& before, const Map& now)
{
    for (const auto& [key, name] : {std::pair("fill", "background-color"), {"stroke", "border-color"}}) {
        if (before[key] == now[key])
            continue;
        for (XmlElement* picture : editor.definitions.picturesOf(element)) {
            editor.xml.assign(*picture, name, now[key].text(), colour);
            if (picture->attribute(key, bioColour) != nullptr)
                editor.xml.assign(*picture, key, now[key].text(), bioColour);
        }
    }
}

} // namespace sluice::bpmn
