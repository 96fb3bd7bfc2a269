// Usage: debugger-bench PROJECT
// Times the debugger in the whole window, at 1600 by 1000, and prints one JSON object. The first scenario's first
// record is started so many times that 1,000 tokens move at once; resources/examples/open-account.sluice will do.
// Then an endless loop of its own is run for ten million steps. Times are processor time, in milliseconds.

#include "model/format/ProjectFile.h"
#include "tests/bench/PeakMemory.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/Debugger.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/document/FileKeeper.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>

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
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    QCoreApplication::processEvents();
    return std::round((now() - start) * 100) / 100;
}

double quantile(std::vector<double> times, double share)
{
    std::ranges::sort(times);
    return times.empty() ? 0 : times[std::size_t(share * double(times.size() - 1))];
}

Value starting(const List& records)
{
    return Map{{"steps", List{Map{{"start", records}}}}};
}

void timeMovingTokens(MainWindow& window, QJsonObject& figures)
{
    constexpr std::size_t wanted = 1000;
    const List& scenarios = window.document().project()["scenarios"].items();
    const List records = scenarios.empty() ? List() : recordsOf(scenarios.front());
    Debugger& debugger = window.debugger();
    debugger.playback().setSpeed(0); // The slowest, so that a busy machine still gets to paint many frames.
    debugger.openAtMove(starting(List(wanted, records.empty() ? Map() : records.front())), 1);
    if (debugger.session() == nullptr)
        throw Error(Message::tr("The first workflow cannot run."));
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
    figures["frames"] = int(frames.size());
    figures["most_tokens_moving"] = int(most);
    figures["frame_ms"] = quantile(frames, 0.5);
    figures["frame_95th_ms"] = quantile(frames, 0.95);
    figures["frame_worst_ms"] = quantile(frames, 1);
}

void timeLongRun(MainWindow& window, QJsonObject& figures)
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
    figures["steps_per_second"] = std::round(length * 1e3 / std::accumulate(turns.begin(), turns.end(), 0.0));
    figures["longest_wait_for_a_key_ms"] = quantile(turns, 1);
    figures["pause_ms"] = timeOf([&] { debugger.pause(); });
    std::vector<double> backs;
    std::vector<double> jumps;
    for (std::uint64_t round = 1; round <= 21; ++round) {
        jumps.push_back(timeOf([&] { debugger.seek(round * 7'654'321 % length); }));
        backs.push_back(timeOf([&] { debugger.stepBack(); }));
    }
    figures["jump_ms"] = quantile(jumps, 0.5);
    figures["jump_worst_ms"] = quantile(jumps, 1);
    figures["step_back_ms"] = quantile(backs, 0.5);
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir scratch;
    qputenv("XDG_DATA_HOME", scratch.path().toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    const QApplication application(argc, argv);
    Theme::instance().install();
    try {
        MainWindow window;
        window.resize(1600, 1000);
        window.show();
        window.files().create();
        window.document().reset(loadProject(QApplication::arguments().value(1)));
        QJsonObject figures;
        timeMovingTokens(window, figures);
        timeLongRun(window, figures);
        figures["memory_mb"] = peakMegabytes();
        QTextStream(stdout) << QJsonDocument(figures).toJson(QJsonDocument::Compact) << '\n';
        return 0;
    } catch (const Error& error) {
        QTextStream(stderr) << error.what() << '\n';
        return 2;
    }
}
