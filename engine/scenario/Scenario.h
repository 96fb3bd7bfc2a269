#pragma once

#include "engine/run/Observer.h"
#include "engine/scenario/Expectations.h"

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

    bool passed() const { return error.isEmpty(); }
};

ScenarioResult playScenario(const std::shared_ptr<const Program>& program, const Value& scenario);

} // namespace sluice
