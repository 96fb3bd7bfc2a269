// Times layout and routing on a project's first workflow.

#include "model/format/ProjectFile.h"
#include "model/geometry/Drawing.h"
#include "model/geometry/Tidy.h"
#include "tests/bench/Bench.h"

using namespace sluice;

namespace {

Map measure(const QString& path)
{
    Project project = loadProject(path);
    if (project.workflows.empty() || project.workflows[0].nodes.empty())
        throw Error(Message::verbatim("The project has no nodes."));
    placeMissing(project);
    const Workflow& workflow = project.workflows[0];
    const Diagram& diagram = project.diagramOf(workflow.id);
    Drawing drawing(workflow, diagram);
    Diagram moved = diagram;
    const auto moveOne = [&](std::size_t run) {
        const std::string& id = workflow.nodes[run * 7919 % workflow.nodes.size()].id;
        moved.shapes.change(id, [](Shape& shape) { shape.centre += QPointF(8, 16); });
        drawing.update(workflow, moved);
    };
    return {{"nodes", workflow.nodes.size()},
            {"flows", workflow.flows.size()},
            {"tidy_ms", medianMilliseconds(3, [&](std::size_t) { tidy(workflow, diagram); })},
            {"route_all_ms", medianMilliseconds(3, [&](std::size_t) { Drawing().update(workflow, diagram); })},
            {"move_one_ms", medianMilliseconds(101, moveOne)}};
}

} // namespace

int main(int count, char** arguments)
{
    return runBench(count, arguments, measure);
}
