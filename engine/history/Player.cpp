#include "engine/history/Player.h"

namespace sluice {

Player::Player(std::shared_ptr<const Program> program, const Value& settings, const List& steps)
    : m_stage(std::move(program), settings), m_steps(steps)
{
}

void Player::move()
{
    if (isInputNext())
        return performInput();
    m_pause.pass(m_upcoming);
    engine().step();
    ++m_position;
    m_upcoming = engine().upcoming();
}

void Player::performInput()
{
    const Value& step = m_steps[m_inputsDone];
    Pause pause(names(), step["pause"]);
    m_stage.perform(step);
    m_pause = std::move(pause);
    ++m_inputsDone;
    ++m_position;
    m_upcoming = engine().upcoming();
}

void Player::restore(const Checkpoint& checkpoint)
{
    engine().state = checkpoint.state;
    m_position = checkpoint.position;
    m_inputsDone = checkpoint.inputsDone;
    m_pause = checkpoint.pause;
    m_upcoming = engine().upcoming();
}

} // namespace sluice
