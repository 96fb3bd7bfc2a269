#include "engine/batch/Runnable.h"
#include "engine/check/Check.h"
#include "engine/scenario/Scenario.h"
#include "tests/support/Bpmn.h"

using namespace sluice;
using testing::bpmnChain;

/// BPMN's constructs, imported and played.
class BpmnRunTest : public QObject {
    Q_OBJECT

    static Workspace workspaceOf(const std::string& contents)
    {
        return Workspace(parseBpmn(testing::bpmnDocument(contents)).project);
    }

    /// A process in which `node`, with the id `x`, is followed by the user task `next`.
    static std::string around(const std::string& node, const std::string& more = {})
    {
        return "<process id='p'><startEvent id='s'/>" + node + "<userTask id='next'/><endEvent id='e'/>" +
               bpmnChain({"s", "x", "next", "e"}) + more + "</process>";
    }

    static std::string boundary(const std::string& definition, bool interrupts)
    {
        return "<boundaryEvent id='b' attachedToRef='x' cancelActivity='" + std::string(interrupts ? "true" : "false") +
               "'>" + definition + "</boundaryEvent><userTask id='react'/>" + bpmnChain({"b", "react"});
    }

    static std::string handler(const std::string& definition, bool interrupts)
    {
        return "<subProcess id='h' triggeredByEvent='true'><startEvent id='hs' isInterrupting='" +
               std::string(interrupts ? "true" : "false") + "'>" + definition + "</startEvent><userTask id='react'/>" +
               bpmnChain({"hs", "react"}) + "</subProcess>";
    }

    static std::string scopeEndingIn(const std::string& definition)
    {
        return "<subProcess id='x'><startEvent id='i'/><endEvent id='o'>" + definition + "</endEvent>" +
               bpmnChain({"i", "o"}) + "</subProcess>";
    }

    static std::string timer(const std::string& kind, const std::string& text)
    {
        return "<timerEventDefinition><" + kind + ">" + text + "</" + kind + "></timerEventDefinition>";
    }

    static std::string call(const std::string& attributes, const std::string& extensions)
    {
        return around("<callActivity id='x' calledElement='q' " + attributes + "><extensionElements>" + extensions +
                      "</extensionElements></callActivity>") +
               "<process id='q'><startEvent id='qs'/><userTask id='work'/><endEvent id='qe'/>" +
               bpmnChain({"qs", "work"}) +
               "<sequenceFlow sourceRef='work' targetRef='qe'><conditionExpression>${given == "
               "1}</conditionExpression></sequenceFlow></process>";
    }

    static std::string branching(const std::string& gateway)
    {
        return "<process id='p'><startEvent id='s'/><" + gateway + " id='x'/><userTask id='a'/><userTask id='b'/>" +
               bpmnChain({"s", "x"}) +
               "<sequenceFlow id='f' sourceRef='x' "
               "targetRef='a'><conditionExpression>${bean.decide()}</conditionExpression></sequenceFlow>"
               "<sequenceFlow id='g' sourceRef='x' "
               "targetRef='b'><conditionExpression>${true}</conditionExpression></sequenceFlow></process>";
    }

    static void add(const char* name, const std::string& contents, const char* steps, const char* mocks = "{}")
    {
        QTest::newRow(name) << QByteArray::fromStdString(contents)
                            << QByteArray(R"({"mocks": )") + mocks + R"(, "steps": [)" + steps + "]}";
    }

    static std::string mapped(const std::string& element, const std::string& mapping)
    {
        return around("<" + element + " id='x'><extensionElements>" + mapping + "</extensionElements></" + element +
                      ">");
    }

