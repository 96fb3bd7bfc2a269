// Times the import of a .bpmn file, and its export after one rename. Prints the best of five, in milliseconds of CPU.

#include "model/base/Error.h"
#include "model/bpmn/BpmnFile.h"
#include "model/format/ProjectFile.h"
#include "model/value/Json.h"

#include <ctime>
#include <iostream>

using namespace sluice;

namespace {

template <typename Work>
Value bestOfFive(const Work& work)
{
    std::clock_t best = std::numeric_limits<std::clock_t>::max();
    for (int i = 0; i < 5; ++i) {
        const std::clock_t start = std::clock();
        const auto result = work();
        best = std::min(best, std::clock() - start);
    }
    return best * 1000 / CLOCKS_PER_SEC;
}

Map measure(const QString& path)
{
    Project project = loadProject(path);
    std::size_t nodes = 0;
    for (const Workflow& workflow : Collection(project.workflows)) {
        if (nodes == 0 && !workflow.nodes.empty())
            project.workflows.change(workflow.id, [](Workflow& first) {
                first.nodes.change(first.nodes[0].id, [](Node& node) { node.keys.set("name", "Renamed"); });
            });
        nodes += workflow.nodes.size();
    }
    return {{"nodes", nodes},
            {"import_ms", bestOfFive([&] { return loadProject(path); })},
            {"export_ms", bestOfFive([&] { return bpmnText(project); })}};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::cerr << "Usage: bpmn-bench FILE.bpmn\n";
        return 2;
    }
    try {
        std::cout << toJson(measure(QString::fromLocal8Bit(argv[1]))) << '\n';
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
