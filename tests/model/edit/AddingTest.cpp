#include "model/edit/Add.h"

#include "model/edit/Defaults.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Names.h"
#include "model/format/ProjectFile.h"
#include "model/rules/RoutingRules.h"
#include "tests/support/Sketch.h"
#include "tests/support/Testing.h"

using namespace sluice;
using namespace sluice::testing;

class AddingTest : public QObject {
    Q_OBJECT

    static bool nodesOverlap(const Project& project)
    {
        for (const Node& one : mainOf(project).nodes) {
            for (const Node& other : mainOf(project).nodes) {
                if (&one != &other && placeOf(project, one.id).intersects(placeOf(project, other.id)))
                    return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void splitArrivesWithItsJoinAndAFreshName()
    {
        Project project = sketch("");
        QCOMPARE(add(project, "main", Stencil::blank(Kind::Split), {}), (Ids{"split1", "join1"}));
        add(project, "main", Stencil::blank(Kind::Join), {{0, 200}});
        QCOMPARE(wiringOf(project), "split1>join1 split2>join2");
        QCOMPARE(nodeOf(project, "join1").keys, (Map{{"pair", "pair 1"}}));
        QCOMPARE(nodeOf(project, "split2").keys, (Map{{"pair", "pair 2"}}));
    }

    void copyOfAPairKeepsItsRuleUnderAFreshName()
    {
        Project project = richSketch();
        const auto stencil = parseStencil(stencilText(Stencil::copyOf(mainOf(project), nodeOf(project, "join"))));
        const Ids ids = add(project, "main", stencil.value(), {{0, 600}});
        QCOMPARE(nodeOf(project, ids.at(0))["pair"], "checks 2");
        QCOMPARE(nodeOf(project, ids.at(1))["pair"], "checks 2");
        QCOMPARE(nodeOf(project, ids.at(1))["merge"], nodeOf(project, "join")["merge"]);
    }

    void copyOfAGatewayHasItsOwnNameAndProfile()
    {
        Project project = richSketch();
        add(project, "main", Stencil::copyOf(mainOf(project), nodeOf(project, "x")), {{0, 600}});
        add(project, "main", Stencil::copyOf(mainOf(project), nodeOf(project, "g")), {{200, 600}});
        QCOMPARE(nodeOf(project, "expression1")["name"], "Decide 2");
        QCOMPARE(nodeOf(project, "expression1")["outputs"], nodeOf(project, "x")["outputs"]);
        QCOMPARE(nodeOf(project, "generic1")["profile"], "By status 2");
        QCOMPARE(project["profiles"].items().size(), 2U);
    }

    void newNodesHaveTheKeysThatTheyNeed()
    {
        Project project = sketch("");
        for (const Kind kind : {Kind::Catch, Kind::Expression, Kind::Generic})
            add(project, "main", Stencil::blank(kind), {});
        QCOMPARE(nodeOf(project, "catch1").keys, (Map{{"event", "timer"}, {"after", "PT1H"}}));
        QCOMPARE(nodeOf(project, "expression1")["outputs"], parseJson(R"([{"name": "otherwise", "order": 1}])"));
        const Value& profile = entryNamed(project["profiles"], nodeOf(project, "generic1")["profile"].text());
        QCOMPARE(rulesOfProfile(profile).rules.size(), 1U);
        setEvent(project, "main", "catch1", "signal");
        QCOMPARE(nodeOf(project, "catch1").keys, (Map{{"event", "signal"}, {"ref", "signal"}}));
    }

    void insertingOnAFlowKeepsItsConditionAndMakesRoom()
    {
        Project project = chainSketch();
        setFlowKey(project, "main", "f2", "when", "ok");
        add(project, "main", Stencil::blank(Kind::Split), {.at = {300, 0}, .flow = "f2"});
        QCOMPARE(wiringOf(project), "a>split1 b>e join1>b s>a split1>join1");
        QCOMPARE(flowOf(project, "f2").to, "split1");
        QCOMPARE(flowOf(project, "f2")["when"], "ok");
        QVERIFY(placeOf(project, "join1").right() < placeOf(project, "b").left());
        QVERIFY(!nodesOverlap(project));
    }

    void appendingBuildsBranchesBetweenSplitAndJoin()
    {
        Project project = sketch(R"({"id": "s", "kind": "start", "x": 0, "y": 0})");
        append(project, "main", "s", Stencil::blank(Kind::Split));
        append(project, "main", "join1", Stencil::blank(Kind::End));
        for (const char* source : {"split1", "split1", "task2"})
            append(project, "main", source, Stencil::blank(Kind::Task));
        QCOMPARE(wiringOf(project),
                 "join1>end1 s>split1 split1>task1 split1>task2 task1>join1 task2>task3 task3>join1");
        QCOMPARE(placeOf(project, "task1").left(), placeOf(project, "task2").left());
        QVERIFY(placeOf(project, "task3").right() < placeOf(project, "join1").left());
        QVERIFY(!nodesOverlap(project));
    }

    void scopeGrowsAroundWhatIsAppendedInIt()
    {
        Project project = richSketch();
        append(project, "main", "in2", Stencil::blank(Kind::Task));
        QCOMPARE(nodeOf(project, "task1").parent(), "box");
        QVERIFY(placeOf(project, "box").contains(placeOf(project, "task1")));
    }

    void connectingPicksOrMakesThePort()
    {
        Project project = chainSketch();
        add(project, "main", Stencil::blank(Kind::Expression), {});
        add(project, "main", Stencil::blank(Kind::Generic), {});
        add(project, "main", {.kind = Kind::Table, .keys = {{"name", "Risk limits"}}}, {});
        for (const auto& [from, to] : {std::pair("expression1", "a"),
                                       {"expression1", "generic1"},
                                       {"b", "generic1"},
                                       {"generic1", "e"},
                                       {"generic1", "a"},
                                       {"table1", "expression1"}})
            connectNodes(project, "main", from, to);
        QCOMPARE(wiringOf(project), "a>b b>e b>generic1:2 expression1:otherwise>a expression1:output>generic1:1 "
                                    "generic1:11>e generic1:12>a s>a table1>expression1:risk_limits");
        QCOMPARE(nodeOf(project, "expression1")["outputs"],
                 parseJson(R"([{"name": "output", "order": 1}, {"name": "otherwise", "order": 2}])"));
    }

    void whatIsNotAllowedSaysWhy_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* from, const char* to, const char* reason) {
            QTest::newRow(reason) << from << to << reason;
        };
        row("e", "a", "No flow can leave an end event.");
        row("a", "s", "No flow can lead to a start event.");
        row("a", "oops", "No flow can lead to a boundary event.");
        row("a", "in2", "A flow cannot cross the edge of a scope.");
        row("call", "e", "A flow leads from “Create account” to “Opened” already.");
        row("x", "x", "Only a task, a connector or a scope can lead straight back to itself.");
    }

    void whatIsNotAllowedSaysWhy()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        Project project = richSketch();
        QTEST(refuseFlow(mainOf(project), from.toStdString(), to.toStdString()).value().translated(), "reason");
        QCOMPARE(connectNodes(project, "main", from.toStdString(), to.toStdString()), "");
        QCOMPARE(projectText(project), projectText(richSketch()));
    }

    void refusedDropAddsNothing()
    {
        Project project = chainSketch();
        QVERIFY(add(project, "main", Stencil::blank(Kind::End), {.flow = "f2"}).empty());
        QVERIFY(add(project, "main", Stencil::blank(Kind::Boundary), {}).empty());
        QVERIFY(add(project, "main", Stencil::blank(Kind::Boundary), {.host = "s"}).empty());
        QVERIFY(add(project, "absent", Stencil::blank(Kind::Task), {}).empty());
        QCOMPARE(projectText(project), projectText(chainSketch()));
    }

    void freshNamesCountOn()
    {
        NameGiver names(List{Map{{"name", "step"}}, Map{{"name", "step 2"}}, Map{{"name", "v2"}}});
        QCOMPARE(names.take("other"), "other");
        QCOMPARE(names.take("step 2"), "step 3");
        QCOMPARE(names.take("step"), "step 4");
        QCOMPARE(names.take("v2"), "v2 2");
    }
};

SLUICE_TEST(AddingTest)
#include "AddingTest.moc"
