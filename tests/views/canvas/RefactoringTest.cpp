#include "tests/views/canvas/CanvasFixture.h"

#include <QInputDialog>
#include <QMessageBox>

using namespace sluice;
using namespace sluice::testing;

class RefactoringTest : public QObject {
    Q_OBJECT

    static Project threeTasks()
    {
        return parseProject(R"({"format": "sluice/1", "workflows": [{"id": "main", "nodes": [
            {"id": "s", "kind": "start"}, {"id": "a", "kind": "task", "name": "<b>R&D</b>"},
            {"id": "b", "kind": "task"}, {"id": "c", "kind": "task"}, {"id": "e", "kind": "end"}], "flows": [
            {"from": "s", "to": "a"}, {"from": "a", "to": "b"}, {"from": "b", "to": "c"}, {"from": "c", "to": "e"}
            ]}]})");
    }

private Q_SLOTS:
    void extractsInlinesAndUndoesBoth()
    {
        CanvasFixture canvas(threeTasks());
        canvas.view.select({"a", "b"});
        canvas.choose(canvas.centreOf("a"), "Extract to sub-workflow…");
        auto* dialog = canvas.view.findChild<QInputDialog*>();
        QVERIFY(dialog);
        dialog->setTextValue("First steps");
        QTest::keyClick(dialog, Qt::Key_Return);
        const std::string connector = canvas.view.soleSelection();
        QVERIFY(canvas.project().workflows.contains("first-steps"));
        QCOMPARE(canvas.project().workflows[0].nodes.find(connector)->label(), "First steps");

        canvas.choose(canvas.centreOf(connector), "Inline sub-workflow");
        QCOMPARE(canvas.project().workflows.size(), 1U);
        QCOMPARE(canvas.view.selection(), Ids({"a", "b"}));
        QVERIFY(canvas.undoes(2));
    }

    void aRefusalSaysWhy()
    {
        CanvasFixture canvas(threeTasks());
        canvas.view.select({"a", "c"});
        canvas.trigger("extract");
        const auto* box = canvas.view.findChild<QMessageBox*>();
        QVERIFY(box && box->text().contains("at both “<b>R&D</b>” and “c”"));
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QVERIFY(canvas.undoes(0));
    }
};

SLUICE_TEST(RefactoringTest)
#include "RefactoringTest.moc"
