#include "model/base/Text.h"
#include "model/geometry/Tidy.h"
#include "tests/support/Bpmn.h"
#include "tests/views/canvas/CanvasFixture.h"

using namespace sluice;
using testing::CanvasFixture;

/// Drawing on a BPMN collaboration, of which the buyer's workflow is "main".
class PoolsTest : public QObject {
    Q_OBJECT

    static Project collaboration()
    {
        return parseBpmn(qs(testing::drawnCollaboration()).replace("'buyer'", "'main'").toStdString()).project;
    }
    static Path pathOf(const CanvasFixture& canvas, const std::string& link)
    {
        return canvas.view.scene().surroundings().link(link)->path;
    }

private Q_SLOTS:
    void showsTheOtherPoolAndColours()
    {
        CanvasFixture canvas(collaboration());
        QVERIFY(canvas.view.scene().extent().contains(QRectF(0, 260, 600, 160)));
        QCOMPARE(canvas.colourAt({440, 372}), colours().node);
        QCOMPARE(canvas.colourAt({285, 132}), QColor("#bbdefb"));
    }

    void aClickInTheOtherPoolGoesOnThere()
    {
        CanvasFixture canvas(collaboration());
        canvas.click({400, 365});
        QVERIFY((canvas.document.selection() == Selection{"seller", {"pack"}}));
    }

    void aPoolMovesWithItsContents()
    {
        CanvasFixture canvas(collaboration());
        canvas.drag({12, 100}, {12, 40}, Qt::AltModifier);
        const double by = canvas.centreOf("buyerPool").y() - 100;
        QVERIFY(by < -40);
        for (const auto& [id, y] : {std::pair("ask", 100), {"desk", 100}, {"list", 45}})
            QCOMPARE(canvas.centreOf(id).y(), y + by);
        QCOMPARE(pathOf(canvas, "order"), (Path{{250, 140 + by}, {250, 322}}));
        QVERIFY(canvas.undoes());
    }

    void aMessageFlowIsRenamedBentAndDeleted()
    {
        CanvasFixture canvas(collaboration());
        canvas.click({250, 280});
        QCOMPARE(canvas.view.soleSelection(), "order");
        canvas.view.editCaption("order");
        CanvasFixture::enter("Wish");
        QVERIFY(qs(bpmnText(canvas.project())).contains("id='order' name='Wish'"));
        canvas.drag({250, 280}, {320, 280});
        QCOMPARE(pathOf(canvas, "order").size(), 4);
        CanvasFixture::press(QKeySequence::Delete);
        QVERIFY(!qs(bpmnText(canvas.project())).contains("'order"));
        QVERIFY(canvas.undoes(3));
    }

    void connectingAcrossPoolsMakesAMessageFlow()
    {
        CanvasFixture canvas(collaboration());
        canvas.click({250, 120});
        canvas.drag(canvas.padButton(ContextPad::Button::Connect), {400, 365});
        const Value flow =
            parseBpmn(bpmnText(canvas.project())).project["collaborations"].items().at(0)["messageFlows"].items().at(1);
        QCOMPARE(flow["from"], Value("main/ask"));
        QCOMPARE(flow["to"], Value("seller/pack"));
        QVERIFY(canvas.undoes());
    }

    void aMessageFlowIsReconnected()
    {
        CanvasFixture canvas(collaboration());
        const auto order = [&] { return *findLink(parseBpmn(bpmnText(canvas.project())).project, "main", "order"); };
        canvas.click({250, 280});
        canvas.hold({250, 322}, {100, 100});
        QCOMPARE(canvas.told(), "A message flow leads from one pool to another.");
        canvas.letGo({100, 100});
        canvas.drag({250, 322}, {400, 350});
        QCOMPARE(order().to.text(), "seller/pack");
        QCOMPARE(order().keys["name"], Value("Order"));
        QCOMPARE(pathOf(canvas, "order").back(), QPointF(400, 300));
        canvas.drag(pathOf(canvas, "order").front(), {12, 100});
        QCOMPARE(order().from.text(), "main/buyerPool");
        QVERIFY(canvas.undoes(2));
    }

