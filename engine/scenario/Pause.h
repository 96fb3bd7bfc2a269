#pragma once

#include "engine/run/Engine.h"
#include "engine/scenario/NodeNames.h"

#include <stop_token>

namespace sluice {

/// A step's `pause`: the run stops short of rest, before a token's nth entry into a node, so that the next step comes
/// there.
class Pause {
public:
    Pause() = default;
    /// Null never pauses. Throws Error.
    Pause(const NodeNames& names, const Value& pause);

    static Value describe(const NodeNames& names, const Engine::Upcoming& upcoming, std::uint64_t nth);

    bool isBefore(const Engine::Upcoming& upcoming) const { return m_entriesLeft == 1 && concerns(upcoming); }
    /// Counts a step that is taken.
    void pass(const Engine::Upcoming& upcoming)
    {
        if (m_entriesLeft > 0 && concerns(upcoming))
            --m_entriesLeft;
    }

private:
    bool concerns(const Engine::Upcoming& upcoming) const
    {
        return (m_process == none || m_process == upcoming.process) && std::ranges::count(m_nodes, upcoming.node) > 0;
    }

    std::vector<NodeIndex> m_nodes;
    ProcessId m_process = none;
    std::uint64_t m_entriesLeft = 0;
};

/// Steps until the engine is at rest, or at the pause. Throws Error if it is stopped.
void runUntil(Engine& engine, Pause pause, const std::stop_token& stop = {});

} // namespace sluice
