#include "engine/run/Engine.h"

#include <ranges>

namespace sluice {

void Engine::write(StoreId store, bool isVariable, Slot slot, Value value)
{
    Store& target = state.stores[store];
    const Value* before = observer != nullptr ? target.find(slot) : nullptr;
    std::optional<Value> seenBefore = before != nullptr ? std::optional(*before) : std::nullopt;
    // A loop that assigns one variable over and over needs only its first entry.
    const bool isRepeat = !m_journal.empty() && m_journal.back().store == store && m_journal.back().slot == slot;
    auto earlier = target.put(slot, std::move(value), true);
    if (!isRepeat)
        m_journal.push_back({store, isVariable, slot, std::move(earlier), std::move(seenBefore)});
}

void Engine::writeKey(TokenId id, const std::string& name, const Value& value)
{
    if (std::exchange(m_keysWriter, id) == none)
        m_marksBefore = token(id).marks;
    token(id).marks = withKey(token(id).marks, name, value);
}

void Engine::commitJournal()
{
    if (observer != nullptr) {
        for (const Write& write : m_journal)
            observer->wrote(write.store, write.isVariable, write.slot, write.seenBefore ? &*write.seenBefore : nullptr);
    }
    if (program.hasConditionalEvents)
        later({FollowUp::Type::TestConditions, none});
    m_journal.clear();
    m_keysWriter = none;
}

void Engine::rollBack()
{
    for (Write& write : m_journal | std::views::reverse)
        state.stores[write.store].restore(write.slot, std::move(write.earlier));
    m_journal.clear();
    if (m_keysWriter != none)
        token(std::exchange(m_keysWriter, none)).marks = m_marksBefore;
}

void Engine::rollBackFields()
{
    for (Write& write : m_journal | std::views::reverse) {
        if (!write.isVariable)
            state.stores[write.store].restore(write.slot, std::move(write.earlier));
    }
    std::erase_if(m_journal, [](const Write& write) { return !write.isVariable; });
}

} // namespace sluice
