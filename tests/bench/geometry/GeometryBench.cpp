// Times layout and routing on a project's first workflow, in milliseconds of processor time.

#include "model/base/Error.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Drawing.h"
#include "model/geometry/Tidy.h"
#include "model/value/Json.h"

#include <ctime>
#include <iostream>

using namespace sluice;

namespace {

/// The median of some runs, each of which is told its number.
template <typename Work>
Value milliseconds(std::size_t runs, const Work& work)
{
    std::vector<std::clock_t> times;
    for (std::size_t run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work(run);
        times.push_back(std::clock() - start);
    }
    std::ranges::sort(times);
    return Value::fromDouble(double(times[runs / 2]) * 1000 / CLOCKS_PER_SEC);
}

Map figuresOf(const Workflow& workflow, const Diagram& diagram)
{
    Drawing drawing(workflow, diagram);
    Diagram moved = diagram;
    const auto moveOne = [&](std::size_t run) {
        const std::string& id = workflow.nodes[run * 7919 % workflow.nodes.size()].id;
        moved.shapes.change(id, [](Shape& shape) { shape.centre += QPointF(8, 16); });
        drawing.update(workflow, moved);
    };
    return {{"nodes", workflow.nodes.size()},
            {"flows", workflow.flows.size()},
            {"tidy_ms", milliseconds(3, [&](std::size_t) { tidy(workflow, diagram); })},
            {"route_all_ms", milliseconds(3, [&](std::size_t) { Drawing().update(workflow, diagram); })},
            {"move_one_ms", milliseconds(101, moveOne)}};
}

} // namespace

int main(int count, char** arguments)
{
    try {
        if (count != 2)
            throw Error(Message::verbatim("Usage: geometry-bench PROJECT"));
        Project project = loadProject(QString::fromLocal8Bit(arguments[1]));
        if (project.workflows.empty() || project.workflows[0].nodes.empty())
            throw Error(Message::verbatim("The project has no nodes."));
        placeMissing(project);
        std::cout << toJson(figuresOf(project.workflows[0], project.diagramOf(project.workflows[0].id))) << '\n';
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
