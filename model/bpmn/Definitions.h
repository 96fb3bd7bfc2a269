#pragma once

#include "model/base/PositionIndex.h"
#include "model/bpmn/BpmnFile.h"
#include "model/xml/Xml.h"

#include <QRectF>

#include <set>
#include <unordered_map>

namespace sluice::bpmn {

constexpr XmlSpace model{"http://www.omg.org/spec/BPMN/20100524/MODEL", "bpmn"};
constexpr XmlSpace bpmndi{"http://www.omg.org/spec/BPMN/20100524/DI", "bpmndi"};
constexpr XmlSpace dc{"http://www.omg.org/spec/DD/20100524/DC", "dc"};
constexpr XmlSpace di{"http://www.omg.org/spec/DD/20100524/DI", "di"};
constexpr XmlSpace xsi{"http://www.w3.org/2001/XMLSchema-instance", "xsi"};
constexpr XmlSpace colour{"http://www.omg.org/spec/BPMN/non-normative/color/1.0", "color"};
constexpr XmlSpace bioColour{"http://bpmn.io/schema/bpmn/biocolor/1.0", "bioc"};
/// Sluice's extension. docs/bpmn.md describes its attributes.
constexpr XmlSpace own{"urn:sluice:bpmn:1", "sluice"};

/// A BPMN document, with its elements found by id and by what refers to them.
class Definitions {
public:
    /// Throws Error if the document is not BPMN 2.0.
    explicit Definitions(XmlDocument& document);

    XmlDocument& xml;
    std::vector<BpmnWarning> warnings;
    /// Whether the pools, lanes, notes and data of a process that has no diagram become figures, for Tidy to place.
    bool takesUndrawnFigures = true;

    /// The first element with this id, which may be given with a prefix; null if there is none.
    XmlElement* find(std::string_view reference) const;
    /// The shapes or edges that show it, in any diagram.
    std::vector<XmlElement*> picturesOf(const XmlElement& element) const;
    XmlElement* pictureOf(const XmlElement& element, const XmlElement* plane) const;
    bool isMessageTarget(const XmlElement& element) const { return m_messageEnds.contains({&element, false}); }
    bool isMessageSource(const XmlElement& element) const { return m_messageEnds.contains({&element, true}); }

    void warn(const XmlElement& where, const Message& message, BpmnWarning::Topic topic = BpmnWarning::Topic::File);
    /// Gives it an id that is still free, as like `wish` as XML allows.
    std::string_view giveId(XmlElement& element, std::string_view wish);
    void notePicture(const XmlElement& element, XmlElement& picture) { m_pictures.emplace(&element, &picture); }

private:
    struct Named {
        std::string_view id;
        std::size_t hash;
        XmlElement* element;
    };

    XmlElement* withId(std::string_view id) const;
    /// False if the id is taken.
    bool noteId(std::string_view id, XmlElement& element);

    // A large document has millions of entries, so they are not allocated one by one.
    std::vector<Named> m_named;
    PositionIndex m_byId;
    std::pmr::monotonic_buffer_resource m_memory;
    std::pmr::unordered_multimap<const XmlElement*, XmlElement*> m_pictures{&m_memory};
    std::set<std::pair<const XmlElement*, bool>> m_messageEnds;
    std::unordered_map<std::string, std::size_t> m_lastNumbers;
};

bool isFlowNode(const XmlElement& element);
bool isFlow(const XmlElement& element);
bool isSubProcess(const XmlElement& element);
bool isTrue(std::string_view attribute);
/// The text, with what an XML id cannot hold replaced.
std::string xmlNameLike(std::string_view text);
/// The id that the project knows it by.
std::string_view idOf(const XmlElement& element);
/// The trimmed text of a child in BPMN's namespace; empty if there is none.
std::string_view childText(const XmlElement& element, std::string_view name);

/// An edge that shows no element, but ties two pictures together, as data is tied to a flow.
bool isBareEdge(const XmlElement& element);
/// Null if the shape or label has none.
QRectF boundsIn(const XmlElement* picture);
std::vector<QPointF> waypointsIn(const XmlElement* edge);
/// Tells whether an edge still has the waypoints that Sluice wrote.
std::string fingerprintOf(const std::vector<QPointF>& waypoints);

} // namespace sluice::bpmn
