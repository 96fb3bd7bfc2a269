#include "tests/views/canvas/CanvasFixture.h"

#include "views/canvas/CanvasInput.h"
#include "views/canvas/gestures/ConnectGesture.h"
#include "views/canvas/layers/SelectionLayer.h"

#include <QSignalSpy>

using namespace sluice;
using namespace sluice::testing;

class CanvasGesturesTest : public QObject {
    Q_OBJECT

    using Button = ContextPad::Button;

private Q_SLOTS:
    void dropAddsOnTheGridAndSelects()
    {
        CanvasFixture canvas(chainSketch());
        QVERIFY(canvas.drop(Stencil::blank(Kind::Parallel), {301, 162}));
        QCOMPARE(canvas.centreOf("parallel1"), QPointF(304, 160));
        QCOMPARE(canvas.document.selection().ids, Ids{"parallel1"});
        QVERIFY(canvas.undoes());
    }

    void dropOnAFlowInserts()
    {
        CanvasFixture canvas(chainSketch());
        canvas.drop(Stencil::blank(Kind::Manual), {300, 6});
        canvas.enter("Approve");
        QCOMPARE(wiringOf(canvas.project()), "a>manual1 b>e manual1>b s>a");
        QCOMPARE(canvas.centreOf("manual1").y(), 0);
        QCOMPARE(nodeOf(canvas.project(), "manual1")["name"], "Approve");
        QVERIFY(canvas.undoes(2));
    }

    void dropOnAnEdgeAttachesABoundaryEvent()
    {
        CanvasFixture canvas(chainSketch());
        canvas.drop(Stencil::blank(Kind::Catch), {224, 33});
        QCOMPARE(nodeOf(canvas.project(), "boundary1")["on"], "a");
        QCOMPARE(canvas.centreOf("boundary1"), QPointF(224, 28));
        QVERIFY(canvas.undoes());
    }

    void dropInAScopeNests()
    {
        CanvasFixture canvas(richSketch());
        canvas.drop(Stencil::blank(Kind::End), {344, 280});
        QCOMPARE(nodeOf(canvas.project(), "end1").parent(), "box");
        canvas.drag(canvas.centreOf("end1"), {344, 440});
        QCOMPARE(nodeOf(canvas.project(), "end1").parent(), "");
        QVERIFY(canvas.undoes(2));
    }

    void refusedDropSaysWhy()
    {
        CanvasFixture canvas(chainSketch());
        QVERIFY(!canvas.drop(Stencil::blank(Kind::End), {300, 0}));
        QCOMPARE(canvas.told(), "No flow can leave an end event.");
        QVERIFY(canvas.undoes(0));
    }

    void splitJoinIsBlankFromToolbarAndCanvasButACopyFromItsOwnMenu()
    {
        CanvasFixture canvas(richSketch());
        canvas.actions.addSplitJoin->trigger();
        canvas.choose({500, 420}, "Add Split-Join");
        QCOMPARE(nodeOf(canvas.project(), "join1").keys, (Map{{"pair", "pair 1"}}));
        QCOMPARE(nodeOf(canvas.project(), "join2").keys, (Map{{"pair", "pair 2"}}));
        canvas.choose(canvas.centreOf("split"), "Add a copy of this Split-Join");
        QCOMPARE(nodeOf(canvas.project(), "join3").keys, (Map{{"pair", "checks 2"}, {"merge", Map{{"*", "last"}}}}));
        QVERIFY(canvas.undoes(3));
    }

    void draggingReroutesAsItGoesAndEscapeLeavesNothing()
    {
        CanvasFixture canvas(chainSketch());
        const Path before = canvas.view.scene().flow("f2")->drawing.path;
        canvas.hold(canvas.centreOf("a"), {200, 160});
        QCOMPARE(canvas.centreOf("a"), QPointF(200, 160));
        QVERIFY(canvas.view.scene().flow("f2")->drawing.path.size() > 2);
        canvas.press(Qt::Key_Escape);
        canvas.letGo({200, 160});
        QCOMPARE(canvas.view.scene().flow("f2")->drawing.path, before);
        QVERIFY(canvas.undoes(0));
    }

    void draggingSnapsIntoLineUnlessAltIsHeld()
    {
        CanvasFixture canvas(chainSketch());
        canvas.drag(canvas.centreOf("e"), {406, 117});
        QCOMPARE(canvas.centreOf("e"), QPointF(400, 120));
        canvas.drag(canvas.centreOf("e"), {403, 201}, Qt::AltModifier);
        QCOMPARE(canvas.centreOf("e"), QPointF(403, 201));
        QVERIFY(canvas.undoes(2));
    }

