#include "views/overlay/Overlay.h"

#include "views/canvas/CanvasView.h"
#include "views/theme/Painting.h"
#include "views/window/WorkflowTabs.h"

#include <QPainter>

namespace sluice {

class Overlay::Layer : public CanvasLayer {
public:
    Layer(const Marks& marks, const CanvasView& view)
        : m_marks(marks), m_workflow(view.workflow()), m_isOfVersion(view.isReadOnly())
    {
    }

    void emphasise(const std::string& id, Emphasis& emphasis) const override
    {
        const Mark* mark = find(id);
        if (mark == nullptr)
            return;
        const QColor& colour = colours().*mark->tone;
        emphasis.stroke = mixed(colours().outline, colour, 0.4 + 0.6 * mark->strength);
        emphasis.fill = mixed(colours().node, colour, 0.06 + 0.22 * mark->strength);
        emphasis.halo = withAlpha(colour, 0.22 * mark->strength);
    }

    void paintAbove(QPainter& painter, const CanvasView& view) const override
    {
        constexpr double smallestReadableZoom = 0.4;
        if (view.zoom() < smallestReadableZoom)
            return;
        for (auto entry = m_marks.lower_bound({m_workflow, {}});
             entry != m_marks.end() && entry->first.first == m_workflow; ++entry) {
            const Mark& mark = entry->second;
            const std::optional<QPointF> anchor =
                mark.tag.isEmpty() || !holds(mark) ? std::nullopt : anchorOf(view.scene(), entry->first.second);
            if (!anchor || !view.visibleArea().contains(*anchor))
                continue;
            QRect plate({}, badgeSize(mark.tag));
            plate.moveCenter(anchor->toPoint());
            const QColor& colour = colours().*mark.tone;
            paintBox(painter, plate, 4, mixed(colours().node, colour, 0.12), colour);
            paintText(painter, plate, mark.tag, uiFont(textSize::caption, QFont::DemiBold), colour, Qt::AlignHCenter);
        }
    }

    QString toolTipAt(QPointF point, const CanvasView& view) const override
    {
        const Mark* mark = m_marks.empty() ? nullptr : find(view.scene().idAt(point, 4));
        return mark != nullptr ? mark->toolTip : QString();
    }

private:
    bool holds(const Mark& mark) const { return mark.holdsForVersions || !m_isOfVersion; }

    const Mark* find(const std::string& id) const
    {
        const auto found = m_marks.empty() ? m_marks.end() : m_marks.find({m_workflow, id});
        return found == m_marks.end() || !holds(found->second) ? nullptr : &found->second;
    }

    /// Over a node, or on the middle stretch of a flow.
    static std::optional<QPointF> anchorOf(const Scene& scene, const std::string& id)
    {
        if (const Scene::NodeItem* node = scene.node(id)) {
            const bool isTask = describe(node->kind).isActivity();
            return isTask ? QPointF(node->drawing.bounds.center().x(), node->drawing.bounds.top() - 4)
                          : QPointF(node->drawing.bounds.center().x(), node->extent.top() - 2);
        }
        const Scene::FlowItem* flow = scene.flow(id);
        if (flow == nullptr || flow->drawing.path.size() < 2)
            return std::nullopt;
        const Path& path = flow->drawing.path;
        const std::size_t middle = path.size() / 2;
        return (path[middle - 1] + path[middle]) / 2;
    }

    const Marks& m_marks;
    std::string m_workflow;
    bool m_isOfVersion;
};

Overlay::Overlay(WorkflowTabs& tabs, QObject* parent) : QObject(parent)
{
    for (CanvasView* canvas : tabs.canvases())
        attach(canvas);
    connect(&tabs, &WorkflowTabs::canvasCreated, this, &Overlay::attach);
}

Overlay::~Overlay()
{
    for (const auto& [canvas, layer] : m_layers)
        canvas->removeLayer(layer.get());
}

void Overlay::attach(CanvasView* canvas)
{
    canvas->addLayer((m_layers[canvas] = std::make_unique<Layer>(m_marks, *canvas)).get());
    connect(canvas, &QObject::destroyed, this, [this, canvas] { m_layers.erase(canvas); });
}

void Overlay::show(Marks marks)
{
    m_marks = std::move(marks);
    for (const auto& [canvas, layer] : m_layers)
        canvas->update();
}

} // namespace sluice
