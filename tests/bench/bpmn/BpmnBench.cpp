// Times the import of a .bpmn file, and its export after one rename.

#include "model/bpmn/BpmnFile.h"
#include "model/format/ProjectFile.h"
#include "tests/bench/Bench.h"

using namespace sluice;

namespace {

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
            {"import_ms", medianMilliseconds(5, [&](std::size_t) { loadProject(path); })},
            {"export_ms", medianMilliseconds(5, [&](std::size_t) { bpmnText(project); })}};
}

} // namespace

int main(int count, char** arguments)
{
    return runBench(count, arguments, measure);
}
