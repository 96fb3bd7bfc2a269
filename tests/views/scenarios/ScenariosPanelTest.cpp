#include "tests/support/Workflows.h"
#include "tests/views/window/WindowFixture.h"

#include "engine/history/Session.h"
#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "views/debugger/Debugger.h"
#include "views/debugger/cells/CellViews.h"
#include "views/document/Workers.h"
#include "views/overlay/Overlay.h"
#include "views/scenarios/ScenariosPanel.h"
#include "views/simulation/Charts.h"
#include "views/simulation/SimulationForm.h"
#include "views/simulation/SimulationPanel.h"

using namespace sluice;

class ScenariosPanelTest : public QObject {
    Q_OBJECT

    static void openTwoScenarios(testing::WindowFixture& fixture)
    {
        fixture.document().reset(testing::projectOf(
            {testing::outline("s:start > w:manual > g:exclusive > a {'when': 'n > 1'}; g > b {'default': true}")},
            testing::json("{'scenarios': [{'name': 'right', 'steps': [{'start': {}, 'expect': {'waiting': ['w']}}]},"
                          "{'name': 'wrong', 'steps': [{'start': {'n': 2}}, {'complete': 'w', 'expect': {'visits': "
                          "{'b': 1}}}, {'advance': 'PT1S'}]}]}")));
        fixture.command("Run all scenarios").trigger();
        QTRY_VERIFY(fixture.part<ScenariosPanel>().runner().isCurrent());
    }

    static CellTable& tableOf(testing::WindowFixture& fixture)
    {
        return *fixture.part<ScenariosPanel>().findChild<CellTable*>();
    }

    static QStringList rowsOf(testing::WindowFixture& fixture)
    {
        const QAbstractItemModel& model = *tableOf(fixture).model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells += model.index(row, column).data(Qt::DisplayRole).toString();
            rows += cells.join('|');
        }
        return rows;
    }

    static void clickRow(testing::WindowFixture& fixture, int row)
    {
        CellTable& table = tableOf(fixture);
        table.scrollTo(table.model()->index(row, 0));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
    }

    static QStringList figuresOf(const SimulationPanel& panel)
    {
        QStringList figures;
        for (const FigureBar* bar : panel.findChildren<FigureBar*>()) {
            if (bar->isVisibleTo(&panel))
                figures += bar->accessibleName();
        }
        return figures;
    }

