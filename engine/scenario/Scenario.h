#pragma once

#include "engine/scenario/Coverage.h"
#include "engine/scenario/Expectations.h"

#include <stop_token>

namespace sluice {

struct ScenarioResult {
    struct Step {
        Value snapshot;
        std::vector<Expectation> expectations;
    };

    std::string name;
    /// The steps that could be done. One whose expectations are not met does not stop those after it.
    std::vector<Step> steps;
    /// The first thing that went wrong, and its step from 1; 0 for the scenario's settings.
    Message error;
    std::size_t errorStep = 0;
    /// Why the step after `steps`, or the last one's `expect`, could not be done.
    Message obstacle;
    Taken taken;

    bool passed() const { return error.isEmpty(); }
};

ScenarioResult playScenario(const std::shared_ptr<const Program>& program, const Value& scenario,
                            const std::stop_token& stop = {});

/// Each step that went wrong, with what was expected beside what happened. Empty if it passed.
std::vector<Message> describeFailure(const ScenarioResult& result, const Value& scenario);

/// The scenario, with what happened in place of the expectations that were not met.
Value withActualResults(const Value& scenario, const ScenarioResult& result);
/// The steps of the scenario that can be done, each expecting what happens now.
Value withFreshExpectations(const std::shared_ptr<const Program>& program, const Value& scenario,
                            const std::stop_token& stop = {});

} // namespace sluice
