#include "tests/views/window/WindowFixture.h"

#include "model/edit/Workflows.h"
#include "views/canvas/CanvasActions.h"
#include "views/canvas/CanvasView.h"
#include "views/properties/PropertyPanel.h"
#include "views/window/Appearance.h"
#include "views/window/Breadcrumb.h"
#include "views/window/Commands.h"
#include "views/window/Dock.h"
#include "views/window/Finder.h"
#include "views/window/Menus.h"
#include "views/window/StatusBar.h"
#include "views/window/ToolBar.h"
#include "views/window/WelcomeCards.h"
#include "views/window/WorkflowTabs.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace sluice;
using testing::WindowFixture;

class MainWindowTest : public QObject {
    Q_OBJECT

    static QStringList tabTitles(WindowFixture& app)
    {
        const auto* bar = app.window().tabs().findChild<QTabBar*>();
        QStringList titles;
        for (int tab = 0; tab < bar->count(); ++tab)
            titles << bar->tabText(tab);
        return titles;
    }

    static void findAndChoose(WindowFixture& app, const QString& query)
    {
        QTest::keyClick(&app.window(), Qt::Key_K, Qt::ControlModifier);
        auto* finder = qobject_cast<Finder*>(QApplication::activePopupWidget());
        QVERIFY(finder != nullptr);
        const QAbstractItemModelTester tester(finder->findChild<QListView*>()->model());
        QTest::keyClicks(finder->focusWidget(), query);
        QTest::keyClick(finder->focusWidget(), Qt::Key_Return);
    }

private Q_SLOTS:
    void theToolbarAddsAPairAndUndoesIt()
    {
        WindowFixture app;
        const std::string before = app.text();
        const auto press = [&](QAction* action) {
            QTest::mouseClick(app.window().toolBar().widgetForAction(action), Qt::LeftButton);
        };
        press(app.window().canvasActions().addSplitJoin);
        const std::string after = app.text();
        QCOMPARE(std::ranges::count(app.document().currentWorkflow()->nodes, Kind::Join, &Node::kind), 1);
        press(app.window().menus().undo);
        QCOMPARE(app.text(), before);
        press(app.window().menus().redo);
        QCOMPARE(app.text(), after);
    }

    void theToolbarShowsTheZoomOfTheTabInFront()
    {
        WindowFixture app;
        app.window().tabs().currentCanvas()->setZoom(0.5);
        QVERIFY(app.labelsIn(app.window().toolBar()).contains("50%"));
        app.window().tabs().open("card")->setZoom(2);
        QVERIFY(app.labelsIn(app.window().toolBar()).contains("200%"));
        app.window().tabs().step(1);
        QVERIFY(app.labelsIn(app.window().toolBar()).contains("50%"));
    }

    void noKeyServesTwoCommands()
    {
        WindowFixture app;
        QHash<QKeySequence, QString> users;
        for (const MenuCommand& command : commandsIn(app.window().menus())) {
            for (const QKeySequence& keys : command.action->shortcuts()) {
                QCOMPARE(users.value(keys, command.text), command.text);
                users[keys] = command.text;
            }
        }
        QVERIFY(users.size() > 20);
    }

    void eachWorkflowHasATabThatFollowsEdits()
    {
        WindowFixture app;
        QCOMPARE(tabTitles(app), (QStringList{"Open account", "<b>R&&D</b>"}));
        app.document().select({"card", {"print"}});
        QCOMPARE(app.window().tabs().currentCanvas()->workflow(), "card");
        app.document().edit("Delete", [](Project& project) { removeWorkflow(project, "card"); });
        QCOMPARE(tabTitles(app), QStringList{"Open account"});
        QCOMPARE(app.window().tabs().currentCanvas()->workflow(), "open");
        app.document().edit("Delete", [](Project& project) { removeWorkflow(project, "open"); });
        QCOMPARE(app.window().tabs().currentCanvas(), nullptr);
        app.document().undoStack().undo();
        QCOMPARE(app.window().tabs().currentCanvas()->workflow(), "open");
    }

    void closingATabShowsItsNeighbourAndTheLastOneStays()
    {
        WindowFixture app;
        app.command("Close tab").trigger();
        QCOMPARE(app.document().selection().workflow, "card");
        QVERIFY(!app.command("Close tab").isEnabled());
    }

