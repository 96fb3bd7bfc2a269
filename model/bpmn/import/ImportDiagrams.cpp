#include "model/base/Text.h"
#include "model/bpmn/import/ImportShapes.h"
#include "model/geometry/Metrics.h"
#include "model/geometry/Pools.h"
#include "model/project/Collaboration.h"
#include "model/project/Points.h"

namespace sluice::bpmn {
namespace {

/// Reads what is drawn besides nodes and flows, and which workflows share a sheet.
class DiagramReader {
public:
    DiagramReader(Definitions& definitions, Reading reading, std::vector<Workflow>& workflows, Import& import)
        : m_definitions(definitions), m_reading(reading), m_workflows(workflows), m_import(import),
          m_parts(workflows.size())
    {
    }

    void read()
    {
        XmlElement& root = m_definitions.xml.root();
        for (std::size_t i = 0; i < m_workflows.size(); ++i) {
            const XmlElement* process = m_import.processes[i].element;
            m_import.sheets[process] = {planeShowing(m_definitions, *process)};
            m_owners[process] = i;
        }
        for (const bool needsSamePlane : {true, false}) {
            for (XmlElement& child : root) {
                if (child.is(model, "collaboration"))
                    gatherPools(child, needsSamePlane);
            }
        }
        std::vector<Diagram> diagrams;
        for (std::size_t i = 0; i < m_workflows.size(); ++i) {
            Diagram& diagram = diagrams.emplace_back(Diagram{m_workflows[i].id, {m_workflows[i].id}});
            importShapes(m_definitions, m_workflows[i], m_import.processes[i], m_import, diagram);
            m_parts[i].isUndrawn = diagram.shapes.empty() && m_definitions.takesUndrawnFigures;
        }
        List collaborations;
        for (XmlElement& child : root) {
            if (!m_owners.contains(&child))
                continue;
            for (XmlElement* at = child.first; at != nullptr;
                 at = at->following(child, at->name == "extensionElements"))
                readFigure(*at);
            if (child.name == "collaboration")
                collaborations.push_back(collaborationValue(child));
        }
        readBareEdges();
        for (std::size_t i = 0; i < m_workflows.size(); ++i) {
            findNeighboursOfNotes(m_workflows[i], m_parts[i]);
            diagrams[i].lanes = Collection(std::move(m_parts[i].lanes));
            diagrams[i].notes = Collection(std::move(m_parts[i].notes));
            if (!m_parts[i].associations.empty())
                m_workflows[i].keys.set("associations", std::move(m_parts[i].associations));
        }
        m_import.project.diagrams = Collection(std::move(diagrams));
        if (!collaborations.empty())
            m_import.project.keys.set("collaborations", std::move(collaborations));
    }

private:
    struct Parts {
        std::vector<Annotation> lanes;
        std::vector<Annotation> notes;
        List associations;
        /// Whether figures without a shape are taken too.
        bool isUndrawn = false;
    };

    XmlElement* planeOf(const XmlElement& collaboration) const
    {
        for (const XmlElement& diagram : m_definitions.xml.root()) {
            XmlElement* plane = diagram.name == "BPMNDiagram" ? diagram.child(bpmndi, "BPMNPlane") : nullptr;
            if (plane != nullptr && m_definitions.find(plane->get("bpmnElement")) == &collaboration)
                return plane;
        }
        return planeShowing(m_definitions, collaboration);
    }

