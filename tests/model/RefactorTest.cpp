#include "model/refactor/Refactor.h"

#include "model/format/ProjectFile.h"
#include "tests/support/Testing.h"

using namespace sluice;

class RefactorTest : public QObject {
    Q_OBJECT

    /// `flows` is such as "s>a a>e". The events s and e are added, and tasks for ids that `nodes` lacks.
    static Project projectOf(const QString& flows, const std::string& nodes = "", const std::string& rest = "]")
    {
        Project project = parseProject(R"({"format": "sluice/1", "workflows": [{"id": "main", "nodes": [
            {"id": "s", "kind": "start"}, {"id": "e", "kind": "end"})" +
                                       nodes + "]}" + rest + "}");
        project.workflows.change("main", [&](Workflow& main) {
            for (const QString& flow : flows.split(' ')) {
                const QStringList ends = flow.split('>');
                main.flows.put({flow.toStdString(), ends[0].toStdString(), ends[1].toStdString()});
                if (!main.nodes.contains(ends[1].toStdString()))
                    main.nodes.put({ends[1].toStdString()});
            }
        });
        return project;
    }

    static QString flowsOf(const Project& project, const std::string& workflow)
    {
        QStringList flows;
        for (const Flow& flow : project.workflows.find(workflow)->flows)
            flows << QString::fromStdString(flow.from + ">" + flow.to);
        return flows.join(' ');
    }

