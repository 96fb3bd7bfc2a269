// Usage: canvas-bench PROJECT
// Times the canvas on the project's first workflow, in a view of 1600 by 1000, and prints one JSON object.
// Each figure is processor time in milliseconds, and includes painting the whole view.

#include "model/base/Error.h"
#include "model/edit/Arrange.h"
#include "model/edit/Keys.h"
#include "model/format/ProjectFile.h"
#include "tests/bench/PeakMemory.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <ctime>

using namespace sluice;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    QCoreApplication::processEvents();
    return std::round(double(std::clock() - start) * 1e5 / CLOCKS_PER_SEC) / 100;
}

double medianOf(int rounds, const std::function<void(int)>& work)
{
    std::vector<double> times(rounds);
    for (int round = 0; round < rounds; ++round)
        times[round] = millisecondsOf([&] { work(round); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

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

void timeFrames(CanvasView& view, QJsonObject& figures)
{
    view.zoomToFit();
    QJsonObject byZoom;
    double slowestPan = 0;
    double slowestZoom = 0;
    for (const double zoom : {view.zoom(), 0.01, 0.03, 0.1, 0.22, 0.3, 0.42, 0.55, 0.7, 1.0, 2.0, 3.9}) {
        view.setZoom(zoom);
        view.centreOn(busiestPlace(view));
        const double pan = medianOf(15, [&](int) { view.panBy({3, 1}); });
        const double scale = medianOf(15, [&](int round) { view.setZoom(zoom * (1 + 0.001 * (round + 1))); });
        byZoom[QString::number(zoom, 'f', 4)] = std::max(pan, scale);
        slowestPan = std::max(slowestPan, pan);
        slowestZoom = std::max(slowestZoom, scale);
    }
    figures["pan_ms"] = slowestPan;
    figures["zoom_ms"] = slowestZoom;
    figures["frame_ms_by_zoom"] = byZoom;
}

void timeEdits(CanvasView& view, QJsonObject& figures)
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
    figures["move_one_ms"] = medianOf(21, [&](int round) {
        view.edit("Move", [&](Project& project) {
            moveElements(project, workflow, {task}, {0, round % 2 == 0 ? 24.0 : -24.0});
        });
    });
    figures["edit_one_ms"] = medianOf(21, [&](int round) {
        view.edit("Rename",
                  [&](Project& project) { rename(project, workflow, task, "Step " + std::to_string(round)); });
    });
    CanvasCommands(view).selectAll();
    figures["move_all_ms"] = medianOf(5, [&](int) {
        view.edit("Move", [&](Project& project) { moveElements(project, workflow, view.selection(), {16, 16}); });
    });
    figures["undo_move_all_ms"] = medianOf(5, [&](int) { view.document().undoStack().undo(); });
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    Theme::instance().install();
    try {
        Document document;
        std::optional<CanvasView> view;
        QJsonObject figures;
        figures["open_ms"] = millisecondsOf([&] {
            document.reset(loadProject(QApplication::arguments().value(1)));
            view.emplace(document, document.selection().workflow);
            view->resize(1600, 1000);
            view->show();
        });
        if (view->scene().nodes().empty())
            throw Error(Message::tr("The first workflow has no nodes."));
        figures["nodes"] = int(view->scene().nodes().size());
        timeFrames(*view, figures);
        timeEdits(*view, figures);
        figures["memory_mb"] = peakMegabytes();
        QTextStream(stdout) << QJsonDocument(figures).toJson(QJsonDocument::Compact) << '\n';
        return 0;
    } catch (const Error& error) {
        QTextStream(stderr) << error.what() << '\n';
        return 2;
    }
}
