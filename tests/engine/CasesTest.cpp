#include "tests/support/Cases.h"

#include "engine/check/Check.h"
#include "engine/scenario/Scenario.h"
#include "model/format/ProjectFile.h"

using namespace sluice;

/// Plays the projects in tests/cases, whose scenarios or `expectFindings` say what must happen.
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

    void invalidProjectsAreFound_data() { testing::addCaseRows("expectFindings"); }

    void invalidProjectsAreFound()
    {
        QFETCH(QString, path);
        const Project project = loadProject(path);
        const std::set<std::string_view> invalidCodes{
            "duplicate-id",   "dangling-flow",   "no-start",         "bad-expression",      "bad-value",
            "bad-port",       "unknown-profile", "bad-rules",        "unknown-field",       "unpaired-split",
            "duplicate-pair", "crossed-pair",    "unknown-workflow", "no-well-defined-end", "hadoop-counts"};
        std::set<std::string_view> expected;
        for (const auto& [code, node] : project["expectFindings"]["has"].members()) {
            if (invalidCodes.contains(code))
                expected.insert(code);
        }
        std::set<std::string_view> found;
        for (const Finding& finding : check(Workspace(project, path)).findings) {
            const Value& node = project["expectFindings"]["has"][finding.code];
            if (finding.severity == Finding::Severity::Invalid &&
                (node.isNull() || std::ranges::count(finding.nodes, node.text()) > 0))
                found.insert(finding.code);
        }
        QVERIFY(found == expected);
    }
};

SLUICE_TEST(CasesTest)
#include "CasesTest.moc"
