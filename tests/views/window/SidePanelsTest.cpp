#include "tests/views/window/WindowFixture.h"

#include "views/canvas/CanvasView.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/palette/Palette.h"
#include "views/problems/ProblemsList.h"
#include "views/repository/Repository.h"
#include "views/widgets/RowDelegate.h"
#include "views/window/StatusBar.h"
#include "views/window/WorkflowTabs.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

using namespace sluice;
using testing::WindowFixture;

class SidePanelsTest : public QObject {
    Q_OBJECT

    static QStringList rowsOf(const QAbstractItemView& view, const QModelIndex& parent = {})
    {
        QStringList texts;
        for (int row = 0; row < view.model()->rowCount(parent); ++row)
            texts << view.model()->index(row, 0, parent).data().toString();
        return texts;
    }

    static QModelIndex rowNamed(const QAbstractItemView& view, const QString& text)
    {
        const QAbstractItemModel* model = view.model();
        return model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    static void clickRow(QAbstractItemView& view, const QModelIndex& index)
    {
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }

    static void type(const QString& text, Qt::Key last)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), last);
    }

    static const Node& selectedNode(WindowFixture& app)
    {
        return *app.document().currentWorkflow()->nodes.find(app.document().selection().ids.at(0));
    }

private Q_SLOTS:
    void thePaletteOffersEveryKindUnderItsHeading()
    {
        WindowFixture app;
        const QStringList rows = rowsOf(*app.part<Palette>().findChild<QListView*>());
        for (const KindDescription& kind : kinds())
            QVERIFY(rows.contains(kind.label.translated()) || kind.kind == Kind::Split || kind.kind == Kind::Join);
        QCOMPARE(rows.mid(rows.indexOf("Split-Join")).join(", "),
                 "Split-Join, Structure, Connector, Scope, Table, Note, Lane, Pool, Black box, Group, Data object, "
                 "Data store, In this project, <b>R&D</b>, Decide");
    }

    void thePaletteIsSearchedAndUsedByKeyboard()
    {
        WindowFixture app;
        const auto* list = app.part<Palette>().findChild<QListView*>();
        const QAbstractItemModelTester tester(list->model());
        const std::string before = app.text();
        QTest::keyClick(&app.window(), Qt::Key_2, Qt::AltModifier);
        QTest::keyClicks(QApplication::focusWidget(), "zzz");
        QCOMPARE(rowsOf(*list), QStringList{"Nothing matches"});
        type({}, Qt::Key_Return);
        type({}, Qt::Key_Escape);
        QCOMPARE(app.text(), before);
        type("mail", Qt::Key_Return);
        QCOMPARE(selectedNode(app).kind, Kind::Notify);
        app.document().undoStack().undo();
        QCOMPARE(app.text(), before);
    }

    void theProjectsRulesArriveAsCopiesAndItsWorkflowsAsConnectors()
    {
        WindowFixture app;
        auto& list = *app.part<Palette>().findChild<QListView*>();
        clickRow(list, rowNamed(list, "<b>R&D</b>"));
        QCOMPARE(selectedNode(app)["workflow"], "card");
        clickRow(list, rowNamed(list, "Decide"));
        QVERIFY(selectedNode(app).id != "decide");
        QCOMPARE(selectedNode(app)["outputs"].items().at(0)["name"], "all");
        QTRY_VERIFY(rowsOf(list).contains("Decide 2"));
    }

    void theRepositoryListsAllThatTheProjectHolds()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        Repository& tree = app.window().repository();
        const QAbstractItemModelTester tester(tree.model());
        app.window().files().open(app.path());
        QStringList outline;
        for (const QString& heading : rowsOf(tree))
            outline << heading + ": " + rowsOf(tree, rowNamed(tree, heading)).join(", ");
        QCOMPARE(outline, (QStringList{"Workflows: Open account, <b>R&D</b>", "Profiles: By status", "Data: Client",
                                       "Teams: Back office", "Connections: warehouse", "Scenarios: Low risk"}));
        QCOMPARE(rowsOf(tree, rowNamed(tree, "Open account")), (QStringList{"Decide", "Version 3"}));
        QCOMPARE(rowNamed(tree, "Version 3").data(RowDelegate::BadgeRole), "prod");
    }

    void theRepositoryOpensWhatIsClicked()
    {
        WindowFixture app;
        Repository& tree = app.window().repository();
        clickRow(tree, rowNamed(tree, "<b>R&D</b>"));
        QCOMPARE(app.window().tabs().currentCanvas()->workflow(), "card");
        clickRow(tree, rowNamed(tree, "Version 3"));
        QCOMPARE(app.window().tabs().currentCanvas()->version(), 3);
        clickRow(tree, rowNamed(tree, "Decide"));
        QCOMPARE(app.document().selection(), (Selection{"open", {"decide"}}));
        QCOMPARE(app.window().tabs().currentCanvas()->version(), std::nullopt);

        const QSignalSpy opened(&app.window(), &MainWindow::entryOpened);
        tree.setCurrentIndex(rowNamed(tree, "Low risk"));
        QTest::keyClick(&tree, Qt::Key_Return);
        QCOMPARE(opened.count(), 1);
        QCOMPARE(opened[0][0].value<RepositoryEntry>(),
                 (RepositoryEntry{RepositoryEntry::Type::Scenario, 0, "Low risk", "open"}));

        tree.setCurrentIndex(rowNamed(tree, "Back office"));
        QTest::keyClick(&tree, Qt::Key_Return);
        QVERIFY(app.window().findChild<ProjectDialog*>() != nullptr);
    }

    void workflowsAreAddedRenamedAndDeleted()
    {
        WindowFixture app;
        Repository& tree = app.window().repository();
        const QAbstractItemModelTester tester(tree.model());
        const std::string before = app.text();
        app.click("Add a workflow");
        type("Close account", Qt::Key_Return);
        QTRY_COMPARE(app.document().currentWorkflow()->label(), "Close account");
        QCOMPARE(app.window().tabs().count(), 3);

        QTest::keyClick(&tree, Qt::Key_Delete);
        QCOMPARE(app.text(), before);
        app.document().undoStack().undo();
        QTRY_VERIFY(rowNamed(tree, "Close account").isValid());
        app.document().undoStack().setIndex(0);
        QCOMPARE(app.text(), before);
    }

    void aWorkflowsFirstNameGivesItsId()
    {
        QTest::failOnWarning(QRegularExpression("closeEditor"));
        WindowFixture app;
        app.window().addWorkflow();
        for (const char* name : {"Fraud check", "Screening"}) {
            QTest::keyClicks(QApplication::focusWidget(), name);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QTRY_COMPARE(app.document().currentWorkflow()->label(), name);
            QCOMPARE(app.document().selection().workflow, "fraud-check");
            QTest::keyClick(&app.window().repository(), Qt::Key_F2);
        }
    }

    void aWorkflowCanGoWhileItsNameIsBeingTyped()
    {
        WindowFixture app;
        const std::string before = app.text();
        app.window().addWorkflow();
        QTest::keyClicks(QApplication::focusWidget(), "Half");
        app.document().undoStack().undo();
        QTRY_VERIFY(!rowNamed(app.window().repository(), "New workflow").isValid());
        QCOMPARE(app.text(), before);
        QVERIFY(app.document().undoStack().canRedo());
    }

    void everyListAnswersForNoRow()
    {
        // Copying asks for the current row, even if there is none.
        WindowFixture app;
        for (const QAbstractItemView* view : app.window().findChildren<QAbstractItemView*>())
            QVERIFY(view->model() == nullptr || !view->model()->data({}).isValid());
    }

    void problemsComeAndGoWithEditsAndLeadToTheirCause()
    {
        WindowFixture app;
        auto& list = app.part<ProblemsList>();
        const QAbstractItemModelTester tester(list.model());
        QTRY_VERIFY(!app.window().checker().isBusy());
        QCOMPARE(rowsOf(list), QStringList());

        app.document().edit("Break", [](Project& project) {
            project.workflows.change("card", [](Workflow& card) {
                card.flows.change("last", [](Flow& flow) { flow.keys.set("when", "1 +"); });
            });
        });
        QVERIFY(!app.window().checker().isBusy());
        QTRY_COMPARE(list.model()->rowCount(), 1);
        QVERIFY(app.labelsIn(app.window().status()).contains("1 error"));
        clickRow(list, list.model()->index(0, 0));
        QCOMPARE(app.document().selection(), (Selection{"card", {"last"}}));

        app.document().undoStack().undo();
        QTRY_COMPARE(list.model()->rowCount(), 0);
    }
};

SLUICE_TEST(SidePanelsTest)
#include "SidePanelsTest.moc"
