// Debugs the project's first scenario to its end.
// The unmet breakpoint stands on every node, so its condition is tested at every step.

#include "engine/history/Session.h"
#include "model/format/ProjectFile.h"
#include "tests/bench/Bench.h"

#include <random>

using namespace sluice;

namespace {

Map measure(const QString& path)
{
    const auto program = compile(Workspace(loadProject(path)));
    const List& scenarios = program->workspace.project()["scenarios"].items();
    if (scenarios.empty())
        throw Error(Message::verbatim("The project has no scenario."));
    const Value& scenario = scenarios.front();
    auto session = std::make_unique<Session>(program, scenario);
    const double runTime = millisecondsOf([&] { session->run(); });
    const std::uint64_t steps = session->position();
    std::mt19937_64 random(1);
    double slowestJump = 0;
    double slowestStepBack = 0;
    for (int round = 0; round < 100; ++round) {
        slowestJump = std::max(slowestJump, millisecondsOf([&] { session->seek(1 + random() % steps); }));
        slowestStepBack = std::max(slowestStepBack, millisecondsOf([&] { session->seek(session->position() - 1); }));
    }
    const int megabytes = peakMegabytes();

    session = std::make_unique<Session>(program, scenario);
    const Workflow& workflow = *program->units[session->names().mainUnit()].workflow;
    std::vector<Breakpoint> breakpoints;
    for (const Node& node : workflow.nodes)
        breakpoints.push_back({Breakpoint::Type::Node, workflow.id, node.id, "amount < 0"});
    session->setBreakpoints(breakpoints);
    const double watchedTime = millisecondsOf([&] { session->run(); });
    return {{"steps", steps},
            {"steps_per_second", std::llround(double(steps) / runTime * 1000)},
            {"breakpoint_ns", Value::fromDouble((watchedTime - runTime) * 1e6 / double(steps))},
            {"jump_ms", Value::fromDouble(slowestJump)},
            {"step_back_ms", Value::fromDouble(slowestStepBack)},
            {"memory_mb", megabytes}};
}

} // namespace

int main(int count, char** arguments)
{
    return runBench(count, arguments, measure);
}
