#pragma once

#include "engine/check/Finding.h"
#include "model/edit/Stencil.h"
#include "views/canvas/CanvasLayer.h"
#include "views/canvas/Scene.h"
#include "views/document/Document.h"

#include <QWidget>

class QMenu;

namespace sluice {

class CanvasInput;
class ContextPad;

/// Shows one workflow of a document, and lets a person draw on it. `CanvasActions` has its commands.
class CanvasView : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;

    CanvasView(Document& document, std::string workflow, QWidget* parent = nullptr);
    /// With a number, it shows that frozen version, which cannot be changed.
    CanvasView(Document& document, std::string workflow, std::optional<std::int64_t> version,
               QWidget* parent = nullptr);
    ~CanvasView() override;

    Document& document() const { return m_document; }
    const std::string& workflow() const { return m_workflow; }
    std::optional<std::int64_t> version() const { return m_version; }
    bool isReadOnly() const { return m_version.has_value(); }
    const Scene& scene() const { return m_scene; }
    /// The document's project as this view shows it: with each node in a place, or with the version for its workflow.
    const Project& shownProject() const { return m_placed; }

    // What is in view.
    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    /// What is under `pixel` stays there.
    void zoomAround(QPointF pixel, double zoom);
    void zoomToFit();
    /// Shows all if that stays readable, or else where the workflow starts.
    void lookAtBeginning();
    void panBy(QPointF pixels);
    void centreOn(const std::string& id);
    void centreOn(QPointF point);
    /// Pans just enough to bring it into view.
    void reveal(const std::string& id);
    QTransform toWidget() const;
    QPointF toDiagram(QPointF pixel) const;
    QRectF visibleArea() const;
    /// The pixels that the minimap hides; null if it is not shown.
    QRectF coveredPixels() const;

    // The selection is the document's, but for a frozen version, which keeps its own.
    const Ids& selection() const;
    bool isSelected(const std::string& id) const;
    /// The id of the one thing that is selected, or else empty.
    std::string soleSelection() const;
    void select(Ids ids);

    /// One undo step.
    void edit(const QString& text, const Change& change, const QString& mergeKey = {});
    /// One undo step, after which what it made is selected.
    Ids create(const QString& text, const std::function<Ids(Project&)>& make);
    /// Shows what a change would do, until the next edit. An empty one shows the document again.
    void preview(const Change& change);
    /// Adds it behind the selected node, or else where there is room: for a click or Return in the palette.
    void add(const Stencil& stencil);
    /// Opens a field over the name.
    void editCaption(const std::string& id);

    /// The view does not own a layer. Remove it before it dies.
    void addLayer(CanvasLayer* layer);
    void removeLayer(CanvasLayer* layer);
    /// From the bottom up, the view's own among them.
    std::vector<CanvasLayer*> layers() const;
    /// Takes those of the whole project, and puts badges on its own nodes and flows.
    void setFindings(const std::vector<Finding>& findings);
    /// Says something in passing, at `point` or else at the top. Empty text takes it away.
    void tell(const QString& text, std::optional<QPointF> point = {});

    bool snapsToGrid() const { return m_snapsToGrid; }
    void setSnapsToGrid(bool snaps) { m_snapsToGrid = snaps; }
    void setMinimapShown(bool isShown);

    CanvasInput& input() const;
    ContextPad& pad() const;

Q_SIGNALS:
    void zoomChanged(double zoom);
    /// After a pan or a zoom.
    void viewMoved();
    void sceneChanged();
    void selectionChanged();
    /// On a node, flow, lane or note; empty on bare canvas.
    void clicked(const std::string& id);
    /// What `tell` says, outside gestures.
    void announced(const QString& text);
    void calleeRequested(const std::string& workflow);
    void findingClicked(const sluice::Finding& finding);
    /// Add entries to the menu now. They go with it. `id` is what it is for, or empty.
    void contextMenuOpening(QMenu* menu, const std::string& id);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Parts;

    void followDocument();
    void followSelection();
    void showProject(const Project& project);
    void look(double zoom, QPointF origin);
    double zoomThatFits(const QRectF& extent) const;

    Document& m_document;
    std::string m_workflow;
    std::optional<std::int64_t> m_version;
    Project m_placed;
    Scene m_scene;
    std::unique_ptr<Parts> m_parts;
    std::vector<CanvasLayer*> m_layers;
    double m_zoom = 1;
    QPointF m_origin; ///< The pixel that the diagram's origin is at.
    /// Until then, the view follows the size of the window.
    bool m_wasTouched = false;
    bool m_snapsToGrid = true;
};

} // namespace sluice
