#include "model/geometry/Tidy.h"

#include "model/format/ProjectFile.h"
#include "tests/model/geometry/LayoutFaults.h"
#include "tests/model/geometry/RandomWorkflow.h"
#include "tests/support/Testing.h"

#include <QDirIterator>

#include <random>

using namespace sluice;
using namespace sluice::testing;

class TidyTest : public QObject {
    Q_OBJECT

    static QPointF centreOf(const Diagram& diagram, const std::string& id) { return diagram.shapes.find(id)->centre; }

    static Graph tasksJoinedBy(int count, const std::vector<std::pair<int, int>>& pairs)
    {
        std::vector<Node> nodes;
        nodes.reserve(std::size_t(count));
        for (int at = 0; at < count; ++at)
            nodes.push_back({std::to_string(at)});
        std::vector<Flow> flows;
        flows.reserve(pairs.size());
        for (const auto& [from, to] : pairs)
            flows.push_back({"f" + std::to_string(flows.size()), std::to_string(from), std::to_string(to)});
        return {Collection(std::move(nodes)), Collection(std::move(flows))};
    }

private Q_SLOTS:
    void stacksBranchesAndLinesUpTheirJoin()
    {
        const Graph graph = tasksJoinedBy(5, {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 4}, {3, 4}});
        const Diagram diagram = tidy(graph, {});
        QCOMPARE(centreOf(diagram, "2") - centreOf(diagram, "1"), QPointF(0, 96));
        QCOMPARE(centreOf(diagram, "3") - centreOf(diagram, "2"), QPointF(0, 96));
        QCOMPARE(centreOf(diagram, "0").y(), centreOf(diagram, "2").y());
        QCOMPARE(centreOf(diagram, "4").y(), centreOf(diagram, "2").y());
        QVERIFY(diagram.routes.empty());
    }

    void runsLoopsBackOutside()
    {
        const Graph graph = tasksJoinedBy(6, {{0, 1}, {1, 2}, {1, 3}, {2, 4}, {3, 4}, {4, 5}, {4, 1}});
        const Drawing drawing(graph, tidy(graph, {}));
        QVERIFY(boundsOf(drawing.flow("f6")->path).top() < drawing.node("2")->bounds.top());
        QCOMPARE(drawing.node("5")->bounds.top(), drawing.node("0")->bounds.top());
    }

    void randomWorkflowsComeOutClean_data()
    {
        QTest::addColumn<int>("strayFlows");
        QTest::addColumn<int>("lanes");
        QTest::newRow("structured") << 0 << 0;
        QTest::newRow("unstructured") << 25 << 0;
        QTest::newRow("structured in lanes") << 0 << 3;
        QTest::newRow("unstructured in lanes") << 25 << 4;
    }

    void randomWorkflowsComeOutClean()
    {
        QFETCH(int, strayFlows);
        QFETCH(int, lanes);
        for (unsigned seed = 0; seed < 150; ++seed) {
            Sample sample = randomWorkflow(seed, 24, strayFlows);
            if (lanes > 0)
                scatterOverLanes(sample, seed, lanes);
            const Diagram diagram = tidy(sample.graph, sample.diagram);
            const QString fault = layoutFault(sample.graph, diagram);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            QVERIFY(std::ranges::equal(tidy(sample.graph, diagram).shapes, diagram.shapes));
            for (const Annotation& lane : sample.diagram.lanes) {
                for (const Node& node : sample.graph.nodes) {
                    if (node.parent().empty() && node.kind != Kind::Boundary &&
                        lane.bounds.contains(centreOf(sample.diagram, node.id)))
                        QVERIFY(diagram.lanes.find(lane.id)->bounds.contains(boundsOf(sample.graph, diagram, node.id)));
                }
            }
        }
    }

    void arbitraryGraphsComeOutClean()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const unsigned count = 1 + random() % 30;
            std::vector<std::pair<int, int>> pairs(random() % (2UL * count));
            for (auto& pair : pairs)
                pair = {int(random() % count), int(random() % count)};
            const Graph graph = tasksJoinedBy(int(count), pairs);
            QCOMPARE(layoutFault(graph, tidy(graph, {})), "");
        }
    }

    void casesAndExamplesComeOutClean()
    {
        int count = 0;
        for (const char* folder : {"tests/cases", "resources/examples"}) {
            for (QDirIterator file(sourcePath(folder), {"*.sluice"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext(); ++count) {
                const Project project = loadProject(file.next());
                for (const Workflow& workflow : project.workflows) {
                    const QString fault = layoutFault(workflow, tidy(workflow, project.diagramOf(workflow.id)));
                    QVERIFY2(fault.isEmpty(), qPrintable(file.fileName() + ": " + fault));
                }
            }
        }
        QVERIFY(count > 100);
    }

    void invalidGraphsComeOutClean()
    {
        Project project = parseProject(R"({"format": "sluice/1", "workflows": [{"id": "w", "nodes": [
            {"id": "a", "kind": "scope", "parent": "b"}, {"id": "b", "kind": "scope", "parent": "a"},
            {"id": "c", "kind": "scope", "parent": "c"}, {"id": "t", "kind": "task", "parent": "a"},
            {"id": "t", "kind": "end"}, {"id": "u", "kind": "what", "parent": "t"},
            {"id": "x", "kind": "boundary", "on": "x"}, {"id": "y", "kind": "boundary", "on": "t"}],
            "flows": [{"from": "u", "to": "gone"}, {"from": "u", "to": "t"}, {"from": "x", "to": "y"}]}]})");
        placeMissing(project);
        QCOMPARE(layoutFault(project.workflows[0], project.diagramOf("w")), "");
    }

    void aSelectionLeavesTheRestInPlace()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Sample sample = randomWorkflow(seed, 20);
            const Diagram before = tidy(sample.graph, sample.diagram);
            std::vector<std::string> chosen;
            for (std::size_t at = seed % 7; at < seed % 7 + 6; ++at)
                chosen.push_back(sample.graph.nodes[at % sample.graph.nodes.size()].id);
            const Diagram after = tidy(sample.graph, before, chosen);
            QCOMPARE(nodeFault(sample.graph, after), "");
            for (const Node& node : sample.graph.nodes) {
                if (node.kind == Kind::Task && node.parent().empty() && std::ranges::count(chosen, node.id) == 0)
                    QCOMPARE(centreOf(after, node.id), centreOf(before, node.id));
            }
        }
    }

    void aSelectionIsStraightened()
    {
        const Graph graph = tasksJoinedBy(4, {{0, 1}, {1, 2}, {2, 3}});
        const Diagram before{
            .shapes = Collection<Shape>({{"0", {0, 0}}, {"1", {200, 0}}, {"2", {90, 300}}, {"3", {900, 0}}})};
        const Diagram after = tidy(graph, before, std::vector<std::string>{"1", "2"});
        QCOMPARE(centreOf(after, "1"), QPointF(200, 0));
        QCOMPARE(centreOf(after, "2"), QPointF(376, 0));
    }

    void placingMissingNodesMovesNoOther()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Sample sample = randomWorkflow(seed, 20, int(seed % 4));
            Diagram before = tidy(sample.graph, sample.diagram);
            std::mt19937 random(seed);
            before.shapes.removeIf([&](const Shape& shape) {
                const Node& node = *sample.graph.nodes.find(shape.id);
                return node.parent().empty() && node.kind != Kind::Scope && random() % 3 == 0;
            });
            const Diagram after = placeMissing(sample.graph, before);
            QCOMPARE(nodeFault(sample.graph, after), "");
            for (const Shape& shape : before.shapes) {
                const Node& node = *sample.graph.nodes.find(shape.id);
                if (node.kind != Kind::Boundary || before.shapes.contains(node["on"].text()))
                    QVERIFY(*after.shapes.find(shape.id) == shape);
            }
        }
    }

    void hugeGraphsNeedNoDeepStack()
    {
        std::vector<std::pair<int, int>> chain;
        std::vector<std::pair<int, int>> fan;
        for (int at = 1; at < 100'000; ++at)
            chain.emplace_back(at - 1, at);
        for (int at = 2; at < 10'002; ++at)
            fan.insert(fan.end(), {{0, at}, {at, 1}});
        const Diagram row = tidy(tasksJoinedBy(100'000, chain), {});
        QCOMPARE(centreOf(row, "99999") - centreOf(row, "0"), QPointF(99'999 * 176, 0));
        const Diagram stack = tidy(tasksJoinedBy(10'002, fan), {});
        QCOMPARE(centreOf(stack, "10001") - centreOf(stack, "2"), QPointF(0, 9'999 * 96));
    }

    void aCancelledTidyChangesNothing()
    {
        Sample sample = randomWorkflow(1, 20);
        scatterOverLanes(sample, 1, 2);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(tidy(sample.graph, sample.diagram, stop.get_token()).shapes.isSharedWith(sample.diagram.shapes));
    }
};

SLUICE_TEST(TidyTest)
#include "TidyTest.moc"
