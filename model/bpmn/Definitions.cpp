#include "model/bpmn/Definitions.h"

#include "model/base/Text.h"
#include "model/project/Points.h"

#include <charconv>
#include <cmath>

namespace sluice::bpmn {
namespace {

double numberIn(const XmlElement& element, std::string_view name)
{
    const std::string_view text = trimmed(element.get(name));
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::abs(number) <= farthestCoordinate / 4 ? number : 0;
}

/// Whether both are nodes, or both flows, of one process.
bool areInOneGraph(const XmlElement& one, const XmlElement& other)
{
    const auto processOf = [](const XmlElement* at) {
        while (at != nullptr && at->name != "process")
            at = at->parent;
        return at;
    };
    return ((isFlowNode(one) && isFlowNode(other)) || (isFlow(one) && isFlow(other))) &&
           processOf(&one) == processOf(&other);
}

} // namespace

Definitions::Definitions(XmlDocument& document) : xml(document)
{
    for (const Message& warning : document.warnings())
        warnings.push_back({warning});
    XmlElement& root = xml.root();
    if (!root.is(model, "definitions"))
        throw Error(Message::tr("This is not BPMN 2.0: it begins with <%1>, and not with BPMN's <definitions>.")
                        .arg(abbreviated(root.name)),
                    {root.line});
    std::vector<XmlElement*> referrers;
    for (XmlElement* at = &root; at != nullptr; at = at->following(root, at->name == "extensionElements")) {
        const std::string_view id = at->get("id");
        if (!id.empty() && !noteId(id, *at) && at->uri == model.uri)
            warn(*at, Message::tr("The id '%1' is used more than once.").arg(abbreviated(id)),
                 areInOneGraph(*at, *find(id)) ? BpmnWarning::Topic::Graph : BpmnWarning::Topic::File);
        if (at->is(bpmndi, "BPMNShape") || at->is(bpmndi, "BPMNEdge") || at->is(model, "messageFlow"))
            referrers.push_back(at);
    }
    m_pictures.reserve(referrers.size());
    for (XmlElement* referrer : referrers) {
        if (referrer->name == "messageFlow") {
            m_messageEnds.emplace(find(referrer->get("sourceRef")), true);
            m_messageEnds.emplace(find(referrer->get("targetRef")), false);
        } else if (const XmlElement* shown = find(referrer->get("bpmnElement"))) {
            notePicture(*shown, *referrer);
        } else if (isBareEdge(*referrer)) {
            notePicture(*referrer, *referrer);
        }
    }
}

XmlElement* Definitions::withId(std::string_view id) const
{
    if (id.empty() || m_byId.empty())
        return nullptr;
    const std::size_t hash = std::hash<std::string_view>()(id);
    const std::size_t position =
        m_byId.find(hash, [&](std::size_t at) { return m_named[at].hash == hash && m_named[at].id == id; });
    return position < m_named.size() ? m_named[position].element : nullptr;
}

bool Definitions::noteId(std::string_view id, XmlElement& element)
{
    if (withId(id) != nullptr)
        return false;
    m_named.push_back({id, std::hash<std::string_view>()(id), &element});
    m_byId.addLast(m_named.size(), [this](std::size_t at) { return m_named[at].hash; });
    return true;
}

XmlElement* Definitions::find(std::string_view reference) const
{
    XmlElement* found = withId(reference);
    return found != nullptr ? found : withId(trimmed(reference.substr(reference.find(':') + 1)));
}

std::vector<XmlElement*> Definitions::picturesOf(const XmlElement& element) const
{
    std::vector<XmlElement*> pictures;
    for (auto [at, end] = m_pictures.equal_range(&element); at != end; ++at) {
        if (at->second->parent != nullptr)
            pictures.push_back(at->second);
    }
    std::ranges::sort(pictures, {}, [](const XmlElement* picture) {
        return std::tuple(picture->line == 0, picture->line, picture->startTag.data());
    });
    return pictures;
}

XmlElement* Definitions::pictureOf(const XmlElement& element, const XmlElement* plane) const
{
    XmlElement* first = nullptr;
    for (auto [at, end] = m_pictures.equal_range(&element); at != end && plane != nullptr; ++at) {
        if (at->second->parent == plane && (first == nullptr || at->second->line < first->line))
            first = at->second;
    }
    return first;
}

void Definitions::warn(const XmlElement& where, const Message& message, BpmnWarning::Topic topic)
{
    constexpr std::size_t mostWarnings = 10'000;
    if (warnings.size() == mostWarnings)
        warnings.push_back({Message::tr("The file has more faults than are listed.")});
    if (warnings.size() > mostWarnings)
        return;

    constexpr int farthestOwner = 8;
    std::string_view subject;
    const XmlElement* at = &where;
    for (int steps = 0; at != nullptr && subject.empty() && steps < farthestOwner; at = at->parent, ++steps) {
        const XmlElement* shown = at->uri == bpmndi.uri ? find(at->get("bpmnElement")) : at;
        if (shown != nullptr && (isFlowNode(*shown) || isFlow(*shown)))
            subject = idOf(*shown);
    }
    warnings.push_back({Error(message, {where.line}).message(), std::string(subject), topic});
}

std::string_view Definitions::giveId(XmlElement& element, std::string_view wish)
{
    const std::string stem = xmlNameLike(wish);
    std::string id = stem;
    while (withId(id) != nullptr)
        id = stem + "_" + std::to_string(++m_lastNumbers[stem] + 1);
    xml.set(element, "id", id);
    noteId(element.get("id"), element);
    return element.get("id");
}

std::string xmlNameLike(std::string_view text)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    std::string name(text);
    std::ranges::replace_if(name, [&](char c) { return !isLetter(c) && !isDigit(c) && c != '-' && c != '.'; }, '_');
    if (name.empty() || !isLetter(name[0]))
        name.insert(0, "_");
    return name;
}

