#include "model/edit/Arrange.h"

#include "model/edit/Add.h"
#include "model/edit/Draft.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Pools.h"
#include "model/edit/TextRoom.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Drawing.h"
#include "tests/support/Sketch.h"
#include "tests/support/Testing.h"

using namespace sluice;
using namespace sluice::testing;

class ArrangingTest : public QObject {
    Q_OBJECT

    static QPointF travelOf(const Project& project, const std::string& id)
    {
        return placeOf(project, id).center() - placeOf(richSketch(), id).center();
    }

private Q_SLOTS:
    void movingTakesAlongBoundariesChildrenAndBends()
    {
        Project project = richSketch();
        setBends(project, "main", "f11", {{100, 280}, {100, 300}});
        moveElements(project, "main", {"call", "box"}, {16, 8});
        QCOMPARE(travelOf(project, "oops"), QPointF(16, 8));
        QCOMPARE(travelOf(project, "in2"), QPointF(16, 8));
        QCOMPARE(project.diagramOf("main").routes.find("f11")->bends.front(), QPointF(116, 288));
    }

    void nestingMayNotCutAFlow()
    {
        Project project = richSketch();
        QCOMPARE(refuseMoving(mainOf(project), {"in2"}, {}).value().translated(),
                 "The flow from “in1” to “File it” would cross the edge of a scope.");
        QVERIFY(refuseMoving(mainOf(project), {"box"}, {.scope = "box"}));
        putDown(project, "main", {"in2"}, {0, 300}, {});
        QCOMPARE(projectText(project), projectText(richSketch()));
        putDown(project, "main", {"in1", "in2"}, {0, 300}, {});
        QCOMPARE(nodeOf(project, "in1").parent() + nodeOf(project, "in2").parent(), "");
    }

    void timerGoesOntoAnEdgeAndOffAgain()
    {
        Project project = chainSketch();
        add(project, "main", Stencil::blank(Kind::Catch), {{200, 200}});
        const Node loose = nodeOf(project, "catch1");
        putDown(project, "main", {"catch1"}, {0, -168}, {.host = "a"});
        QCOMPARE(nodeOf(project, "catch1").kind, Kind::Boundary);
        QCOMPARE(placeOf(project, "catch1").center(), QPointF(200, placeOf(project, "a").bottom()));
        putDown(project, "main", {"catch1"}, {0, 168}, {});
        QCOMPARE(nodeOf(project, "catch1"), loose);
        QVERIFY(refuseMoving(mainOf(richSketch()), {"oops"}, {}));
    }

    void aligningKeepsBoundariesOnTheirHosts()
    {
        Project project = richSketch();
        align(project, "main", {"call", "a", "oops"}, Qt::AlignTop);
        QCOMPARE(travelOf(project, "call"), QPointF(0, -48));
        QCOMPARE(travelOf(project, "oops"), QPointF(0, -48));
        QCOMPARE(travelOf(project, "a"), QPointF());
    }

    void distributingEvensOutTheGaps()
    {
        Project project = chainSketch();
        moveElements(project, "main", {"a"}, {40, 0});
        distribute(project, "main", {"b", "s", "a"}, Qt::Horizontal);
        QCOMPARE(placeOf(project, "a").left() - placeOf(project, "s").right(),
                 placeOf(project, "b").left() - placeOf(project, "a").right());
        QCOMPARE(placeOf(project, "b").center(), QPointF(400, 0));
    }

    void makingSpaceStretchesTheScopeThatItCuts()
    {
        Project project = richSketch();
        makeSpace(project, "main", Qt::Horizontal, 120, 64);
        QCOMPARE(travelOf(project, "in1"), QPointF());
        QCOMPARE(travelOf(project, "in2"), QPointF(64, 0));
        QCOMPARE(travelOf(project, "oops"), QPointF(64, 0));
        QCOMPARE(placeOf(project, "box"), placeOf(richSketch(), "box").adjusted(0, 0, 64, 0));
    }

    void scopeStaysLargeEnoughForItsNodes()
    {
        Project project = richSketch();
        resize(project, "main", "box", {8, 192, 10, 10});
        QVERIFY(placeOf(project, "box").contains(placeOf(project, "in2")));
        QVERIFY(placeOf(project, "box").width() < 400);
    }

    void expandingPushesAsideWhatClosedIn()
    {
        Project project = richSketch();
        setCollapsed(project, "main", "box", true);
        moveElements(project, "main", {"g"}, {-256, 0});
        setCollapsed(project, "main", "box", false);
        QVERIFY(!placeOf(project, "box").intersects(placeOf(project, "g")));
        QVERIFY(placeOf(project, "box").contains(placeOf(project, "in2")));
    }