    /// A process belongs to the collaboration that shows it, or else to the first that names it.
    void gatherPools(XmlElement& collaboration, bool needsSamePlane)
    {
        XmlElement* plane = planeOf(collaboration);
        m_import.sheets[&collaboration] = {plane};
        std::set<const XmlElement*> named;
        for (const XmlElement& participant : collaboration)
            named.insert(m_definitions.find(participant.get("processRef")));
        QRectF taken = contentsOf(m_definitions, collaboration, plane);
        for (std::size_t i = 0; i < m_workflows.size(); ++i) {
            ProcessOrigin& process = m_import.processes[i];
            Sheet& sheet = m_import.sheets[process.element];
            const bool isShown = plane != nullptr && sheet.plane == plane;
            if (process.collaboration != nullptr || !(needsSamePlane ? isShown : named.contains(process.element)))
                continue;
            process.collaboration = &collaboration;
            m_owners.emplace(&collaboration, i);
            if (sheet.plane == nullptr) {
                sheet.plane = plane;
            } else if (!isShown) {
                // It has a diagram of its own, which goes below the others.
                constexpr double gap = 64;
                const QRectF contents = contentsOf(m_definitions, *process.element, sheet.plane);
                sheet.offset = taken.bottomLeft() + QPointF(0, gap) - contents.topLeft();
                taken |= contents.translated(sheet.offset);
            }
        }
    }

    /// The workflow that it is kept with. A pool goes with its process, and the rest of a collaboration with its first.
    std::optional<std::size_t> ownerOf(const XmlElement* element) const
    {
        if (element != nullptr && element->name == "participant") {
            const auto owner = m_owners.find(m_definitions.find(element->get("processRef")));
            if (owner != m_owners.end() && m_import.processes[owner->second].collaboration == element->parent)
                return owner->second;
        }
        while (element != nullptr && !m_owners.contains(element))
            element = element->parent;
        return element != nullptr ? std::optional(m_owners.at(element)) : std::nullopt;
    }

    /// The process, subprocess or collaboration around it.
    const XmlElement& containerOf(const XmlElement& element) const
    {
        const XmlElement* at = element.parent;
        while (!m_import.sheets.contains(at))
            at = at->parent;
        return *at;
    }

    void readFigure(XmlElement& element)
    {
        static const std::unordered_map<std::string_view, std::string_view> kinds{
            {"lane", ""},          {"textAnnotation", ""},          {"participant", "pool"},
            {"group", "group"},    {"dataObjectReference", "data"}, {"dataObject", "data"},
            {"dataInput", "data"}, {"dataOutput", "data"},          {"dataStoreReference", "store"}};
        // With a role, it stands for something of Sluice's own: a table, its flow, or a note's `on`.
        if (element.attribute("role", own) != nullptr)
            return;
        if (element.name == "association" || element.name == "dataInputAssociation" ||
            element.name == "dataOutputAssociation")
            return readAssociation(element);
        const auto kind = kinds.find(element.name);
        if (kind == kinds.end() || element.uri != model.uri)
            return;
        const XmlElement& container = containerOf(element);
        const Sheet& sheet = m_import.sheets[&container];
        const XmlElement* picture = m_definitions.pictureOf(element, sheet.plane);
        const std::size_t owner = ownerOf(&element).value_or(0);
        const bool lacksShape = boundsIn(picture).isNull();
        if (lacksShape && !isWorthPlacing(element, owner))
            return;
        Annotation figure{std::string(idOf(element)), boundsIn(picture).translated(sheet.offset)};
        if (!kind->second.empty())
            figure.keys.set("kind", kind->second);
        if (const std::string_view text = textOf(element); !text.empty())
            figure.keys.set(element.name == "lane" ? "name" : "text", text);
        if (isSubProcess(container))
            figure.keys.set("parent", idOf(container));
        if (!lacksShape && picture->get("isHorizontal") == "false" &&
            (element.name == "lane" || element.name == "participant") && figure.bounds.height() > figure.bounds.width())
            figure.keys.set("vertical", true);
        if (element.name == "participant" && m_definitions.find(element.get("processRef")) == nullptr)
            figure.keys.set("blackBox", true);
        importColours(picture, figure.keys);
        applyExtension(m_definitions, element, m_reading, figure.keys);
        if (lacksShape) {
            figure.bounds = {{}, usualSize(figure.keys)};
            figure.keys.set(unplacedKey, nodesListedIn(element));
        }
        // A process without a name is known by its pool's.
        if (isOwnPool(figure) && !m_workflows[owner].keys.contains("name") && figure.keys.contains("text") &&
            m_definitions.xml.root().get("exporter") != "Sluice")
            m_workflows[owner].keys.set("name", qs(figure.keys["text"].text()).simplified().toStdString());
        m_import.processes[owner].figures.emplace(figure.id, &element);
        (element.name == "lane" ? m_parts[owner].lanes : m_parts[owner].notes).push_back(std::move(figure));
    }

