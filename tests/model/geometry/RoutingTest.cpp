#include "model/geometry/Drawing.h"
#include "model/geometry/Tidy.h"
#include "tests/model/geometry/LayoutFaults.h"
#include "tests/model/geometry/RandomWorkflow.h"
#include "tests/support/Testing.h"

#include <random>

using namespace sluice;
using namespace sluice::testing;

class RoutingTest : public QObject {
    Q_OBJECT

    static FlowEnd task(double x, double y, bool isShared = false)
    {
        return {.bounds = centredAt({x, y}, {100, 60}), .isBox = true, .isShared = isShared};
    }

private Q_SLOTS:
    void aSplitsFlowsShareATrunk()
    {
        QCOMPARE(routeFlow(task(0, 0, true), task(300, 100), {}), Path({{50, 0}, {74, 0}, {74, 100}, {250, 100}}));
        QCOMPARE(routeFlow(task(0, 0, true), task(500, -90), {}), Path({{50, 0}, {74, 0}, {74, -90}, {450, -90}}));
    }

    void bendsStayAndSlideWithTheirNode()
    {
        const Path bends{{120, 0}, {120, 200}};
        QCOMPARE(routeFlow(task(0, 0), task(300, 200), bends, {}), Path({{50, 0}, {120, 0}, {120, 200}, {250, 200}}));
        QCOMPARE(routeFlow(task(0, 80), task(340, 300), bends, {}),
                 Path({{50, 80}, {120, 80}, {120, 300}, {290, 300}}));
    }

    void bentFlowsStayOrthogonalWhereverTheirEndsGo()
    {
        std::mt19937 random(1);
        const auto any = [&] { return double(random() % 60) * 10; };
        for (int round = 0; round < 3000; ++round) {
            FlowEnd from = task(any(), any());
            const FlowEnd to = task(any(), any());
            from.isBox = round % 2 == 0;
            if (round % 3 == 0)
                from.side = Side::Right;
            Path bends(std::size_t(round % 4));
            std::ranges::generate(bends, [&] { return QPointF{any(), any()}; });
            const Path path = routeFlow(from, to, bends, {});
            QCOMPARE(nearestOnEdge(from.bounds, path.front()), path.front());
            QCOMPARE(nearestOnEdge(to.bounds, path.back()), path.back());
            for (std::size_t at = 1; at < path.size(); ++at)
                QVERIFY(path[at].x() == path[at - 1].x() || path[at].y() == path[at - 1].y());
        }
    }

    void flowsAvoidScatteredNodes()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            Sample sample;
            for (int at = 0; at < 36; ++at) {
                const std::string id = std::to_string(at);
                const QPoint cell(at % 6 * 220, at / 6 * 160);
                sample.graph.nodes.put({id, at % 4 == 0 ? Kind::Parallel : Kind::Task});
                sample.diagram.shapes.put({id, cell + QPoint{int(random() % 64), int(random() % 64)}});
                sample.graph.flows.put({"f" + id, id, std::to_string(random() % 36)});
            }
            QCOMPARE(layoutFault(sample.graph, sample.diagram), "");
        }
    }

    void flowsMeetTheirPortsAndShowTheirOutputs()
    {
        const List outputs{Map{{"name", "late"}, {"order", 9}}, Map{{"name", "early"}, {"order", 1}}};
        const Graph graph{Collection<Node>({{"e", Kind::Expression, {{"outputs", outputs}}}, {"g", Kind::Generic}}),
                          Collection<Flow>(std::vector<Flow>{{"f", "e", "g", {{"out", "late"}, {"in", 4}}}})};
        const Drawing drawing(graph, tidy(graph, {}));
        const FlowDrawing& flow = *drawing.flow("f");
        QCOMPARE(flow.path.back(), portPosition(drawing.node("g")->bounds, 4) - QPointF(metrics::portRadius, 0));
        QCOMPARE(flow.text.chip.number, 2U);
        QCOMPARE(flow.text.chip.bounds.center().y(), flow.path.front().y());
    }

    void aCollapsedScopeHidesWhatItHolds()
    {
        const Graph graph{Collection<Node>({{"s", Kind::Scope}, {"t", Kind::Task, {{"parent", "s"}}}})};
        Diagram diagram = tidy(graph, {});
        Drawing drawing(graph, diagram);
        QVERIFY(drawing.node("t"));
        diagram.shapes.change("s", [](Shape& shape) { shape.isCollapsed = true; });
        QCOMPARE(drawing.update(graph, diagram).nodes.size(), 2U);
        QVERIFY(!drawing.node("t"));
        QCOMPARE(drawing.node("s")->bounds.size(), usualSize(Kind::Task));
    }

    void aFlowStepsAsideForANodeAndComesBack()
    {
        const Graph graph{Collection<Node>({{"a"}, {"b"}, {"c"}}),
                          Collection<Flow>(std::vector<Flow>{{"f", "a", "b"}})};
        const Diagram clear{.shapes = Collection<Shape>({{"a", {0, 0}}, {"b", {600, 0}}, {"c", {300, 400}}})};
        Diagram blocked = clear;
        blocked.shapes.put({"c", {300, 0}});
        Drawing drawing(graph, clear);
        QCOMPARE(drawing.update(graph, blocked).flows, std::vector<std::string>{"f"});
        QCOMPARE(drawing.flow("f")->path.size(), 4U);
        drawing.update(graph, clear);
        QCOMPARE(drawing.flow("f")->path.size(), 2U);
    }

    void updatesEndWhereAFreshDrawingWould()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            auto [graph, diagram] = randomWorkflow(seed, 20, 3);
            diagram = tidy(graph, diagram);
            const Graph whole = graph;
            Drawing drawing(graph, diagram);
            std::mt19937 random(seed);
            for (int edit = 0; edit < 30; ++edit) {
                const Node& node = whole.nodes[random() % whole.nodes.size()];
                const Flow& flow = whole.flows[random() % whole.flows.size()];
                if (edit % 3 == 0)
                    graph.nodes.contains(node.id) ? graph.nodes.remove(node.id) : graph.nodes.put(node);
                else if (edit % 3 == 1)
                    graph.flows.change(flow.id, [&](Flow& changed) { changed.to = node.id; });
                else
                    diagram.shapes.change(node.id, [](Shape& shape) { shape.centre += QPointF(40, 72); });
                drawing.update(graph, diagram);
                const Drawing fresh(graph, diagram);
                const auto isSame = [](const auto* a, const auto* b) { return a && b ? *a == *b : a == b; };
                for (const Node& each : whole.nodes)
                    QVERIFY(isSame(drawing.node(each.id), fresh.node(each.id)));
                for (const Flow& each : whole.flows)
                    QVERIFY2(isSame(drawing.flow(each.id), fresh.flow(each.id)), qPrintable(QString::number(seed)));
            }
        }
    }

    void textWrapsAtSpacesAndNeverWithinACharacter()
    {
        using Lines = std::vector<std::string>;
        QCOMPARE(wrapped("Wait for the reply", 12, 80, 3), Lines({"Wait for the", "reply"}));
        QCOMPARE(wrapped("ééééééé", 10, 22, 2), Lines({"ééé", "é…"}));
    }
};

SLUICE_TEST(RoutingTest)
#include "RoutingTest.moc"
