#pragma once

#include "views/debugger/Debugger.h"
#include "views/document/Document.h"

#include <QPointer>

namespace sluice {

class CanvasView;
class WorkflowTabs;

/// Ties the canvases to the run: gives each its tokens and breakpoints, opens the workflow and version that the focus
/// is in, and turns a selected node into a question for the Inspector.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Debugger& debugger, WorkflowTabs& tabs, QObject* parent);
    ~Navigator() override;
    Q_DISABLE_COPY_MOVE(Navigator)

    /// The one in front, which may be a library's. Null if there is none.
    CanvasView* canvas() const;
    /// The node of the run that is selected there; `none` if there is no such node.
    NodeIndex selectedNode() const;

Q_SIGNALS:
    void canvasAdopted(sluice::CanvasView* canvas);
    void selectionChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A library's workflow has no tab, so it is shown over them.
    struct LibraryView;

    void adopt(CanvasView* view, const std::function<UnitIndex(const Program&)>& unitOf);
    void inspectSelection();
    /// The debugger's panels are about to take room from the canvas.
    void keepInView(bool isStarting);
    void showFocus();
    void show(NodeIndex node, TokenId token);
    void showLibrary(const Program& program, const Unit& unit);
    void closeLibrary();

    Debugger& m_debugger;
    WorkflowTabs& m_tabs;
    std::unique_ptr<LibraryView> m_library;
    bool m_isOpening = false;
};

} // namespace sluice
