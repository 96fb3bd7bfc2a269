#include "engine/scenario/Scenario.h"

#include "engine/scenario/Pause.h"
#include "engine/scenario/Shape.h"
#include "engine/scenario/Snapshot.h"
#include "engine/scenario/Stage.h"
#include "model/base/Text.h"
#include "model/value/Json.h"

namespace sluice {

ScenarioResult playScenario(const std::shared_ptr<const Program>& program, const Value& scenario,
                            const std::stop_token& stop)
{
    ScenarioResult result{scenario["name"].text()};
    std::size_t number = 0;
    const auto fail = [&](const Message& cause) {
        if (!result.passed())
            return;
        result.error = number == 0 ? cause : Message::tr("Step %1: %2").arg(number, cause);
        result.errorStep = number;
    };
    try {
        Stage stage(program, scenario);
        SnapshotTaker snapshots(stage.engine(), stage.names(), result.taken);
        stage.engine().observer = &snapshots;
        if (typedMember(scenario, "steps", Value::Type::List).isNull())
            throw Error(Message::tr("\"%1\" is missing.").arg("steps"));
        for (const Value& step : scenario["steps"].items()) {
            ++number;
            stage.perform(step);
            runUntil(stage.engine(), Pause(stage.names(), step["pause"]), stop);
            ScenarioResult::Step& done = result.steps.emplace_back(ScenarioResult::Step{snapshots.take()});
            done.expectations = judge(step["expect"], done.snapshot, stage.names());
            for (const Expectation& expectation : done.expectations) {
                if (!expectation.isMet)
                    fail(Message::tr("%1 should be %2, but is %3.")
                             .arg(expectation.key, toJson(expectation.expected, JsonStyle::Line),
                                  toJson(expectation.actual, JsonStyle::Line)));
            }
        }
    } catch (const Error& error) {
        fail(error.message());
        result.obstacle = number == 0 ? error.message() : Message::tr("Step %1: %2").arg(number, error.message());
    }
    return result;
}

std::vector<Message> describeFailure(const ScenarioResult& result, const Value& scenario)
{
    std::vector<Message> lines;
    for (std::size_t i = 0; i < result.steps.size(); ++i) {
        const ScenarioResult::Step& step = result.steps[i];
        if (std::ranges::all_of(step.expectations, &Expectation::isMet))
            continue;
        lines.push_back(
            Message::tr("Step %1: %2")
                .arg(i + 1, abbreviated(toJson(scenario["steps"].items()[i].without("expect"), JsonStyle::Line))));
        for (const Expectation& expectation : step.expectations) {
            if (expectation.isMet)
                continue;
            lines.push_back(Message::tr("  %1").arg(expectation.key));
            lines.push_back(Message::tr("    expected  %1").arg(toJson(expectation.expected, JsonStyle::Line)));
            lines.push_back(Message::tr("    actual    %1").arg(toJson(expectation.actual, JsonStyle::Line)));
        }
        for (const Value& incident : step.snapshot["incidents"].items())
            lines.push_back(Message::tr("  %1 at '%2': %3")
                                .arg(incident["code"].text(), incident["node"].text(), incident["message"].text()));
    }
    if (!result.obstacle.isEmpty())
        lines.push_back(result.obstacle);
    return lines;
}

Value withActualResults(const Value& scenario, const ScenarioResult& result)
{
    List steps = scenario["steps"].items();
    for (std::size_t i = 0; i < result.steps.size(); ++i) {
        for (const Expectation& expectation : result.steps[i].expectations) {
            if (!expectation.isMet)
                steps[i] = steps[i].with("expect", steps[i]["expect"].with(expectation.key, expectation.actual));
        }
    }
    return scenario.with("steps", std::move(steps));
}

Value withFreshExpectations(const std::shared_ptr<const Program>& program, const Value& scenario,
                            const std::stop_token& stop)
{
    List steps;
    for (const Value& step : scenario["steps"].items())
        steps.push_back(step.without("expect"));
    const ScenarioResult result = playScenario(program, scenario.with("steps", steps), stop);
    steps.resize(result.steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i)
        steps[i] = steps[i].with("expect", expectationsFor(result.steps[i].snapshot, i + 1 == steps.size()));
    return scenario.with("steps", std::move(steps));
}

} // namespace sluice
