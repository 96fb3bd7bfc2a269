#include "tests/views/debugger/DebugFixture.h"

#include "engine/scenario/Scenario.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/inspector/Inspector.h"
#include "views/window/Commands.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;

/// Uses the debugger's commands, buttons and rows in a seeded jumble, with edits in between.
class RandomDebuggingTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random;

    template <typename Things>
    auto anyOf(const Things& things)
    {
        return things[m_random.bounded(int(things.size()))];
    }

    void useCommand(DebugFixture& f)
    {
        std::vector<QAction*> usable;
        for (const MenuCommand& command : commandsIn(*f.window().menuBar())) {
            if (command.menu == "Debug" && command.action->isEnabled() && !command.text.contains("CSV"))
                usable.insert(usable.end(), command.text.startsWith("Step") ? 6 : 1, command.action);
        }
        anyOf(usable)->trigger();
    }

    void clickRow(DebugFixture& f)
    {
        f.showPage(anyOf(QStringList{"Tokens", "Queue manager"}));
        const QTableView* table = anyOf(driving::all<QTableView>(&f.window()));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          {m_random.bounded(table->width()), m_random.bounded(100)});
    }

    void act(DebugFixture& f)
    {
        const int choice = f.debugger().isActive() ? m_random.bounded(12) : 11;
        const auto& nodes = f.canvas().scene().nodes();
        if (choice < 2 && !nodes.empty()) {
            f.canvas().select({anyOf(nodes).id});
        } else if (choice < 4) {
            if (const auto buttons = driving::all<QAbstractButton>(&f.part<Inspector>()); !buttons.empty())
                anyOf(buttons)->click();
        } else if (choice == 4) {
            clickRow(f);
        } else if (choice == 5 && m_random.bounded(3) == 0 && f.command("Delete").isEnabled()) {
            f.command("Delete").trigger();
            useCommand(f);
            answerDialog();
            f.document().undoStack().undo();
        } else {
            useCommand(f);
        }
    }

    static void answerDialog()
    {
        if (auto* dialog = qobject_cast<QDialog*>(DebugFixture::dialog()))
            dialog->accept();
        if (auto* refusing = qobject_cast<QDialog*>(DebugFixture::dialog()))
            refusing->reject();
    }

private Q_SLOTS:
    void whatIsSavedPassesAsATest_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* example :
             {"", "open-account.sluice", "order-routing.sluice", "sub-workflow.sluice", "warehouse-load.sluice"})
            QTest::newRow(*example != 0 ? example : "shop") << QString(example);
    }

    void whatIsSavedPassesAsATest()
    {
        QFETCH(QString, example);
        m_random.seed(qEnvironmentVariableIntValue("SLUICE_SEED") + 1);
        DebugFixture f("orders", example);
        // Without the loop, every run ends.
        f.document().edit("Remove", [](Project& project) { project.workflows.remove("loop"); });
        const List scenarios = f.document().project()["scenarios"].items();
        for (const Value& scenario : scenarios) {
            if (scenario["workflow"] == Value("loop"))
                continue;
            f.debugger().openAtMove(scenario, 1);
            for (int round = 0; round < 25; ++round) {
                act(f);
                answerDialog();
                f.waitForPause();
                const Session* session = f.debugger().pausedSession();
                const TokenId token = f.debugger().focus().token;
                QVERIFY(token == none || (isShown(session->engine(), token) &&
                                          focusOnToken(session->engine().state, token) == f.debugger().focus()));
            }
            if (f.debugger().isActive()) {
                f.debugger().saveAsScenario("Jumble");
                const ScenarioResult result = playScenario(f.debugger().session()->program(), f.scenario("Jumble"));
                QCOMPARE(result.error.english(), "");
            }
        }
    }
};

SLUICE_TEST(RandomDebuggingTest)
#include "RandomDebuggingTest.moc"
