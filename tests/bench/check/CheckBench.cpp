// Usage: check-bench PROJECT
// Checks the project over and over, and prints one JSON object. Times are the median processor time, and include
// compiling the project but not reading its file.

#include "engine/check/Check.h"
#include "engine/program/Program.h"
#include "model/format/ProjectFile.h"
#include "model/value/Json.h"

#include <ctime>
#include <iostream>

using namespace sluice;

namespace {

Value medianMilliseconds(const std::function<void()>& work)
{
    std::vector<std::clock_t> times(11);
    for (std::clock_t& time : times) {
        const std::clock_t start = std::clock();
        work();
        time = std::clock() - start;
    }
    std::ranges::sort(times);
    return Value::fromDouble(double(times[times.size() / 2]) * 1000 / CLOCKS_PER_SEC);
}

} // namespace

int main(int count, char** arguments)
{
    try {
        if (count != 2)
            throw Error(Message::verbatim("Usage: check-bench PROJECT"));
        const Workspace workspace(loadProject(QString::fromLocal8Bit(arguments[1])));
        CheckResult result;
        const Value time = medianMilliseconds([&] { result = check(workspace); });
        std::cout << toJson(Map{{"check_ms", time},
                                {"compile_ms", medianMilliseconds([&] { compile(workspace); })},
                                {"complete", result.complete},
                                {"states", result.states},
                                {"findings", result.findings.size()}})
                  << '\n';
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
