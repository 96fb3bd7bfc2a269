// Times the canvas on the project's first workflow, in a view of 1600 by 1000.
// Each figure includes painting the whole view.

#include "model/edit/Arrange.h"
#include "model/edit/Keys.h"
#include "model/format/ProjectFile.h"
#include "tests/bench/ViewBench.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"

using namespace sluice;

namespace {

/// The middle of the place where a view at this zoom has the most nodes to paint.
QPointF busiestPlace(const CanvasView& view)
{
    const auto& nodes = view.scene().nodes();
    std::pair<std::ptrdiff_t, QPointF> best;
    for (std::size_t i = 0; i < nodes.size(); i += nodes.size() / 200 + 1) {
        const QRectF area = centredAt(nodes[i].extent.center(), view.visibleArea().size());
        const auto count = std::ranges::count_if(nodes, [&](const auto& node) { return overlap(node.extent, area); });
        if (count > best.first)
            best = {count, area.center()};
    }
    return best.second;
}

void timeFrames(CanvasView& view, Map& figures)
{
    view.zoomToFit();
    Decimal slowestPan;
    Decimal slowestZoom;
    for (const double zoom : {view.zoom(), 0.01, 0.03, 0.1, 0.22, 0.3, 0.42, 0.55, 0.7, 1.0, 2.0, 3.9}) {
        view.setZoom(zoom);
        view.centreOn(busiestPlace(view));
        const auto pan = [&](std::size_t) { view.panBy({3, 1}); };
        const auto scale = [&](std::size_t round) { view.setZoom(zoom * (1 + 0.001 * double(round + 1))); };
        slowestPan = std::max(slowestPan, medianUntilPainted(15, pan).number());
        slowestZoom = std::max(slowestZoom, medianUntilPainted(15, scale).number());
    }
    figures.set("pan_ms", slowestPan);
    figures.set("zoom_ms", slowestZoom);
}

void timeEdits(CanvasView& view, Map& figures)
{
    const Graph graph = view.scene().graph();
    const std::string& workflow = view.workflow();
    std::string task = graph.nodes[0].id;
    for (std::size_t i = graph.nodes.size() / 2; i < graph.nodes.size() && graph.nodes.find(task)->kind != Kind::Task;
         ++i)
        task = graph.nodes[i].id;
    view.setZoom(1);
    view.centreOn(task);
    view.select({task});
    figures.set("move_one_ms", medianUntilPainted(21, [&](std::size_t round) {
                    view.edit("Move", [&](Project& project) {
                        moveElements(project, workflow, {task}, {0, round % 2 == 0 ? 24.0 : -24.0});
                    });
                }));
    figures.set("edit_one_ms", medianUntilPainted(21, [&](std::size_t round) {
                    view.edit("Rename", [&](Project& project) {
                        rename(project, workflow, task, "Step " + std::to_string(round));
                    });
                }));
    CanvasCommands(view).selectAll();
    figures.set("move_all_ms", medianUntilPainted(5, [&](std::size_t) {
                    view.edit("Move",
                              [&](Project& project) { moveElements(project, workflow, view.selection(), {16, 16}); });
                }));
    figures.set("undo_move_all_ms", medianUntilPainted(5, [&](std::size_t) { view.document().undoStack().undo(); }));
}

Map measure(const QString& path)
{
    Document document;
    std::optional<CanvasView> view;
    const auto open = [&](std::size_t) {
        document.reset(loadProject(path));
        view.emplace(document, document.selection().workflow);
        view->resize(1600, 1000);
        view->show();
    };
    Map figures{{"open_ms", medianUntilPainted(1, open)}};
    if (view->scene().nodes().empty())
        throw Error(Message::verbatim("The first workflow has no nodes."));
    timeFrames(*view, figures);
    timeEdits(*view, figures);
    figures.set("memory_mb", peakMegabytes());
    return figures;
}

} // namespace

int main(int count, char** arguments)
{
    return runViewBench(count, arguments, measure);
}