    /// Where nodes are drawn, a figure without a shape is meant to be hidden.
    bool isWorthPlacing(const XmlElement& element, std::size_t owner) const
    {
        const XmlElement& container = containerOf(element);
        if (!m_parts[owner].isUndrawn || idOf(element).empty() || isSubProcess(container))
            return false;
        const bool hasNodes = !m_workflows[owner].nodes.empty();
        if (element.name == "participant") {
            const XmlElement* process = m_definitions.find(element.get("processRef"));
            const XmlElement* plane = m_import.sheets[&container].plane;
            const bool isOwn = process == m_import.processes[owner].element;
            return (isOwn && hasNodes) || ((isOwn || process == nullptr) &&
                                           (plane == nullptr || plane->child(bpmndi, "BPMNShape") == nullptr));
        }
        const XmlElement* innerLanes = element.child(model, "childLaneSet");
        if (element.name == "lane")
            return hasNodes && (innerLanes == nullptr || innerLanes->child(model, "lane") == nullptr);
        return hasNodes && (element.name == "textAnnotation" || element.name.ends_with("Reference"));
    }

    List nodesListedIn(const XmlElement& lane) const
    {
        List ids;
        for (const XmlElement& entry : lane) {
            if (const XmlElement* node = entry.name == "flowNodeRef" ? m_definitions.find(entry.text) : nullptr)
                ids.emplace_back(idOf(*node));
        }
        return ids;
    }

    /// A note or data without a shape is placed by the first node that it is associated with.
    static void findNeighboursOfNotes(const Workflow& workflow, Parts& parts)
    {
        std::unordered_map<std::string_view, Value> neighbours;
        for (const Value& line : parts.associations) {
            for (const auto& [note, node] : {std::pair("from", "to"), {"to", "from"}}) {
                if (parts.isUndrawn && workflow.nodes.contains(line[node].text()))
                    neighbours.emplace(line[note].text(), line[node]);
            }
        }
        for (Annotation& note : parts.notes) {
            if (isUnplaced(note) && !isFrame(note) && neighbours.contains(note.id))
                note.keys.set(unplacedKey, List{neighbours.at(note.id)});
        }
    }

    void readBareEdges()
    {
        const auto shownBy = [&](std::string_view reference) {
            const XmlElement* picture = m_definitions.find(reference);
            return picture != nullptr ? m_definitions.find(picture->get("bpmnElement")) : nullptr;
        };
        for (const XmlElement& diagram : m_definitions.xml.root()) {
            const XmlElement* plane = diagram.name == "BPMNDiagram" ? diagram.child(bpmndi, "BPMNPlane") : nullptr;
            for (XmlElement* edge = plane != nullptr ? plane->first : nullptr; edge != nullptr; edge = edge->next) {
                const XmlElement* from = isBareEdge(*edge) ? shownBy(edge->get("sourceElement")) : nullptr;
                const XmlElement* to = from != nullptr ? shownBy(edge->get("targetElement")) : nullptr;
                const auto owner = ownerOf(from);
                if (to == nullptr || !owner || idOf(*edge).empty())
                    continue;
                m_import.processes[*owner].figures.emplace(idOf(*edge), edge);
                m_parts[*owner].associations.emplace_back(Map{{"id", idOf(*edge)},
                                                              {"from", idOf(*from)},
                                                              {"to", idOf(*to)},
                                                              {"points", pointsValue(waypointsIn(edge))}});
            }
        }
    }

