#include "tests/views/canvas/CanvasFixture.h"

#include "model/base/Text.h"
#include "model/edit/Keys.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

using namespace sluice;
using namespace sluice::testing;

class CanvasCommandsTest : public QObject {
    Q_OBJECT

    /// So many tasks in a chain, all on one spot.
    static Project heap(int count)
    {
        std::vector<std::string> nodes;
        std::vector<std::string> flows;
        for (int i = 0; i < count; ++i) {
            nodes.push_back(QString(R"({"id": "t%1", "kind": "task", "x": %1, "y": 0})").arg(i).toStdString());
            flows.push_back(QString(R"({"from": "t%1", "to": "t%2"})").arg(i - 1).arg(i).toStdString());
        }
        flows.erase(flows.begin());
        return sketch(joined(nodes, ","), joined(flows, ","));
    }

private Q_SLOTS:
    void aChangeOfKindAsksBeforeItLosesAnything()
    {
        CanvasFixture canvas(sketch(R"({"id": "g", "kind": "expression", "x": 0, "y": 0, "lookups": [{"name": "rates"}],
                                        "outputs": [{"name": "log", "expression": "$n = 1; false"}]})"));
        canvas.view.select({"g"});
        canvas.press(Qt::Key_K);
        canvas.enter("exclusive");
        auto* question = canvas.view.findChild<QMessageBox*>();
        QVERIFY(question->text().contains("rates") && question->text().contains("$n = 1; false"));
        QCOMPARE(canvas.project().workflows[0].nodes[0].kind, Kind::Expression);
        const QList<QAbstractButton*> buttons = question->buttons();
        (*std::ranges::find(buttons, QMessageBox::DestructiveRole, [&](QAbstractButton* button) {
            return question->buttonRole(button);
        }))->click();
        QCOMPARE(canvas.project().workflows[0].nodes[0].kind, Kind::Exclusive);
        QVERIFY(canvas.undoes());
    }

    void accountExampleIsBuiltWithTheKeyboardAlone()
    {
        CanvasFixture canvas(sketch(""));
        const auto next = [&](const char* kind, const char* name) {
            canvas.press(Qt::Key_Tab);
            canvas.enter(kind);
            if (canvas.view.hasFocus() || !canvas.view.focusWidget()->inherits("QPlainTextEdit"))
                canvas.press(Qt::Key_F2);
            canvas.enter(name);
        };
        next("start", "Applied");
        next("split", "checks");
        for (const auto& [kind, name] : {std::pair("bot", "Check debts"),
                                         {"bot", "Collect accounts"},
                                         {"manual", "Validate address"},
                                         {"manual", "Validate passport"}}) {
            next(kind, name);
            canvas.press(Qt::Key_Left);
        }
        canvas.press(QKeySequence("Right, Right"));
        next("expression", "Decide");
        next("end", "Refused");
        canvas.press(Qt::Key_Left);
        next("bot", "Create account");
        canvas.press(QKeySequence("Alt+Left, F2"));
        canvas.enter("open");
        canvas.press(Qt::Key_Right);
        next("end", "Opened");

        const auto outline = [](const Project& project) {
            const Workflow& workflow = project.workflows[0];
            const auto called = [&](const std::string& id) {
                return std::string(describe(workflow.nodes.find(id)->kind).name) + " " +
                       captionOf(project, workflow.id, id);
            };
            QStringList lines;
            for (const Flow& flow : workflow.flows)
                lines << qs(called(flow.from) + " " + flow["out"].text() + "> " + called(flow.to));
            lines.sort();
            return lines;
        };
        QCOMPARE(outline(canvas.project()), outline(loadProject(sourcePath("resources/examples/open-account.sluice"))));
    }

    void arrowsWalkTheGraph()
    {
        CanvasFixture canvas(richSketch());
        Ids walked;
        for (const char* key :
             {"Right", "Right", "Right", "Down", "Right", "Right", "Alt+Right", "Up", "Right", "Home"}) {
            canvas.press(QKeySequence(key));
            walked.push_back(canvas.view.soleSelection());
        }
        QCOMPARE(joined(walked, " ").c_str(), "s split a b join x f7 f8 refused s");
        canvas.press(QKeySequence("Shift+Right, Ctrl+Down, Ctrl+Down"));
        QCOMPARE(canvas.centreOf("s").y() + canvas.centreOf("split").y(), 32);
        QVERIFY(canvas.undoes());
    }

