#include "engine/run/Engine.h"

#include <ranges>

namespace sluice {

void Engine::write(StoreId store, bool isVariable, Slot slot, Value value)
{
    // A loop that assigns one variable over and over needs only its first entry.
    const bool isRepeat = !m_journal.empty() && m_journal.back().store == store && m_journal.back().slot == slot;
    auto earlier = state.stores[store].put(slot, std::move(value), true);
    if (!isRepeat)
        m_journal.push_back({store, isVariable, slot, std::move(earlier)});
}

void Engine::writeKey(TokenId id, const std::string& name, const Value& value)
{
    if (std::exchange(m_keysWriter, id) == none)
        m_marksBefore = token(id).marks;
    token(id).marks = withKey(std::move(token(id).marks), name, value);
}

void Engine::commitJournal()
{
    if (observer != nullptr) {
        for (const Write& write : m_journal)
            observer->wrote(write.store, write.isVariable, write.slot,
                            write.earlier ? &write.earlier->value : state.stores[write.store].findShared(write.slot));
    }
    if (program.hasConditionalEvents)
        later({FollowUp::Type::TestConditions, none});
    m_journal.clear();
    m_keysWriter = none;
    m_marksBefore.reset();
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