    void looseNodeCanBeDraggedOntoAFlow()
    {
        CanvasFixture canvas(chainSketch());
        canvas.drop(Stencil::blank(Kind::Exclusive), {300, 160});
        canvas.drag(canvas.centreOf("exclusive1"), {520, 4});
        QCOMPARE(wiringOf(canvas.project()), "a>b b>exclusive1 exclusive1>e s>a");
        QVERIFY(canvas.undoes(2));
    }

    void rubberBandSelectsAndTheSelectionMovesAsOne()
    {
        CanvasFixture canvas(chainSketch());
        canvas.drag({100, -80}, {500, 80});
        canvas.click(canvas.centreOf("e"), Qt::ShiftModifier);
        QCOMPARE(canvas.view.selection(), (Ids{"a", "b", "e"}));
        canvas.drag(canvas.centreOf("b"), {400, 96});
        QCOMPARE(canvas.centreOf("a"), QPointF(200, 96));
        QCOMPARE(canvas.centreOf("s"), QPointF(0, 0));
        canvas.click({300, -200});
        QVERIFY(canvas.view.selection().empty());
        QVERIFY(canvas.undoes());
    }

    void padAppendsConnectsChangesKindAndDeletes()
    {
        CanvasFixture canvas(chainSketch());
        canvas.click(canvas.centreOf("a"));
        canvas.click(canvas.padButton(Button::Append));
        canvas.enter("Parallel");
        canvas.click(canvas.padButton(Button::Connect));
        canvas.moveTo(canvas.centreOf("e"));
        canvas.click(canvas.centreOf("e"));
        QCOMPARE(wiringOf(canvas.project()), "a>b a>parallel1 b>e parallel1>e s>a");
        canvas.click(canvas.centreOf("parallel1"));
        canvas.click(canvas.padButton(Button::ChangeKind));
        canvas.enter("Inclusive");
        QCOMPARE(nodeOf(canvas.project(), "parallel1").kind, Kind::Inclusive);
        canvas.click(canvas.padButton(Button::Delete));
        QCOMPARE(wiringOf(canvas.project()), "a>b a>e b>e s>a");
        QVERIFY(canvas.undoes(4));
    }

    void connectionToBareCanvasOffersWhatToCreate()
    {
        CanvasFixture canvas(chainSketch());
        canvas.click(canvas.centreOf("a"));
        canvas.drag(canvas.padButton(Button::Connect), {400, 200});
        canvas.enter("End");
        QCOMPARE(wiringOf(canvas.project()), "a>b a>end1 b>e s>a");
        QCOMPARE(canvas.centreOf("end1"), QPointF(400, 200));
        QVERIFY(canvas.undoes());
    }

    void targetThatIsNotAllowedSaysWhy()
    {
        CanvasFixture canvas(chainSketch());
        canvas.click(canvas.centreOf("b"));
        canvas.drag(canvas.padButton(Button::Connect), canvas.centreOf("s"));
        QCOMPARE(canvas.told(), "No flow can lead to a start event.");
        QVERIFY(canvas.undoes(0));
    }

    void flowIsReconnectedByItsEnd()
    {
        CanvasFixture canvas(chainSketch());
        canvas.click({300, 0});
        canvas.drag(canvas.view.scene().flow("f2")->drawing.path.back(), canvas.centreOf("e"));
        QCOMPARE(wiringOf(canvas.project()), "a>e b>e s>a");
        const Path& path = canvas.view.scene().flow("f2")->drawing.path;
        for (std::size_t i = 0; i + 1 < path.size(); ++i) {
            QVERIFY(path[i].x() == path[i + 1].x() || path[i].y() == path[i + 1].y());
            QVERIFY(!overlap(spanOf(path[i], path[i + 1]), canvas.view.scene().bounds("b")));
        }
        QVERIFY(canvas.undoes());
    }

    void bendsSurviveAMoveUntilTheyAreReset()
    {
        CanvasFixture canvas(chainSketch());
        const auto lowest = [&] { return boundsOf(canvas.view.scene().flow("f3")->drawing.path).bottom(); };
        canvas.drag({520, 0}, {520, 96});
        QCOMPARE(lowest(), 96);
        canvas.drag(canvas.centreOf("e"), {680, -64});
        QCOMPARE(lowest(), 96);
        canvas.choose({520, 96}, "Reset bends");
        QVERIFY(lowest() <= 0);
        QVERIFY(canvas.undoes(3));
    }

