#include "app/cli/Commands.h"
#include "app/cli/JUnitReport.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

namespace sluice::cli {
namespace {

Value readScenarios(const QString& path)
{
    try {
        const std::string text = readFile(path);
        refuseCrowdedJson(text);
        Value scenarios = parseJson(text);
        if (!scenarios.isList())
            throw Error(Message::tr("It should hold a list of scenarios, in square brackets."));
        return scenarios;
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

void refuseInvalidWorkflows(const Program& program, const List& scenarios, const std::string& path)
{
    std::set<UnitIndex> units;
    const std::size_t workflowCount = program.workspace.project().workflows.size();
    for (const Value& scenario : scenarios) {
        const std::string& id = scenario["workflow"].text();
        units.insert(id.empty() && workflowCount > 0 ? 0 : program.findUnit(id));
    }
    if (scenarios.empty() && workflowCount > 0)
        units.insert(0);
    units.erase(none); // A misspelt workflow fails only its own scenario.
    for (const UnitIndex unit : units)
        refuseIfInvalid(program, unit, path);
}

Value resultValue(const ScenarioResult& result)
{
    List snapshots;
    std::ranges::transform(result.steps, std::back_inserter(snapshots), &ScenarioResult::Step::snapshot);
    return Map{{"name", result.name},
               {"passed", result.passed()},
               {"error", result.passed() ? Value() : Value(result.error.english())},
               {"steps", std::move(snapshots)}};
}

void printResult(const ScenarioResult& result, const Value& scenario)
{
    printLine((result.passed() ? Message::tr("pass  %1") : Message::tr("FAIL  %1")).arg(result.name));
    for (const Message& line : describeFailure(result, scenario))
        printLine(Message::tr("      %1").arg(line));
}

Value coverageValue(const Coverage& coverage)
{
    List gaps;
    for (const Coverage::Gap& gap : coverage.gaps)
        gaps.emplace_back(Map{{"workflow", gap.workflow},
                              {"node", gap.node},
                              {"flow", gap.flow.empty() ? Value() : Value(gap.flow)},
                              {"message", gap.message.english()}});
    return Map{{"total", coverage.total}, {"taken", coverage.total - gaps.size()}, {"gaps", gaps}};
}

void printCoverage(const Coverage& coverage)
{
    printLine(Message::tr("The scenarios take %1 of %2 flows, rules and outputs.")
                  .arg(coverage.total - coverage.gaps.size(), coverage.total));
    for (const Coverage::Gap& gap : coverage.gaps)
        printLine(Message::tr("      %1/%2: %3").arg(gap.workflow, gap.node, gap.message));
}

} // namespace

Status testCommand(const TestArguments& arguments)
{
    const auto program = compile(openWorkspace(arguments.project));
    const Value scenarios = arguments.scenarios.empty() ? program->workspace.project()["scenarios"]
                                                        : readScenarios(qs(arguments.scenarios));
    refuseInvalidWorkflows(*program, scenarios.items(), arguments.project);
    List results;
    JUnitReport junit(qs(arguments.project));
    Taken taken;
    std::size_t failed = 0;
    for (const Value& scenario : scenarios.items()) {
        const ScenarioResult result = playScenario(program, scenario);
        failed += result.passed() ? 0 : 1;
        taken.add(result.taken);
        junit.add(result, scenario);
        if (arguments.json)
            results.push_back(resultValue(result));
        else
            printResult(result, scenario);
    }
    if (!arguments.junit.empty())
        writeFile(qs(arguments.junit), junit.text());
    if (arguments.json) {
        Map report{{"scenarios", std::move(results)}};
        if (arguments.coverage)
            report.set("coverage", coverageValue(coverageOf(*program, taken)));
        print(toJson(std::move(report)) + "\n");
    } else {
        if (arguments.coverage)
            printCoverage(coverageOf(*program, taken));
        printLine(Message::tr("%1 passed, %2 failed").arg(scenarios.items().size() - failed, failed));
    }
    return failed == 0 ? Fine : Failed;
}

} // namespace sluice::cli
