#include "model/format/ProjectFile.h"
#include "tests/support/Workflows.h"
#include "tests/views/window/WindowFixture.h"
#include "views/debugger/Debugger.h"
#include "views/problems/ProblemCard.h"
#include "views/problems/ProblemsList.h"

#include <QAbstractItemModelTester>
#include <QMenu>
#include <QSignalSpy>

using namespace sluice;
using namespace sluice::testing;

class ProblemsTest : public QObject {
    Q_OBJECT

    using Role = ProblemCard::Button::Role;

    static ProblemsList& open(WindowFixture& app, const QString& name)
    {
        Project project = loadProject(sourcePath("tests/cases/check/" + name + ".sluice"));
        project.keys.remove("expectFindings");
        app.document().reset(project);
        return app.part<ProblemsList>();
    }

    static void press(ProblemsList& list, Role role)
    {
        const auto& model = *qobject_cast<ProblemsModel*>(list.model());
        for (const ProblemCard::Button& button :
             ProblemCard::buttonsOf(model.finding(model.index(0)), list.visualRect(model.index(0)))) {
            if (button.role == role)
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, button.bounds.center());
        }
    }

private Q_SLOTS:
    void aQuickFixIsOneUndoStep()
    {
        WindowFixture app;
        ProblemsList& list = open(app, "gap-between-conditions");
        QTRY_COMPARE(list.model()->rowCount(), 1);
        const std::string before = app.text();

        press(list, Role::Fix);
        QCOMPARE(app.document().undoStack().count(), 1);
        QCOMPARE(app.document().undoStack().undoText(), "Add a default flow");
        QTRY_COMPARE(list.model()->rowCount(), 0);
        QVERIFY(app.labelsIn(app.window()).contains("Every path checked"));

        app.document().undoStack().undo();
        QCOMPARE(app.text(), before);
        QTRY_COMPARE(list.model()->rowCount(), 1);
    }

    void aMutedWarningIsNotCountedAndCanBeUnmuted()
    {
        WindowFixture app;
        ProblemsList& list = open(app, "ends-twice");
        const QAbstractItemModelTester tester(list.model());
        QTRY_COMPARE(list.model()->rowCount(), 1);
        const std::string before = app.text();

        press(list, Role::More);
        auto* menu = list.findChild<QMenu*>();
        QCOMPARE(menu->actions().last()->text(), "Mute on 'e'");
        menu->actions().last()->trigger();
        menu->close();
        QTRY_COMPARE(app.window().checker().warningCount(), 0);
        QVERIFY(list.model()->index(0, 0).data(ProblemsModel::placeRole).toString().startsWith("Muted"));

        press(list, Role::Fix);
        QVERIFY(app.text().find("\"mute\"") == std::string::npos);
        QTRY_COMPARE(app.window().checker().warningCount(), 1);
        app.document().undoStack().undo();
        app.document().undoStack().undo();
        QCOMPARE(app.text(), before);
    }

    void showMePausesBeforeTheDecision()
    {
        WindowFixture app;
        ProblemsList& list = open(app, "deadlock-in-words");
        QTRY_COMPARE(list.model()->rowCount(), 1);

        press(list, Role::Show);
        const Debugger& debugger = app.window().debugger();
        QTRY_VERIFY(debugger.session() != nullptr && !debugger.isRunning());
        const Session& session = *debugger.session();
        QCOMPARE(session.names().nameOf(session.player().upcoming().node), "g");
        QCOMPARE(session.scenario()["steps"].items()[0]["start"], parseJson(R"({"amount": 0})"));
    }

    void aConnectorWithoutAWorkflowCanMakeOne()
    {
        WindowFixture app;
        app.document().reset(projectOf({outline("s:start > c:connector{'name': 'Assess claim'} > e:end")}));
        ProblemsList& list = app.part<ProblemsList>();
        QTRY_COMPARE(list.model()->rowCount(), 1);
        press(list, Role::Fix);
        QCOMPARE(app.document().project().workflows.find("assess-claim")->label(), "Assess claim");
        QCOMPARE((*app.document().currentWorkflow()->nodes.find("c"))["workflow"], "assess-claim");
    }

    void theMarkedCardStaysMarkedAfterACheck()
    {
        WindowFixture app;
        ProblemsList& list = open(app, "gap-between-conditions");
        QTRY_COMPARE(list.model()->rowCount(), 1);
        list.setCurrentIndex(list.model()->index(0, 0));
        QSignalSpy resets(list.model(), &QAbstractItemModel::modelReset);
        app.describe("Changed");
        QTRY_VERIFY(!resets.empty());
        QVERIFY(list.selectionModel()->isRowSelected(0));
    }
};

SLUICE_TEST(ProblemsTest)
#include "ProblemsTest.moc"
