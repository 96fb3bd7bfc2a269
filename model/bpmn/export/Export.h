#pragma once

#include "model/bpmn/import/Import.h"

#include <map>
#include <unordered_set>

// Exporting works the differences between a project and its BPMN document into that document. What standard BPMN then
// still does not say goes into `sluice:keys`. A project that never was BPMN starts from an empty document.

namespace sluice::bpmn {

/// Changes a document in ways that keep it valid.
class Editor {
public:
    explicit Editor(Definitions& definitions);

    Definitions& definitions;
    XmlDocument& xml;

    /// A child in BPMN's namespace, at the place that the schema wants.
    XmlElement& add(XmlElement& parent, std::string_view name);
    /// The same, for something that the project knows by `id`.
    XmlElement& add(XmlElement& parent, std::string_view name, const std::string& id);
    void move(XmlElement& element, XmlElement& parent);
    /// With its pictures, and the entries that list it.
    void erase(XmlElement& element);
    /// Takes the flow out of each `incoming`, or each `outgoing`, that the document came with.
    void unlist(const XmlElement& flow, std::string_view list);
    /// The first child of this name, which is added if there is none.
    XmlElement& childOf(XmlElement& parent, std::string_view name);
    /// Its XML id; it is given one if need be.
    std::string_view referenceTo(XmlElement& element);
    /// A top-level element, such as a message, with this attribute. It is added if there is none.
    XmlElement& rootElement(std::string_view name, std::string_view attribute, const std::string& value);

    /// With no text, the child is taken away.
    void setExpression(XmlElement& parent, std::string_view name, const std::string& text, bool isOwnLanguage = true);
    void setNameAndDescription(XmlElement& element, const Map& before, const Map& now);
    /// `lanes` are those that it lies in now.
    void setLanes(XmlElement& node, const std::vector<XmlElement*>& lanes);

private:
    XmlElement* placeFor(const XmlElement& parent, std::string_view name);

    std::map<std::pair<const XmlElement*, int>, XmlElement*> m_lastPlaces;
    std::map<std::pair<std::string, std::string>, XmlElement*> m_rootElements;
    std::unordered_multimap<const XmlElement*, XmlElement*> m_laneEntries;
    /// The document's first condition, which shows what language its engine speaks.
    std::string m_sampleCondition;
    /// The `incoming` and `outgoing` entries that name each flow.
    std::unordered_multimap<const XmlElement*, XmlElement*> m_flowEntries;
};

/// A workflow on its way into a process.
struct ProcessExport {
    const Workflow* workflow = nullptr;
    Diagram diagram;
    /// As the document had them; empty for a new one.
    Workflow before;
    Diagram diagramBefore;
    /// With all in the place that opening the document gives it.
    Diagram placedBefore;
    ProcessOrigin origin;
    /// Whether Sluice made it. Other tools' processes are given no marks that they can do without.
    bool isOwn = false;
    /// A file without a diagram is given one only once somebody has drawn in it.
    bool isDrawn = true;

    /// The elements, in the order of the workflow's nodes and flows.
    std::vector<XmlElement*> nodes;
    std::vector<XmlElement*> flows;
    /// What each of these elements said before, unless it is new.
    std::unordered_map<const XmlElement*, const Node*> oldNodes;
    std::unordered_map<const XmlElement*, const Flow*> oldFlows;
    /// The elements of its lanes and notes, by id.
    std::unordered_map<std::string, XmlElement*> figures;
    /// Where the contents of the process, and of each subprocess, are drawn. Empty if it is not drawn.
    std::unordered_map<const XmlElement*, Sheet> sheets;
    /// The elements whose shapes were added or changed.
    std::unordered_set<const XmlElement*> redrawn;

    /// A node's, flow's, lane's or note's; null if there is none.
    XmlElement* elementOf(std::string_view id) const;
};

struct Export {
    Editor editor;
    const Project& project;
    Import before;
    std::vector<ProcessExport> processes;
    /// The elements of the project's collaborations, in their order.
    std::vector<XmlElement*> collaborations;

    ProcessExport* processOf(std::string_view workflow);
    /// Where a process or collaboration is drawn. It is given a diagram if it has none.
    Sheet sheetOf(XmlElement& element);
};

/// For each of `now`, the position of the thing with its id in `before`, or else `before.size()`. Repeated ids pair up
/// in their order.
template <typename Thing>
std::vector<std::size_t> matchById(const Collection<Thing>& before, const Collection<Thing>& now)
{
    if (before.empty())
        return std::vector<std::size_t>(now.size());
    std::unordered_map<std::string_view, std::vector<std::size_t>> positions;
    for (std::size_t i = before.size(); i-- > 0;)
        positions[before[i].id].push_back(i);
    std::vector<std::size_t> matches;
    for (const Thing& thing : now) {
        std::vector<std::size_t>& free = positions[thing.id];
        matches.push_back(free.empty() ? before.size() : free.back());
        if (!free.empty())
            free.pop_back();
    }
    return matches;
}

XmlText exportedFile(const Project& project);
/// For the entries of the project's key `bpmn`.
std::string textOfSource(const Value& source);
bool anySourceIs(const Project& project, std::string_view flag);

// The stages, in their order.

/// Adds the later documents' contents to the first's.
void mergeInto(XmlDocument& first, XmlDocument& later);
void exportGraph(Export& context, ProcessExport& process);
void exportCollaborations(Export& context);
/// Settles which processes are drawn, and gives those a place for everything.
void placeProcesses(Export& context);
void exportShapes(Export& context, ProcessExport& process);
/// Lanes, notes, pools, groups and data.
void exportFigures(Export& context, ProcessExport& process);
/// Associations and message flows.
void exportLines(Export& context);
void exportExtensions(Export& context);

// Their parts.

std::string_view elementNameOf(const Node& node);
/// `before` is null for a new element.
void exportNode(Export& context, const ProcessExport& process, XmlElement& element, const Node* before,
                const Node& node);

/// Gives the element a shape with these bounds, in the project's coordinates. True if that changed anything.
bool drawShape(Editor& editor, XmlElement& element, const Sheet& sheet, const QRectF& bounds);
XmlElement& drawEdge(Editor& editor, XmlElement& element, const Sheet& sheet, const std::vector<QPointF>& path);
void drawColours(Editor& editor, const XmlElement& element, const Map& before, const Map& now);
/// To within what the project file keeps.
bool isNear(std::span<const QPointF> a, std::span<const QPointF> b);
bool isNear(const QRectF& a, const QRectF& b);

} // namespace sluice::bpmn
