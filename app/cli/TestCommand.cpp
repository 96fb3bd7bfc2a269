#include "app/cli/Commands.h"
#include "engine/scenario/Scenario.h"
#include "engine/scenario/Stage.h"
#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

namespace sluice::cli {
namespace {

Value readScenarios(const QString& path)
{
    try {
        Value scenarios = parseJson(readFile(path));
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

void printResult(const ScenarioResult& result)
{
    printLine((result.passed() ? Message::tr("pass  %1") : Message::tr("FAIL  %1")).arg(result.name));
    if (!result.passed())
        printLine(Message::tr("      %1").arg(result.error));
}

} // namespace

Status testCommand(const TestArguments& arguments)
{
    const auto program = compile(openWorkspace(arguments.project));
    const Value scenarios = arguments.scenarios.empty() ? program->workspace.project()["scenarios"]
                                                        : readScenarios(qs(arguments.scenarios));
    refuseInvalidWorkflows(*program, scenarios.items(), arguments.project);
    List results;
    std::size_t failed = 0;
    for (const Value& scenario : scenarios.items()) {
        const ScenarioResult result = playScenario(program, scenario);
        failed += result.passed() ? 0 : 1;
        if (arguments.json)
            results.push_back(resultValue(result));
        else
            printResult(result);
    }
    if (arguments.json)
        print(toJson(Map{{"scenarios", std::move(results)}}) + "\n");
    else
        printLine(Message::tr("%1 passed, %2 failed").arg(scenarios.items().size() - failed, failed));
    return failed == 0 ? Fine : Failed;
}

} // namespace sluice::cli
