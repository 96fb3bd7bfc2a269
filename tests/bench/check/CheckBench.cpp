// Times the checker. That includes compiling the project, but not reading its file.

#include "engine/check/Check.h"
#include "engine/program/Program.h"
#include "model/format/ProjectFile.h"
#include "tests/bench/Bench.h"

using namespace sluice;

namespace {

Map measure(const QString& path)
{
    const Workspace workspace(loadProject(path));
    CheckResult result;
    const Value time = medianMilliseconds(11, [&](std::size_t) { result = check(workspace); });
    return {{"check_ms", time},
            {"compile_ms", medianMilliseconds(11, [&](std::size_t) { compile(workspace); })},
            {"complete", result.complete},
            {"states", result.states},
            {"findings", result.findings.size()}};
}

} // namespace

int main(int count, char** arguments)
{
    return runBench(count, arguments, measure);
}