    std::string_view textOf(const XmlElement& element) const
    {
        if (element.name == "textAnnotation")
            return childText(element, "text");
        if (const XmlElement* category = m_definitions.find(element.get("categoryValueRef")))
            return category->get("value");
        const XmlElement* data =
            m_definitions.find(element.get(element.name == "dataStoreReference" ? "dataStoreRef" : "dataObjectRef"));
        return element.attribute("name") == nullptr && data != nullptr ? data->get("name") : element.get("name");
    }

    void addWaypoints(const XmlElement& element, Map& line) const
    {
        const Sheet& sheet = m_import.sheets[&containerOf(element)];
        const XmlElement* edge = m_definitions.pictureOf(element, sheet.plane);
        std::vector<QPointF> points = waypointsIn(edge);
        for (QPointF& point : points)
            point += sheet.offset;
        if (points.size() >= 2)
            line.set("points", pointsValue(points));
        else if (edge != nullptr)
            warnOfWaypoints(m_definitions, *edge, idOf(element));
        const QRectF label = boundsIn(edge != nullptr ? edge->child(bpmndi, "BPMNLabel") : nullptr);
        if (!label.isNull() && line.contains("name"))
            line.set("label", pointsValue({label.topLeft(), label.bottomRight()}));
    }

    void readAssociation(XmlElement& element)
    {
        const bool isData = element.name != "association";
        const auto end = [&](std::string_view name, std::string_view ownEnd) {
            return element.name == ownEnd ? element.parent
                                          : m_definitions.find(isData ? childText(element, name) : element.get(name));
        };
        const XmlElement* from = end("sourceRef", "dataOutputAssociation");
        const XmlElement* to = end("targetRef", "dataInputAssociation");
        if (from == nullptr || to == nullptr || idOf(element).empty())
            return;
        Map line{{"id", idOf(element)}, {"from", idOf(*from)}, {"to", idOf(*to)}};
        if (isData || element.get("associationDirection") == "One")
            line.set("directed", true);
        addWaypoints(element, line);
        const std::size_t owner = ownerOf(&element).value_or(0);
        const XmlElement& data = from == element.parent ? *to : *from;
        if (isData && !line.contains("points") && !(m_parts[owner].isUndrawn && data.name.ends_with("Reference")))
            return;
        m_import.processes[owner].figures.emplace(idOf(element), &element);
        m_parts[owner].associations.emplace_back(std::move(line));
    }

    Value collaborationValue(const XmlElement& collaboration) const
    {
        List members;
        for (std::size_t i = 0; i < m_workflows.size(); ++i) {
            if (m_import.processes[i].collaboration == &collaboration)
                members.emplace_back(m_workflows[i].id);
        }
        List flows;
        for (const XmlElement& flow : collaboration) {
            if (!flow.is(model, "messageFlow"))
                continue;
            Map line{{"id", idOf(flow)}};
            for (const auto& [key, attribute] : {std::pair("from", "sourceRef"), std::pair("to", "targetRef")}) {
                const XmlElement* end = m_definitions.find(flow.get(attribute));
                if (const auto owner = ownerOf(end))
                    line.set(key, Endpoint{m_workflows[*owner].id, std::string(idOf(*end))}.text());
            }
            if (line.size() < 3) {
                m_definitions.warn(flow,
                                   Message::tr("The message flow '%1' has a loose end.").arg(abbreviated(idOf(flow))));
                continue;
            }
            if (!flow.get("name").empty())
                line.set("name", flow.get("name"));
            addWaypoints(flow, line);
            flows.emplace_back(std::move(line));
        }
        return Map{{"id", idOf(collaboration)}, {"workflows", std::move(members)}, {"messageFlows", std::move(flows)}};
    }

    Definitions& m_definitions;
    Reading m_reading;
    std::vector<Workflow>& m_workflows;
    Import& m_import;
    std::vector<Parts> m_parts;
    /// The workflow for each process and collaboration.
    std::unordered_map<const XmlElement*, std::size_t> m_owners;
};

} // namespace

void importDiagrams(Definitions& definitions, Reading reading, std::vector<Workflow>& workflows, Import& import)
{
    DiagramReader(definitions, reading, workflows, import).read();
}

} // namespace sluice::bpmn
