#include "engine/check/Check.h"
#include "engine/scenario/Scenario.h"
#include "model/format/ProjectFile.h"
#include "tests/engine/check/ExhaustiveSearch.h"
#include "tests/engine/check/RandomProject.h"
#include "tests/support/Testing.h"

using namespace sluice;
using namespace sluice::testing;

/// Holds the checker, with all its shortcuts, against a search that takes none.
/// SLUICE_FIRST_SEED and SLUICE_SEEDS pick other projects, or more.
class CheckAgainstSearchTest : public QObject {
    Q_OBJECT

    struct Tally {
        int projects = 0;
        int wholly = 0;
        int deadlocking = 0;
        int withData = 0;
        std::set<Kind> kinds;
    };

    static bool has(const CheckResult& result, std::string_view code)
    {
        return std::ranges::count(result.findings, code, &Finding::code) > 0;
    }

    static Truth truthOf(const Program& program, bool withNull)
    {
        Truth all;
        for (UnitIndex unit = 0; unit < program.units.size(); ++unit) {
            Truth one = searchExhaustively(program, unit, withNull);
            all.isWhole = all.isWhole && one.isWhole;
            all.deadlocks = all.deadlocks || one.deadlocks;
            all.hasTrap = all.hasTrap || one.hasTrap;
            all.canFail = all.canFail || one.canFail;
            all.isUnsafe = all.isUnsafe || one.isUnsafe;
            all.reached.merge(one.reached);
        }
        return all;
    }

    static std::string faultOf(const std::shared_ptr<const Program>& program, const Finding& finding,
                               const Truth& truth, bool isFinite)
    {
        if (finding.code == "deadlock") {
            if (finding.scenario.isNull())
                return finding.severity == Finding::Severity::Warning && !isFinite ? "" : "a deadlock has no scenario";
            const ScenarioResult replay = playScenario(program, finding.scenario);
            if (!replay.passed() || replay.steps.back().snapshot["processes"].items()[0]["status"].text() != "stuck")
                return "a scenario does not end stuck";
            const bool isStaged = !finding.scenario["force"].isNull() || !finding.scenario["schedule"].isNull();
            if (isStaged != (finding.severity == Finding::Severity::Warning))
                return "a deadlock has the wrong severity";
        }
        const Unit& unit = program->units[program->findUnit(finding.workflow.empty() ? "main" : finding.workflow)];
        if (finding.code == "dead-node" && std::ranges::any_of(finding.nodes, [&](const std::string& id) {
                return truth.reached.contains(unit.findNode(id));
            }))
            return "a dead node is alive";
        return {};
    }

    static std::string compare(const Project& project, bool sharesFields, Tally& tally)
    {
        const Workspace workspace(project);
        const auto program = compile(workspace);
        if (std::ranges::any_of(program->units, [](const Unit& unit) { return !unit.findings.empty(); }))
            return {};
        const CheckResult result = check(workspace);
        const Truth truth = truthOf(*program, false);
        ++tally.projects;
        tally.wholly += truth.isWhole ? 1 : 0;
        tally.deadlocking += truth.deadlocks ? 1 : 0;
        tally.withData += std::ranges::any_of(result.findings, [](const Finding& finding) {
            return finding.code == "deadlock" && finding.severity == Finding::Severity::Error;
        });
        std::ranges::transform(program->nodes, std::inserter(tally.kinds, tally.kinds.end()), &CompiledNode::kind);

        if (!result.complete)
            return "the check was cut short";
        // Behind a loop that makes tokens without end, the search does not try every number of them.
        const bool isFinite = truth.isWhole || !has(result, "no-completion");
        if (truth.deadlocks && !has(result, "deadlock") && isFinite)
            return "a deadlock was missed";
        if (truth.hasTrap && !has(result, "no-completion"))
            return "a trap was missed";
        if (truth.isUnsafe && !has(result, "unsafe") && isFinite)
            return "an unsafe flow was missed";
        const auto findsTooMuch = [&](const Truth& known) {
            return known.isWhole && ((!sharesFields && !known.deadlocks && has(result, "deadlock")) ||
                                     (!known.hasTrap && !known.canFail && has(result, "no-completion")));
        };
        // The checker reckons with null where a default flow takes it.
        if (findsTooMuch(truth) && findsTooMuch(truthOf(*program, true)))
            return "a deadlock or an endless loop is false";
        for (const Finding& finding : result.findings) {
            if (std::string fault = faultOf(program, finding, truth, isFinite); !fault.empty())
                return fault;
        }
        return {};
    }

private Q_SLOTS:
    void agreesOnRandomProjects()
    {
        const int first = qEnvironmentVariableIntValue("SLUICE_FIRST_SEED");
        const int count =
            qEnvironmentVariableIsSet("SLUICE_SEEDS") ? qEnvironmentVariableIntValue("SLUICE_SEEDS") : 2500;
        Tally tally;
        int faults = 0;
        for (int seed = first; seed < first + count; ++seed) {
            const Project project = randomProject(unsigned(seed), seed % 2 == 0);
            const std::string fault = compare(project, seed % 2 == 0, tally);
            if (!fault.empty() && faults++ == 0)
                qWarning("%s", projectText(project).c_str());
            if (!fault.empty())
                qWarning("Seed %d: %s.", seed, fault.c_str());
        }
        qInfo("%d valid projects, %d searched to the end, %d deadlocking, %d of them shown with real data.",
              tally.projects, tally.wholly, tally.deadlocking, tally.withData);
        QCOMPARE(faults, 0);
        QCOMPARE(tally.kinds.size(), kinds().size());
        QVERIFY(tally.deadlocking * 5 >= tally.projects);
    }
};

SLUICE_TEST(CheckAgainstSearchTest)
#include "CheckAgainstSearchTest.moc"
