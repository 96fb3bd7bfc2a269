#include "engine/check/Check.h"
#include "engine/scenario/Scenario.h"
#include "model/edit/Add.h"
#include "model/edit/Keys.h"
#include "model/edit/Remove.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "tests/engine/check/ExhaustiveSearch.h"
#include "tests/engine/check/RandomProject.h"
#include "tests/support/Testing.h"

#include <random>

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
        int capped = 0;
        int withMessageFlows = 0;
        int withHandlers = 0;
        std::set<Kind> kinds;
    };

    Tally m_tally;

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
            all.waitsInVain = all.waitsInVain || one.waitsInVain;
            all.hasTrap = all.hasTrap || one.hasTrap;
            all.canFail = all.canFail || one.canFail;
            all.isUnsafe = all.isUnsafe || one.isUnsafe;
            all.reached.merge(one.reached);
        }
        return all;
    }

    static std::string faultOf(const std::shared_ptr<const Program>& program, const Finding& finding,
                               const Truth& truth)
    {
        if (finding.code == "deadlock") {
            if (finding.scenario.isNull())
                return "a deadlock has no scenario";
            const ScenarioResult replay = playScenario(program, finding.scenario);
            if (!replay.passed() || replay.steps.back().snapshot["processes"].items()[0]["status"].text() != "stuck")
                return "a scenario does not end stuck";
            const bool isStaged = !finding.scenario["force"].isNull() || !finding.scenario["schedule"].isNull();
            if (isStaged != (finding.severity == Finding::Severity::Warning))
                return "a deadlock has the wrong severity";
        }
        if (finding.code == "no-completion" && !finding.scenario.isNull()) {
            const ScenarioResult replay = playScenario(program, finding.scenario);
            if (!replay.passed() || replay.steps.back().snapshot["processes"].items()[0]["status"].text() != "waiting")
                return "a scenario does not end waiting";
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

        tally.capped += has(result, "unchecked") ? 1 : 0;
        tally.withMessageFlows += std::ranges::any_of(program->nodes, &CompiledNode::awaitsPool);
        tally.withHandlers +=
            std::ranges::any_of(program->nodes, [](const CompiledNode& node) { return !node.handlers.empty(); });
        if (!result.complete && !has(result, "unchecked"))
            return "the check was cut short";
        // Behind a loop that makes tokens without end, the search does not try every number of them.
        const bool isFinite = truth.isWhole || !has(result, "no-completion");
        if (truth.deadlocks && !has(result, "deadlock") && isFinite)
            return "a deadlock was missed";
        if (truth.hasTrap && !has(result, "no-completion") && truthOf(*program, true).hasTrap)
            return "a trap was missed";
        if (truth.waitsInVain && !has(result, "no-completion"))
            return "a wait in vain was missed";
        // That an event which repeats sends several tokens one way is what it is for.
        const bool hasRepeats = std::ranges::any_of(program->nodes, [](const CompiledNode& node) {
            return node.kind == Kind::Boundary && !node.source->keys.contains("after") &&
                   !node.as<EventSettings>().isInterrupting;
        });
        if (truth.isUnsafe && !has(result, "unsafe") && isFinite && !hasRepeats)
            return "an unsafe flow was missed";
        const auto findsTooMuch = [&](const Truth& known) {
            return known.isWhole &&
                   ((!sharesFields && !known.deadlocks && has(result, "deadlock")) ||
                    (!known.hasTrap && !known.canFail && !known.waitsInVain && has(result, "no-completion")));
        };
        // The checker reckons with null where a default flow takes it.
        if (findsTooMuch(truth) && findsTooMuch(truthOf(*program, true)))
            return "a deadlock or an endless loop is false";
        for (const Finding& finding : result.findings) {
            if (std::string fault = faultOf(program, finding, truth); !fault.empty())
                return fault;
        }
        return {};
    }

    static void editAtRandom(Project& project, std::mt19937& random)
    {
        const Workflow workflow = project.workflows[random() % project.workflows.size()];
        if (workflow.flows.empty())
            return;
        const Flow& flow = workflow.flows[random() % workflow.flows.size()];
        switch (random() % 4) {
        case 0:
            add(project, workflow.id, Stencil::blank(random() % 2 == 0 ? Kind::Task : Kind::Manual), {.flow = flow.id});
            return;
        case 1:
            return removeElements(project, workflow.id, {flow.to});
        case 2:
            return setFlowKey(project, workflow.id, flow.id, "when", random() % 2 == 0 ? "a > 1" : "false");
        default:
            return setNodeKey(project, workflow.id, flow.to, "name", "Renamed");
        }
    }

    static std::multiset<std::string> verdictOf(const CheckResult& result)
    {
        std::multiset<std::string> verdict{result.complete ? "complete" : "cut short"};
        for (const Finding& finding : result.findings)
            verdict.insert(std::string(finding.code) + " " + finding.workflow + "/" +
                           (finding.nodes.empty() ? "" : finding.nodes.front()));
        return verdict;
    }

private Q_SLOTS:
    void whatItRemembersChangesNoVerdict()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            Project project = randomProject(seed, seed % 2 == 0);
            placeMissing(project);
            std::mt19937 random(seed);
            CheckMemory memory;
            for (int edits = 0; edits < 4; ++edits, editAtRandom(project, random)) {
                const Workspace workspace(project);
                QVERIFY2(verdictOf(check(workspace, {&memory})) == verdictOf(check(workspace)),
                         std::to_string(seed).c_str());
            }
        }
    }

    // In batches, since Qt Test gives each only five minutes.
    void agreesOnRandomProjects_data()
    {
        constexpr int batch = 250;
        const int first = qEnvironmentVariableIntValue("SLUICE_FIRST_SEED");
        const int end =
            first + (qEnvironmentVariableIsSet("SLUICE_SEEDS") ? qEnvironmentVariableIntValue("SLUICE_SEEDS") : 2500);
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        for (int from = first; from < end; from += batch)
            QTest::addRow("from %d", from) << from << std::min(from + batch, end);
        if (!qEnvironmentVariableIsSet("SLUICE_SEEDS"))
            QTest::newRow("repeats within repeats") << 3021 << 3022;
    }

    void agreesOnRandomProjects()
    {
        QFETCH(int, from);
        QFETCH(int, to);
        int faults = 0;
        for (int seed = from; seed < to; ++seed) {
            const Project project = randomProject(unsigned(seed), seed % 2 == 0);
            const std::string fault = compare(project, seed % 2 == 0, m_tally);
            if (!fault.empty() && faults++ == 0)
                qWarning("%s", projectText(project).c_str());
            if (!fault.empty())
                qWarning("Seed %d: %s.", seed, fault.c_str());
        }
        QCOMPARE(faults, 0);
    }

    void thoseProjectsWereOfEveryKind()
    {
        const Tally& tally = m_tally;
        qInfo("%d valid projects, %d searched to the end, %d deadlocking, %d of them shown with real data.",
              tally.projects, tally.wholly, tally.deadlocking, tally.withData);
        qInfo("%d with message flows, %d with event subprocesses, %d with more repeats than were tried.",
              tally.withMessageFlows, tally.withHandlers, tally.capped);
        if (tally.projects < 1000)
            QSKIP("Too few projects were tried to tell.");
        QVERIFY(tally.withMessageFlows * 40 >= tally.projects && tally.withHandlers * 40 >= tally.projects);
        QCOMPARE(tally.kinds.size(), kinds().size());
        QVERIFY(tally.deadlocking * 5 >= tally.projects);
    }
};

SLUICE_TEST(CheckAgainstSearchTest)
#include "CheckAgainstSearchTest.moc"