    void genericPortIsChosenAndChangedByDragging()
    {
        CanvasFixture canvas(richSketch());
        const QRectF gateway = canvas.view.scene().bounds("g");
        canvas.view.select({"f12"});
        canvas.drag(portPosition(gateway, 3), portPosition(gateway, 5));
        QCOMPARE(flowOf(canvas.project(), "f12")["in"], 5);
        canvas.drag(portPosition(gateway, 14), canvas.centreOf("failed"));
        QVERIFY(wiringOf(canvas.project()).contains("g:14>failed"));
        QVERIFY(canvas.undoes(2));
    }

    void outputIsChangedByDraggingItsChipOrFromTheMenu()
    {
        CanvasFixture canvas(richSketch());
        const auto chip = [&] { return canvas.view.scene().flow("f8")->drawing.text.chip; };
        canvas.hold(chip().bounds.center(), canvas.centreOf("x"));
        const QPointF socket =
            dynamic_cast<ConnectGesture&>(*canvas.view.input().gesture()).sockets().at(0).bounds.center();
        canvas.moveTo(socket);
        canvas.letGo(socket);
        QCOMPARE(chip().name, "open");
        canvas.choose(chip().bounds.center(), "otherwise");
        QCOMPARE(chip().number, 2U);
        QVERIFY(canvas.undoes(2));
    }

    void scopeResizesAndCollapses()
    {
        CanvasFixture canvas(richSketch());
        canvas.click({340, 320});
        const QPointF corner = selectionFrame(canvas.view.scene(), "box").bottomRight();
        canvas.drag(corner, corner + QPointF(48, 32));
        QCOMPARE(canvas.view.scene().bounds("box").size(), QSizeF(448, 192));
        canvas.click(scopeToggleOf(canvas.view.scene().bounds("box")).center());
        QCOMPARE(canvas.view.scene().node("in2"), nullptr);
        canvas.doubleClick(canvas.centreOf("box"));
        QCOMPARE(canvas.view.scene().bounds("box").size(), QSizeF(448, 192));
        QVERIFY(canvas.undoes(3));
    }

    void spaceIsMadeByDragging()
    {
        CanvasFixture canvas(chainSketch());
        canvas.press(Qt::Key_S);
        canvas.drag({300, 100}, {380, 104});
        QCOMPARE(canvas.centreOf("a"), QPointF(200, 0));
        QCOMPARE(canvas.centreOf("e"), QPointF(680, 0));
        QVERIFY(canvas.undoes());
    }

    void doubleClickOpensAConnectorsCallee()
    {
        CanvasFixture canvas(richSketch());
        std::string callee;
        connect(&canvas.view, &CanvasView::calleeRequested, [&](const std::string& workflow) { callee = workflow; });
        canvas.doubleClick(canvas.centreOf("call"));
        QCOMPARE(callee, "other");
    }

    void renamingInPlaceRenamesBothHalves()
    {
        CanvasFixture canvas(richSketch());
        canvas.doubleClick(canvas.centreOf("join"));
        canvas.enter("vetting");
        QCOMPARE(nodeOf(canvas.project(), "split")["pair"], "vetting");
        canvas.press(QKeySequence("F2, X, Esc"));
        QVERIFY(canvas.undoes());
    }

    void notesAndLanesAreAddedAndNamed()
    {
        CanvasFixture canvas(chainSketch());
        canvas.drop(Stencil::note(), canvas.centreOf("a"));
        canvas.enter("Mind this");
        canvas.drop(Stencil::lane(), {300, 200});
        canvas.enter("Sales");
        const Diagram& diagram = canvas.project().diagramOf("main");
        QCOMPARE(diagram.notes.find("note1")->keys, (Map{{"on", "a"}, {"text", "Mind this"}}));
        QCOMPARE(diagram.lanes.find("lane1")->keys["name"], "Sales");
        const QPointF header = diagram.lanes.find("lane1")->bounds.topLeft() + QPointF(16, 40);
        canvas.drag(header, header + QPointF(0, 96), Qt::AltModifier);
        QCOMPARE(canvas.centreOf("b"), QPointF(400, 96));
        QVERIFY(canvas.undoes(5));
    }

    void wheelZoomsAroundThePointer()
    {
        CanvasFixture canvas(chainSketch());
        const QSignalSpy zooms(&canvas.view, &CanvasView::zoomChanged);
        const QPoint pixel = canvas.pixelOf({600, 0});
        QWheelEvent wheel(pixel, pixel, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas.view, &wheel);
        QCOMPARE(zooms.size(), 1);
        QCOMPARE(canvas.view.zoom(), 1.2);
        QCOMPARE(canvas.pixelOf({600, 0}), pixel);
    }
};

SLUICE_TEST(CanvasGesturesTest)
#include "CanvasGesturesTest.moc"