private Q_SLOTS:
    void showsExpectedBesideActualAndAcceptsIt()
    {
        testing::WindowFixture fixture;
        openTwoScenarios(fixture);
        const QStringList failing{"right||Passed", "wrong||Failed", "Step 2: visits › b|1|0"};
        QCOMPARE(rowsOf(fixture), failing);
        clickRow(fixture, 2);
        fixture.click("Accept");
        QTRY_COMPARE(rowsOf(fixture), (QStringList{"right||Passed", "wrong||Passed"}));
        fixture.document().undoStack().undo();
        QTRY_COMPARE(rowsOf(fixture), failing);
    }

    void anEndlessScenarioStopsWhenThePanelIsLeft()
    {
        testing::WindowFixture fixture;
        fixture.document().reset(testing::projectOf(
            {testing::outline("s:start > a > a")},
            testing::json("{'limits': {'steps': 1000000000000}, 'scenarios': [{'steps': [{'start': {}}]}]}")));
        fixture.command("Run all scenarios").trigger();
        QVERIFY(fixture.part<ScenariosPanel>().runner().isBusy());
        fixture.window().showProblems();
        QVERIFY(workers()->waitForDone(30'000));
    }

    void opensAFailureAtItsStep()
    {
        testing::WindowFixture fixture;
        openTwoScenarios(fixture);
        clickRow(fixture, 2);
        QTest::keyClick(&tableOf(fixture), Qt::Key_Return);
        Debugger& debugger = fixture.window().debugger();
        QTRY_VERIFY(debugger.session() != nullptr && !debugger.isRunning());
        QCOMPARE(debugger.session()->player().inputsDone(), 2U);
        QVERIFY(debugger.session()->player().isInputNext());
    }

    void coverageMarksWhatNoScenarioTakes()
    {
        testing::WindowFixture fixture;
        openTwoScenarios(fixture);
        const Overlay& overlay = fixture.part<ScenariosPanel>().overlay();
        fixture.command("Show coverage").trigger();
        QCOMPARE(overlay.marks().size(), 1U);
        QCOMPARE(overlay.marks().at({"main", "f4"}).toolTip, "No token goes from 'g' to 'b'.");
        clickRow(fixture, 3);
        QCOMPARE(fixture.document().selection().ids, std::vector<std::string>{"f4"});
        fixture.command("Show coverage").trigger();
        QVERIFY(overlay.marks().empty());
    }

    void simulationShowsWhatOneMoreWorkerBuys()
    {
        testing::WindowFixture fixture;
        fixture.document().reset(
            testing::projectOf({testing::outline("s:start > w:manual{'team': 'Desk', 'duration': '60'} > e:end")},
                               testing::json("{'teams': [{'name': 'Desk', 'workers': 1}]}")));
        const std::string before = fixture.text();
        writeFile(fixture.path("arrivals.csv"), "_arrival\n0\n0\n");
        fixture.command("Simulate").trigger();
        auto& panel = fixture.part<SimulationPanel>();
        fixture.part<SimulationForm>().setRecordsFile(fixture.path("arrivals.csv"));
        fixture.click("Simulate");
        QTRY_COMPARE(figuresOf(panel),
                     (QStringList{"Median: 1 min", "95th percentile: 2 min", "Desk: 100% of 1", "w: 30 s"}));
        QCOMPARE(panel.overlay().marks().at({"main", "w"}).tag, "Bottleneck · 30 s");

        fixture.click("Try one more worker in Desk");
        QTRY_COMPARE(figuresOf(panel), (QStringList{"Median: 1 min", "95th percentile: 1 min, was 2 min",
                                                    "Desk: 100% of 2, was 100% of 1"}));
        panel.saveFigures(fixture.path("figures.json"));
        QCOMPARE(parseJson(readFile(fixture.path("figures.json")))["compared"]["cycleTime"]["p95"], Value(60));
        QCOMPARE(fixture.text(), before);
        fixture.click("Close the simulation");
        QVERIFY(panel.overlay().marks().empty());
    }

    void theCurrentRowIsAlwaysTheChosenOne()
    {
        CellTable table("Rows", {{"Row", 100, 1}}, [](int, int) { return Cell(); });
        table.setRows(3, -1);
        table.show();
        int chosen = -1;
        connect(&table, &CellTable::chosen, [&](int row) { chosen = row; });
        const auto middleOf = [&](int row) { return table.visualRect(table.model()->index(row, 0)).center(); };
        QTest::mousePress(table.viewport(), Qt::LeftButton, {}, middleOf(0));
        QTest::mouseMove(table.viewport(), middleOf(1));
        QTest::mouseRelease(table.viewport(), Qt::LeftButton, {}, middleOf(1));
        QTest::mouseClick(table.viewport(), Qt::RightButton, {}, middleOf(2));
        QCOMPARE(chosen, 0);
        QCOMPARE(table.currentIndex().row(), 0);
    }

    void aFailureShowsWhileThePanelIsOutOfSight()
    {
        testing::WindowFixture fixture;
        fixture.document().edit("Expect", [](Project& project) {
            project.keys.set("scenarios", testing::json("[{'steps': [{'start': {}, 'expect': {'status': 'stuck'}}]}]"));
        });
        QTRY_COMPARE(fixture.labelsIn(fixture.window()).filter(QRegularExpression("^1 scenarios? fail")).size(), 1);
        QVERIFY(!fixture.part<ScenariosPanel>().isVisible());
        fixture.document().undoStack().undo();
        QTRY_VERIFY(fixture.labelsIn(fixture.window()).filter(QRegularExpression("^1 scenarios? fail")).empty());
    }
};

SLUICE_TEST(ScenariosPanelTest)
#include "ScenariosPanelTest.moc"