    static void addActivities()
    {
        add("Zeebe's outputs are all that leaves a user task",
            mapped("userTask",
                   "<vendor:ioMapping><vendor:input source='= 1' target='shown'/><vendor:output source='= a + n' "
                   "target='sum'/><vendor:output source='= sum * 2' target='twice'/></vendor:ioMapping>"),
            R"({"start": {"a": 1, "n": 2}}, {"complete": "x", "with": {"a": 5, "sum": 0, "note": 1},
    "expect": {"record": {"a": 1, "sum": 7, "twice": 14}, "absent": ["note", "shown"]}})");
        add("Camunda's outputs are written",
            mapped("task", "<vendor:inputOutput><vendor:outputParameter name='b'>${a + "
                           "1}</vendor:outputParameter><vendor:outputParameter "
                           "name='c'>done</vendor:outputParameter></vendor:inputOutput>"),
            R"({"start": {"a": 1}, "expect": {"record": {"b": 2, "c": "done"}}})");
        add("an output that reads an input is not run",
            mapped("task", "<vendor:ioMapping><vendor:input source='= 5' target='a'/><vendor:output source='= a' "
                           "target='b'/></vendor:ioMapping>"),
            R"({"start": {"a": 1}, "expect": {"absent": ["b"]}})");
        add("plain and manual tasks pass", around("<manualTask id='x'/>"),
            R"({"start": {}, "expect": {"waiting": ["next"]}})");
        add("a receive task without a message is manual", around("<receiveTask id='x'/>"),
            R"({"start": {}}, {"complete": "x", "expect": {"waiting": ["next"]}})");
        add("a receive task takes its message",
            "<message id='m' name='paid'/>" + around("<receiveTask id='x' messageRef='m'/>"),
            R"({"start": {}}, {"send": "paid", "with": {"sum": 3}, "expect": {"waiting": ["next"], "record": {"sum": 3}}})");
        add("a receive task can be completed", around("<receiveTask id='x' messageRef='m'/>"),
            R"({"start": {}}, {"complete": "x", "expect": {"waiting": ["next"]}})");
        add("a call to another file can be skipped", around("<callActivity id='x' calledElement='q'/>"),
            R"({"start": {}, "expect": {"incidents": ["x:Unsupported"]}}, {"skip": "x", "expect": {"waiting": ["next"]}})");
        add("a callee needs no end event",
            around("<callActivity id='x' calledElement='q'/>") + "<process id='q'><startEvent id='qs'/></process>",
            R"({"start": {}, "expect": {"waiting": ["next"]}})");
        add("a service task is mocked", around("<serviceTask id='x'/>"),
            R"({"start": {}, "expect": {"record": {"score": 7}}})", R"({"x": {"outputs": {"score": 7}}})");
        add("a mocked script fails", around("<scriptTask id='x'/>"),
            R"({"start": {}, "expect": {"incidents": ["x:Down"]}})", R"({"x": {"fail": "Down"}})");
        add("a call passes nothing", call("", ""),
            R"({"start": {"given": 1}}, {"complete": "work", "expect": {"incidents": ["q/work:UnknownField", "x:UnknownField"]}})");
        add("a call passes its mappings",
            call("", "<vendor:in source='a' target='given'/><vendor:out source='r' target='got'/>"),
            R"({"start": {"a": 1}}, {"complete": "work", "with": {"r": 2, "other": 3}, "expect": {"record": {"got": 2}, "absent": ["other"]}})");
        add("a call passes all in", call("vendor:inheritVariables='true'", ""),
            R"({"start": {"given": 1}}, {"complete": "work", "with": {"r": 2}, "expect": {"waiting": ["next"], "absent": ["r"]}})");
        add("a call passes all out",
            call("", "<vendor:in sourceExpression='${1}' target='given'/><vendor:out variables='all'/>"),
            R"({"start": {}}, {"complete": "work", "with": {"r": 2}, "expect": {"record": {"r": 2}}})");
        add("an untranslated choice asks", branching("exclusiveGateway"),
            R"({"start": {}, "expect": {"waiting": ["x"]}}, {"choose": "x", "to": "a", "expect": {"waiting": ["a"]}})");
        add("an inclusive gateway asks for several", branching("inclusiveGateway"),
            R"({"start": {}}, {"choose": "x", "to": ["a", "b"], "expect": {"waiting": ["a", "b"]}})");
        add("a complex gateway fails and can be skipped", around("<complexGateway id='x'/>"),
            R"({"start": {}, "expect": {"incidents": ["x:Unsupported"]}}, {"skip": "x", "expect": {"waiting": ["next"]}})");
    }

    static void addRepetitions()
    {
        const auto instances = [](const std::string& attributes, const std::string& inside) {
            return around("<userTask id='x'><multiInstanceLoopCharacteristics " + attributes + ">" + inside +
                          "</multiInstanceLoopCharacteristics></userTask>");
        };
        const auto loop = [](const std::string& attributes, const std::string& condition) {
            return around("<task id='x'><standardLoopCharacteristics " + attributes + "><loopCondition>" + condition +
                          "</loopCondition></standardLoopCharacteristics></task>");
        };
        add("no instances", instances("", "<loopCardinality>0</loopCardinality>"),
            R"({"start": {}, "expect": {"waiting": ["next"]}})");
        add("the last write wins", instances("vendor:collection='people' vendor:elementVariable='who'", ""),
            R"({"start": {"people": [1, 2]}}, {"complete": "x", "nth": 2, "with": {"v": "b"}},
               {"complete": "x", "with": {"v": "a"}, "expect": {"record": {"v": "a"}, "absent": ["who", "loopCounter"]}})");
        add("a completion condition",
            instances("", "<loopCardinality>3</loopCardinality><completionCondition>${nrOfActiveInstances == 1 and "
                          "nrOfCompletedInstances == nrOfInstances - 1}</completionCondition>"),
            R"({"start": {}}, {"complete": "x", "expect": {"waiting": ["x", "x"]}}, {"complete": "x", "expect": {"waiting": ["next"]}})");
        add("instances in sequence",
            instances(
                "isSequential='true'",
                "<loopCardinality>5</loopCardinality><completionCondition>${loopCounter == 1}</completionCondition>"),
            R"({"start": {}}, {"complete": "x", "expect": {"waiting": ["x"]}}, {"complete": "x", "expect": {"waiting": ["next"]}})");
        add("a loop", loop("", "${loopCounter lt 3}"), R"({"start": {}, "expect": {"visits": {"x": 3}}})");
        add("a loop runs once", loop("", "${false}"), R"({"start": {}, "expect": {"visits": {"x": 1}}})");
        add("a loop that tests first", loop("testBefore='true'", "${false}"),
            R"({"start": {}, "expect": {"visits": {"x": 0, "next": 1}}})");
        add("a loop's maximum", loop("loopMaximum='4'", "${true}"), R"({"start": {}, "expect": {"visits": {"x": 4}}})");
    }

    static void addEvents()
    {
        const std::string task = "<userTask id='x'/>";
        const std::string late = "<escalationEventDefinition escalationRef='late'/>";
        const std::string error = "<errorEventDefinition errorRef='Broken'/>";
        const std::string large =
            "<conditionalEventDefinition><condition>${n > 5}</condition></conditionalEventDefinition>";
        const std::string signal = "<signalEventDefinition signalRef='go'/>";
        add("a cycle", around(task, boundary(timer("timeCycle", "R2/PT1H"), false)),
            R"({"start": {}}, {"advance": "P1D", "expect": {"waiting": ["x", "react", "react"]}})");
        add("a date",
            around("<intermediateCatchEvent id='x'>" + timer("timeDate", "${due}") + "</intermediateCatchEvent>"),
            R"({"start": {"due": "1970-01-03T00:00"}}, {"advance": "P1D", "expect": {"waiting": ["x"]}}, {"advance": "P1D", "expect": {"waiting": ["next"]}})");
        add("a blank timer fires by hand", around(task, boundary(timer("timeDate", ""), true)),
            R"({"start": {}}, {"send": "b", "expect": {"waiting": ["react"]}})");
        add("an errorRef is its own code", around(scopeEndingIn(error)),
            R"({"start": {}, "expect": {"incidents": ["o:Broken"]}})");
        add("an escalation is caught", around(scopeEndingIn(late), boundary(late, false)),
            R"({"start": {}, "expect": {"waiting": ["next", "react"]}})");
        add("an escalation interrupts", around(scopeEndingIn(late), boundary(late, true)),
            R"({"start": {}, "expect": {"waiting": ["react"]}})");
        add("an escalation need not be caught", around(scopeEndingIn(late)),
            R"({"start": {}, "expect": {"waiting": ["next"], "incidents": []}})");
        add("a signal from an end", around(scopeEndingIn(signal), boundary(signal, true)),
            R"({"start": {}, "expect": {"waiting": ["react"]}})");
        add("a condition fires as it comes true", around(task, boundary(large, false)),
            R"({"start": {}}, {"set": {"n": 6}}, {"set": {"n": 7}, "expect": {"waiting": ["x", "react"]}},
               {"set": {"n": 0}}, {"set": {"n": 9}, "expect": {"waiting": ["x", "react", "react"]}})");
        add("a condition that holds already",
            around("<intermediateCatchEvent id='x'>" + large + "</intermediateCatchEvent>"),
            R"({"start": {"n": 6}, "expect": {"waiting": ["next"]}})");
        add("a handler interrupts", around(task, handler(timer("timeDuration", "PT1H"), true)),
            R"({"start": {}}, {"advance": "PT1H", "expect": {"waiting": ["react"]}}, {"complete": "react", "expect": {"status": "completed"}})");
        add("a handler runs alongside", around(task, handler(signal, false)),
            R"({"start": {}}, {"send": "go"}, {"send": "go", "expect": {"waiting": ["x", "react", "react"]}})");
        add("a handler ends with its process", around("<task id='x'/>", handler(signal, false)),
            R"({"start": {}}, {"complete": "next", "expect": {"status": "completed", "finished": [1]}})");
        add("a handler takes an error", around(scopeEndingIn(error), handler(error, true)),
            R"({"start": {}, "expect": {"waiting": ["react"], "incidents": []}})");
        add("a handler takes an escalation", around(scopeEndingIn(late), handler(late, false)),
            R"({"start": {}, "expect": {"waiting": ["react", "next"]}})");
        add("a boundary with no trigger fires by hand", around(task, boundary("", true)),
            R"({"start": {}}, {"send": "b", "expect": {"waiting": ["react"]}})");
        add("a run begins at the plain start",
            "<process id='p'><startEvent id='m'><messageEventDefinition/></startEvent><startEvent id='s'/></process>",
            R"({"start": {}, "expect": {"visits": {"s": 1, "m": 0}}})");
        add("several start events",
            around(task, "<startEvent id='s2'><messageEventDefinition messageRef='m'/></startEvent>" +
                             bpmnChain({"s2", "next"})),
            R"({"send": "m", "expect": {"waiting": ["next"]}})");
    }

    static std::string pools()
    {
        return "<collaboration id='c'><participant id='a' processRef='shop'/><participant id='b' processRef='buyer'/>"
               "<messageFlow id='m1' sourceRef='order' targetRef='ordered'/><messageFlow id='m2' sourceRef='shipped' "
               "targetRef='get'/></collaboration>"
               "<process id='shop'><startEvent id='ordered'><messageEventDefinition/></startEvent><userTask id='pack'/>"
               "<endEvent id='shipped'><messageEventDefinition/></endEvent>" +
               bpmnChain({"ordered", "pack", "shipped"}) +
               "</process><process id='buyer'><startEvent id='s'/><userTask id='order'/><userTask "
               "id='wait'/><receiveTask id='get'/><endEvent id='e'/>" +
               bpmnChain({"s", "order", "wait", "get", "e"}) + "</process>";
    }

