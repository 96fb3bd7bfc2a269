#include "engine/check/Check.h"
#include "engine/scenario/Scenario.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Cases.h"

#include <QDir>

using namespace sluice;

/// Checks the projects in tests/cases, whose `expectFindings` say what must be found, and the examples.
class CheckCasesTest : public QObject {
    Q_OBJECT

    static QByteArray listOf(const CheckResult& result)
    {
        std::string list = "Found:";
        for (const Finding& finding : result.findings)
            list += "\n" + std::string(finding.code) + ": " + finding.message.english();
        return QByteArray::fromStdString(list);
    }

private Q_SLOTS:
    void findingsAreAsExpected_data() { testing::addCaseRows("expectFindings"); }

    void findingsAreAsExpected()
    {
        QFETCH(QString, path);
        Project project = loadProject(path);
        const Value expected = project["expectFindings"];
        project.keys.remove("expectFindings");
        const Workspace workspace(project, path);
        const CheckResult result = check(workspace);
        const std::vector<Finding>& findings = result.findings;
        const QByteArray found = listOf(result);

        QVERIFY(result.complete);
        QVERIFY2(!expected["clean"].isTrue() || findings.empty(), found);
        for (const Value& code : expected["lacks"].items())
            QVERIFY2(std::ranges::count(findings, code.text(), &Finding::code) == 0, found);
        for (const Finding& finding : findings) {
            QVERIFY2(!expected["noErrors"].isTrue() || finding.severity == Finding::Severity::Warning, found);
            QVERIFY2(finding.severity != Finding::Severity::Invalid || expected["has"].members().contains(finding.code),
                     found);
        }
        for (const Map::Entry& wanted : expected["has"].members()) {
            const auto finding = std::ranges::find_if(findings, [&](const Finding& candidate) {
                return candidate.code == wanted.first &&
                       (wanted.second.isNull() || std::ranges::count(candidate.nodes, wanted.second.text()) > 0);
            });
            QVERIFY2(finding != findings.end(), found);
            if (finding->code != "deadlock")
                continue;
            QVERIFY2(finding->severity == Finding::Severity::Error, found);
            const ScenarioResult replay = playScenario(compile(workspace), finding->scenario);
            QVERIFY2(replay.passed(), replay.error.english().c_str());
            QCOMPARE(replay.steps.back().snapshot["processes"].items()[0]["status"], Value("stuck"));
        }
        for (const Value& message : expected["messages"].items())
            QVERIFY2(found.contains(message.text().c_str()), found);
    }

    void searchIsNeverCutShort_data() { testing::addCaseRows("scenarios"); }

    void searchIsNeverCutShort()
    {
        QFETCH(QString, path);
        QVERIFY(check(Workspace(loadProject(path), path)).complete);
    }

    void examplesAreClean()
    {
        const QFileInfoList examples = QDir(testing::sourcePath("resources/examples")).entryInfoList({"*.sluice"});
        QVERIFY(examples.size() >= 5);
        for (const QFileInfo& example : examples) {
            const CheckResult result = check(Workspace(loadProject(example.filePath()), example.filePath()));
            QVERIFY2(result.findings.empty() && result.muted.empty(), listOf(result));
        }
    }
};

SLUICE_TEST(CheckCasesTest)
#include "CheckCasesTest.moc"