    void keyboardConnectsByNameAndAttachesABoundaryEvent()
    {
        CanvasFixture canvas(chainSketch());
        canvas.press(QKeySequence("Home, C"));
        canvas.enter("second");
        canvas.press(QKeySequence("Alt+Right, D, Right, Tab"));
        canvas.enter("boundary");
        QCOMPARE(wiringOf(canvas.project()), "a>b b>e s>a s>b");
        QVERIFY(flowOf(canvas.project(), "f1")["default"].isTrue());
        QCOMPARE(nodeOf(canvas.project(), "boundary1")["on"], "a");
        QVERIFY(canvas.undoes(3));
    }

    void selectAllDeleteUndoRestoresTheSameFile()
    {
        CanvasFixture canvas(richSketch());
        canvas.press(QKeySequence("Ctrl+A, Del"));
        QVERIFY(canvas.view.scene().isEmpty());
        QVERIFY(mainOf(canvas.project()).flows.empty());
        QVERIFY(canvas.undoes());
        QCOMPARE(canvas.view.scene().flows().size(), 13U);
    }

    void copyAndPasteWorkBetweenWindows()
    {
        {
            CanvasFixture first(richSketch());
            first.view.select({"call", "e"});
            first.press(QKeySequence::Cut);
            QVERIFY(!mainOf(first.project()).nodes.contains("call"));
        }
        CanvasFixture second(sketch(""));
        second.press(QKeySequence("Ctrl+V, Ctrl+D"));
        QCOMPARE(wiringOf(second.project()), "connector1>end1 connector2>end2");
        QCOMPARE(second.view.selection(), (Ids{"connector2", "boundary2", "end2"}));
        QGuiApplication::clipboard()->setText("Dear Sir");
        second.press(QKeySequence::Paste);
        QCOMPARE(second.told(), "The clipboard holds no part of a workflow.");
        QVERIFY(second.undoes(2));
    }

    void pastingTwiceStacksNothing()
    {
        CanvasFixture canvas(chainSketch());
        canvas.view.select({"a"});
        canvas.press(QKeySequence("Ctrl+C, Ctrl+V, Ctrl+V"));
        QVERIFY(!placeOf(canvas.project(), "task1").intersects(placeOf(canvas.project(), "task2")));
        QVERIFY(canvas.undoes(2));
    }

    void undoReachesPastAnUntouchedNameField()
    {
        CanvasFixture canvas(chainSketch());
        canvas.view.addAction("Undo", QKeySequence::Undo, [&] { canvas.document.undoStack().undo(); });
        canvas.drop(Stencil::blank(Kind::Task), {200, 200});
        canvas.press(QKeySequence::Undo);
        QVERIFY(!mainOf(canvas.project()).nodes.contains("task1"));
        QVERIFY(canvas.view.hasFocus());
    }

    void alignAndDistributeActOnTheSelection()
    {
        CanvasFixture canvas(richSketch());
        QVERIFY(!canvas.actions.findChild<QAction*>("alignLeft")->isEnabled());
        canvas.view.select({"e", "failed", "refused"});
        canvas.trigger("alignCentres");
        canvas.trigger("distributeDown");
        QCOMPARE(canvas.centreOf("e"), QPointF(816, -8));
        QVERIFY(canvas.undoes(2));
    }

    void tidyTakesTheSelectionOrEverything()
    {
        CanvasFixture canvas(heap(5));
        const auto areApart = [&](const char* one, const char* other) {
            return !placeOf(canvas.project(), one).intersects(placeOf(canvas.project(), other));
        };
        canvas.view.select({"t0", "t1"});
        canvas.actions.tidy->trigger();
        QVERIFY(areApart("t0", "t1") && !areApart("t3", "t4"));
        canvas.view.select({});
        canvas.actions.tidy->trigger();
        QVERIFY(areApart("t3", "t4"));
        QVERIFY(canvas.undoes(2));
    }

