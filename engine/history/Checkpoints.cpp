#include "engine/history/Checkpoints.h"

namespace sluice {
namespace {

constexpr std::size_t mostBytes = 100U << 20U;

/// Roughly. Texts, lists and maps are shared between copies, and do not count.
std::size_t bytesOf(const State& state)
{
    constexpr std::size_t treeNode = 80;
    std::size_t bytes =
        sizeof(State) + state.processes.size() * sizeof(Process) + state.contexts.size() * sizeof(Context) +
        state.tokens.size() * (sizeof(Token) + 2 * sizeof(TokenRef)) + state.meetings.size() * 2 * sizeof(Meeting) +
        state.fanOuts.size() * 2 * sizeof(FanOut) + state.subscriptions.size() * (sizeof(Subscription) + 2 * treeNode) +
        (state.incidents.size() + state.keptMessages.size()) * (sizeof(Incident) + treeNode);
    for (StoreId store = 0; store < state.stores.size(); ++store)
        bytes += sizeof(Store) + state.stores[store].changes().size() * sizeof(Store::Entry);
    return bytes;
}

} // namespace

void Checkpoints::add(const Player& player)
{
    m_kept.push_back(player.checkpoint());
    m_bytes += bytesOf(m_kept.back().state);
    if (m_bytes > mostBytes && m_kept.size() > 2) {
        std::size_t index = 0;
        std::erase_if(m_kept, [&](const Player::Checkpoint&) { return index++ % 2 == 1; });
        m_spacing *= 2;
        truncate(UINT64_MAX);
    }
    // Copying must stay a small part of the time that running takes.
    m_nextAt = player.position() + std::max<std::uint64_t>(m_spacing, player.engine().state.tokens.size() * 4ULL);
}

const Player::Checkpoint& Checkpoints::before(std::uint64_t position) const
{
    const Player::Checkpoint& kept =
        *(std::ranges::upper_bound(m_kept, position, {}, &Player::Checkpoint::position) - 1);
    return m_atHand && m_atHand->position <= position && m_atHand->position > kept.position ? *m_atHand : kept;
}

void Checkpoints::truncate(std::uint64_t position)
{
    std::erase_if(m_kept, [&](const Player::Checkpoint& kept) { return kept.position >= position; });
    if (m_atHand && m_atHand->position >= position)
        m_atHand.reset();
    m_bytes = 0;
    for (const Player::Checkpoint& kept : m_kept)
        m_bytes += bytesOf(kept.state);
    m_nextAt = m_kept.empty() ? 0 : m_kept.back().position + m_spacing;
}

} // namespace sluice
