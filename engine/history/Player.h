#pragma once

#include "engine/scenario/Pause.h"
#include "engine/scenario/Stage.h"

namespace sluice {

/// Plays a scenario one move at a time. A move is an engine step or an input; move n leads from position n - 1 to n.
class Player {
public:
    struct Checkpoint {
        State state;
        std::uint64_t position = 0;
        std::size_t inputsDone = 0;
        Pause pause;
    };

    /// `steps` must outlive it, and may change from `inputsDone` on. Throws Error.
    Player(std::shared_ptr<const Program> program, const Value& settings, const List& steps);

    Engine& engine() { return m_stage.engine(); }
    const Engine& engine() const { return m_stage.engine(); }
    const NodeNames& names() const { return m_stage.names(); }
    std::uint64_t position() const { return m_position; }
    std::size_t inputsDone() const { return m_inputsDone; }

    /// The engine's next step, whether or not an input comes first.
    const Engine::Upcoming& upcoming() const { return m_upcoming; }
    bool isInputNext() const
    {
        return m_inputsDone < m_steps.size() && (m_upcoming.node == none || m_pause.isBefore(m_upcoming));
    }
    bool isAtEnd() const { return m_upcoming.node == none && m_inputsDone == m_steps.size(); }

    /// Throws Error if the move is an input that cannot be done.
    void move();
    /// Does the next input now, whatever is ready.
    void performInput();

    Checkpoint checkpoint() const { return {engine().state, m_position, m_inputsDone, m_pause}; }
    void restore(const Checkpoint& checkpoint);

private:
    Stage m_stage;
    const List& m_steps;
    std::uint64_t m_position = 0;
    std::size_t m_inputsDone = 0;
    Pause m_pause;
    Engine::Upcoming m_upcoming;
};

} // namespace sluice