    void anAssociationIsReconnected()
    {
        CanvasFixture canvas(collaboration());
        canvas.click({340, 65});
        canvas.drag({300, 80}, {100, 100});
        const List lines = parseBpmn(bpmnText(canvas.project())).project.workflows[0]["associations"].items();
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines[0]["from"].text() + ">" + lines[0]["to"].text(), "s>list");
        QVERIFY(canvas.undoes());
    }

    void theKeyboardSendsAMessage()
    {
        CanvasFixture canvas(collaboration());
        canvas.click({250, 120});
        CanvasFixture::press(Qt::Key_C);
        CanvasFixture::enter("pack");
        QCOMPARE(linksAround(canvas.project(), "main").at(1).to.text(), "seller/pack");
        QVERIFY(canvas.undoes());
    }

    void poolsComeFromThePalette()
    {
        CanvasFixture canvas(testing::chainSketch());
        QVERIFY(canvas.drop(Stencil::artifact("pool"), {100, 150}));
        CanvasFixture::enter("Shop");
        QVERIFY(canvas.view.scene().bounds("pool1").contains(canvas.view.scene().bounds("e")));
        QVERIFY(canvas.drop(Stencil::artifact("pool"), {100, 150}));
        QCOMPARE(canvas.view.scene().surroundings().partners().size(), 1);
        QCOMPARE(canvas.project().workflows[0].label(), "Shop");
        QVERIFY(canvas.undoes(3));
    }

    void groupsAndDataComeFromThePalette()
    {
        CanvasFixture canvas(testing::chainSketch());
        QVERIFY(canvas.drop(Stencil::artifact("group"), {300, 0}));
        CanvasFixture::enter("Checks");
        QVERIFY(canvas.drop(Stencil::artifact("data"), canvas.centreOf("a")));
        CanvasFixture::enter("Invoice");
        canvas.drag(canvas.padButton(ContextPad::Button::Connect), canvas.centreOf("b"));
        const Project back = parseBpmn(bpmnText(canvas.project())).project;
        QCOMPARE(back.diagrams[0].notes.find("group1")->keys["text"], Value("Checks"));
        QStringList links;
        for (const Link& link : linksAround(back, "main"))
            links << qs(link.from.id + ">" + link.to.id);
        QCOMPARE(links, (QStringList{"a>data1", "data1>b"}));
        QVERIFY(canvas.undoes(5));
    }

    void deletingANodeTakesItsLinks()
    {
        CanvasFixture canvas(collaboration());
        canvas.click({250, 120});
        CanvasFixture::press(QKeySequence::Delete);
        QVERIFY(linksAround(canvas.project(), "main").empty());
        QVERIFY(canvas.undoes());
    }

    void aTidiedPoolHoldsItsWorkflow()
    {
        const Project project = collaboration();
        const Workflow& seller = project.workflows[1];
        const Diagram tidied = tidy(seller, project.diagramOf("seller"));
        for (const char* id : {"asked", "pack"})
            QVERIFY(tidied.notes.find("sellerPool")->bounds.contains(boundsOf(seller, tidied, id)));
    }

    void aPoolGrowsAroundWhatIsAdded()
    {
        CanvasFixture canvas(collaboration());
        QVERIFY(canvas.drop(Stencil::blank(Kind::End), {720, 232}));
        const Scene& scene = canvas.view.scene();
        QVERIFY(scene.bounds("buyerPool").contains(scene.bounds("end1")) &&
                scene.bounds("desk").contains(scene.bounds("end1")));
        QVERIFY(!scene.bounds("buyerPool").intersects(scene.surroundings().partners().at("seller")->extent()));
        QVERIFY(canvas.undoes());
    }

    void whatIsDroppedInAnotherPoolGoesToItsWorkflow()
    {
        CanvasFixture canvas(collaboration());
        new CanvasView(canvas.document, "seller", &canvas.view);
        QVERIFY(canvas.drop(Stencil::blank(Kind::End), {570, 400}));
        QVERIFY(canvas.project().workflows.find("seller")->nodes.contains("end1"));
        QVERIFY(canvas.undoes());
    }
};

SLUICE_TEST(PoolsTest)
#include "PoolsTest.moc"
