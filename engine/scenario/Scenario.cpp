#include "engine/scenario/Scenario.h"

#include "engine/scenario/Pause.h"
#include "engine/scenario/Shape.h"
#include "engine/scenario/Snapshot.h"
#include "engine/scenario/Stage.h"
#include "model/value/Json.h"

namespace sluice {

ScenarioResult playScenario(const std::shared_ptr<const Program>& program, const Value& scenario)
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
            runUntil(stage.engine(), Pause(stage.names(), step["pause"]));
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
    }
    return result;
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

Value withFreshExpectations(const std::shared_ptr<const Program>& program, const Value& scenario)
{
    List steps;
    for (const Value& step : scenario["steps"].items())
        steps.push_back(step.without("expect"));
    const ScenarioResult result = playScenario(program, scenario.with("steps", steps));
    steps.resize(result.steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i)
        steps[i] = steps[i].with("expect", expectationsFor(result.steps[i].snapshot, i + 1 == steps.size()));
    return scenario.with("steps", std::move(steps));
}

} // namespace sluice
