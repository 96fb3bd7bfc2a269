#include "model/bpmn/export/Export.h"
#include "model/geometry/Lines.h"
#include "model/project/Collaboration.h"
#include "model/project/Points.h"

namespace sluice::bpmn {
namespace {

/// What a message flow or an association is tied to.
struct LineEnd {
    XmlElement* element = nullptr;
    std::optional<QRectF> bounds;
    bool hasMoved = false;
};

bool isInDocument(const XmlElement* element)
{
    while (element != nullptr && element->name != "definitions")
        element = element->parent;
    return element != nullptr;
}

const Value& lineWithId(const std::unordered_map<std::string_view, const Value*>& lines, const Value& line)
{
    static const Value none;
    const auto found = lines.find(line["id"].text());
    return found == lines.end() ? none : *found->second;
}

std::unordered_map<std::string_view, const Value*> linesById(const Value& lines)
{
    std::unordered_map<std::string_view, const Value*> byId;
    for (const Value& line : lines.items())
        byId.emplace(line["id"].text(), &line);
    return byId;
}

class LineWriter {
public:
    explicit LineWriter(Export& context)
        : m_context(context), m_editor(context.editor), m_xml(m_editor.xml), m_placed(context.project)
    {
        for (const ProcessExport& process : context.processes)
            m_placed.diagrams.put(process.diagram);
    }

    void writeAssociations(ProcessExport& process)
    {
        const auto before = linesById(process.before.keys["associations"]);
        std::set<std::string_view> kept;
        for (const Value& line : process.workflow->keys["associations"].items()) {
            const Value& old = lineWithId(before, line);
            const LineEnd from = endNear(process, line["from"].text(), old["from"]);
            const LineEnd to = endNear(process, line["to"].text(), old["to"]);
            if (from.element == nullptr || to.element == nullptr)
                continue;
            kept.insert(line["id"].text());
            XmlElement& element = old.isNull() ? m_editor.add(*process.origin.element, "association", line["id"].text())
                                               : *process.origin.figures.at(line["id"].text());
            if (element.name == "association" && line["directed"] != old["directed"])
                m_xml.assign(element, "associationDirection", line["directed"].isTrue() ? "One" : "");
            writeLine(element, old, line, from, to, sheetAround(process, element));
        }
        for (const auto& [id, line] : before) {
            if (!kept.contains(id))
                m_editor.erase(*process.origin.figures.at(std::string(id)));
        }
        writeTies(process);
    }

    void writeMessageFlows(const Value& collaboration, XmlElement& element)
    {
        const List& earlier = m_context.before.project.keys["collaborations"].items();
        const auto found =
            std::ranges::find(earlier, collaboration["id"], [](const Value& each) { return each["id"]; });
        const auto before = linesById(found == earlier.end() ? Value() : (*found)["messageFlows"]);
        std::unordered_map<std::string_view, XmlElement*> unclaimed;
        for (XmlElement& child : element) {
            if (child.name == "messageFlow" && before.contains(idOf(child)) && !idOf(child).empty())
                unclaimed.emplace(idOf(child), &child);
        }
        for (const Value& line : collaboration["messageFlows"].items()) {
            const Value& old = lineWithId(before, line);
            const auto end = [&](std::string_view key) {
                const Endpoint endpoint = Endpoint::parse(collaboration, line[key].text());
                return endIn(m_context.processOf(endpoint.workflow), endpoint.id, line[key] == old[key]);
            };
            const LineEnd from = end("from");
            const LineEnd to = end("to");
            const auto known = unclaimed.find(line["id"].text());
            if (from.element == nullptr || to.element == nullptr || (known == unclaimed.end() && !old.isNull()))
                continue;
            XmlElement& flow = old.isNull() ? m_editor.add(element, "messageFlow", line["id"].text())
                                            : *unclaimed.extract(known).mapped();
            m_editor.setNameAndDescription(flow, old.members(), line.members());
            writeLine(flow, old, line, from, to, m_context.before.sheets[&element]);
        }
        for (const auto& [id, flow] : unclaimed)
            m_editor.erase(*flow);
    }

private:
    /// An end that is as it was may be something that the project does not show.
    LineEnd endIn(const ProcessExport* process, const std::string& id, bool isAsBefore) const
    {
        if (XmlElement* element = process != nullptr ? process->elementOf(id) : nullptr)
            return {element, figureBounds(m_placed, process->workflow->id, id), process->redrawn.contains(element)};
        XmlElement* unshown = isAsBefore ? m_editor.definitions.find(id) : nullptr;
        return {isInDocument(unshown) ? unshown : nullptr};
    }

    LineEnd endNear(const ProcessExport& process, const std::string& id, const Value& idBefore) const
    {
        if (process.elementOf(id) == nullptr) {
            for (const Value& partner : collaborationOf(m_context.project, process.workflow->id)["workflows"].items()) {
                if (const LineEnd end = endIn(m_context.processOf(partner.text()), id, false); end.element != nullptr)
                    return end;
            }
        }
        return endIn(&process, id, idBefore.text() == id);
    }

