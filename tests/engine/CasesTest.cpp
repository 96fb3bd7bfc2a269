#include "tests/support/Cases.h"

#include "engine/scenario/Scenario.h"
#include "model/format/ProjectFile.h"

using namespace sluice;

/// Plays the projects in tests/cases, whose scenarios say what must happen.
class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scenariosPass_data() { testing::addCaseRows("scenarios"); }

    void scenariosPass()
    {
        QFETCH(QString, path);
        const auto program = compile(Workspace(loadProject(path), path));
        for (const Value& scenario : program->workspace.project()["scenarios"].items()) {
            const ScenarioResult result = playScenario(program, scenario);
            QVERIFY2(result.passed(), (result.name + ": " + result.error.english()).c_str());
        }
    }
};

SLUICE_TEST(CasesTest)
#include "CasesTest.moc"