    void theBreadcrumbLeadsBackFromACallee()
    {
        WindowFixture app;
        Q_EMIT app.window().tabs().currentCanvas()->calleeRequested("card");
        QCOMPARE(app.labelsIn(app.part<Breadcrumb>()), (QStringList{"Open account", "<b>R&D</b>", "Working copy"}));
        app.click("Open account");
        QCOMPARE(app.document().selection().workflow, "open");
        QCOMPARE(app.labelsIn(app.part<Breadcrumb>()), (QStringList{"Workflows", "Open account", "Working copy"}));
    }

    void theFinderGoesToANodeInAnyWorkflow()
    {
        WindowFixture app;
        findAndChoose(app, "the card");
        QCOMPARE(app.document().selection(), (Selection{"card", {"print"}}));
        QVERIFY(app.labelsIn(app.window().status()).contains("Print the card selected"));
    }

    void theThemeIsChosenAndRemembered()
    {
        WindowFixture app;
        QVERIFY(app.command("Follow the system").isChecked());
        findAndChoose(app, "theme dark");
        QCOMPARE(app.window().grab().toImage().pixelColor(400, 3), darkColours().window);
        Theme::instance().setMode(Theme::Mode::Light);
        restoreTheme();
        QVERIFY(app.command("Dark").isChecked());
    }

    void withNoProjectItOffersExamplesAndRecentFiles()
    {
        WindowFixture app;
        app.command("Close project").trigger();
        QVERIFY(!app.window().rightDock().isVisible());
        QCOMPARE(app.window().findChildren<ExampleCard*>().size(), examplePaths().size());
        app.click("bank.sluice");
        QCOMPARE(app.document().path(), app.path());
        const auto* bar = app.window().tabs().findChild<QTabBar*>();
        QTRY_VERIFY(bar->rect().contains(bar->tabRect(1)));

        app.command("Close project").trigger();
        app.click(app.part<ExampleCard>().accessibleName());
        QVERIFY(isExample(app.document().path()));
        QVERIFY(app.part<PropertyPanel>().isVisible());
    }

    void theDocksHaveTheirPlacesOnASmallScreen()
    {
        WindowFixture app;
        QCOMPARE(app.window().size(), QSize(1366, 768));
        QCOMPARE(app.window().paletteDock().width(), 224);
        QCOMPARE(app.window().rightDock().width(), 336);
        QCOMPARE(app.window().bottomDock().width(), app.window().tabs().width());
        QVERIFY(app.window().tabs().height() > 550);
    }

    void theLayoutOutlastsTheWindowAndCanBeReset()
    {
        WindowFixture app;
        app.window().resizeDocks({&app.window().rightDock()}, {400}, Qt::Horizontal);
        app.window().paletteDock().toggleViewAction()->trigger();
        app.click("Snap to grid");
        app.click("Fold or unfold this panel");
        QCoreApplication::processEvents();
        QVERIFY(app.window().close());

        app.replaceWindow();
        app.window().files().open(app.path());
        QTRY_COMPARE(app.window().rightDock().width(), 400);
        QVERIFY(!app.window().paletteDock().isVisible());
        QVERIFY(app.window().bottomDock().isFolded());
        QVERIFY(!app.window().tabs().currentCanvas()->snapsToGrid());
        app.command("Reset the layout").trigger();
        QTRY_COMPARE(app.window().rightDock().width(), 336);
        QVERIFY(app.window().paletteDock().isVisible());
        QVERIFY(!app.window().bottomDock().isFolded());
    }

    void aDockShowsTabsOnlyWhileItOffersSeveralPages()
    {
        WindowFixture app;
        Dock& dock = app.window().rightDock();
        const auto* tabs = dock.findChild<QTabBar*>();
        auto* page = new QWidget;
        dock.addPage(page, "Inspector", 0);
        dock.showPage(page);
        QVERIFY(page->isVisible() && tabs->isVisible());
        dock.setPageOffered(page, false);
        QVERIFY(app.part<PropertyPanel>().isVisible() && !tabs->isVisible());
    }
};

SLUICE_TEST(MainWindowTest)
#include "MainWindowTest.moc"
