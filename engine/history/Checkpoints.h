#pragma once

#include "engine/history/Player.h"

namespace sluice {

/// Copies of the state along a run, as close together as a bounded amount of memory allows.
class Checkpoints {
public:
    /// Keeps one if it is time to. Call it as the run first reaches each position.
    void offer(const Player& player)
    {
        if (player.position() >= m_nextAt)
            add(player);
    }
    /// Keeps one more, in place of the last such, so that going on backwards from near here is quick.
    void keepAtHand(const Player& player) { m_atHand = player.checkpoint(); }

    /// The last one at or before the position.
    const Player::Checkpoint& before(std::uint64_t position) const;
    /// Forgets those from this position on.
    void truncate(std::uint64_t position);

private:
    void add(const Player& player);

    std::vector<Player::Checkpoint> m_kept;
    std::optional<Player::Checkpoint> m_atHand;
    std::uint64_t m_spacing = 4096;
    std::uint64_t m_nextAt = 0;
    std::size_t m_bytes = 0;
};

} // namespace sluice
