#pragma once

#include "engine/run/Engine.h"
#include "engine/scenario/MockWorld.h"

namespace sluice {

/// An engine, set up as a scenario's settings say, on which that scenario's steps can be done.
/// Tests and the debugger both play on one.
class Stage {
public:
    /// Reads all of the scenario but its steps. Throws Error, also if its workflow cannot run.
    Stage(std::shared_ptr<const Program> program, const Value& scenario);

    Engine& engine() { return m_engine; }
    const Engine& engine() const { return m_engine; }
    const NodeNames& names() const { return m_names; }

    /// Does what the step says, and leaves the tokens that come of it queued. Throws Error if it cannot be done.
    void perform(const Value& step);

private:
    std::shared_ptr<const Program> m_program;
    NodeNames m_names;
    MockWorld m_world;
    Engine m_engine;
};

} // namespace sluice
