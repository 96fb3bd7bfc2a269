#include "model/base/Text.h"
#include "model/bpmn/export/Export.h"
#include "model/geometry/Metrics.h"
#include "model/geometry/Pools.h"

namespace sluice::bpmn {
namespace {

class FigureWriter {
public:
    FigureWriter(Export& context, ProcessExport& process)
        : m_context(context), m_editor(context.editor), m_xml(m_editor.xml), m_process(process)
    {
    }

    void write()
    {
        const bool haveLanesChanged = writeAll(m_process.diagramBefore.lanes, m_process.diagram.lanes, true);
        writeAll(m_process.diagramBefore.notes, m_process.diagram.notes, false);
        if (!m_process.diagram.lanes.empty())
            sortIntoLanes(haveLanesChanged);
    }

private:
    bool writeAll(const Collection<Annotation>& before, const Collection<Annotation>& now, bool areLanes)
    {
        bool hasChanged = false;
        for (const Annotation& figure : now) {
            const Annotation* old = before.find(figure.id);
            XmlElement& element = old != nullptr ? *m_process.origin.figures.at(figure.id) : add(figure, areLanes);
            m_process.figures.emplace(figure.id, &element);
            if (now.find(figure.id) == &figure)
                hasChanged = writeOne(element, old != nullptr ? *old : Annotation(), figure) || hasChanged;
        }
        for (const Annotation& old : before) {
            if (!now.contains(old.id))
                erase(*m_process.origin.figures.at(old.id));
        }
        return hasChanged;
    }

    /// A group's name and a data object stand apart from their figures, and go with the last of them.
    void erase(XmlElement& element)
    {
        m_editor.erase(element);
        const std::string_view attribute = element.name == "group" ? "categoryValueRef" : "dataObjectRef";
        XmlElement* named = m_editor.definitions.find(element.get(attribute));
        const XmlElement& root = m_xml.root();
        for (const XmlElement* at = &root; at != nullptr && named != nullptr; at = at->following(root)) {
            if (at->get(attribute) == element.get(attribute) || trimmed(at->text) == named->get("id"))
                named = nullptr;
        }
        if (named != nullptr && m_editor.definitions.picturesOf(*named).empty())
            m_editor.erase(*named);
    }

    XmlElement& add(const Annotation& figure, bool isLane)
    {
        XmlElement& process = *m_process.origin.element;
        if (isLane) {
            XmlElement& lanes = m_editor.childOf(process, "laneSet");
            m_editor.referenceTo(lanes);
            return m_editor.add(lanes, "lane", figure.id);
        }
        const std::string& kind = figure.keys["kind"].text();
        if (kind == "pool" && m_process.origin.collaboration != nullptr) {
            XmlElement& pool = m_editor.add(*m_process.origin.collaboration, "participant", figure.id);
            if (!figure.keys["blackBox"].isTrue())
                m_xml.set(pool, "processRef", m_editor.referenceTo(process));
            return pool;
        }
        XmlElement* scope = m_process.elementOf(figure.keys["parent"].text());
        XmlElement& container = scope != nullptr && isSubProcess(*scope) ? *scope : process;
        if (kind != "data")
            return m_editor.add(container,
                                kind.empty()      ? "textAnnotation"
                                : kind == "store" ? "dataStoreReference"
                                                  : "group",
                                figure.id);
        XmlElement& reference = m_editor.add(container, "dataObjectReference", figure.id);
        m_xml.set(reference, "dataObjectRef", m_editor.referenceTo(m_editor.add(container, "dataObject")));
        return reference;
    }

    void writeText(XmlElement& element, const std::string& text)
    {
        if (element.name == "textAnnotation")
            return m_xml.setText(m_editor.childOf(element, "text"), text);
        if (element.name != "group")
            return m_xml.set(element, "name", text);
        XmlElement* value = m_editor.definitions.find(element.get("categoryValueRef"));
        if (value == nullptr) {
            XmlElement& category = m_editor.add(m_xml.root(), "category");
            m_editor.referenceTo(category);
            value = &m_editor.add(category, "categoryValue");
            m_xml.set(element, "categoryValueRef", m_editor.referenceTo(*value));
        }
        m_xml.set(*value, "value", text);
    }

    /// True if its bounds have changed.
    bool writeOne(XmlElement& element, const Annotation& before, const Annotation& figure)
    {
        const bool isBand = element.name == "lane" || element.name == "participant";
        const std::string_view key = element.name == "lane" ? "name" : "text";
        if (before.keys[key].text() != figure.keys[key].text())
            writeText(element, figure.keys[key].text());
        if (!m_process.isDrawn) {
            drawColours(m_editor, element, before.keys, figure.keys);
            return false;
        }
        const XmlElement* container = &element;
        while (container != nullptr && !m_process.sheets.contains(container))
            container = container->parent;
        const bool isShared = container == nullptr && m_process.origin.collaboration != nullptr;
        if (container == nullptr && !isShared)
            return false;
        const Sheet sheet = isShared ? m_context.sheetOf(*m_process.origin.collaboration) : m_process.sheets[container];
        const bool hasMoved = drawShape(m_editor, element, sheet, figure.bounds);
        if ((before.id.empty() || isUnplaced(before)) && isBand)
            m_xml.set(*m_editor.definitions.pictureOf(element, sheet.plane), "isHorizontal",
                      figure.keys["vertical"].isTrue() ? "false" : "true");
        drawColours(m_editor, element, isUnplaced(before) ? Map() : before.keys, figure.keys);
        if (hasMoved)
            m_process.redrawn.insert(&element);
        return hasMoved;
    }

    void sortIntoLanes(bool sortsAll)
    {
        const Workflow& workflow = *m_process.workflow;
        for (std::size_t i = 0; i < workflow.nodes.size(); ++i) {
            XmlElement& element = *m_process.nodes[i];
            if (!(sortsAll || m_process.redrawn.contains(&element)) || workflow.nodes[i].kind == Kind::Table)
                continue;
            const std::string& id = workflow.nodes[i].id;
            const std::vector<XmlElement*> lanes =
                lanesAt(m_process.diagram, boundsOf(workflow, m_process.diagram, id));
            // Tools differ on what they list, so a node that stays in its lanes keeps the entries that it has.
            if (lanes != lanesAt(m_process.placedBefore, boundsOf(m_process.before, m_process.placedBefore, id)))
                m_editor.setLanes(element,
                                  element.parent == m_process.origin.element ? lanes : std::vector<XmlElement*>());
        }
    }

    std::vector<XmlElement*> lanesAt(const Diagram& diagram, const QRectF& bounds) const
    {
        std::vector<XmlElement*> lanes;
        for (const Annotation& lane : diagram.lanes) {
            const auto element = m_process.figures.find(lane.id);
            if (!bounds.isNull() && lane.bounds.contains(bounds.center()) && element != m_process.figures.end())
                lanes.push_back(element->second);
        }
        return lanes;
    }

    Export& m_context;
    Editor& m_editor;
    XmlDocument& m_xml;
    ProcessExport& m_process;
};

} // namespace

void exportFigures(Export& context, ProcessExport& process)
{
    FigureWriter(context, process).write();
}

} // namespace sluice::bpmn
