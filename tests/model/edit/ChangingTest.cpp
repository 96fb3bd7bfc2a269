#include "model/configure/Grid.h"
#include "model/edit/Arrange.h"
#include "model/edit/Audit.h"
#include "model/edit/ChangeKind.h"
#include "model/edit/Clipboard.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Remove.h"
#include "model/format/ProjectFile.h"
#include "model/rules/RoutingRules.h"
#include "tests/support/Sketch.h"
#include "tests/support/Testing.h"

using namespace sluice;
using namespace sluice::testing;

class ChangingTest : public QObject {
    Q_OBJECT

    static Project decision(const std::string& kind)
    {
        return sketch(R"({"id": "g", "name": "Size", "kind": ")" + kind + R"("}, {"id": "a", "kind": "end"},
                         {"id": "b", "kind": "end"}, {"id": "c", "kind": "end"})",
                      R"({"id": "f1", "from": "g", "to": "c", "default": true},
                         {"id": "f2", "from": "g", "to": "a", "name": "large", "when": "n > 9"},
                         {"id": "f3", "from": "g", "to": "b", "name": "medium", "when": "n > 3"})");
    }

private Q_SLOTS:
    void deletingAChainHealsTheFlow()
    {
        Project project = chainSketch();
        setFlowKey(project, "main", "f1", "when", "ok");
        removeElements(project, "main", {"a", "b"});
        QCOMPARE(wiringOf(project), "s>e");
        QCOMPARE(flowOf(project, "f1")["when"], "ok");
    }

    void aCopiedLinkLeadsToItsOwnLanding()
    {
        Project project = sketch(R"({"id": "t", "kind": "throw", "event": "link", "ref": "on", "x": 0, "y": 0},
                                    {"id": "c", "kind": "catch", "event": "link", "ref": "on", "x": 99, "y": 0})",
                                 "");
        const auto refOf = [&](const std::string& id) { return (*mainOf(project).nodes.find(id))["ref"]; };
        for (const std::string& copy : duplicate(project, "main", {"t", "c"}))
            QCOMPARE(refOf(copy), "on 2");
        QCOMPARE(refOf(duplicate(project, "main", {"t"}).at(0)), "on");
    }

    void pastedCellsKeepTheirRowsAcrossABlank()
    {
        Grid grid(List{Map{{"n", 7}}, Map{{"n", 8}}, Map{{"n", 9}}});
        grid.paste(0, 0, cellsOfClipboard("1\n\n3\n"));
        QCOMPARE(Value(grid.value()), Value(List{Map{{"n", 1}}, Map{{"n", Value()}}, Map{{"n", 3}}}));
    }

    void deletingAFlowWithItsNodeHealsNothing()
    {
        Project project = chainSketch();
        removeElements(project, "main", {"a", "f2"});
        QCOMPARE(wiringOf(project), "b>e");
    }

    void deletingTakesAlongWhatCannotStandAlone()
    {
        Project project = richSketch();
        removeElements(project, "main", {"call", "box", "join", "a"});
        for (const char* id : {"oops", "in1", "in2", "split"})
            QVERIFY2(!mainOf(project).nodes.contains(id), id);
        QCOMPARE(wiringOf(project), "g:13>out x:open>e x:otherwise>refused");
        QVERIFY(!project.diagramOf("main").notes.find("note")->keys.contains("on"));
    }

    void deletingTheDefaultFlowLeavesNoDanglingDefault()
    {
        Project project = decision("exclusive");
        removeElements(project, "main", {"f1"});
        QVERIFY(projectText(project).find("default") == std::string::npos);
        QVERIFY(projectText(project).find("f1") == std::string::npos);
    }

    void aNodeHasOneDefaultFlow()
    {
        Project project = decision("exclusive");
        setFlowKey(project, "main", "f3", "default", true);
        QVERIFY(!flowOf(project, "f1")["default"].isTrue());
        QVERIFY(flowOf(project, "f3")["default"].isTrue());
    }

    void changingAGatewaysKindKeepsItsConditions()
    {
        for (const Kind kind : alternativeKinds(mainOf(decision("exclusive")), nodeOf(decision("exclusive"), "g"))) {
            Project project = decision("exclusive");
            changeKind(project, "main", "g", kind);
            QCOMPARE(nodeOf(project, "g").kind, kind);
            changeKind(project, "main", "g", Kind::Exclusive);
            QCOMPARE(nodeOf(project, "g"), nodeOf(decision("exclusive"), "g"));
            QCOMPARE(flowOf(project, "f2"), flowOf(decision("exclusive"), "f2"));
            QCOMPARE(flowOf(project, "f3"), flowOf(decision("exclusive"), "f3"));
            QVERIFY(flowOf(project, "f1")["default"].isTrue());
        }
    }

    void conditionsBecomeOutputsThatMeanTheSame()
    {
        Project project = decision("inclusive");
        changeKind(project, "main", "g", Kind::Expression);
        QCOMPARE(wiringOf(project), "g:large>a g:medium>b g:otherwise>c");
        QVERIFY(!nodeOf(project, "g")["exclusive"].isTrue());
        QCOMPARE(entryNamed(nodeOf(project, "g")["outputs"], "otherwise")["expression"], "not (n > 9) and not (n > 3)");
    }

    void onlyKindsThatFitTheFlowsAreOffered()
    {
        const Project project = chainSketch();
        QCOMPARE(alternativeKinds(mainOf(project), nodeOf(project, "e")), (std::vector{Kind::Catch, Kind::Throw}));
        QVERIFY(alternativeKinds(mainOf(richSketch()), nodeOf(richSketch(), "split")).empty());
    }

    void reconnectingKeepsTheConditionAndMendsThePort()
    {
        Project project = richSketch();
        setFlowKey(project, "main", "f9", "when", "ok");
        reconnect(project, "main", "f9", Terminal::Target, "g");
        QCOMPARE(flowOf(project, "f9").keys, (Map{{"when", "ok"}, {"in", 1}}));
        reconnect(project, "main", "f9", Terminal::Target, "out");
        QCOMPARE(flowOf(project, "f9").keys, (Map{{"when", "ok"}}));
    }

    void renamingOneHalfRenamesTheOther()
    {
        Project project = sketch(R"({"id": "s", "kind": "split", "marker": "RuleContext.SPLIT_RULE:main"},
                                    {"id": "j", "kind": "join", "marker": "RuleContext.JOIN_RULE;main"},
                                    {"id": "s2", "kind": "split", "pair": "taken"}, {"id": "j2", "kind": "join", "pair": "taken"})");
        rename(project, "main", "j", "checks");
        QCOMPARE(nodeOf(project, "s").keys, (Map{{"pair", "checks"}}));
        QVERIFY(refuseCaption(mainOf(project), "j", "taken"));
        setNodeKey(project, "main", "s", "pair", "taken");
        QCOMPARE(nodeOf(project, "j").keys, (Map{{"pair", "checks"}}));
    }

    void renamingAnOutputKeepsItsFlow()
    {
        Project project = richSketch();
        rename(project, "main", "f7", "accept");
        QCOMPARE(flowOf(project, "f7")["out"], "accept");
        QCOMPARE(entryNamed(nodeOf(project, "x")["outputs"], "accept")["expression"], "ok");
        QVERIFY(refuseCaption(mainOf(project), "f7", "otherwise"));
    }

    void copiedTaskKeepsItsBoundaryEventAndSharesNothing()
    {
        Project project = richSketch();
        QCOMPARE(duplicate(project, "main", {"call", "g"}), (Ids{"connector1", "boundary1", "generic1"}));
        QCOMPARE(nodeOf(project, "boundary1")["on"], "connector1");
        QVERIFY(nodeOf(project, "generic1")["profile"] != nodeOf(project, "g")["profile"]);
        setNodeKey(project, "main", "connector1", "mode", "async");
        removeElements(project, "main", {"boundary1"});
        for (const char* id : {"call", "oops", "g"})
            QCOMPARE(nodeOf(project, id), nodeOf(richSketch(), id));
    }

    void copiedRulesReadTheFormOfTheTaskThatWasCopiedWithThem()
    {
        Project project = richSketch();
        const std::string guid = "6513270e-269e-4d37-b2a7-4de452e6b438";
        const RoutingCondition readsForm{.operation = RoutingCondition::Operation::Equal,
                                         .field = DomField{guid, guid, "Validate passport"}};
        project.keys.set("profiles",
                         List{profileWithRules(Map{{"name", "By status"}}, {.rules = {{.conditions = {readsForm}}}})});
        duplicate(project, "main", {"b", "g"});
        const auto formReadBy = [&](const char* gateway) {
            const Value& profile = entryNamed(project["profiles"], nodeOf(project, gateway)["profile"].text());
            return rulesOfProfile(profile).rules.at(0).conditions.at(0).field.value().form;
        };
        QCOMPARE(nodeOf(project, "manual1")["name"], "Validate passport 2");
        QCOMPARE(formReadBy("generic1"), "Validate passport 2");
        QCOMPARE(formReadBy("g"), "Validate passport");
    }

    void pastingInAnotherProjectBringsChildrenPairsAndProfiles()
    {
        Project other = sketch("");
        paste(other, "main", copyText(richSketch(), "main", {"box", "g", "split", "a", "oops"}), {});
        QCOMPARE(wiringOf(other), "scope1>generic1:3 split1>task1 start1>task2 task1>join1");
        QCOMPARE(nodeOf(other, "task2").parent(), "scope1");
        QCOMPARE(other["profiles"], richSketch()["profiles"]);
        QVERIFY(!mainOf(other).nodes.contains("boundary1"));
        QVERIFY_THROWS_EXCEPTION(Error, paste(other, "main", "Dear Sir", {}));
    }

    void auditNotesWhoMadeAndChangedButNotWhoMoved()
    {
        Project project = chainSketch();
        const auto as = [&](const char* author, const char* time, const std::function<void()>& change) {
            const Project before = project;
            change();
            stampAudit(project, before, author, time);
        };
        as("ann", "2030-01-01T00:00:00Z", [&] { duplicate(project, "main", {"a"}); });
        as("bob", "2030-01-02T00:00:00Z", [&] { rename(project, "main", "task1", "Third"); });
        as("cy", "2030-01-03T00:00:00Z", [&] { moveElements(project, "main", {"task1", "a"}, {8, 8}); });
        QCOMPARE(nodeOf(project, "task1")["audit"], parseJson(R"({"createdBy": "ann", "created": "2030-01-01T00:00:00Z",
                                                                  "changedBy": "bob", "changed": "2030-01-02T00:00:00Z"})"));
        QVERIFY(nodeOf(project, "a")["audit"].isNull());
    }

    void changedIdsNameExactlyWhatDiffers()
    {
        const Project before = chainSketch();
        Project after = before;
        rename(after, "main", "a", "First");
        QVERIFY(after.workflows.isSharedWith(before.workflows));
        removeElements(after, "main", {"a"});
        moveElements(after, "main", {"e"}, {8, 0});
        QCOMPARE(changedIds(before, after, "main"), (Ids{"a", "e", "f1", "f2"}));
        QCOMPARE(changedIds(after, before, "main"), (Ids{"a", "e", "f1", "f2"}));
    }
};

SLUICE_TEST(ChangingTest)
#include "ChangingTest.moc"