private Q_SLOTS:
    void plays_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QByteArray>("scenario");
        addActivities();
        addRepetitions();
        addEvents();
        add("a message waits for its pool", pools(),
            R"({"start": {}, "expect": {"waiting": ["buyer/order"]}}, {"complete": "order", "expect": {"waiting": ["pack", "buyer/wait"]}},
               {"complete": "pack"}, {"complete": "wait", "expect": {"statuses": ["completed"], "finished": [1]}})");
        add("a pool waits for its message", pools(),
            R"({"start": {}}, {"complete": "order"}, {"complete": "wait", "expect": {"waiting": ["pack", "buyer/get"]}}, {"complete": "pack", "expect": {"status": "completed"}})");
    }

    void plays()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QByteArray, scenario);
        const ScenarioResult result =
            playScenario(compile(workspaceOf(contents.toStdString())), parseJson(scenario.toStdString()));
        QVERIFY2(result.passed(), result.error.english().c_str());
    }

    void aRealRunRefusesIdleTasksByName()
    {
        Project project = workspaceOf(around("<serviceTask id='x' name='Score it'/>")).project();
        QVERIFY(whyNotRunnable(*compile(Workspace(project)), 0).translated().contains("'Score it'"));
        project.workflows.change("p", [](Workflow& workflow) {
            workflow.nodes.change(
                "x", [](Node& node) { node.keys.set("set", parseJson(R"([{"field": "score", "value": "1"}])")); });
        });
        QVERIFY(whyNotRunnable(*compile(Workspace(project)), 0).isEmpty());
    }

    void whatCannotRunIsNamed()
    {
        const auto names = [](const std::string& contents, std::string_view code, const std::string& node) {
            return std::ranges::any_of(check(workspaceOf(contents)).findings, [&](const Finding& finding) {
                return finding.code == code && finding.nodes == std::vector{node} &&
                       finding.severity == Finding::Severity::Warning;
            });
        };
        QVERIFY(names(
            around("<userTask id='x'><extensionElements><vendor:ioMapping><vendor:output source='= a' target='b.c'/>"
                   "</vendor:ioMapping></extensionElements></userTask>"),
            "untranslated", "x"));
        QVERIFY(names(around("<task id='x'/>", boundary("<compensateEventDefinition/>", false)), "unsupported", "b"));
        QVERIFY(names(around("<complexGateway id='x'/>"), "unsupported", "x"));
        QVERIFY(names(around("<task id='x'><multiInstanceLoopCharacteristics/></task>"), "unsupported", "x"));
        QVERIFY(names(branching("exclusiveGateway"), "untranslated", "x"));
    }
};

SLUICE_TEST(BpmnRunTest)
#include "BpmnRunTest.moc"
