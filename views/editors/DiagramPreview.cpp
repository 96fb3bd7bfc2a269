#include "views/editors/DiagramPreview.h"

#include "model/versions/Versions.h"
#include "views/canvas/CanvasView.h"
#include "views/widgets/Layouts.h"

namespace sluice {

DiagramPreview::DiagramPreview(QWidget* parent) : QFrame(parent)
{
    setFrameShape(StyledPanel);
    setLayout(column());
    layout()->setContentsMargins(2, 2, 2, 2);
    setMinimumHeight(140);
}

DiagramPreview::~DiagramPreview() = default;

void DiagramPreview::showWorkflow(Project project, const std::string& workflow, std::optional<std::int64_t> version)
{
    m_canvas.reset();
    if (!project.workflows.contains(workflow))
        return;
    // Only a version is safe from editing, so this copy of the project gets one.
    if (!version)
        version = publishVersion(project, workflow);
    m_document.reset(std::move(project));
    m_canvas = std::make_unique<CanvasView>(m_document, workflow, version);
    m_canvas->setMinimapShown(false);
    m_canvas->addLayer(this);
    layout()->addWidget(m_canvas.get());
    connect(m_canvas.get(), &CanvasView::clicked, this, &DiagramPreview::nodeClicked);
}

void DiagramPreview::mark(std::map<std::string, Tone> marks)
{
    m_marks = std::move(marks);
    update();
}

void DiagramPreview::centreOn(const std::string& id)
{
    if (m_canvas && !m_canvas->scene().bounds(id).isNull())
        m_canvas->centreOn(id);
}

void DiagramPreview::emphasise(const std::string& id, Emphasis& emphasis) const
{
    if (const auto mark = m_marks.find(id); mark != m_marks.end()) {
        emphasis.stroke = colours().*mark->second;
        emphasis.halo = withAlpha(emphasis.stroke, 0.25);
    }
}

} // namespace sluice
