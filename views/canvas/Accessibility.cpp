#include "views/canvas/Accessibility.h"

#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "model/edit/Ports.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/StencilTypes.h"

#include <QAccessibleWidget>

namespace sluice {
namespace {

std::string calledBy(const Node& node)
{
    const std::string pair = isHalfOfPair(node) && node["name"].text().empty() ? pairName(node).value_or("") : "";
    return pair.empty() ? node.label() : pair;
}

class AccessibleElement : public QAccessibleInterface {
public:
    AccessibleElement(CanvasView& view, std::string id) : m_view(view), m_id(std::move(id)) {}

    const std::string& id() const { return m_id; }

    bool isValid() const override { return !spokenName(m_view.scene(), m_id).isEmpty(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name)
            return spokenName(m_view.scene(), m_id);
        return kind == QAccessible::Description ? spokenDetail(m_view.scene(), m_id) : QString();
    }

    QRect rect() const override
    {
        return m_view.toWidget().mapRect(m_view.scene().bounds(m_id)).toRect().translated(m_view.mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.selectable = state.focusable = true;
        state.selected = m_view.isSelected(m_id);
        state.focused = state.selected && m_view.hasFocus() && m_view.selection().back() == m_id;
        state.offscreen = !m_view.scene().bounds(m_id).intersects(m_view.visibleArea());
        return state;
    }

private:
    CanvasView& m_view;
    std::string m_id;
};

class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(CanvasView& view) : QAccessibleWidget(&view, QAccessible::List), m_view(view) {}
    Q_DISABLE_COPY_MOVE(AccessibleCanvas)

    ~AccessibleCanvas() override
    {
        for (const auto& element : m_elements)
            QAccessible::deleteAccessibleInterface(element.second);
    }

    int childCount() const override
    {
        int count = 0;
        forEachList([&](const auto& list) { count += int(list.size()); });
        return count + QAccessibleWidget::childCount();
    }

    QAccessibleInterface* child(int index) const override
    {
        QAccessibleInterface* found = nullptr;
        forEachList([&](const auto& list) {
            if (index >= 0 && index < int(list.size()))
                found = element(list[std::size_t(index)].id);
            index -= int(list.size());
        });
        return found != nullptr ? found : QAccessibleWidget::child(index);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* wanted = dynamic_cast<const AccessibleElement*>(child);
        int passed = 0;
        int found = -1;
        forEachList([&](const auto& list) {
            if (wanted != nullptr && list.contains(wanted->id()))
                found = passed + int(list.positionOf(wanted->id()));
            passed += int(list.size());
        });
        const int widget = wanted == nullptr ? QAccessibleWidget::indexOfChild(child) : -1;
        return widget >= 0 ? passed + widget : found;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        return element(m_view.scene().idAt(m_view.toDiagram(m_view.mapFromGlobal(QPointF(x, y))), 4));
    }

    QAccessibleInterface* focusChild() const override
    {
        return m_view.hasFocus() && !m_view.selection().empty() ? element(m_view.selection().back())
                                                                : QAccessibleWidget::focusChild();
    }

private:
    template <typename Visit>
    void forEachList(const Visit& visit) const
    {
        visit(m_view.scene().graph().nodes);
        visit(m_view.scene().graph().flows);
        visit(m_view.scene().diagram().lanes);
        visit(m_view.scene().diagram().notes);
    }

    QAccessibleInterface* element(const std::string& id) const
    {
        if (id.empty())
            return nullptr;
        if (!m_elements.contains(id))
            m_elements[id] = QAccessible::registerAccessibleInterface(new AccessibleElement(m_view, id));
        return QAccessible::accessibleInterface(m_elements[id]);
    }

    CanvasView& m_view;
    mutable std::unordered_map<std::string, QAccessible::Id> m_elements;
};

} // namespace

QString spokenName(const Scene& scene, const std::string& id)
{
    const Graph& graph = scene.graph();
    const auto nameOf = [&](const std::string& node) {
        return qs(graph.nodes.contains(node) ? calledBy(*graph.nodes.find(node)) : node);
    };
    if (const Node* node = graph.nodes.find(id))
        return CanvasView::tr("%1, %2").arg(nameOf(id), describe(node->kind).title.translated());
    if (const Flow* flow = graph.flows.find(id)) {
        const QString way = ((*flow)["default"].isTrue() ? CanvasView::tr("Default flow from %1 to %2")
                                                         : CanvasView::tr("Flow from %1 to %2"))
                                .arg(nameOf(flow->from), nameOf(flow->to));
        const std::string& name = (*flow)[leavesByOutput(graph, *flow) ? "out" : "name"].text();
        return name.empty() ? way : CanvasView::tr("%1, %2").arg(qs(name), way);
    }
    if (const Annotation* lane = scene.diagram().lanes.find(id))
        return CanvasView::tr("Lane: %1").arg(qs(lane->keys["name"].text()));
    const Annotation* note = scene.diagram().notes.find(id);
    if (note == nullptr)
        return {};
    return CanvasView::tr("%1: %2").arg(figureTypeOf(Stencil::Form::Note, note->keys).title,
                                        qs(note->keys["text"].text()));
}

QString spokenDetail(const Scene& scene, const std::string& id)
{
    const Graph& graph = scene.graph();
    if (const Node* node = graph.nodes.find(id))
        return qs((*node)["description"].text());
    const Flow* flow = graph.flows.find(id);
    if (flow == nullptr)
        return {};
    const Value& condition = leavesByOutput(graph, *flow) ? entryNamed((*graph.nodes.find(flow->from))["outputs"],
                                                                       (*flow)["out"].text())["expression"]
                                                          : (*flow)["when"];
    return qs(condition.isNull() ? (*flow)["description"].text() : sourceOf(condition));
}

void makeAccessible(CanvasView& view)
{
    // Installing the same factory again does nothing.
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* canvas = qobject_cast<CanvasView*>(object);
        return canvas != nullptr ? new AccessibleCanvas(*canvas) : nullptr;
    });
    view.setAccessibleName(CanvasView::tr("Diagram"));
    QObject::connect(&view, &CanvasView::selectionChanged, &view, [&view] {
        if (!QAccessible::isActive() || !view.hasFocus() || view.selection().empty())
            return;
        QAccessibleEvent event(QAccessible::queryAccessibleInterface(&view)->focusChild(), QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    });
}

} // namespace sluice