    void lanesStackAndHoldTheirNodes()
    {
        Project project = chainSketch();
        add(project, "main", Stencil::lane(), {});
        add(project, "main", Stencil::lane(), {});
        QVERIFY(placeOf(project, "lane1").contains(placeOf(project, "s") | placeOf(project, "e")));
        add(project, "main", Stencil::blank(Kind::Task), {placeOf(project, "lane2").center()});
        resize(project, "main", "lane1", placeOf(project, "lane1").adjusted(0, 0, 48, 32));
        QCOMPARE(placeOf(project, "lane2").topRight(), placeOf(project, "lane1").bottomRight());
        QCOMPARE(placeOf(project, "task1").center().y(), placeOf(project, "lane2").center().y());
    }

    void aConditionMakesRoomForItself()
    {
        const Project before = chainSketch();
        Project project = before;
        setFlowKey(project, "main", "f2", "when", "decision == 'approve'");
        makeRoomForFlowTexts(project, before);
        const QRectF text = Drawing(mainOf(project), project.diagramOf("main")).flow("f2")->text.bounds();
        QCOMPARE(placeOf(project, "a"), placeOf(before, "a"));
        QVERIFY(placeOf(project, "a").right() < text.left() && text.right() < placeOf(project, "b").left());
        QCOMPARE(placeOf(project, "e").x() - placeOf(project, "b").x(),
                 placeOf(before, "e").x() - placeOf(before, "b").x());

        // What a person has pushed together again stays so.
        moveElements(project, "main", {"b"}, {-48, 0});
        const Project crowded = project;
        setFlowKey(project, "main", "f2", "description", "Why");
        makeRoomForFlowTexts(project, crowded);
        QCOMPARE(placeOf(project, "b"), placeOf(crowded, "b"));
    }

    void aFlowAroundTheNodeThatMakesRoomStaysAroundIt()
    {
        Project before = chainSketch();
        const std::string around = connectNodes(before, "main", "a", "e");
        const QPointF behind(placeOf(before, "b").right() + 16, placeOf(before, "b").bottom() + 32);
        Draft(before, "main").diagram.routes.put({.id = around, .bends = {behind}});
        Project project = before;
        setFlowKey(project, "main", "f2", "when", "decision == 'approve'");
        makeRoomForFlowTexts(project, before);
        QVERIFY(placeOf(project, "b") != placeOf(before, "b"));
        QCOMPARE(project.diagramOf("main").routes.find(around)->bends.at(0).x(), placeOf(project, "b").right() + 16);
    }

    void chipsOfFlowsToOneNodeKeepApart()
    {
        const Project project = sketch(
            R"({"id": "g", "kind": "expression", "x": 0, "y": 0, "outputs": [{"name": "one"}, {"name": "two"}]},
               {"id": "t", "kind": "task", "x": 320, "y": 0})",
            R"({"id": "f1", "from": "g", "to": "t", "out": "one"}, {"id": "f2", "from": "g", "to": "t", "out": "two"})");
        const Drawing drawing(mainOf(project), project.diagramOf("main"));
        QVERIFY(drawing.flow("f1")->text.bounds().right() < drawing.flow("f2")->text.bounds().left());
    }

    void makingSpaceStretchesAPool()
    {
        Project project = chainSketch();
        const std::string pool = addPool(project, "main", false).id;
        const QRectF before = placeOf(project, pool);
        makeSpace(project, "main", Qt::Horizontal, 100, 400);
        QCOMPARE(placeOf(project, pool), before.adjusted(0, 0, 400, 0));
    }

    void aBoundaryOnAManualTaskIsATimer()
    {
        Project project = sketch(R"({"id": "m", "kind": "manual", "x": 0, "y": 0})");
        const Ids added = append(project, "main", "m", Stencil::blank(Kind::Boundary));
        QCOMPARE(nodeOf(project, added.front())["event"], "timer");
    }

    void whatIsAppendedToADecisionStaysAheadOfTheJoin()
    {
        Project project = sketch("");
        const Ids pair = add(project, "main", Stencil::blank(Kind::Split), {});
        append(project, "main", pair.front(), Stencil::blank(Kind::Expression));
        append(project, "main", "expression1", Stencil::blank(Kind::Task));
        QVERIFY2(wiringOf(project).contains("task1>join1"), qPrintable(wiringOf(project)));
    }
};

SLUICE_TEST(ArrangingTest)
#include "ArrangingTest.moc"
