// Edits a project in the designer's window, and times each edit until its findings are painted: by the wall clock, and
// in processor time, of all threads and of the window's own.

#include "model/edit/ChangeKind.h"
#include "model/edit/Keys.h"
#include "tests/bench/ViewBench.h"
#include "views/document/FileKeeper.h"
#include "views/problems/Checker.h"
#include "views/window/MainWindow.h"

#include <QElapsedTimer>

using namespace sluice;

namespace {

void awaitVerdict(Checker& checker)
{
    QEventLoop loop;
    QObject::connect(&checker, &Checker::findingsChanged, &loop, &QEventLoop::quit);
    loop.exec();
    QApplication::processEvents();
}

Map timeEdits(MainWindow& window, const std::function<void(Project&, int)>& change)
{
    constexpr int rounds = 11;
    std::map<std::string, std::vector<double>> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        const auto editAndWait = [&] {
            window.document().edit("Edit", [&](Project& project) { change(project, round); });
            awaitVerdict(window.checker());
        };
        times["processor_ms"].push_back(millisecondsOf(
            [&] { times["window_ms"].push_back(millisecondsOf(editAndWait, CLOCK_THREAD_CPUTIME_ID)); }));
        times["ms"].push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    Map medians{{"errors", window.checker().errorCount()}, {"pause_ms", Checker::pauseMs}};
    for (const auto& [name, values] : times)
        medians.set(name, quantile(values, 0.5));
    return medians;
}

/// The join of a choice near the middle of the workflow. Making it parallel makes a deadlock.
std::string middleMerge(const Workflow& workflow)
{
    std::map<std::string, int> entries;
    std::vector<std::string> merges;
    for (const Flow& flow : workflow.flows) {
        if (++entries[flow.to] == 2 && workflow.nodes.find(flow.to)->kind == Kind::Exclusive)
            merges.push_back(flow.to);
    }
    return merges.at(merges.size() / 2);
}

Map timeVerdicts(const QString& path)
{
    MainWindow window;
    QObject::connect(&window.files().opener(), &Opener::failed,
                     [](const QString& why) { qFatal("%s", qPrintable(why)); });
    window.show();
    window.files().open(path);
    while (!window.files().hasProject() || window.checker().isBusy())
        awaitVerdict(window.checker());
    window.showProblems();

    const std::string workflow = window.document().project().workflows[0].id;
    const std::string merge = middleMerge(window.document().project().workflows[0]);
    const Map breaking = timeEdits(window, [&](Project& project, int round) {
        changeKind(project, workflow, merge, round % 2 == 0 ? Kind::Parallel : Kind::Exclusive);
    });
    const Map renaming = timeEdits(
        window, [&](Project& project, int round) { rename(project, workflow, merge, std::to_string(round)); });
    return {{"breaking", breaking}, {"renaming", renaming}};
}

} // namespace

int main(int count, char** arguments)
{
    return runViewBench(count, arguments, timeVerdicts);
}
