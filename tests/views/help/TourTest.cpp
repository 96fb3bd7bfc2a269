#include "tests/views/editors/Driving.h"
#include "tests/views/window/WindowFixture.h"

#include "views/canvas/CanvasView.h"
#include "views/tour/Tour.h"
#include "views/tour/TourStrip.h"
#include "views/window/WorkflowTabs.h"
#include "views/wizards/ProfileWizard.h"

using namespace sluice;
using namespace sluice::driving;
using sluice::testing::WindowFixture;

class TourTest : public QObject {
    Q_OBJECT

    static void addGateway(MainWindow& window)
    {
        window.document().select({"order", {"f1"}});
        window.tabs().currentCanvas()->add({Stencil::Form::Node, Kind::Generic});
    }

    static void connectToHold(MainWindow& window)
    {
        const std::string gateway = window.document().selection().ids.at(0);
        window.document().edit("Connect", [&](Project& project) {
            project.workflows.change(
                "order", [&](Workflow& workflow) { workflow.flows.put({"second", gateway, "hold", {{"out", 12}}}); });
        });
    }

    static bool isOver(const MainWindow& window)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return window.findChild<Tour*>() == nullptr && window.findChild<TourStrip*>() == nullptr;
    }

private Q_SLOTS:
    void noticesEachStep()
    {
        WindowFixture f(WindowFixture::Start::Empty);
        MainWindow& window = f.window();
        f.click("Take the tour");
        QVERIFY(says(&window, "Add a gateway"));
        addGateway(window);
        QVERIFY(says(&window, "Give it a second way out"));
        f.document().undoStack().undo();
        QVERIFY(says(&window, "Add a gateway"));
        addGateway(window);
        connectToHold(window);
        QVERIFY(says(&window, "3 of 5"));

        click(&window, "Wizard…");
        auto* wizard = the<ProfileWizard>(&window);
        QVERIFY(says(wizard, "proposes an exclusive split"));
        click(wizard, "next");
        click(wizard, "next");
        QVERIFY(says(wizard, "Type OK as the value in rule 1"));
        type(the(wizard, "Value"), "OK");
        pick(the<QComboBox>(wizard, "Operation", 1), "is anything");
        QVERIFY(says(wizard, "Every token has a way out"));
        for (int page = 0; page < 3; ++page)
            click(wizard, "next");

        for (int presses = 0; presses < 3; ++presses) {
            QVERIFY(says(&window, "4 of 5"));
            f.command("Step over").trigger();
        }
        QTRY_VERIFY(says(&window, "5 of 5"));
        f.command("Step back").trigger();
        QTRY_VERIFY(says(&window, "That is the tour"));
        click(the<TourStrip>(&window), "Close");
        QVERIFY(isOver(window));
    }

    void canBeLeftFromWithinTheWizardAndKeepsTheWork()
    {
        WindowFixture f(WindowFixture::Start::Empty);
        f.command("Guided tour").trigger();
        addGateway(f.window());
        connectToHold(f.window());
        click(&f.window(), "Wizard…");
        click(the<ProfileWizard>(&f.window()), "Leave the tour");
        QVERIFY(isOver(f.window()));
        QVERIFY(f.document().currentWorkflow()->flows.contains("second"));
    }

    void endsWhenAnotherProjectTakesItsPlace()
    {
        WindowFixture f(WindowFixture::Start::Empty);
        f.click("Take the tour");
        f.window().files().create();
        QVERIFY(isOver(f.window()));
    }
};

SLUICE_TEST(TourTest)
#include "TourTest.moc"