private Q_SLOTS:
    void extractsAndInlinesAgain()
    {
        Project project =
            projectOf("s>a a>b b>e", "", R"(], "scenarios": [{"mocks": {"a": {}}, "force": {"b": [["b>e"]]},
            "steps": [{"skip": "b", "expect": {"incidents": ["a:Oops"], "visits": {"b": 1, "e": 1}}}]}])");
        const Value scenarios = project["scenarios"];
        const Extraction made = extractWorkflow(project, "main", {"s", "a", "b", "e"}, "Two steps");
        QCOMPARE(flowsOf(project, "main"), "s>connector1 connector1>e");
        QCOMPARE(flowsOf(project, "two-steps"), "start1>a a>b b>end1");
        QCOMPARE(project["scenarios"], parseJson(R"([{"mocks": {"two-steps/a": {}}, "force": {"two-steps/b": [["b>e"]]},
            "steps": [{"skip": "two-steps/b",
                       "expect": {"incidents": ["two-steps/a:Oops"], "visits": {"two-steps/b": 1, "e": 1}}}]}])"));

        inlineConnector(project, "main", made.connector);
        QCOMPARE(flowsOf(project, "main"), "s>a a>b b>e");
        QCOMPARE(project["scenarios"], scenarios);
        QCOMPARE(project.workflows.size(), 1U);
    }

    void saysWhyItCannotExtract_data()
    {
        QTest::addColumn<QString>("flows");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("reason");
        QTest::newRow("two ways in") << "s>a s>b a>b b>e" << "" << "one way in";
        QTest::newRow("two ways out") << "s>a a>b a>c b>e c>e" << "" << "one way out";
        QTest::newRow("open fork") << "s>a a>b a>e b>e" << "" << "not joined";
        QTest::newRow("dead end") << "s>a a>b a>e" << "" << "No path leads from “b”";
        QTest::newRow("drop") << "s>a a>b b>e" << R"(, {"id": "a", "kind": "expression"})" << "may drop";
        QTest::newRow("shared data in a header") << "s>a s>c a>b b>e c>e" << R"(,
            {"id": "a", "kind": "task", "set": [{"field": "n", "value": "1"}]},
            {"id": "c", "kind": "http", "headers": {"X-Count": "{{ n }}"}})"
                                                 << "also uses “n”";
        QTest::newRow("shared data in a mapping") << "s>a s>c a>b b>e c>e" << R"(,
            {"id": "a", "kind": "task", "set": [{"field": "n", "value": "1"}]},
            {"id": "c", "kind": "mapping", "filter": "size > _record.n"})"
                                                  << "also uses “n”";
        QTest::newRow("triggered scope") << "s>a a>b b>e" << R"(,
            {"id": "a", "kind": "task", "set": [{"field": "n", "value": "1"}]}, {"id": "h", "kind": "scope", "triggered": true},
            {"id": "t", "kind": "start", "parent": "h", "event": "timer", "after": "PT1H"})"
                                         << "“h” can stop these nodes";
        QTest::newRow("shared data") << "s>a s>c a>b b>e c>e" << R"(,
            {"id": "a", "kind": "task", "set": [{"field": "n", "value": "1"}]},
            {"id": "c", "kind": "task", "set": [{"field": "m", "value": "in.n"}]})"
                                     << "also uses “n”";
    }

    void saysWhyItCannotExtract()
    {
        QFETCH(QString, flows);
        QFETCH(QString, nodes);
        QFETCH(QString, reason);
        Project project = projectOf(flows, nodes.toStdString());
        const std::string before = projectText(project);
        try {
            extractWorkflow(project, "main", {"a", "b"}, "Part");
            QFAIL("It was extracted.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains(reason), error.what());
        }
        QCOMPARE(projectText(project), before);
    }

    void extractingFollowsAChoiceOfSeveral()
    {
        Project project = projectOf("s>g g>a a>b b>e g>c c>e", R"(, {"id": "g", "kind": "inclusive"})",
                                    R"(], "scenarios": [{"steps": [{"choose": "g", "to": ["a", "c"]}]}])");
        extractWorkflow(project, "main", {"a", "b"}, "Part");
        QCOMPARE(project["scenarios"], parseJson(R"([{"steps": [{"choose": "g", "to": ["connector1", "c"]}]}])"));
    }

    void nodesStayWithTheirMessageFlowsAndSchedules()
    {
        for (const char* rest : {R"(, {"id": "other", "nodes": [{"id": "x", "kind": "start"}]}], "collaborations": [
            {"workflows": ["main", "other"], "messageFlows": [{"id": "m", "from": "main/a", "to": "other/x"}]}])",
                                 R"(], "scenarios": [{"schedule": [["s", "a"]], "steps": []}])"}) {
            Project project = projectOf("s>a a>b b>e", "", rest);
            QVERIFY_THROWS_EXCEPTION(Error, extractWorkflow(project, "main", {"a", "b"}, "Part"));
        }
    }

    void inliningLosesNoLoopAndNoTrigger()
    {
        const auto calling = [](const std::string& more) {
            return projectOf(
                "s>c c>e", R"(, {"id": "c", "kind": "connector", "workflow": "sub", "loop": {"max": 3}})",
                R"(, {"id": "sub", "flows": [{"from": "s", "to": "a"}, {"from": "a", "to": "e"}], "nodes": [
                {"id": "s", "kind": "start"}, {"id": "a", "kind": "task"}, {"id": "e", "kind": "end"})" +
                    more + "]}]");
        };
        Project project = calling("");
        inlineConnector(project, "main", "c");
        const Node* scope = project.workflows[0].nodes.find("c");
        QVERIFY(scope != nullptr && scope->kind == Kind::Scope);
        QCOMPARE((*scope)["loop"]["max"], 3);

        project = calling(R"(, {"id": "h", "kind": "scope", "triggered": true})");
        QVERIFY_THROWS_EXCEPTION(Error, inlineConnector(project, "main", "c"));
    }

    void inliningKeepsTheCalleesVariablesApart()
    {
        Project project = projectOf(
            "s>a a>c c>e", R"(, {"id": "a", "kind": "task", "set": [{"variable": "n", "value": "1"}]},
            {"id": "c", "kind": "connector", "workflow": "sub", "map": [{"variable": "n", "value": "$n + 1"}],
             "returns": [{"field": "r", "value": "$n"}]})",
            R"json(, {"id": "sub", "variables": {"n": 0, "list": ["x"]}, "nodes": [{"id": "s", "kind": "start"},
            {"id": "a", "kind": "task", "set": [{"variable": "n", "value": "concat('$n', ($n))"}]}, {"id": "e", "kind": "end"}],
            "flows": [{"from": "s", "to": "a"}, {"from": "a", "to": "e"}]}])json");
        inlineConnector(project, "main", "c");
        const auto rowsOf = [&](const char* id) { return (*project.workflows[0].nodes.find(id))["set"]; };
        QCOMPARE(flowsOf(project, "main"), "s>a a>prepare a-2>result prepare>a-2 result>e");
        QCOMPARE(rowsOf("prepare"),
                 parseJson(R"([{"variable": "list", "value": "['x']"}, {"variable": "n_2", "value": "$n + 1"}])"));
        QCOMPARE(rowsOf("a-2"), parseJson(R"json([{"variable": "n_2", "value": "concat('$n', ($n_2))"}])json"));
        QCOMPARE(rowsOf("result"), parseJson(R"([{"field": "r", "value": "$n_2"}])"));
    }
};

SLUICE_TEST(RefactorTest)
#include "RefactorTest.moc"