    Sheet sheetAround(const ProcessExport& process, const XmlElement& element) const
    {
        if (isBareEdge(element))
            return {element.parent};
        for (const XmlElement* at = element.parent; at != nullptr; at = at->parent) {
            if (const auto sheet = process.sheets.find(at); sheet != process.sheets.end())
                return sheet->second;
        }
        return m_context.before.sheets[element.parent];
    }

    void writeLine(XmlElement& element, const Value& old, const Value& line, const LineEnd& from, const LineEnd& to,
                   const Sheet& sheet)
    {
        const bool isRetied = line["from"] != old["from"] || line["to"] != old["to"];
        if (isRetied && (element.name == "association" || element.name == "messageFlow")) {
            for (XmlElement* edge : m_editor.definitions.picturesOf(element)) {
                m_xml.unset(*edge, "sourceElement");
                m_xml.unset(*edge, "targetElement");
            }
            m_xml.set(element, "sourceRef", m_editor.referenceTo(*from.element));
            m_xml.set(element, "targetRef", m_editor.referenceTo(*to.element));
        }
        const bool isBent = !isNear(pointsIn(line["points"]), pointsIn(old["points"]));
        if ((isRetied || isBent || from.hasMoved || to.hasMoved) && sheet.plane != nullptr && from.bounds && to.bounds)
            drawEdge(m_editor, element, sheet, linePath(line, *from.bounds, *to.bounds, element.name == "messageFlow"));
    }

    /// A note that is `on` a node is associated with it.
    void writeTies(ProcessExport& process)
    {
        std::unordered_map<const XmlElement*, XmlElement*> ties;
        for (XmlElement& child : *process.origin.element) {
            if (child.name == "association" && child.get("role", own) == "tie")
                ties[m_editor.definitions.find(child.get("targetRef"))] = &child;
        }
        for (const Annotation& note : process.diagram.notes) {
            const LineEnd from = endIn(&process, note.keys["on"].text(), false);
            const LineEnd to = endIn(&process, note.id, false);
            if (from.element == nullptr || to.element == nullptr)
                continue;
            const auto known = ties.extract(to.element);
            XmlElement& tie = known ? *known.mapped() : m_editor.add(*process.origin.element, "association");
            m_editor.referenceTo(tie);
            m_xml.set(tie, "role", "tie", own);
            writeLine(tie, {}, Map{{"from", true}}, from, to, sheetAround(process, tie));
        }
        for (const auto& [note, tie] : ties)
            m_editor.erase(*tie);
    }

    Export& m_context;
    Editor& m_editor;
    XmlDocument& m_xml;
    /// The project, with a shape for every node that is drawn.
    Project m_placed;
};

/// The diagram of a process that was alone becomes that of its new collaboration.
void shareSheet(Export& context, const ProcessExport& process, XmlElement& collaboration)
{
    const Sheet sheet = context.before.sheets[process.origin.element];
    if (context.before.sheets[&collaboration].plane != nullptr || sheet.plane == nullptr ||
        context.editor.definitions.find(sheet.plane->get("bpmnElement")) != process.origin.element)
        return;
    context.editor.xml.set(*sheet.plane, "bpmnElement", context.editor.referenceTo(collaboration));
    context.before.sheets[&collaboration] = sheet;
}

/// A workflow takes part through a participant. One that has a pool gets it with its other figures.
void joinCollaboration(Export& context, ProcessExport& process, XmlElement& collaboration)
{
    if (std::exchange(process.origin.collaboration, &collaboration) == &collaboration)
        return;
    shareSheet(context, process, collaboration);
    if (std::ranges::any_of(process.diagram.notes, isOwnPool))
        return;
    XmlElement& participant = context.editor.add(collaboration, "participant");
    context.editor.referenceTo(participant);
    context.editor.xml.set(participant, "processRef", context.editor.referenceTo(*process.origin.element));
}

} // namespace

void exportCollaborations(Export& context)
{
    std::multimap<std::string_view, XmlElement*> unclaimed;
    for (XmlElement& child : context.editor.xml.root()) {
        if (std::ranges::count(context.before.processes, &child, &ProcessOrigin::collaboration) > 0)
            unclaimed.emplace(idOf(child), &child);
    }
    for (const Value& collaboration : context.project.keys["collaborations"].items()) {
        const std::string& id = collaboration["id"].text();
        XmlElement& element = unclaimed.contains(id)
                                  ? *unclaimed.extract(unclaimed.lower_bound(id)).mapped()
                                  : context.editor.add(context.editor.xml.root(), "collaboration", id);
        context.collaborations.push_back(&element);
        for (const Value& member : collaboration["workflows"].items()) {
            if (ProcessExport* process = context.processOf(member.text()))
                joinCollaboration(context, *process, element);
        }
    }
    for (const auto& [id, element] : unclaimed)
        context.editor.erase(*element);
}

void exportLines(Export& context)
{
    LineWriter writer(context);
    for (ProcessExport& process : context.processes)
        writer.writeAssociations(process);
    for (std::size_t i = 0; i < context.collaborations.size(); ++i)
        writer.writeMessageFlows(context.project.keys["collaborations"].items()[i], *context.collaborations[i]);
}

} // namespace sluice::bpmn
