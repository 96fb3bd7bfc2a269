#include "model/base/Text.h"
#include "model/edit/Add.h"
#include "model/edit/Arrange.h"
#include "model/edit/Keys.h"
#include "model/edit/Links.h"
#include "model/edit/Pools.h"
#include "model/edit/Remove.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Lines.h"
#include "model/geometry/Pools.h"
#include "model/geometry/Tidy.h"
#include "tests/support/Bpmn.h"

using namespace sluice;

class BpmnPoolsTest : public QObject {
    Q_OBJECT

    static std::string undrawn()
    {
        return testing::bpmnDocument(R"(<collaboration id='deal'>
<participant id='shopPool' name='Shop' processRef='shop'/><participant id='bankPool' name='Bank' processRef='bank'/>
<participant id='customer' name='Customer'/><messageFlow id='m' sourceRef='bill' targetRef='billed'/></collaboration>
<process id='shop'><laneSet><lane id='sales'><flowNodeRef>s</flowNodeRef><flowNodeRef>bill</flowNodeRef></lane>
<lane id='stores'><flowNodeRef>pack</flowNodeRef></lane></laneSet>
<startEvent id='s'/><task id='pack'/><task id='bill'/>)" +
                                     testing::bpmnChain({"s", "pack", "bill"}) +
                                     R"(<textAnnotation id='hint'><text>Quickly</text></textAnnotation>
<association id='tie' sourceRef='pack' targetRef='hint'/></process>
<process id='bank'><startEvent id='billed'/><task id='pay'/>)" +
                                     testing::bpmnChain({"billed", "pay"}) + "</process>");
    }

    static Project opened(const std::string& text)
    {
        Project project = parseBpmn(text).project;
        placeMissing(project);
        return parseProject(projectText(project));
    }

    static QRectF at(const Project& project, const std::string& id)
    {
        for (const Workflow& workflow : project.workflows) {
            if (const auto bounds = figureBounds(project, workflow.id, id))
                return *bounds;
        }
        return {};
    }

private Q_SLOTS:
    void poolsAndLanesWithoutShapesAreLaidOut()
    {
        const Project project = opened(undrawn());
        for (const auto& [outer, inner] : {std::pair("sales", "s"),
                                           {"sales", "bill"},
                                           {"stores", "pack"},
                                           {"stores", "hint"},
                                           {"shopPool", "sales"},
                                           {"shopPool", "stores"},
                                           {"bankPool", "pay"}})
            QVERIFY2(at(project, outer).contains(at(project, inner)), inner);
        for (const auto& [upper, lower] : {std::pair("shopPool", "bankPool"), {"bankPool", "customer"}}) {
            QVERIFY(at(project, upper).bottom() < at(project, lower).top());
            QCOMPARE(at(project, upper).width(), at(project, lower).width());
        }
        QVERIFY(std::ranges::none_of(project.diagrams, hasUnplacedFigures));
    }

    void theyAreWrittenOnlyOnceSomebodyDraws()
    {
        QCOMPARE(bpmnText(parseBpmn(undrawn()).project), undrawn());
        Project project = opened(undrawn());
        QCOMPARE(bpmnText(project), undrawn());
        moveElements(project, "bank", {"pay"}, {8, 0});
        const std::string drawn = bpmnText(project);
        QVERIFY(drawn.starts_with(undrawn().substr(0, undrawn().size() - 16)));
        const BpmnProject back = parseBpmn(drawn);
        QVERIFY(back.warnings.empty() && !qs(drawn).contains("sluice"));
        for (const std::string id : {"shopPool", "stores", "pack", "hint", "pay", "customer"})
            QCOMPARE(at(back.project, id), at(project, id));
    }

    void aProjectThatNeverHeldThemDoesNotDeleteThem()
    {
        Project project = opened(undrawn());
        removeElements(project, "shop", {"hint", "sales", "stores"});
        QVERIFY(!qs(bpmnText(project)).contains("Quickly"));
        project.keys.set("bpmn", List{project.keys["bpmn"].items().front().without("undrawn")});
        QVERIFY(qs(bpmnText(project)).contains("Quickly"));
    }

    void aProcessIsGivenPools()
    {
        Project project = opened(testing::bpmnDocument(
            "<process id='p'><task id='t'/></process><bpmndi:BPMNDiagram><bpmndi:BPMNPlane bpmnElement='p'>" +
            testing::bpmnShape("t", {100, 100, 100, 80}) + "</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>"));
        const Endpoint own = addPool(project, "p", false);
        const Endpoint other = addPool(project, "p", false);
        const Endpoint box = addPool(project, "p", true);
        rename(project, other.workflow, other.id, "Bank");
        QCOMPARE(project.workflows.find(other.workflow)->label(), "Bank");
        addLink(project, {"p", "t"}, {other.workflow, "start"});
        addLink(project, box, {"p", "t"});
        for (int lanes = 0; lanes < 2; ++lanes)
            QVERIFY(at(project, own.id).top() <= at(project, add(project, "p", Stencil::lane(), {}).at(0)).top());
        QVERIFY(at(project, own.id).contains(at(project, "lane2")));
        QVERIFY(at(project, own.id).bottom() < at(project, other.id).top());

        const std::string exported = bpmnText(project);
        QCOMPARE(qs(exported).count("<bpmndi:BPMNPlane"), 1);
        const BpmnProject back = parseBpmn(exported);
        QVERIFY(back.warnings.empty());
        QCOMPARE(linksAround(back.project, "p").size(), 2);
        for (const std::string& id : {own.id, other.id, box.id, std::string("start")})
            QCOMPARE(at(back.project, id), at(project, id));
    }

    void aPoolThatGrowsPushesTheNextAway()
    {
        Project project = opened(testing::drawnCollaboration());
        resize(project, "buyer", "buyerPool", {0, 0, 600, 300});
        settlePools(project, "buyer");
        QVERIFY(at(project, "sellerPool").top() > 300);
        QVERIFY(at(project, "sellerPool").contains(at(project, "asked")));
    }
};

SLUICE_TEST(BpmnPoolsTest)
#include "BpmnPoolsTest.moc"
