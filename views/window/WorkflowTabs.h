#pragma once

#include "views/document/Document.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace sluice {

class Breadcrumb;
class CanvasView;

/// A tab for each open workflow or version, with its canvas. The tab in front is that of the document's selection.
class WorkflowTabs : public QWidget {
    Q_OBJECT

public:
    using VersionNumber = std::optional<std::int64_t>;

    explicit WorkflowTabs(Document& document, QWidget* parent = nullptr);

    /// Null if the project has no workflow.
    CanvasView* currentCanvas() const;
    /// A canvas is made when its tab first comes to the front; these are the ones so far.
    std::vector<CanvasView*> canvases() const;

    /// Brings its tab to the front, and opens one if need be. Null if the project has no such workflow or version.
    CanvasView* open(const std::string& workflow, VersionNumber version = {});
    /// The same, with these callers in the breadcrumb, the outermost first.
    CanvasView* openCalled(const std::string& workflow, std::vector<std::string> callers, VersionNumber version = {});
    /// Opens the workflow, selects these and brings the first into view.
    void reveal(const std::string& workflow, const std::vector<std::string>& ids, VersionNumber version = {});

    int count() const { return int(m_open.size()); }
    /// 1 for the next tab, -1 for the one before.
    void step(int direction);
    /// The last tab stays.
    void closeCurrent();

    static QString versionName(VersionNumber version);

Q_SIGNALS:
    void canvasCreated(sluice::CanvasView* canvas);
    void currentChanged(sluice::CanvasView* canvas);
    void countChanged();
    void additionRequested();
    /// For a callee that this project does not hold.
    void outsiderRequested(const std::string& workflow);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Tab {
        std::string workflow;
        VersionNumber version;
        std::vector<std::string> callers;
        CanvasView* canvas = nullptr;
    };

    bool exists(const Tab& tab) const;
    int positionOf(const std::string& workflow, VersionNumber version) const;
    void append(const std::string& workflow, VersionNumber version);
    void remove(int position);
    void close(int position);
    void activate(int position);
    CanvasView* makeCanvas(const Tab& tab);
    void restart();
    void followEdit(const Project& before);
    void followSelection();
    void relabel();

    Document& m_document;
    QTabBar* m_bar;
    QStackedWidget* m_stack;
    Breadcrumb* m_breadcrumb;
    std::vector<Tab> m_open;
};

} // namespace sluice
