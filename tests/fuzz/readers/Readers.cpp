#include "tests/fuzz/readers/Readers.h"

#include "engine/check/Check.h"
#include "engine/data/Failure.h"
#include "engine/expression/Sandbox.h"
#include "engine/scenario/Scenario.h"
#include "model/base/Text.h"
#include "model/bpmn/BpmnFile.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Drawing.h"
#include "model/geometry/Tidy.h"
#include "model/rules/RoutingRules.h"
#include "model/value/Json.h"
#include "tests/fuzz/readers/Seeds.h"

#include <QRegularExpression>

#include <condition_variable>
#include <thread>

namespace sluice::fuzz {
namespace {

/// The result, or nothing if the input was refused with a reason.
template <typename Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// What was written must come out the same when it is read and written again.
void requireSame(const std::string& first, const std::string& second)
{
    if (first == second)
        return;
    const std::size_t from = std::max<std::ptrdiff_t>(std::ranges::mismatch(first, second).in1 - first.begin() - 80, 0);
    throw std::logic_error("Written as: " + first.substr(from, 200) + "\nand then as: " + second.substr(from, 200));
}

void readExpression(std::string_view input)
{
    static const Sandbox sandbox{
        parseJson(R"({"n": 3, "amount": -12.50, "t": "Änd a, b", "d": "2024-02-29T10:00:00+02:00", "ok": true,
                      "z": null, "l": [1, 2.5, null], "m": {"a": [{"b": 1}, {"b": "2"}]}})")
            .members(),
        {{"total", 7}}};
    for (const auto parse : {parseExpression, parseTemplate}) {
        // Every source of expressions refuses what is not UTF-8.
        if (const auto result = unlessRefused([&] { return sandbox.evaluate(parse(input)); });
            result && isUtf8(input)) {
            const std::string written = toJson(*result);
            static const QRegularExpression pastWhatJsonMayHold(R"(e[4-6]\d{3})");
            if (!qs(written).contains(pastWhatJsonMayHold))
                requireSame(written, toJson(parseJson(written)));
        }
    }
}

/// Without its libraries, so that no other file bears on the result, and with limits that keep runs short.
Workspace contained(Project project)
{
    project.keys.remove("libraries");
    project.keys.set("limits", Map{{"steps", 200}, {"depth", 8}, {"tokens", 100}});
    return Workspace(std::move(project));
}

void saveAndRead(const Project& project)
{
    const std::string saved = projectText(project);
    requireSame(saved, projectText(parseProject(saved)));
}

/// What the designer does with a project that it has opened.
void open(Project project)
{
    saveAndRead(project);
    check(contained(project), {.effort = 5000});
    placeMissing(project);
    for (const Workflow& workflow : project.workflows)
        Drawing().update(workflow, project.diagramOf(workflow.id));
    saveAndRead(project);
    if (const auto exported = unlessRefused([&] { return bpmnText(project); }))
        parseBpmn(*exported);
}

void readProject(std::string_view input)
{
    if (const auto project = unlessRefused([&] { return parseProject(input); }))
        open(*project);
}

void readBpmn(std::string_view input)
{
    if (const auto read = unlessRefused([&] { return parseBpmn(std::string(input)); }))
        open(read->project);
}

void readRules(std::string_view input)
{
    const auto exported = [](std::string_view text) { return toJson(routingRulesValue(parseRoutingRules(text))); };
    if (const auto text = unlessRefused([&] { return exported(input); }))
        requireSame(*text, exported(*text));
}

void readScenarios(std::string_view input)
{
    const auto project = unlessRefused([&] { return parseProject(input); });
    if (!project)
        return;
    const auto program = compile(contained(*project));
    // A scenario may rightly ask for years of timers.
    std::stop_source patience;
    const std::jthread watch([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, std::chrono::milliseconds(500), [] { return false; });
        patience.request_stop();
    });
    for (const Value& scenario : (*project)["scenarios"].items()) {
        const ScenarioResult result = playScenario(program, scenario, patience.get_token());
        describeFailure(result, scenario);
        coverageOf(*program, result.taken);
    }
}

} // namespace

std::span<const Reader> readers()
{
    static constexpr std::array all{
        Reader{"expression", Reader::Syntax::Expression, readExpression, expressionSeeds},
        Reader{"project", Reader::Syntax::Json, readProject, projectSeeds},
        Reader{"rules", Reader::Syntax::Json, readRules, rulesSeeds},
        Reader{"bpmn", Reader::Syntax::Xml, readBpmn, bpmnSeeds},
        Reader{"scenario", Reader::Syntax::Json, readScenarios, scenarioSeeds},
    };
    return all;
}

} // namespace sluice::fuzz