    void largeDiagramIsTidiedInTheBackgroundAndCanBeStopped()
    {
        CanvasFixture canvas(heap(600));
        canvas.actions.tidy->trigger();
        QTest::keyClick(&canvas.view, Qt::Key_Escape);
        canvas.actions.tidy->trigger();
        canvas.view.edit("Rename", [](Project& project) { rename(project, "main", "t0", "First"); });
        QCOMPARE(canvas.told(), "Tidying stopped, since the diagram changed.");
        canvas.actions.tidy->trigger();
        QCOMPARE(canvas.document.undoStack().count(), 1);
        QTRY_COMPARE(canvas.document.undoStack().count(), 2);
        QVERIFY(placeOf(canvas.project(), "t598").right() < placeOf(canvas.project(), "t599").left());
        QVERIFY(canvas.undoes(2));
    }

    void nodesWithoutCoordinatesStayWhereTheyWereShown()
    {
        CanvasFixture canvas(
            sketch(R"({"id": "s", "kind": "start"}, {"id": "e", "kind": "end"})", R"({"from": "s", "to": "e"})"));
        const QPointF shown = canvas.centreOf("e");
        canvas.press(QKeySequence("Home, Ctrl+Down"));
        QCOMPARE(placeOf(canvas.project(), "e").center(), shown);
        QVERIFY(canvas.undoes());
    }

    void frozenVersionCanBeReadAndCopiedButNotChanged()
    {
        CanvasFixture canvas(sketch("", "", R"("versions": [{"number": 3, "nodes": [{"id": "old", "kind": "task"}]}])"),
                             3);
        canvas.click(canvas.centreOf("old"));
        QCOMPARE(canvas.view.selection(), Ids{"old"});
        canvas.drag(canvas.centreOf("old"), {300, 300});
        canvas.press(QKeySequence("Ctrl+C, Del, Ctrl+V, Ctrl+Down"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("old"));
        QVERIFY(canvas.undoes(0));
    }

    void screenReaderFindsEachElementByName()
    {
        CanvasFixture canvas(richSketch());
        const QAccessibleInterface* diagram = QAccessible::queryAccessibleInterface(&canvas.view);
        QStringList names;
        for (int i = 0; i < diagram->childCount(); ++i) {
            names << diagram->child(i)->text(QAccessible::Name);
            QCOMPARE(diagram->indexOfChild(diagram->child(i)), i);
        }
        QVERIFY(!names.contains(""));
        QVERIFY(names.contains("open, Flow from Decide to Create account"));
        QVERIFY(names.contains("Note: Within two days."));
        canvas.view.select({"a"});
        QCOMPARE(diagram->focusChild()->text(QAccessible::Name), "Check debts, Bot task");
    }

    void editsAreSignedByTheDocumentsAuthor()
    {
        CanvasFixture canvas(chainSketch());
        canvas.document.setAuthor("ann");
        canvas.drop(Stencil::blank(Kind::End), {0, 200});
        QCOMPARE(nodeOf(canvas.project(), "end1")["audit"]["createdBy"], "ann");
        QVERIFY(canvas.undoes());
    }

    void aKindIsFoundByItsWordInThePalette()
    {
        CanvasFixture canvas(chainSketch());
        canvas.view.select({"a"});
        canvas.press(Qt::Key_Tab);
        canvas.enter("notify");
        QCOMPARE(nodeOf(canvas.project(), "notify1").kind, Kind::Notify);
    }

    void aTimeoutIsFoundByThatWord()
    {
        CanvasFixture canvas(chainSketch());
        canvas.view.select({"a"});
        canvas.press(Qt::Key_Tab);
        canvas.enter("timeout");
        QCOMPARE(nodeOf(canvas.project(), "boundary1")["event"], "timer");
        QVERIFY(canvas.undoes());
    }
};

SLUICE_TEST(CanvasCommandsTest)
#include "CanvasCommandsTest.moc"
