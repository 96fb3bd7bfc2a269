#include "engine/check/Check.h"
#include "model/base/Text.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Remove.h"
#include "tests/support/Bpmn.h"

using namespace sluice;
using testing::bpmnChain;

/// What the checker says of pools, of things that repeat, and of a BPMN file itself.
class CheckBpmnTest : public QObject {
    Q_OBJECT

    static Project projectOf(const std::string& contents) { return parseBpmn(testing::bpmnDocument(contents)).project; }

    static QStringList said(const Project& project, std::string_view code)
    {
        QStringList messages;
        for (const Finding& finding : check(Workspace(project)).findings) {
            if (finding.code == code)
                messages << finding.message.translated();
        }
        return messages;
    }

private Q_SLOTS:
    void aPoolThatWaitsInVainIsShown()
    {
        const Project project =
            projectOf(R"(<collaboration id='c'><participant processRef='p'/><participant processRef='q'/>
<messageFlow id='m' sourceRef='send' targetRef='get'/></collaboration>
<process id='p'><startEvent id='s'/><exclusiveGateway id='paid' default='paid-refund'/><task id='send'/><task id='refund'/>
<sequenceFlow id='f' sourceRef='paid' targetRef='send'><conditionExpression>${amount > 0}</conditionExpression></sequenceFlow>)" +
                      bpmnChain({"s", "paid", "refund"}) +
                      "</process><process id='q'><startEvent id='t'/><receiveTask id='get'/>" +
                      bpmnChain({"t", "get"}) + "</process>");
        QCOMPARE(
            said(project, "no-completion"),
            QStringList{"'get' waits for 'send', but 'paid' can send the record to 'refund' instead, for example when "
                        "amount is 0. The run then goes on waiting, and may never end."});
    }

    /// 'work' ends only after the first reminder, which the join needs. A second one is left there.
    void aDeadlockThatTakesASecondFiringIsFound()
    {
        const auto withCycle = [](const std::string& cycle) {
            return projectOf(
                R"(<collaboration id='c'><participant processRef='p'/><participant processRef='q'/>
<messageFlow id='m1' sourceRef='tell' targetRef='told'/><messageFlow id='m2' sourceRef='answer' targetRef='work'/></collaboration>
<process id='p'><startEvent id='s'/><receiveTask id='work'/><task id='tell'/><parallelGateway id='join'/><endEvent id='e'/>
<boundaryEvent id='remind' attachedToRef='work' cancelActivity='false'><timerEventDefinition><timeCycle>)" +
                cycle + "</timeCycle></timerEventDefinition></boundaryEvent>" + bpmnChain({"s", "work", "join", "e"}) +
                bpmnChain({"remind", "tell", "join"}) +
                "</process><process id='q'><startEvent id='t'/><receiveTask id='told'/><task id='answer'/>" +
                bpmnChain({"t", "told", "answer"}) + "</process>");
        };
        QCOMPARE(said(withCycle("R1/PT1H"), "deadlock").size(), 0);
        QCOMPARE(said(withCycle("R/PT1H"), "deadlock").size(), 1);
    }

    void repeatsThatWereNotAllTriedAreNamed()
    {
        Project project = projectOf(R"(<process id='p'><startEvent id='s'/><userTask id='work'/><endEvent id='e'/>
<boundaryEvent id='again' attachedToRef='work' cancelActivity='false'><messageEventDefinition/></boundaryEvent>
<parallelGateway id='fork'/><parallelGateway id='left'/><parallelGateway id='right'/><parallelGateway id='join'/>)" +
                                    bpmnChain({"s", "work", "e"}) + bpmnChain({"again", "fork", "left", "join"}) +
                                    bpmnChain({"fork", "right", "join"}) + bpmnChain({"left", "right"}) + "</process>");
        QCOMPARE(said(project, "unchecked").size(), 1);
        QVERIFY(!check(Workspace(project)).complete);
        setNodeKey(project, "p", "again", "mute", List{Value("unchecked")});
        QVERIFY(check(Workspace(project)).complete);
    }

    void twoTokensThatAnInclusiveJoinMergesStarveTheBlockAroundIt()
    {
        const Project project = projectOf(
            R"(<process id='p'><startEvent id='s'/><task id='twice'/><task id='a'/><task id='merge'/><parallelGateway id='fork'/>
<inclusiveGateway id='some' default='some-c'/><userTask id='b'/><userTask id='c'/><inclusiveGateway id='any'/><parallelGateway id='join'/>
<sequenceFlow id='f' sourceRef='some' targetRef='b'><conditionExpression>${n > 0}</conditionExpression></sequenceFlow>)" +
            bpmnChain({"s", "twice", "a", "merge", "fork", "some", "c", "any", "join"}) +
            bpmnChain({"twice", "merge"}) + bpmnChain({"b", "any"}) + bpmnChain({"fork", "join"}) + "</process>");
        QCOMPARE(said(project, "deadlock").size(), 1);
    }

    void anEditToOneTangleLeavesTheOthersBe()
    {
        // Each has two branches, with so many flows across from the left to the right.
        const auto tangles = [](const std::vector<int>& sizes) {
            std::string xml = "<process id='p'><startEvent id='g0'/>";
            int count = 0;
            const auto gateway = [&] {
                xml += "<parallelGateway id='g" + std::to_string(++count) + "'/>";
                return "g" + std::to_string(count);
            };
            for (const int size : sizes) {
                const std::string before = "g" + std::to_string(count);
                std::vector left{before, gateway()};
                std::vector right{left.back()};
                for (int i = 0; i < size; ++i) {
                    left.push_back(gateway());
                    right.push_back(gateway());
                    xml += bpmnChain({left.back(), right.back()});
                }
                left.push_back(right.emplace_back(gateway()));
                xml += bpmnChain(left) + bpmnChain(right);
            }
            return projectOf(xml + "<endEvent id='e'/>" + bpmnChain({"g" + std::to_string(count), "e"}) + "</process>");
        };
        CheckMemory memory;
        const CheckResult first = check(Workspace(tangles({20, 1, 30})), {&memory});
        QVERIFY(first.findings.empty() && first.states > 50);
        const CheckResult second = check(Workspace(tangles({20, 2, 30})), {&memory});
        QVERIFY(second.findings.empty() && second.states < 15);
    }

    void aFilesFaultsAreListedUntilTheyAreMended()
    {
        Project project = parseBpmn(qs(testing::drawnCollaboration())
                                        .remove("<di:waypoint x='118' y='100'/>")
                                        .replace("<subProcess id='pack'", "<subProcess id='pack' size='9'")
                                        .toStdString())
                              .project;
        QCOMPARE(said(project, "bpmn-file").filter("\"size\"").size(), 1);
        QCOMPARE(said(project, "bpmn-file").filter("'s-ask' lacks waypoints").size(), 1);
        setBends(project, "buyer", "s-ask", {{150, 100}, {150, 80}});
        removeElements(project, "seller", {"pack"});
        QCOMPARE(said(project, "bpmn-file"), QStringList());
    }
};

SLUICE_TEST(CheckBpmnTest)
#include "CheckBpmnTest.moc"
