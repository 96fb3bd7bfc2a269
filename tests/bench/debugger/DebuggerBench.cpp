// Times the debugger in the whole window, at 1600 by 1000. The first scenario's first
// record is started so many times that 1,000 tokens move at once; resources/examples/open-account.sluice will do.
// Then an endless loop of its own is run for ten million steps.

#include "model/format/ProjectFile.h"
#include "tests/bench/ViewBench.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/Debugger.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/document/FileKeeper.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

using namespace sluice;

namespace {

constexpr auto endlessLoop = R"({"format": "sluice/1", "limits": {"steps": 1000000000}, "workflows": [{"id": "loop",
  "nodes": [{"id": "s", "kind": "start"}, {"id": "count", "kind": "task", "set": [{"field": "n", "value": "n + 1"}]},
            {"id": "again", "kind": "exclusive"}, {"id": "e", "kind": "end"}],
  "flows": [{"from": "s", "to": "count"}, {"from": "count", "to": "again"},
            {"from": "again", "to": "count", "when": "n > 0"}, {"from": "again", "to": "e", "default": true}]}]})";

/// Of this thread alone, with the painting that comes of the work.
double timeOf(const std::function<void()>& work = [] {})
{
    const auto workAndPaint = [&] {
        work();
        QCoreApplication::processEvents();
    };
    return millisecondsOf(workAndPaint, CLOCK_THREAD_CPUTIME_ID);
}

Value starting(const List& records)
{
    return Map{{"steps", List{Map{{"start", records}}}}};
}

void timeMovingTokens(MainWindow& window, Map& figures)
{
    constexpr std::size_t wanted = 1000;
    const List& scenarios = window.document().project()["scenarios"].items();
    const List records = scenarios.empty() ? List() : recordsOf(scenarios.front());
    Debugger& debugger = window.debugger();
    debugger.playback().setSpeed(0); // The slowest, so that a busy machine still gets to paint many frames.
    debugger.openAtMove(starting(List(wanted, records.empty() ? Map() : records.front())), 1);
    if (debugger.session() == nullptr)
        throw Error(Message::verbatim("The first workflow cannot run."));
    QCoreApplication::processEvents();
    CanvasView* canvas = window.tabs().currentCanvas();
    const auto* tokens = canvas->findChild<TokenLayer*>();
    std::vector<double> frames;
    std::size_t most = 0;
    for (debugger.resume(); debugger.isRunning() && frames.size() < 20'000;) {
        const std::size_t moving = tokens->movingCount();
        const double time = timeOf([&] { canvas->update(); });
        if (moving >= wanted)
            frames.push_back(time);
        most = std::max(most, moving);
    }
    figures.set("frames", int(frames.size()));
    figures.set("most_tokens_moving", int(most));
    figures.set("frame_ms", quantile(frames, 0.5));
    figures.set("frame_95th_ms", quantile(frames, 0.95));
    figures.set("frame_worst_ms", quantile(frames, 1));
}

void timeLongRun(MainWindow& window, Map& figures)
{
    constexpr std::uint64_t length = 10'000'000;
    window.document().reset(parseProject(endlessLoop));
    Debugger& debugger = window.debugger();
    debugger.playback().setSpeed(Playback::fullSpeed);
    debugger.start(starting({Map{{"n", 0}}}));
    QCoreApplication::processEvents();
    // A key waits for one turn of the event loop at most.
    std::vector<double> turns;
    while (debugger.session()->position() < length)
        turns.push_back(timeOf());
    figures.set("steps_per_second", figure(length * 1e3 / std::accumulate(turns.begin(), turns.end(), 0.0)));
    figures.set("longest_wait_for_a_key_ms", quantile(turns, 1));
    figures.set("pause_ms", figure(timeOf([&] { debugger.pause(); })));
    std::vector<double> backs;
    std::vector<double> jumps;
    for (std::uint64_t round = 1; round <= 21; ++round) {
        jumps.push_back(timeOf([&] { debugger.seek(round * 7'654'321 % length); }));
        backs.push_back(timeOf([&] { debugger.stepBack(); }));
    }
    figures.set("jump_ms", quantile(jumps, 0.5));
    figures.set("jump_worst_ms", quantile(jumps, 1));
    figures.set("step_back_ms", quantile(backs, 0.5));
}

Map measure(const QString& path)
{
    MainWindow window;
    window.resize(1600, 1000);
    window.show();
    window.files().create();
    window.document().reset(loadProject(path));
    Map figures;
    timeMovingTokens(window, figures);
    timeLongRun(window, figures);
    figures.set("memory_mb", peakMegabytes());
    return figures;
}

} // namespace

int main(int count, char** arguments)
{
    return runViewBench(count, arguments, measure);
}
