#pragma once

#include "views/canvas/CanvasLayer.h"
#include "views/document/Document.h"
#include "views/theme/Theme.h"

#include <QFrame>

namespace sluice {

/// A workflow on a canvas that cannot be edited, with some of its nodes and flows marked.
class DiagramPreview : public QFrame, CanvasLayer {
    Q_OBJECT

public:
    explicit DiagramPreview(QWidget* parent = nullptr);
    ~DiagramPreview() override;

    /// With no version, its working copy.
    void showWorkflow(Project project, const std::string& workflow, std::optional<std::int64_t> version = {});
    void mark(std::map<std::string, Tone> marks);
    void centreOn(const std::string& id);
    /// Null until it shows a workflow.
    CanvasView* canvas() const { return m_canvas.get(); }

Q_SIGNALS:
    void nodeClicked(const std::string& id);

private:
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

    Document m_document;
    std::unique_ptr<CanvasView> m_canvas;
    std::map<std::string, Tone> m_marks;
};

} // namespace sluice