bool isFlow(const XmlElement& element)
{
    return element.is(model, "sequenceFlow") || (element.name == "association" && element.get("role", own) == "flow");
}

bool isSubProcess(const XmlElement& element)
{
    return (element.name == "subProcess" || element.name == "adHocSubProcess" || element.name == "transaction") &&
           element.uri == model.uri;
}

bool isFlowNode(const XmlElement& element)
{
    const std::string_view name = element.name;
    const bool fits = name.ends_with("Event") || name.ends_with("Task") || name.ends_with("Gateway") ||
                      name == "task" || name == "callActivity";
    return (fits && element.uri == model.uri) || isSubProcess(element) ||
           (name == "dataStoreReference" && element.get("role", own) == "node");
}

bool isTrue(std::string_view attribute)
{
    return equalsIgnoringCase(trimmed(attribute), "true") || trimmed(attribute) == "1";
}

std::string_view idOf(const XmlElement& element)
{
    const XmlAttribute* exact = element.attribute("id", own);
    return exact != nullptr ? exact->value : element.get("id");
}

std::string_view childText(const XmlElement& element, std::string_view name)
{
    const XmlElement* child = element.child(model, name);
    return child != nullptr ? trimmed(child->text) : std::string_view();
}

bool isBareEdge(const XmlElement& element)
{
    return element.is(bpmndi, "BPMNEdge") && element.get("bpmnElement").empty() &&
           !element.get("sourceElement").empty() && !element.get("targetElement").empty();
}

QRectF boundsIn(const XmlElement* picture)
{
    const XmlElement* bounds = picture != nullptr ? picture->child(dc, "Bounds") : nullptr;
    if (bounds == nullptr)
        return {};
    const QRectF box(numberIn(*bounds, "x"), numberIn(*bounds, "y"), numberIn(*bounds, "width"),
                     numberIn(*bounds, "height"));
    return box.isEmpty() ? QRectF() : box;
}

std::vector<QPointF> waypointsIn(const XmlElement* edge)
{
    std::vector<QPointF> points;
    for (const XmlElement* at = edge != nullptr ? edge->first : nullptr; at != nullptr; at = at->next) {
        if (at->is(di, "waypoint"))
            points.emplace_back(numberIn(*at, "x"), numberIn(*at, "y"));
    }
    return points;
}

std::string fingerprintOf(const std::vector<QPointF>& waypoints)
{
    std::string text;
    for (const QPointF point : waypoints)
        text.append(std::to_string(qRound(point.x()))).append(",").append(std::to_string(qRound(point.y()))) += ' ';
    return std::to_string(qChecksum(QByteArrayView(text)));
}

} // namespace sluice::bpmn
